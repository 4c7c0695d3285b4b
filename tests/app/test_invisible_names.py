"""A new name must be visible and look unlike the others. Stored names open whatever they are."""

import pytest

from app.tablets import export, named, take
from signaltable.core.players import new_name_fault
from tools.headless import HeadlessApp

INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff\xad\u034f\u180e\u200e"
INVISIBLE += "\u115f\u1160\u3164\uffa0\u2800\ufe0f\U000e0100\U000e0041"


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(char)) for char in region) + "\U000e007f"


@pytest.mark.parametrize("char", INVISIBLE, ids=ascii)
def test_an_invisible_character_neither_makes_a_name_nor_tells_two_apart(char):
    assert {new_name_fault(name, []) for name in (char, f"{char} {char}", f"{char}\u0301")} == {"empty"}
    for name in (f"{char}Ann", f"An{char}n", f"ann{char}", f"Ann {char}"):
        assert (new_name_fault(name, ["Ann"]), new_name_fault("Ann", [name])) == ("taken", "taken")


@pytest.mark.parametrize("gap", ["  ", "\xa0", "\u2009", "\u2800", "\u3164"], ids=ascii)
def test_one_gap_looks_like_another(gap):
    assert new_name_fault(f"Ann{gap}Lee", ["Ann Lee"]) == "taken"


def test_a_name_cannot_be_drawn_backwards():
    assert new_name_fault("\u202ennA", ["Ann"]) == "unprintable"


def test_real_emoji_and_scripts_keep_their_joiners():
    names = [
        "👩\u200d🚀",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "민수",
        "⠁⠝",
        "Ann Lee",
        "AnnLee",
    ]
    names += [flag("gbeng"), flag("gbsct"), "🏴"]
    assert [person.name for person in named(HeadlessApp(), *names).party.people] == names


def test_set_up_refuses_them():
    app = named(HeadlessApp(), "Ann", "Ann\u200b", "\u3164")
    assert [person.typed for person in app.party.people] == [True, False, False, False]
    assert ("This name is taken." in app.html, "Type a name." in app.html) == (True, True)


def test_a_default_name_never_looks_like_a_typed_one():
    app = named(HeadlessApp(), "Fox", "Owl", "Panda", "Tiger\u200b")
    app.tap("add", "")
    assert app.party.people[-1].name == "Koala"


def test_such_names_that_are_already_stored_open_in_the_party_a_save_and_a_file():
    app, names = named(HeadlessApp()), ["Ann", "Ann\u200b", "\u3164", "\u2800\u202e"]
    for place, name in enumerate(names):
        app.shell.context.save_party(app.party.changed(place, name=name, typed=True))
    app.tap("start")
    app.play(3).reload()
    assert [player.name for player in app.match.players_now] == names
    for tablet in (app, take(HeadlessApp(seed=2), export(app))):
        assert [person.name for person in tablet.party.people] == names
