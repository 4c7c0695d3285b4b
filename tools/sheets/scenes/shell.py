"""The screens around the games."""

import json
from collections.abc import Iterator

from signaltable.table.table import Place
from signaltable.table.vault import Vault
from signaltable.ui import boot
from signaltable.ui.spectator import spectator_page
from tools.sheets.studio import Scene, Studio

GAME = "pulse_trail"


def scenes(language: str) -> Iterator[Scene]:
    yield Scene("home-loading", boot.pages({})[language])
    yield Scene("spectator-waiting", spectator_page(None, language).html, spectator=True)
    for part in (_first_visit, _late_evening, _own_words, _mishaps):
        yield from part(Studio(language))


def _first_visit(studio: Studio) -> Iterator[Scene]:
    yield studio.shot("home", still=True)
    for place in ("menu", "archive", "files"):
        studio.tap(place)
        yield studio.shot(place)
        studio.tap("back")
    studio.tap("setup", GAME)
    studio.tap("person", 0)
    studio.tap("remove", 0)
    studio.tap("rename", 1, studio.table.party.people[0].name)
    yield studio.shot("setup-faults")


def _late_evening(studio: Studio) -> Iterator[Scene]:
    studio.with_long_names(12).start(GAME, ("crews", 4)).play().tap("rematch")
    studio.play().tap("setup")
    studio.tap("crews", 0)
    studio.tap("start")
    for action, arg in (("menu", ""), ("ask", "leave:1"), ("agree", ""), ("menu", "")):
        studio.tap(action, arg)
    yield studio.shot("menu-host")
    studio.tap("ask", "bot:0")
    yield studio.shot("confirm")
    studio.send("home")
    yield studio.shot("home-evening")
    studio.tap("setup")
    studio.send("new-evening")
    yield studio.shot("new-evening")
    studio.send("home")
    studio.tap("archive")
    yield studio.shot("archive-full")
    studio.send("setup", GAME)
    studio.tap("person", 1)
    studio.tap("played-by", "keen")
    studio.send("rest", 2)
    yield studio.shot("setup-person")
    studio.tap("start")
    yield studio.shot("restart")
    studio.send("files")
    studio.tap("export")
    yield studio.shot("export")
    studio.tap("export")

    other = Studio(studio.language, seed=2).start(GAME)
    other.send("files")
    other.tap("import", content=studio.downloads[-1].encode())
    yield other.shot("files-imported")
    other.tap("discard")
    yield other.shot("discard")
    other.tap("back")
    other.tap("import", content=b"[]")
    yield other.shot("refused")


def _own_words(studio: Studio) -> Iterator[Scene]:
    studio.tap("words")
    yield studio.shot("words")
    studio.with_own_words(GAME).tap("list-text", content="\n".join(studio.longest(30, n) for n in range(70)))
    yield studio.shot("words-preview")
    studio.tap("list-text", content=studio.longest(60, 0))
    studio.tap("list-name", content=studio.longest(30, 0))
    yield studio.shot("words-faults")
    studio.tap("list-text", content="")
    studio.tap("edit-list")
    yield studio.shot("words-change")
    studio.tap("forget")
    yield studio.shot("forget")


def _mishaps(studio: Studio) -> Iterator[Scene]:
    key = f"signaltable.save.{GAME}"
    studio.start(GAME).play(3)
    save = json.loads(studio.storage.texts[key])
    damaged = {
        "salvaged": json.dumps(save | {"log": [*save["log"], {}]}),
        "lost": "{",
        "newer": json.dumps(save | {"version": 999}),
    }
    for name, text in damaged.items():
        studio.storage.texts[key] = text
        studio.send("home")
        studio.send("resume-game", GAME)
        yield studio.shot(name)
    studio.table.fail("")
    yield studio.shot("error")
    for name in ("lesson", "practised"):
        studio.table.open(Place(name, GAME))
        yield studio.shot(name)
    Vault(studio.storage).claim(1)
    yield studio.shot("displaced")
