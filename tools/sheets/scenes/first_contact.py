"""First Contact's screens. In play, the field and the board beside it must fit a tablet."""

from collections.abc import Iterator

from signaltable.games.first_contact.state import LONGEST_MESSAGE, LONGEST_QUESTION, State
from tools.sheets.studio import Scene, Studio

GAME = "first_contact"
_STROKE = "200,200 800,300 500,800"


def scenes(language: str) -> Iterator[Scene]:
    yield from Studio(language).rules(GAME)
    for part in (_four, _seven, _drawn, _two, _tie):
        yield from part(Studio(language))


def _four(studio: Studio) -> Iterator[Scene]:
    studio.tap("practise", GAME)
    yield studio.shot("practice", still=True)
    studio.send("setup", GAME)
    yield studio.shot("setup")
    studio.tap("start")
    yield studio.shot("table-first", still=True)
    studio.without_hints()
    yield from _round(studio, "4", 2, words=3)
    studio.play()
    yield from _ending(studio, "4")
    studio.replay()
    yield studio.shot("replay-end")
    studio.send("step", 4)
    studio.send("viewpoint", content="0")
    yield studio.shot("replay")


def _seven(studio: Studio) -> Iterator[Scene]:
    studio.with_long_names(7).with_long_cards(25).tap("setup", GAME)
    for option in (("level", "easy"), ("goal", 5), ("negation", None)):
        studio.tap(*option)
    yield studio.shot("setup-7")
    studio.tap("start")
    yield from _round(studio, "7", 2, words=LONGEST_MESSAGE)
    yield studio.big_screen("spectator")
    studio.tap("tab", "history")
    yield studio.shot("history", still=True)
    studio.send("tab", "traits")
    yield studio.shot("traits", still=True)
    studio.tap("tab", "")
    studio.tap("look", 0)
    yield studio.shot("look-aliens", still=True)
    studio.play()
    yield from _ending(studio, "7")


def _drawn(studio: Studio) -> Iterator[Scene]:
    studio.with_long_names(7).with_own_words(GAME).start(GAME, ("drawn", None), ("goal", 5))
    yield from _round(studio, "drawn", 2, words=LONGEST_MESSAGE)
    studio.play()
    yield from _ending(studio, "drawn")


def _two(studio: Studio) -> Iterator[Scene]:
    studio.with_long_names(2).start(GAME, heads=2).play()
    yield studio.shot("final-2")
    yield studio.big_screen("spectator-final")


def _tie(studio: Studio) -> Iterator[Scene]:
    studio.with_long_names(7).start(GAME)
    _until(studio, "message", 1)
    studio.end_early()
    yield studio.shot("table-tie", still=True)
    studio.tap("lift")
    yield studio.shot("last-look", still=True)
    studio.play()
    yield studio.shot("final-early")


def _round(studio: Studio, cast: str, number: int, words: int) -> Iterator[Scene]:
    """A question of five cards, its answer, a message of so many words, and the vote on it."""

    def shot(name: str) -> Scene:
        return studio.shot(f"{name}-{cast}", still=True)

    _until(studio, "question", number)
    for cell in range(LONGEST_QUESTION):
        studio.tap("cell", cell * 6)
    yield shot("question")
    studio.tap("confirm")
    yield shot("asked")
    studio.tap("lift")
    _write(studio, 1)
    yield shot("answer")
    studio.tap("confirm")
    yield shot("answered")
    _until(studio, "message", number)
    studio.tap("lift")
    _write(studio, words)
    yield shot("message")
    studio.tap("confirm")
    yield shot("sent")
    studio.tap("lift")
    studio.tap("cell")
    yield shot("vote")
    studio.tap("sign")
    yield shot("note")
    _until(studio, "open", number)
    studio.tap("open")
    yield shot("opened")


def _ending(studio: Studio, cast: str) -> Iterator[Scene]:
    studio.settle()
    yield studio.shot(f"final-{cast}")
    for tab in [arg for action, arg in studio.controls() if action == "tab" and arg]:
        studio.tap("tab", tab)
        yield studio.shot(f"final-{tab}-{cast}")


def _write(studio: Studio, words: int) -> None:
    state = _state(studio)
    for trait in state.deal.language[:words]:
        studio.tap("trait", trait)
        if state.options.drawn:
            studio.send("stroke", _STROKE)
            studio.send("add")
    if words > 1 and state.options.negation:
        studio.tap("negate", 1)


def _until(studio: Studio, stage: str, number: int) -> None:
    while (_state(studio).stage, _state(studio).round, _state(studio).looker) != (stage, number, None):
        assert not studio.sitting.over
        studio.play(1)


def _state(studio: Studio) -> State:
    state: State = studio.sitting.match.state
    return state
