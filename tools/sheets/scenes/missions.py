"""Missions' screens. In play they must fit a tablet, and a phone too."""

from collections.abc import Iterator

from signaltable.games.first_contact.actions import Vote
from signaltable.games.first_contact.missions.state import PEOPLE, State
from signaltable.storage.results import Result
from tools.sheets.scene_builder import Scene, SceneBuilder


def scenes(language: str) -> Iterator[Scene]:
    yield from SceneBuilder(language).rules("missions")
    for part in (_first, _negation, _as_alien, _riddle, _last):
        yield from part(SceneBuilder(language))


def _state(builder: SceneBuilder) -> State:
    state: State = builder.match.state
    return state


def _open_map(builder: SceneBuilder, mission: int) -> None:
    for number in range(1, mission):
        record = (str(number), 3 - number % 3)
        builder.stores.past.add(Result(f"won{number}-1", "missions", "2026-12-24", record=record))
    builder.tap("missions")


def _bot_plays(builder: SceneBuilder) -> None:
    actor = builder.tablet.turn.actor
    builder.tablet.play(builder.match.bot_move(PEOPLE if actor is None else actor, builder.rng))


def _until(builder: SceneBuilder, phase: str) -> None:
    while _state(builder).contact.phase != phase:
        _bot_plays(builder)


def _vote(builder: SceneBuilder, *, right: bool) -> None:
    contact = _state(builder).contact
    wanted = contact.wanted(contact.mover)
    wrong = next(
        cell
        for cell in contact.cells
        if cell not in (*wanted, *contact.markers, *builder.model().view.refused)
    )
    builder.tap("cell", contact.meant[-1] if right else wrong)
    builder.tap("confirm")


def _win(builder: SceneBuilder) -> None:
    while not builder.match.over:
        _until(builder, "vote")
        contact = _state(builder).contact
        builder.tablet.play(Vote(contact.key, contact.meant[-1] or contact.wanted(contact.mover)[0]))


def _first(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 1)
    yield builder.shot("map-new", still=True)
    builder.tap("start")
    yield builder.shot("first-question", still=True)
    builder.send("missions")
    builder.send("start")
    yield builder.shot("restart")
    builder.tap("resume-game")
    for cell in (0, 3, 11, 18, 24):
        builder.tap("cell", cell)
    yield builder.shot("question", still=True)
    builder.tap("confirm")
    yield builder.shot("asked", still=True)
    builder.wait(1000)
    yield builder.shot("answer", still=True)
    builder.tap("continue")
    builder.wait_for("cell")
    yield builder.shot("vote", still=True)
    _vote(builder, right=True)
    yield builder.shot("delivered", still=True)
    builder.tap("home")
    yield builder.shot("home")
    builder.tap("missions")
    yield builder.shot("map-waiting", still=True)
    builder.tap("resume-game")
    _win(builder)
    yield builder.shot("won", still=True)
    builder.replay()
    builder.send("step", 3)
    yield builder.shot("replay")
    builder.tap("back")
    yield builder.shot("archive")
    builder.tap("delete")
    yield builder.shot("delete")


def _negation(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder.with_long_cards(40), 4)
    builder.tap("start")
    yield builder.shot("examples", still=True)
    builder.tap("sign")
    yield builder.shot("example", still=True)
    builder.tap("sign")
    _until(builder, "vote")
    yield builder.shot("vote-not", still=True)
    _vote(builder, right=False)
    yield builder.shot("missed", still=True)
    builder.tap("continue")
    _until(builder, "vote")
    builder.tap("sign")
    yield builder.shot("pin", still=True)
    builder.tap("pin")
    builder.tap("tab")
    yield builder.shot("notes", still=True)
    while not builder.match.over:
        _until(builder, "vote")
        _vote(builder, right=False)
    builder.tap("continue")
    yield builder.shot("lost", still=True)


def _as_alien(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 5)
    builder.tap("start")
    builder.wait_for("trait").tap("trait")
    yield builder.shot("alien-answer", still=True)
    _until(builder, "message")
    yield builder.shot("alien-needs", still=True)
    builder.tap("cell")
    for trait in sorted(_state(builder).contact.deal.language, key=len)[-4:]:
        builder.tap("trait", trait)
    yield builder.shot("alien-message", still=True)
    builder.tap("confirm")
    builder.wait(1000)
    yield builder.shot("alien-opened", still=True)


def _riddle(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 6)
    builder.tap("start")
    for _ in range(2):
        _until(builder, "vote")
        _vote(builder, right=True)
    builder.tap("continue")
    yield builder.shot("riddle", still=True)
    _win(builder)
    yield builder.shot("riddle-solved", still=True)


def _last(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 12)
    yield builder.shot("map-last", still=True)
    builder.tap("mission", 6)
    yield builder.shot("map-riddle", still=True)
    builder.tap("mission", 12)
    builder.tap("start")
    for _ in range(4):
        _until(builder, "vote")
        _vote(builder, right=True)
    builder.tap("continue")
    _until(builder, "vote")
    yield builder.shot("vote-late", still=True)
    _win(builder)
    yield builder.shot("farewell", still=True)
