"""The screens around the games."""

import json
from collections.abc import Iterator
from dataclasses import replace

from signaltable.core.players import LONGEST_NAME, Strength
from signaltable.session.device import Features
from signaltable.shell.navigation import Open
from signaltable.shell.notices import (
    AnyNotice,
    AppIsOutdated,
    FileReady,
    LessonDone,
    NoRoomForList,
    PracticeDone,
    WindowBlocked,
)
from signaltable.shell.places import Notice
from signaltable.shell.transfers import UNSEEN
from signaltable.storage.safe_storage import SafeStorage
from signaltable.ui import boot
from signaltable.ui.spectator import spectator_page
from tools.sheets.scene_builder import Scene, SceneBuilder
from tools.sheets.scenes.words import own_words

GAME = "pulse_trail"


def scenes(language: str) -> Iterator[Scene]:
    yield Scene("home-loading", boot.pages({})[language])
    yield Scene("spectator-waiting", spectator_page(None, language).html, spectator=True)
    yield Scene("spectator-gone", spectator_page(None, language, lost=True).html, spectator=True)
    for part in (_first_visit, _newcomer, _late_evening, own_words, _mishaps):
        yield from part(SceneBuilder(language))


def _first_visit(builder: SceneBuilder) -> Iterator[Scene]:
    yield builder.shot("home", still=True)
    for place in ("menu", "archive", "files"):
        builder.tap(place)
        yield builder.shot(builder.screen)
        builder.tap("back")
    builder.tap("setup", GAME)
    builder.tap("person", 0)
    builder.tap("remove", 0)
    builder.tap("rename", 1, builder.party.people[0].name)
    yield builder.shot("setup-faults")


def _newcomer(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(5).start("open_table", ("form", "teams")).tap("menu")
    builder.tap("newcomer", content=builder.longest(LONGEST_NAME, 6))
    builder.tap("seat-newcomer")
    yield builder.shot("menu-newcomer")


def _late_evening(builder: SceneBuilder) -> Iterator[Scene]:
    builder.with_long_names(12).start(GAME, ("crews", 4)).play().tap("rematch")
    builder.play().tap("setup")
    builder.tap("crews", 0)
    builder.tap("start")
    for action, arg in (("menu", ""), ("ask", "leave:1"), ("agree", ""), ("menu", "")):
        builder.tap(action, arg)
    yield builder.shot("menu-host")
    builder.tap("ask", "bot:0")
    yield builder.shot("confirm")
    for action, arg in (("agree", ""), ("menu", ""), ("settings", "")):
        builder.tap(action, arg)
    builder.has = Features(full_screen=False, second_window=False, wake_lock=False)
    yield builder.shot("settings-installed")
    builder.send("home")
    yield builder.shot("home-evening")
    builder.tap("setup")
    builder.send("new-evening")
    yield builder.shot("new-evening")
    builder.send("home")
    builder.tap("archive")
    yield builder.shot("archive-full")
    builder.send("setup", GAME)
    builder.tap("person", 1)
    builder.tap("played-by", Strength.SKILLED)
    builder.send("rest", 2)
    yield builder.shot("setup-person")
    builder.tap("remove", 1)
    yield builder.shot("remove")
    builder.tap("back")
    builder.tap("start")
    yield builder.shot("restart")
    builder.send("files")
    builder.tap("export")
    yield builder.shot("export")
    builder.tap("export")

    other = SceneBuilder(builder.language, seed=2).start(GAME)
    other.stores.save_settings(replace(other.stores.settings, sound=False))
    other.send("files")
    other.tap("import", content=builder.downloads[-1].encode())
    for newcomer, here in zip(other.controls()[-4:-2], other.party.people, strict=False):
        other.tap(*newcomer)
        other.tap("same-as", here.id)
    other.tap("newcomer")
    yield other.shot("who-is-who")
    other.tap("agree")
    yield other.shot("files-imported")
    other.send("setup", GAME)
    other.tap("person", 0)
    yield other.shot("setup-joined")
    other.send("files")
    other.tap("discard")
    yield other.shot("discard")
    other.tap("back")
    other.slowness = UNSEEN
    other.tap("import", content=builder.downloads[-1].encode())
    other.wait(1)
    yield other.shot("transfer", still=True)
    other.slowness = 0
    other.wait(1)
    other.tap("import", content=b"[]")
    yield other.shot("refused")
    other.send("home")
    yield other.shot("home-set-aside")
    other.stores.past.reset_wins()
    guests = other.party.people[-3:]
    other.stores.save_party(other.party.renamed({each.id: each.name[:9] for each in guests}))
    other.send("files")
    other.tap("import", content=builder.downloads[-1].encode())
    yield other.shot("files-offers")
    file = builder.downloads[-1]
    other.stores.past.delete(other.stores.past.results[-1].id)
    other.storage.room = sum(map(len, other.storage.texts.values()))
    other.tap("import", content=file.encode())
    yield other.shot("make-room")
    other.storage.room = None
    other.send("home")
    other.send("files")
    other.tap("import", content=file.encode())
    other.storage.texts["signaltable.result.1"] = "{"
    del other.storage.texts[f"signaltable.replay.{other.stores.past.results[0].id}"]
    other.kill()
    other.send("archive")
    yield other.shot("archive-damaged")
    other.tap("delete")
    yield other.shot("delete-past")
    other.tap("back")
    other.tap("watch", "1")
    yield other.shot("past-damaged")


def _mishaps(builder: SceneBuilder) -> Iterator[Scene]:
    key = f"signaltable.save.{GAME}"
    builder.start(GAME).play(3)
    save = json.loads(builder.storage.texts[key])
    damaged = {
        "salvaged": json.dumps(save | {"log": [*save["log"], {}]}),
        "lost": "{",
        "newer": json.dumps(save | {"version": 999}),
    }
    for name, text in damaged.items():
        builder.send("home")
        builder.storage.texts[key] = text
        builder.kill()
        builder.send("resume-game", GAME)
        yield builder.shot(name)
    builder.shell.fail("")
    yield builder.shot("error")
    notices: dict[str, AnyNotice] = {
        "lesson": LessonDone(GAME, 1),
        "practised": PracticeDone(GAME),
        "outdated": AppIsOutdated(),
        "no-room": NoRoomForList(),
        "blocked": WindowBlocked(),
        "file-ready": FileReady(f"signal-table-{builder.today()}.json", ""),
    }
    for name, notice in notices.items():
        builder.shell.navigate(Open(Notice(notice)))
        yield builder.shot(name)
    SafeStorage(builder.storage).claim(1)
    yield builder.shot("displaced")
