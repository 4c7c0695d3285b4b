"""First Contact's screens. In play, the field and the board beside it must fit a tablet."""

from collections.abc import Iterator

from signaltable.core.players import Strength
from signaltable.games.first_contact.actions import Pin, Vote
from signaltable.games.first_contact.drawing import MOST_STROKES
from signaltable.games.first_contact.notes import confirmed
from signaltable.games.first_contact.state import CELLS, CHECKED, LONGEST_MESSAGE, LONGEST_QUESTION, State
from signaltable.games.first_contact.turns import RESULT_PAUSE
from tools.sheets.scene_builder import Scene, SceneBuilder

GAME = "first_contact"
_STROKE = "200,200 800,300 500,800"


def scenes(language: str) -> Iterator[Scene]:
    yield from SceneBuilder(language).rules(GAME)
    for part in (_practice, _four, _seven, _drawn, _two, _deliveries, _tie, _last_round, _expedition, _alone):
        yield from part(SceneBuilder(language))


def _practice(builder: SceneBuilder) -> Iterator[Scene]:
    steps: dict[str, list[tuple[str, object]]] = {
        "ask": [("practise", GAME)],
        "other-word": [("cell", 2)],
        "blurred": [("cell", 2), ("cell", 0), ("cell", 1)],
        "answered": [("cell", 1), ("cell", 6), ("cell", 12), ("confirm", "")],
        "vote": [("continue", "")],
        "note": [("sign", 3)],
        "misread": [("pin", "3:metal")],
        "missed": [("undo", ""), ("sign", 3), ("pin", "3:animal"), ("cell", 3), ("confirm", "")],
        "delivered": [("continue", ""), ("cell", 9), ("confirm", "")],
        "answer": [("continue", ""), ("practise", GAME), ("trait", "round")],
        "message": [("trait", "food"), ("confirm", ""), ("trait", "sweet")],
    }
    for name, taps in steps.items():
        for action, arg in taps:
            builder.wait_for(action).tap(action, arg)
        builder.wait(2 * RESULT_PAUSE)
        yield builder.shot(f"practice-{name}", still=True)


def _four(builder: SceneBuilder) -> Iterator[Scene]:
    builder.set_up(GAME)
    yield builder.shot("setup")
    builder.tap("missions")
    yield builder.shot("setup-missions")
    builder.tap("main-game")
    builder.tap("more")
    yield builder.shot("setup-more")
    builder.tap("goal", 5)  # so that the game outlasts the round that is drawn
    builder.tap("start")
    yield builder.shot("table-first", still=True)
    builder.without_hints()
    yield from _round(builder, "4", 2, words=3)
    builder.play()
    yield from _ending(builder, "4")
    builder.replay()
    builder.tap(*builder.controls()[-1])  # the last turn
    yield builder.shot("replay-end")
    builder.send("step", 4)
    builder.send("viewpoint", content="0")
    yield builder.shot("replay")


