"""First Contact played by tapping. Every move follows from the saved match, so a game can be repeated."""

from signaltable import deck

GAME = "first_contact"
STROKES = (((0.2, 0.2), (0.8, 0.3), (0.5, 0.8)), ((0.3, 0.6), (0.7, 0.6)))


def start(tablet, player_count=4, *options):
    tablet.set_up(GAME, player_count)
    for option in options:
        tablet.tap(*option)
    tablet.tap("start")


def on_pad(tablet, stroke):
    """Convert points given as fractions of the pad to screen coordinates."""
    tablet.page.locator(".pad").scroll_into_view_if_needed()
    box = tablet.page.locator(".pad").bounding_box()
    return [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in stroke]


def draw(tablet, stroke):
    """Draw a stroke with the mouse. Unlike the rest of this module, it needs a Playwright page."""
    first, *rest = on_pad(tablet, stroke)
    tablet.page.mouse.move(*first)
    tablet.page.mouse.down()
    for point in rest:
        tablet.page.mouse.move(*point)
    tablet.page.mouse.up()


def play_turn(tablet, pick=lambda state: 0):
    """Play whatever turn is up, from the curtain on.

    `pick` says which of the cards still needed this earthling votes for, or None for a wrong vote.
    """
    if tablet.has("continue"):
        tablet.tap("continue")
    match = tablet.match(GAME)
    state, turn = match.state, match.turn
    if turn is None:
        return
    if turn.actor is not None and state.players[turn.actor].bot:
        if tablet.has("resume"):
            tablet.tap("resume")
        tablet.wait(max(match.game.bots.pause, turn.result_pause))
        return
    if turn.result_pause and turn.seat is not None and tablet.seat is None and not tablet.has("lift"):
        tablet.wait(turn.result_pause)
        return
    if tablet.has("lift"):
        tablet.tap("lift")
    if state.looker is not None or state.phase in ("check", "last_look"):
        tablet.tap("done")
    elif state.phase == "open":
        tablet.tap("open")
    else:
        if state.phase == "question":
            _ask(tablet, state)
        elif state.phase == "vote":
            tablet.tap("cell", _vote(state, pick(state)))
        else:
            _write(tablet, state)
        tablet.tap("confirm")


def play_until(tablet, phase, pick=lambda state: 0):
    while tablet.match(GAME).state.phase != phase:
        play_turn(tablet, pick)
    if tablet.has("continue"):
        tablet.tap("continue")


def _ask(tablet, state):
    for cell in (state.step % 25, (state.step + 7) % 25):
        tablet.tap("cell", state.cells[cell])


def _vote(state, nth):
    wanted = state.wanted(state.mover)
    if nth is None:
        return next(cell for cell in state.cells if cell not in wanted and cell not in state.markers)
    return wanted[nth % len(wanted)]


def _best_traits(state, cells):
    """Sort the traits by how well they set these cards apart, so that bots understand the message."""

    def fit(trait, cells):
        return sum(deck.labels(state.deal.field[cell]).get(trait, 0) for cell in cells) / len(cells)

    return sorted(state.deal.language, key=lambda trait: fit(trait, state.cells) - fit(trait, cells))


def _write(tablet, state):
    traits = _best_traits(state, state.question or state.wanted(state.mover)[:1])
    for word in range(1 if state.phase == "answer" else 2):
        tablet.tap("trait", traits[word])
        if state.options.drawn:
            draw(tablet, STROKES[word])
            if state.phase == "message":
                tablet.tap("add")
    if state.phase == "message" and state.options.negation:
        tablet.tap("negate", 1)
