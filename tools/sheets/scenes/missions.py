"""Missions' screens. In play they must fit a tablet, and a phone too."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from signaltable.games.first_contact.actions import Answer, Ask, Vote
from signaltable.games.first_contact.missions.actions import HoldUp, StrikeMatch
from signaltable.games.first_contact.missions.speech import Speaker
from signaltable.games.first_contact.missions.state import PEOPLE, State
from tools.sheets.scene_builder import Scene, SceneBuilder

_Reply = Literal["said", "not_said", "overheard", "is_shrug", "tears"]


def scenes(language: str) -> Iterator[Scene]:
    yield from SceneBuilder(language).rules("missions")
    for part in (
        _first,
        _picture_book,
        _tea,
        _negation,
        _as_alien,
        _twists,
        _triangles,
        _in_the_dark,
        _telegram,
        _last,
    ):
        yield from part(SceneBuilder(language))


def _state(builder: SceneBuilder) -> State:
    state: State = builder.match.state
    return state


def _open_map(builder: SceneBuilder, mission: int) -> None:
    for number in range(1, mission):
        builder.pass_mission(number, 3 - number % 3)
    builder.tap("missions")


def _bot_plays(builder: SceneBuilder) -> None:
    actor = builder.tablet.turn.actor
    builder.tablet.play(builder.match.bot_move(PEOPLE if actor is None else actor, builder.rng))


def _until(builder: SceneBuilder, phase: str) -> None:
    while _state(builder).contact.phase != phase:
        _bot_plays(builder)


def _until_a_card_is_wanted(builder: SceneBuilder) -> None:
    _until(builder, "question" if _state(builder).terms.message_first else "vote")
    if builder.tablet.result_waits:
        builder.tap("continue")


def _vote(builder: SceneBuilder, *, right: bool) -> None:
    _until_a_card_is_wanted(builder)
    contact, view = _state(builder).contact, builder.model().view
    wrong = next(cell for cell in view.in_play if cell not in (*contact.deal.needs[0], *view.refused))
    builder.tap("cell", contact.meant[-1] if right else wrong)
    builder.tap("confirm")


def _question(builder: SceneBuilder, kind: _Reply) -> tuple[int, ...]:
    """The first new one that gets such a reply, if any does."""
    state, view = _state(builder), builder.model().view
    for cells in filter(view.can_ask, combinations(view.in_play, state.terms.shortest_question)):
        asked = builder.match.must_play(Ask(state.contact.key, cells))
        if asked.state.unseen:
            asked = asked.must_play(StrikeMatch(asked.state.contact.key))
        earlier = (each.cells for each in (*state.replies, *state.unseen))
        if getattr(asked.state.replies[-1], kind) and cells not in earlier:
            return tuple(cells)
    return ()


def ask(builder: SceneBuilder, kind: _Reply) -> None:
    _until_a_card_is_wanted(builder)
    for cell in _question(builder, kind) or _question(builder, "not_said"):
        builder.tap("cell", cell)
    builder.tap("confirm")


def win(builder: SceneBuilder) -> None:
    while not _state(builder).won:
        _until_a_card_is_wanted(builder)
        contact = _state(builder).contact
        assert contact.meant[-1] is not None
        builder.tablet.play(Vote(contact.key, contact.meant[-1]))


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
    win(builder)
    yield builder.shot("won", still=True)
    builder.replay()
    builder.send("step", 3)
    yield builder.shot("replay")
    builder.tap("back")
    yield builder.shot("archive")
    builder.tap("delete")
    yield builder.shot("delete")


def _picture_book(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 2)
    yield builder.shot("map-second", still=True)
    builder.tap("start")
    while not (_question(builder, "overheard") and _question(builder, "is_shrug")):
        builder.send("missions")
        builder.tap("start")
        builder.tap("start")
    yield builder.shot("lesson", still=True)
    ask(builder, "overheard")
    yield builder.shot("overheard", still=True)
    ask(builder, "is_shrug")
    yield builder.shot("shrug", still=True)
    ask(builder, "said")
    yield builder.shot("nod", still=True)
    builder.tap("continue")
    builder.tap("cell", _state(builder).requests[0].cell)
    yield builder.shot("bring", still=True)


def _tea(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 3)
    yield builder.shot("map-tea", still=True)
    builder.tap("start")
    yield builder.shot("tea", still=True)


def _negation(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 4)
    builder.tap("start")
    for kind in ("not_said", "not_said", "not_said", "said"):
        ask(builder, kind)
    _vote(builder, right=False)
    yield builder.shot("missed", still=True)
    builder.tap("continue")
    yield builder.shot("message-not", still=True)
    builder.tap("sign")
    yield builder.shot("pin", still=True)
    builder.tap("pin")
    builder.tap("tab")
    yield builder.shot("notes", still=True)
    builder.tap("tab")
    while not builder.match.over:
        _vote(builder, right=False)
    builder.tap("continue")
    yield builder.shot("lost", still=True)


def _as_alien(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 5)
    yield builder.shot("map-alien", still=True)
    builder.tap("start")
    builder.wait_for("trait")
    yield builder.shot("alien-asked", still=True)
    lesson = Speaker(builder.model().view).answer()
    assert isinstance(lesson, Answer)
    builder.tap("trait", lesson.trait)
    yield builder.shot("alien-answer", still=True)
    _until(builder, "message")
    yield builder.shot("alien-needs", still=True)
    builder.tap("cell")
    for trait in sorted(_state(builder).contact.deal.language, key=len)[-3:]:
        builder.tap("trait", trait)
    yield builder.shot("alien-message", still=True)
    builder.tap("confirm")
    contact = _state(builder).contact
    builder.tablet.play(HoldUp(contact.key, (contact.cells[0], contact.cells[1])))
    yield builder.shot("alien-held-up", still=True)
    builder.tap("confirm")
    builder.wait(1000)
    yield builder.shot("alien-opened", still=True)


def _twists(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 11)
    for mission, name in ((6, "riddle"), (8, "phrase-book"), (9, "cousin")):
        builder.send("missions", mission)
        yield builder.shot(f"map-{name}", still=True)
        builder.tap("start")
        ask(builder, "said")
        _vote(builder, right=True)
        ask(builder, "not_said")
        if mission == 6:
            ask(builder, "tears")
            yield builder.shot("tears", still=True)
        ask(builder, "said")
        if mission == 8:
            yield builder.shot("phrase-book-answer", still=True)
        builder.tap("continue")
        yield builder.shot(name, still=True)
        if mission == 9:
            yield _picking(builder, f"{name}-picked")
        win(builder)
        if mission == 6:
            yield builder.shot("riddle-solved", still=True)


def _picking(builder: SceneBuilder, name: str) -> Scene:
    view = builder.model().view
    picked = next(filter(view.can_ask, combinations(view.in_play, 2)))
    for cell in picked:
        builder.tap("cell", cell)
    scene = builder.shot(name, still=True)
    for cell in picked:
        builder.tap("cell", cell)
    return scene


def _triangles(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 7)
    yield builder.shot("map-warehouse", still=True)
    builder.tap("start")
    ask(builder, "said")
    yield builder.shot("warehouse-answers", still=True)
    builder.tap("continue")
    for cell in builder.model().view.in_play[-3:]:
        builder.tap("cell", cell)
    yield builder.shot("warehouse", still=True)


def _in_the_dark(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 10)
    yield builder.shot("map-dark", still=True)
    builder.tap("start")
    for kind in ("not_said", "said", "not_said"):
        ask(builder, kind)
    yield builder.shot("dark-asked", still=True)
    builder.tap("continue")
    yield builder.shot("dark", still=True)
    builder.tap("confirm")
    yield builder.shot("match", still=True)


def _telegram(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 11)
    yield builder.shot("map-telegram", still=True)
    builder.tap("start")
    for phase in ("vote", "message", "vote", "message"):
        _until(builder, phase)
    yield builder.shot("telegram", still=True)


def _last(builder: SceneBuilder) -> Iterator[Scene]:
    _open_map(builder, 12)
    yield builder.shot("map-last", still=True)
    builder.tap("start")
    for _ in range(5):
        ask(builder, "said")
        _vote(builder, right=True)
    _until_a_card_is_wanted(builder)
    yield builder.shot("message-late", still=True)
    _vote(builder, right=True)
    builder.tap("continue")
    for nth, sign in enumerate(builder.model().view.letter[:3]):
        traits = [each.trait for each in _state(builder).contact.signs]
        builder.tap("sign", sign)
        builder.tap("pin", f"{sign}:{traits[sign if nth else -1]}")
    yield builder.shot("letter", still=True)
    builder.tap("done")
    yield builder.shot("farewell", still=True)
    builder.replay()
    builder.send("step", 1)
    yield builder.shot("replay-answer")