def _seven(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(7).with_long_cards(25).set_up(GAME)
    for option in (("level", "easy"), ("goal", 5), ("negation", None)):
        builder.tap(*option)
    yield builder.shot("setup-7")
    builder.tap("start")
    yield from _round(builder, "7", 2, words=LONGEST_MESSAGE)
    yield builder.big_screen("spectator")
    builder.tap("tab", "history")
    yield builder.shot("history", still=True)
    builder.send("tab", "traits")
    yield builder.shot("traits", still=True)
    builder.tap("tab", "")
    builder.tap("look", 0)
    yield builder.shot("look-aliens", still=True)
    builder.play()
    yield from _ending(builder, "7")


def _drawn(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(7).with_own_words(GAME).start(GAME, ("drawn", None), ("goal", 5))
    yield from _round(builder, "drawn", 2, words=LONGEST_MESSAGE)
    builder.play()
    yield from _ending(builder, "drawn")


def _two(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(2).start(GAME, player_count=2)
    yield builder.shot("landing-2", still=True)
    builder.play()
    yield builder.shot("final-2")
    yield builder.big_screen("spectator-final")


def _deliveries(builder: SceneBuilder) -> Iterator[Scene]:
    """The first vote has three right cards, and after it only the first earthling is ever right."""
    builder.with_long_names(7).with_long_cards(25).start(GAME, ("goal", 5))
    yield builder.shot("landing-7", still=True)
    while not builder.match.over:
        state = _state(builder)
        if state.phase == "vote" and state.looker is None:
            wanted, nth = state.wanted(state.mover), len(state.ballots)
            wrong = next(cell for cell in range(CELLS) if cell not in (*wanted, *state.markers))
            right = nth < (1 if state.has_token else 3)
            builder.tablet.play(Vote(state.key, wanted[nth] if right else wrong))
        elif state.phase == "open" and state.looker is None:
            builder.tap("open")
            if not state.has_token:
                yield builder.shot("delivered-7", still=True)
                builder.tap("continue")
                yield builder.shot("after-delivery-7", still=True)
        else:
            builder.play(1)
    yield builder.shot("last-delivery", still=True)


def _tie(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(7).start(GAME)
    while not _state(builder).has_token:
        state = _state(builder)
        right = state.phase == "vote" and state.looker is None
        builder.tablet.play(Vote(state.key, state.wanted(state.mover)[0])) if right else builder.play(1)
    builder.end_early()
    yield builder.shot("table-tie", still=True)
    builder.tap("lift")
    yield builder.shot("last-look", still=True)
    builder.play()
    yield builder.shot("final-early")
    builder.tap("rematch", "")
    builder.tap("menu")
    builder.tap("ask", "end:")
    yield builder.shot("end-now")
    builder.tap("agree")
    yield builder.shot("final-nobody")


def _last_round(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(7).start(GAME, ("equal_turns", None), ("drawn", None))
    while not (state := _state(builder)).goal_reached:
        if state.phase == "vote" and state.looker is None:
            wanted = state.wanted(state.aliens[0])
            builder.tablet.play(Vote(state.key, wanted[len(state.ballots)]))
        else:
            builder.play(1)
    builder.tap("look", state.earthlings[0])
    builder.tap("done")
    yield builder.shot("table-last-round", still=True)
    builder.tap("lift")
    builder.tap("trait")
    for number in range(MOST_STROKES):
        builder.send("stroke", f"{100 + 70 * number},200 500,800")
    yield builder.shot("pad-full", still=True)
    builder.tap("confirm")
    builder.tap("lift")
    yield builder.shot("vote-drawn-pictures", still=True)


def _expedition(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(7).start(GAME, ("expedition", None))
    for name, is_right in (("right", True), ("wrong", False)):
        while (state := _state(builder)).phase != "check":
            builder.play(1)
        yield builder.shot(f"field-done-{name}", still=True)
        builder.tap("lift")
        seat = state.earthlings[0]
        free = [
            sign for sign in range(len(state.signs)) if sign not in {n.sign for n in confirmed(state, seat)}
        ]
        for sign in free:
            builder.tablet.play(Pin(state.key, sign, state.signs[sign].trait))
        if not is_right:
            builder.tablet.play(Pin(state.key, free[0], state.signs[free[-1]].trait))
        for sign in free[:CHECKED]:
            builder.tap("check", sign)
        yield builder.shot(f"check-{name}", still=True)
        builder.tap("confirm")
        yield builder.shot(f"checked-{name}", still=True)
        while _state(builder).phase == "check":
            builder.play(1)
        builder.tap("continue") if ("continue", "") in builder.controls() else builder.settle()
        yield builder.shot(f"next-field-{name}", still=True)
    yield from _round(builder, "expedition", _state(builder).round, words=4)
    builder.play()
    yield from _ending(builder, "expedition")


def _alone(builder: SceneBuilder) -> Iterator[Scene]:
    """To the first ending at which a bot owns up to a misreading."""
    builder.set_up(GAME)
    for place in (0, 1, 3):
        builder.tap("person", place)
        builder.tap("played-by", Strength.SKILLED)
    builder.tap("start")
    while not builder.match.over or "misreadings" not in builder.html:
        if builder.match.over:
            builder.tap("rematch", "")
        seat = builder.tablet.turn.actor
        if seat is None:
            builder.play(1)
        else:
            builder.tablet.play(builder.match.bot_move(seat, builder.rng))
    yield builder.shot("final-alone")


def _round(builder: SceneBuilder, cast: str, number: int, words: int) -> Iterator[Scene]:
    """A question of five cards, its answer, a message of so many words, and the vote on it."""

    def shot(name: str) -> Scene:
        return builder.shot(f"{name}-{cast}", still=True)

    _until(builder, "question", number)
    for cell in range(LONGEST_QUESTION):
        builder.tap("cell", _state(builder).cells[cell * 6])
    yield shot("question")
    builder.tap("confirm")
    yield shot("asked")
    builder.tap("lift")
    _write(builder, 1)
    yield shot("answer")
    builder.tap("confirm")
    yield shot("answered")
    _until(builder, "message", number)
    builder.tap("lift")
    _write(builder, words)
    yield shot("message")
    builder.tap("tab", "field")
    yield shot("message-field")
    builder.tap("confirm")
    yield shot("sent")
    builder.tap("lift")
    builder.tap("cell")
    yield shot("vote")
    builder.tap("sign")
    yield shot("note")
    pin = next(arg for action, arg in builder.controls() if action == "pin")
    builder.tap("pin", pin)
    other = next(arg for action, arg in builder.controls() if action == "sign" and arg != pin.split(":")[0])
    builder.tap("sign", other)
    builder.tap("pin", f"{other}:{pin.split(':')[1]}")
    yield shot("noted")
    builder.tap("tab", "field" if _state(builder).options.drawn else "notes")
    yield shot("vote-swapped")
    _until(builder, "open", number)
    yield shot("all-voted")
    builder.tap("open")
    yield shot("opened")


def _ending(builder: SceneBuilder, cast: str) -> Iterator[Scene]:
    builder.settle()
    yield builder.shot(f"final-{cast}")
    for tab in [arg for action, arg in builder.controls() if action == "tab" and arg]:
        builder.tap("tab", tab)
        yield builder.shot(f"final-{tab}-{cast}")


def _write(builder: SceneBuilder, words: int) -> None:
    state = _state(builder)
    for trait in state.deal.language[:words]:
        builder.tap("trait", trait)
        if state.options.drawn:
            builder.send("stroke", _STROKE)
            builder.send("add")
    if words > 1 and state.options.negation:
        builder.tap("negate", 1)


def _until(builder: SceneBuilder, phase: str, number: int) -> None:
    while (_state(builder).phase, _state(builder).round, _state(builder).looker) != (phase, number, None):
        state = _state(builder)
        if state.phase == "vote" and state.looker is None:  # only the first is right, so the game goes on
            wanted = state.wanted(state.mover)
            wrong = [cell for cell in state.cells if cell not in (*wanted, *state.markers)]
            builder.tablet.play(Vote(state.key, builder.rng.choice(wrong if state.ballots else wanted)))
        else:
            builder.play(1)
        assert not builder.match.over


def _state(builder: SceneBuilder) -> State:
    state: State = builder.match.state
    return state
