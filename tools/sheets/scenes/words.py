"""The Custom words screen with a list of each kind, and own words with pictures in play."""

from collections.abc import Iterator
from itertools import zip_longest

from signaltable import games
from tools.sheets.scene_builder import Scene, SceneBuilder

_THEMES = {
    "en": {
        "Animals": "🦦 otter, cat, heron, 🐩 poodle, 🐩 spaniel, owl, 🦥 sloth, eel, fox, 🦭 seal, elk, yak",
        "Food": "🥨 pretzel, cheese, plum, 🥣 porridge, leek, banana, 🧇 waffle, toast, jam",
        "Places": "🏖️ beach, attic, castle, 🎡 funfair, quay",
    },
    "ru": {
        "Звери": "🦦 выдра, кошка, цапля, 🐩 пудель, 🐩 болонка, сова, 🦨 скунс, уж, лиса, 🦭 морж, ёж, як",
        "Еда": "🥨 крендель, сыр, слива, 🥣 каша, репа, банан, 🧇 вафля, гренки, джем",
        "Места": "🏖️ пляж, чердак, крепость, 🎡 ярмарка, причал",
    },
}


def own_words(builder: SceneBuilder) -> Iterator[Scene]:
    themes = {name: text.split(", ") for name, text in _THEMES.get(builder.language, _THEMES["en"]).items()}
    yield from _form(builder, themes)
    for game in games.main_games():
        playing = SceneBuilder(builder.language, seed=2)
        playing.with_own_words(game, [word for words in themes.values() for word in words]).start(game)
        yield playing.shot(f"words-in-{game}")
        playing.play(2).wait_for("lift").tap("lift")
        yield playing.shot(f"words-in-{game}-private")


def _form(builder: SceneBuilder, themes: dict[str, list[str]]) -> Iterator[Scene]:
    builder.tap("words")
    yield builder.shot("words")
    sheet = "\n".join(map(";".join, (themes, *zip_longest(*themes.values(), fillvalue=""))))
    builder.with_own_words(games.main_games()[0]).tap("list-text", content=sheet)
    yield builder.shot("words-columns")
    builder.tap("list-part", 0)
    builder.tap("list-part", 1)
    yield builder.shot("words-table")
    lone = "\n".join(f"{word}," for word in next(iter(themes.values())) if " " not in word)
    pairs = (word.split() for words in themes.values() for word in words if " " in word)
    builder.tap("list-text", content="\n".join(f"{word},{picture}" for picture, word in pairs) + "\n" + lone)
    yield builder.shot("words-pictures")
    sections = "\n\n".join("\n".join((f"[{name}]", *words, words[1])) for name, words in themes.items())
    builder.tap("list-text", content=f"{sections}\n{builder.longest(45, 1)}")
    yield builder.shot("words-groups")
    builder.tap("list-file", content="\n".join(f"{n}. {word}" for n, word in _numbered()).encode("cp1251"))
    yield builder.shot("words-file")
    builder.tap("back")
    yield builder.shot("leave-words")
    builder.tap("back")
    long = (builder.longest(30, n) for n in range(130))
    builder.tap("list-text", content="\n".join((*long, builder.longest(60, 0), *["x"] * 2000)))
    yield builder.shot("words-pages")
    builder.tap("clear-text")
    builder.tap("list-text", content=builder.longest(200, 0))
    builder.tap("list-name", content=builder.longest(30, 0))
    builder.tap("list-file", content=b"%PDF-1.4")
    yield builder.shot("words-faults")
    builder.tap("list-text", content="")
    builder.tap("edit-list")
    yield builder.shot("words-change")
    builder.tap("forget")
    yield builder.shot("forget")


def _numbered() -> Iterator[tuple[int, str]]:
    return enumerate((word.split()[-1] for word in _THEMES["ru"]["Звери"].split(", ")), 1)
