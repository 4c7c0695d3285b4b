"""Open table's screens. Every one of a match must fit a tablet."""

from collections.abc import Iterator
from dataclasses import replace

from signaltable.deck.opinions import opinion_ids, opinion_text
from signaltable.games.pulse_trail.facts import Fact, Route
from signaltable.games.pulse_trail.open_table.actions import LockIn, Opine
from signaltable.ui.cards import width
from signaltable.ui.context import rendering
from signaltable.ui.match import match_page
from tools.sheets.scene_builder import Scene, SceneBuilder

GAME = "open_table"
_LONGEST_FACTS = (Fact("apart", 0, 1), Fact("before", 2, 3))


def scenes(language: str) -> Iterator[Scene]:
    yield from SceneBuilder(language).rules(GAME)
    for part in (_practice, _opinions, _fullest_opinions, _together, _teams, _own_words, _alone, _leaving):
        yield from part(SceneBuilder(language))


def _practice(builder: SceneBuilder) -> Iterator[Scene]:
    builder.set_up(GAME)
    builder.tap("practise")
    builder.wait_for("ready").tap("ready")
    yield builder.shot("practice", still=True)


def _opinions(builder: SceneBuilder) -> Iterator[Scene]:
    builder.set_up(GAME)
    yield builder.shot("opinions-setup")
    builder.tap("start")
    builder.tap("lift")
    for tap in (("drop", "4:0"), ("drop", "1:2"), ("card", 2)):
        builder.send(*tap)
    yield builder.shot("opinions-laying")
    builder.tap("slot", 3)
    builder.tap("confirm")
    yield builder.shot("opinions-clues", still=True)
    for card in builder.match.state.round.route[:2]:
        builder.tap("card", card)
    yield builder.shot("opinions-attempt")
    _lock_in(builder, _swapped(builder))
    yield builder.shot("opinions-count", still=True)
    _to_the_attempt(builder)
    yield builder.shot("opinions-attempt-second")
    _lock_in(builder, builder.match.state.round.route[::-1])
    builder.tap("continue")
    builder.tap("lift")
    yield builder.shot("opinions-operator-third")
    _to_the_attempt(builder)
    yield builder.shot("opinions-attempt-third")
    _lock_in(builder, builder.match.state.round.route)
    builder.tap("continue")
    yield builder.shot("opinions-reveal", still=True)
    builder.tap("tab", "debrief:0")
    yield builder.shot("opinions-debrief")
    builder.tap("tab")
    builder.tap("continue")
    builder.tablet.play(Opine(builder.match.state.key, (0, 1, 2, 3)))
    _to_the_attempt(builder)
    _lock_in(builder, builder.match.state.round.route)
    builder.tap("continue")
    yield builder.shot("opinions-reveal-clean", still=True)
    yield builder.play().shot("opinions-final", still=True)


