"""Pulse Trail's screens."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from signaltable.core.players import Strength
from signaltable.games.pulse_trail.actions import Enter
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.facts import Fact
from signaltable.ui.context import rendering
from signaltable.ui.match import match_page
from tools.sheets.scene_builder import Scene, SceneBuilder

GAME = "pulse_trail"
_WORDS = {
    "en": "Granny’s attic, tax return, Monday, karaoke, the last slice of pizza, Wi-Fi, "
    "hiccups, night train, selfie, homework, déjà vu, picnic",
    "ru": "бабушкин чердак, отпуск, понедельник, караоке, последний кусок пиццы, дача, "
    "икота, ночной поезд, селфи, домашка, дежавю, пикник",
}


def scenes(language: str) -> Iterator[Scene]:
    yield from SceneBuilder(language).rules(GAME)
    for part in (
        _practice,
        _four,
        _twelve,
        _crews,
        _middling,
        _own_words,
        _bots,
        _endings,
        _leaving,
        _last_operator_away,
    ):
        yield from part(SceneBuilder(language))


def _practice(builder: SceneBuilder) -> Iterator[Scene]:
    builder.tap("practise", GAME)
    yield builder.shot("practice", still=True)
    yield builder.wait_for("card").shot("practice-analyst", still=True)
    for card in range(4):
        builder.tap("card", card)
    yield builder.shot("practice-broken", still=True)
    builder.tap("confirm")
    yield builder.shot("practice-count", still=True)
    while builder.screen != "reveal":
        builder.play(1)
    yield builder.shot("practice-reveal")
    builder.wait_for("packet").tap("packet", 0)
    yield builder.shot("practice-operator", still=True)


def _four(builder: SceneBuilder) -> Iterator[Scene]:
    builder.set_up(GAME)
    yield builder.shot("setup", still=True)
    builder.tap("start")
    yield builder.shot("table-first", still=True)
    builder.without_hints()
    yield from _round(builder, "4", SceneBuilder.shot)
    builder.tap("tab", "debrief:0")
    yield builder.shot("debrief-4")
    builder.play()
    yield builder.shot("final-4", still=True)
    yield builder.big_screen("spectator-final")
    builder.replay()
    builder.send("step", 4)
    builder.send("viewpoint", content="1")
    yield builder.shot("replay")


def _twelve(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(12).with_long_cards(6).set_up(GAME)
    for place, time in ((5, "unlimited"), (0, "double")):
        builder.tap("person", place)
        builder.tap("own-time", time)
    yield builder.shot("setup-12")
    builder.tap("tempo", "brisk")
    builder.tap("start")
    yield from _round(builder, "12", _wordiest)
    yield builder.big_screen("spectator-reveal")
    builder.tap("menu")
    yield builder.shot("menu-between-rounds")
    builder.tap("back")
    builder.tap("tab", "debrief:0")
    yield builder.shot("debrief-12")
    builder.tap("tab", "")
    _until(builder, "think", 3, round_=2)
    yield _wordiest(builder, "think-12")
    yield builder.big_screen("spectator-table")
    builder.tap("tab", "round:0")
    yield builder.shot("past-round-12")
    builder.play()
    yield builder.shot("final-12")


def _crews(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(12).with_own_words(GAME).set_up(GAME)
    builder.tap("crews", 4)
    builder.tap("tempo", "brisk")
    yield builder.shot("setup-crews")
    builder.tap("start")
    yield from _round(builder, "crews", _wordiest)
    builder.tap("tab", "debrief:0")
    yield builder.shot("debrief-crews")
    _until(builder, "think", 3, round_=2)
    yield _wordiest(builder, "think-crews")
    builder.play()
    yield builder.shot("final-crews")


def _middling(builder: SceneBuilder) -> Iterator[Scene]:
    """The most that is shown in full, before a screen turns to its compact form."""
    words = [builder.longest(16, 2 * number).capitalize() for number in range(12)]
    builder.with_long_names(6, 14).with_own_words(GAME, words).start(GAME, ("tempo", "brisk"))
    yield from fullest(builder, "6")


def fullest(builder: SceneBuilder, cast: str) -> Iterator[Scene]:
    """Every timed screen of a Brisk match that has just begun."""
    yield from _round(builder, cast, _wordiest)
    _until(builder, "think", 3, round_=2)
    yield _wordiest(builder, f"think-{cast}")


def _own_words(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_own_words(GAME, _WORDS.get(builder.language, _WORDS["en"]).split(", ")).start(GAME)
    _until(builder, "attempt", 2)
    builder.storage.blocked = True
    builder.wait(2000)
    yield builder.shot("table-not-saving")
    builder.tap("lift")
    builder.wait(26_000)
    yield builder.shot("analyst-urgent")


def _bots(builder: SceneBuilder) -> Iterator[Scene]:
    builder.set_up(GAME)
    for place in range(3):
        builder.tap("person", place)
        builder.tap("played-by", Strength.SKILLED)
    builder.tap("start")
    while not builder.model().status.bot:
        builder.play(1)
    yield builder.shot("table-bot", still=True)
    builder.tablet.hold()
    yield builder.shot("table-paused", still=True)


def _endings(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(12).start(GAME)
    builder.end_early()
    yield builder.shot("final-no-round")
    builder.tap("rematch")
    while builder.match.state.phase != "reveal":
        timeout = builder.tablet.turn.timeout
        builder.tablet.play(timeout) if timeout else builder.play(1)
    yield builder.shot("reveal-all-missed")
    _until(builder, "choose", 1, round_=2)
    builder.end_early()
    yield builder.shot("final-no-points")
    builder.tap("rematch")
    while (state := builder.match.state).phase != "reveal":
        if state.phase == "attempt":
            builder.tablet.play(Enter(state.key, state.actor, state.round.route))
        else:
            builder.play(1)
    yield builder.shot("reveal-all-solved")
    builder.end_early()
    yield builder.shot("final-shared-12")


def _leaving(builder: SceneBuilder) -> Iterator[Scene]:
    builder.start(GAME)
    operator = builder.match.state.round.operator
    builder.tap("menu")
    builder.tap("ask", f"leave:{operator}")
    yield builder.shot("leave")
    builder.tap("agree")
    yield builder.shot("table-no-operator", still=True)
    _until(builder, "reveal", 3)
    yield builder.shot("reveal-no-operator")
    builder.tap("menu")
    builder.tap("ask", f"leave:{(operator + 1) % 4}")
    yield builder.shot("leave-ends")
    builder.tap("agree")
    yield builder.shot("final-too-few", still=True)


def _last_operator_away(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(12).start(GAME, ("crews", 0))
    while len(builder.match.state.queue) > 1:
        builder.play(1)
    builder.tap("menu")
    builder.tap("ask", f"leave:{builder.match.state.queue[0]}")
    yield builder.shot("leave-last-round")
    builder.tap("agree")
    while builder.match.state.phase != "reveal":
        builder.play(1)
    yield builder.shot("reveal-waits")


def _round(builder: SceneBuilder, cast: str, shot: Callable[..., Scene]) -> Iterator[Scene]:
    """The first round, at its fullest: the third pulse, after time-outs and pauses."""
    _until(builder, "choose", 3)
    builder.tap("lift")
    builder.tap("packet", 1)
    yield shot(builder, f"operator-{cast}")
    builder.wait(20_000)
    _until(builder, "attempt", 3)
    yield shot(builder, f"table-{cast}", still=True)
    builder.tap("lift")
    builder.tap("cover")
    builder.wait(12_000)
    builder.tap("lift")
    for action, arg in half_an_attempt(builder.model().draft):
        builder.tap(action, arg)
    yield shot(builder, f"analyst-{cast}")
    for action, arg in rest_of_the_attempt(builder.model().draft):
        builder.tap(action, arg)
    yield shot(builder, f"result-{cast}", still=True)
    _until(builder, "gather", 3)
    yield shot(builder, f"gather-{cast}", still=True)
    builder.tap("reveal")
    yield shot(builder, f"reveal-{cast}")


def half_an_attempt(draft: Draft) -> list[tuple[str, int | str]]:
    """Taps that leave two cards placed, a place selected and marks of both kinds."""
    cards = [("card", card) for card in (*draft.cards, 2, 0)]
    return [*cards, ("mark", 5), ("slot", 0), ("mark", 2), ("mark", 4), ("slot", 0), ("slot", 2), ("mark", 4)]


def rest_of_the_attempt(draft: Draft) -> list[tuple[str, int | str]]:
    return [("card", 1), ("card", 4 if draft.last == (2, 0, 1, 3) else 3), ("confirm", "")]


def _wordiest(builder: SceneBuilder, name: str, *, still: bool = False) -> Scene:
    """The scene with the longest facts in place of those dealt, so that it fits whatever is dealt."""
    scene, model = builder.shot(name, still=still), builder.model()
    view, packet = model.view, (Fact("before", 0, 1), Fact("apart", 2, 3))
    past = [
        replace(round_, pulses=tuple(replace(pulse, offered=(packet,) * 3) for pulse in round_.pulses))
        for round_ in view.past
    ]
    view = replace(
        view, packets=(packet,) * len(view.packets), offered=(packet,) * len(view.offered), past=tuple(past)
    )
    with rendering(language=builder.language):
        return replace(scene, html=match_page(replace(model, view=view), hints=True).html, shows="")


def _until(builder: SceneBuilder, phase: str, pulse: int, round_: int = 1) -> None:
    """The last Analyst of each pulse runs out of time, so every round has three pulses."""
    while True:
        view, turn = builder.model(public=True).view, builder.tablet.turn
        if (view.phase, view.pulse, view.round) == (phase, pulse, round_):
            return
        assert not builder.match.over
        if view.phase == "attempt" and turn.timeout and view.actor == (view.operator - 1) % len(view.players):
            builder.tablet.play(turn.timeout)
        else:
            builder.play(1)
