"""Pulse Trail's screens."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from signaltable.games.pulse_trail.facts import Fact
from signaltable.ui.ambient import drawing
from signaltable.ui.match import match_page
from tools.sheets.studio import Scene, Studio

GAME = "pulse_trail"
_WORDS = {
    "en": "Granny’s attic, tax return, Monday, karaoke, the last slice of pizza, Wi-Fi, "
    "hiccups, night train, selfie, homework, déjà vu, picnic",
    "ru": "бабушкин чердак, отпуск, понедельник, караоке, последний кусок пиццы, дача, "
    "икота, ночной поезд, селфи, домашка, дежавю, пикник",
}


def scenes(language: str) -> Iterator[Scene]:
    yield from Studio(language).rules(GAME)
    for part in (_four, _twelve, _crews, _middling, _own_words, _bots, _endings):
        yield from part(Studio(language))


def _four(studio: Studio) -> Iterator[Scene]:
    studio.tap("setup", GAME)
    yield studio.shot("setup", still=True)
    studio.tap("start")
    yield studio.shot("table-first", still=True)
    studio.without_hints()
    yield from _round(studio, "4", Studio.shot)
    studio.tap("tab", "debrief:0")
    yield studio.shot("debrief-4")
    studio.play()
    yield studio.shot("final-4", still=True)
    yield studio.big_screen("spectator-final")
    studio.replay()
    studio.send("step", 4)
    studio.send("viewpoint", content="1")
    yield studio.shot("replay")


def _twelve(studio: Studio) -> Iterator[Scene]:
    studio.with_long_names(12).with_long_cards(6).tap("setup", GAME)
    yield studio.shot("setup-12")
    studio.tap("tempo", "brisk")
    studio.tap("start")
    yield from _round(studio, "12", _wordiest)
    yield studio.big_screen("spectator-reveal")
    studio.tap("tab", "debrief:0")
    yield studio.shot("debrief-12")
    studio.tap("tab", "")
    _until(studio, "think", 3, round_=2)
    yield _wordiest(studio, "think-12")
    yield studio.big_screen("spectator-table")
    studio.tap("tab", "round:0")
    yield studio.shot("past-round-12")
    studio.play()
    yield studio.shot("final-12")


def _crews(studio: Studio) -> Iterator[Scene]:
    studio.with_long_names(12).with_own_words(GAME).tap("setup", GAME)
    studio.tap("crews", 4)
    studio.tap("tempo", "brisk")
    yield studio.shot("setup-crews")
    studio.tap("start")
    yield from _round(studio, "crews", _wordiest)
    studio.tap("tab", "debrief:0")
    yield studio.shot("debrief-crews")
    _until(studio, "think", 3, round_=2)
    yield _wordiest(studio, "think-crews")
    studio.play()
    yield studio.shot("final-crews")


def _middling(studio: Studio) -> Iterator[Scene]:
    """The most that is shown in full, before a screen turns to its compact form."""
    words = [studio.longest(16, 2 * number).capitalize() for number in range(12)]
    studio.with_long_names(6, 14).with_own_words(GAME, words).start(GAME, ("tempo", "brisk"))
    yield from fullest(studio, "6")


def fullest(studio: Studio, cast: str) -> Iterator[Scene]:
    """Every timed screen of a Brisk match that has just begun."""
    yield from _round(studio, cast, _wordiest)
    _until(studio, "think", 3, round_=2)
    yield _wordiest(studio, f"think-{cast}")


def _own_words(studio: Studio) -> Iterator[Scene]:
    studio.with_own_words(GAME, _WORDS.get(studio.language, _WORDS["en"]).split(", ")).start(GAME)
    _until(studio, "attempt", 2)
    studio.storage.blocked = True
    studio.wait(2000)
    yield studio.shot("table-not-saving")
    studio.tap("lift")
    studio.wait(26_000)
    yield studio.shot("analyst-urgent")


def _bots(studio: Studio) -> Iterator[Scene]:
    studio.tap("practise", GAME)
    yield studio.shot("practice", still=True)
    studio.send("setup", GAME)
    for place in range(3):
        studio.tap("person", place)
        studio.tap("played-by", "keen")
    studio.tap("start")
    while not studio.table.stage().baton.bot:
        studio.play(1)
    yield studio.shot("table-bot", still=True)
    studio.sitting.hold()
    yield studio.shot("table-paused", still=True)


def _endings(studio: Studio) -> Iterator[Scene]:
    studio.with_long_names(12).start(GAME)
    studio.end_early()
    yield studio.shot("final-no-round")
    studio.tap("rematch")
    while studio.sitting.match.state.phase != "reveal":
        timeout = studio.sitting.turn.timeout
        studio.sitting.play(timeout) if timeout else studio.play(1)
    yield studio.shot("reveal-all-missed")
    _until(studio, "choose", 1, round_=2)
    studio.end_early()
    yield studio.shot("final-shared-12")


def _round(studio: Studio, cast: str, shot: Callable[..., Scene]) -> Iterator[Scene]:
    """The first round, at its fullest: the third pulse, after time-outs and pauses."""
    _until(studio, "choose", 3)
    studio.tap("lift")
    studio.tap("packet", 1)
    yield shot(studio, f"operator-{cast}")
    studio.wait(20_000)
    _until(studio, "attempt", 3)
    yield shot(studio, f"table-{cast}", still=True)
    studio.tap("lift")
    studio.tap("cover")
    studio.wait(12_000)
    for action, arg in (("lift", ""), ("mark", 5), ("card", 2), ("card", 0)):
        studio.tap(action, arg)
    yield shot(studio, f"analyst-{cast}")
    for action, arg in (("card", 1), ("card", 3), ("confirm", "")):
        studio.tap(action, arg)
    yield shot(studio, f"result-{cast}", still=True)
    _until(studio, "gather", 3)
    yield shot(studio, f"gather-{cast}", still=True)
    studio.tap("reveal")
    yield shot(studio, f"reveal-{cast}")


def _wordiest(studio: Studio, name: str, *, still: bool = False) -> Scene:
    """The scene with the longest facts in place of those dealt, so that it fits whatever is dealt."""
    scene, stage = studio.shot(name, still=still), studio.table.stage()
    view, packet = stage.view, (Fact("before", 0, 1), Fact("apart", 2, 3))
    past = [
        replace(round_, pulses=tuple(replace(pulse, offered=(packet,) * 3) for pulse in round_.pulses))
        for round_ in view.past
    ]
    view = replace(
        view, packets=(packet,) * len(view.packets), offered=(packet,) * len(view.offered), past=tuple(past)
    )
    with drawing(language=studio.language):
        return replace(scene, html=match_page(replace(stage, view=view), hints=True).html)


def _until(studio: Studio, phase: str, pulse: int, round_: int = 1) -> None:
    """The last Analyst of each pulse runs out of time, so every round has three pulses."""
    while True:
        view, turn = studio.table.stage(public=True).view, studio.sitting.turn
        if (view.phase, view.pulse, view.round) == (phase, pulse, round_):
            return
        assert not studio.sitting.over
        if view.phase == "attempt" and turn.timeout and view.actor == (view.operator - 1) % len(view.players):
            studio.sitting.play(turn.timeout)
        else:
            studio.play(1)