def _fullest_opinions(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(12).with_own_words(GAME).start(GAME, ("form", "teams"), ("level", "easy"))
    builder.tap("lift")
    for place in range(4):
        builder.send("drop", f"{place}:{place}")
    yield _wordiest(builder, "opinions-laying-words")
    builder.wait(60_000)
    yield _wordiest(builder, "opinions-clues-first")
    yield from _fullest_round(builder, "opinions")
    yield builder.play().shot("opinions-final-12", still=True)


def _together(builder: SceneBuilder) -> Iterator[Scene]:
    builder.set_up(GAME)
    builder.tap("facts-only")
    yield builder.shot("setup")
    builder.tap("start")
    yield builder.shot("curtain-first", still=True)
    builder.tap("lift")
    yield builder.shot("operator-first")
    _send_clues(builder)
    yield builder.shot("clues", still=True)
    builder.tap("ready")
    for tap in (("mark", 5), ("card", 2), ("card", 0)):
        builder.tap(*tap)
    yield builder.shot("attempt-first")
    builder.tap("hold")
    yield builder.shot("paused")
    builder.tap("resume")
    _lock_in(builder, _swapped(builder))
    yield builder.shot("count", still=True)
    _to_the_attempt(builder)
    yield builder.shot("attempt-second")
    _lock_in(builder, builder.match.state.round.route)
    yield builder.shot("solved-second", still=True)
    builder.tap("continue")
    yield builder.shot("reveal", still=True)
    builder.tap("menu")
    yield builder.shot("menu")
    builder.tap("back")
    for _pulse in range(3):
        _to_the_attempt(builder)
        _lock_in(builder, _swapped(builder))
    builder.tap("continue")
    yield builder.shot("reveal-unsolved", still=True)
    yield builder.play().shot("final", still=True)
    builder.tap("rematch")
    _to_the_attempt(builder)
    _lock_in(builder, builder.match.state.round.route)
    yield builder.shot("solved-first", still=True)
    while builder.match.turn:
        state = builder.match.state
        _lock_in(builder, state.round.route) if state.phase == "attempt" else builder.play(1)
    yield builder.shot("final-record", still=True)
    builder.replay()
    builder.send("step", 3)
    builder.send("viewpoint", content=str(builder.shell.place.save.match.state.past[0].operator))  # type: ignore[union-attr]
    yield builder.shot("replay")
    builder.tap("back")
    yield builder.shot("archive")
    builder.send("setup", GAME)
    yield builder.shot("setup-record")


def _teams(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(12).with_long_cards(6).set_up(GAME)
    builder.tap("facts-only")
    builder.tap("form", "teams")
    yield builder.shot("setup-teams")
    builder.tap("start")
    yield from _fullest_round(builder, "12")
    yield builder.play().shot("final-12", still=True)
    builder.tap("tab", "round:0")
    yield builder.shot("past-round", still=True)


def _own_words(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_own_words(GAME).start(GAME, ("facts-only", ""), ("form", "teams"), player_count=5)
    yield from _fullest_round(builder, "words")
    yield builder.play().shot("final-teams", still=True)


def _alone(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(1, 6).set_up("pulse_trail")
    yield builder.shot("setup-too-few")
    builder.tap("open-table")
    yield builder.shot("setup-alone")
    builder.tap("start")
    builder.wait(56_000)
    yield builder.shot("alone-urgent")
    builder.wait(4000)
    yield builder.shot("miss", still=True)
    builder.end_early()
    yield builder.shot("final-nothing", still=True)


def _leaving(builder: SceneBuilder) -> Iterator[Scene]:
    builder.start(GAME, ("facts-only", ""), ("form", "teams"))
    while len(builder.match.state.past) < 2 or builder.match.state.phase != "choose":
        builder.play(1)
    _to_the_attempt(builder)
    for tap in (("menu",), ("ask", f"leave:{builder.match.state.operator}"), ("agree",)):
        builder.tap(*tap)
    for route in (_swapped(builder), (0, 1, 2, 3), builder.match.state.round.route):
        _to_the_attempt(builder)
        if builder.match.state.pulse == 2:
            for card in _swapped(builder):
                builder.tap("card", card)
            yield builder.shot("attempt-repeated")
        _lock_in(builder, route)
        builder.tap("call", 2)
        builder.tap("confirm")
    builder.tap("continue")
    yield builder.shot("reveal-bot-clues", still=True)
    builder.tap("menu")
    builder.tap("ask", "end:")
    yield builder.shot("end-odd-round")
    builder.tap("agree")
    yield builder.shot("final-early", still=True)


def _fullest_round(builder: SceneBuilder, cast: str) -> Iterator[Scene]:
    """A round of two teams up to its third pulse, and all the screens from there."""
    for route in ((0, 1, 2, 3), _swapped(builder)):
        _to_the_attempt(builder)
        _lock_in(builder, route)
        builder.tap("call", 2)
        builder.tap("confirm")
    builder.tap("continue")
    yield _wordiest(builder, f"curtain-{cast}")
    builder.tap("lift")
    builder.tap("cover")
    builder.tap("lift")
    yield _wordiest(builder, f"operator-{cast}")
    builder.wait(20_000)
    yield _wordiest(builder, f"clues-{cast}")
    builder.tap("ready")
    for card in builder.match.state.round.route:
        builder.tap("card", card)
    for tap in (("slot", 1), ("mark", 0), ("mark", 1)):
        builder.tap(*tap)
    yield _wordiest(builder, f"attempt-{cast}")
    builder.tap("confirm")
    builder.tap("call", 4)
    yield _wordiest(builder, f"call-{cast}")
    builder.tap("confirm")
    yield builder.shot(f"solved-{cast}", still=True)
    builder.tap("continue")
    yield builder.shot(f"reveal-{cast}", still=True)


def _wordiest(builder: SceneBuilder, name: str) -> Scene:
    """The screen with the longest facts and opinions in place of those dealt."""
    builder.settle()
    model = builder.model()
    view = model.view
    longest = {
        kind: tuple(each and _LONGEST_FACTS for each in getattr(view, kind))
        for kind in ("packets", "offered")
    }
    texts = {each: opinion_text(each, builder.language) for each in opinion_ids()}
    by_word = sorted(texts, key=lambda each: -max(map(width, texts[each].split())))
    by_length = sorted(texts, key=lambda each: -width(texts[each]))
    wordiest = (*by_word[:2], *by_length[:4])
    longest |= {kind: wordiest[: len(getattr(view, kind))] for kind in ("opinions", "hand")}
    with rendering(language=builder.language):
        return Scene(name, match_page(replace(model, view=replace(view, **longest))).html, still=True)


def _swapped(builder: SceneBuilder) -> Route:
    first, second, third, fourth = builder.match.state.round.route
    return first, second, fourth, third


def _send_clues(builder: SceneBuilder) -> None:
    builder.tap("packet", 1)
    builder.tap("confirm")


def _to_the_attempt(builder: SceneBuilder) -> None:
    while builder.match.state.phase != "attempt":
        builder.play(1)


def _lock_in(builder: SceneBuilder, route: Route) -> None:
    builder.tablet.play(LockIn(builder.match.state.key, route))
