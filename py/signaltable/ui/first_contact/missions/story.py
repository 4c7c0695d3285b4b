"""The story that the twelve missions tell."""

from typing import NamedTuple

from signaltable.ui.first_contact.characters import Mood, alien
from signaltable.ui.language import _, written_date
from signaltable.ui.tags import Node

_COUSIN_ARRIVES = 9


class Chapter(NamedTuple):
    picture: str  # a card of the deck, or one of the interface
    title: str
    first_line: str
    second_line: str
    ending: str  # once it is won


def chapter(mission: int) -> Chapter:
    """Mission 0 is a day's signal."""
    return _chapters()[mission]


def label(name: int | str) -> str:
    """Of a mission's number, or of a day."""
    return _("Mission {n}", n=name) if str(name).isdigit() else written_date(str(name))


def guests(mission: int, mood: Mood) -> Node:
    return [alien(colour, mood) for colour in range(2 if mission >= _COUSIN_ARRIVES else 1)]


def _chapters() -> tuple[Chapter, ...]:
    return (
        Chapter(
            "satellite-antenna",
            _("Today’s signal"),
            _("The dish picks up one shopping list a day, and the whole planet gets the same."),
            _("Only your first try counts."),
            _("Received, with thanks. There will be another tomorrow."),
        ),
        Chapter(
            "tent",
            _("The Landing"),
            _("A saucer has come down in the dunes, right behind your tent."),
            _("Someone small and red climbs out, and clearly wants something."),
            _("The guest looks over the gifts, and decides to stay."),
        ),
        Chapter(
            "book",
            _("The Picture Book"),
            _("In the morning there is a book by the tent: one symbol and one picture to a page."),
            _("It is for their toddlers. The guest thinks you might just manage it."),
            _("You get a pat on the head, and a sticker."),
        ),
        Chapter(
            "teapot",
            _("Tea till Dawn"),
            _("The guest has discovered tea, and cannot stop talking."),
            _("The picture book’s pages now come two at a time."),
            _("Eleven cups later, you are almost friends."),
        ),
        Chapter(
            "cactus",
            _("The Wrong Present"),
            _("You gave the guest a cactus. The guest hugged it."),
            _("That is how you learnt their word for “not”."),
            _("The last spine is out. The guest is still sulking."),
        ),
        Chapter(
            "mirror",
            _("Trading Places"),
            _("The guest hands you the dictionary and a pair of antennae: you try it, then."),
            _("Today you are the alien, and the guest plays a slow earthling."),
            _("It is harder than it looks. You both apologise."),
        ),
        Chapter(
            "moon",
            _("Homesick"),
            _("All night the guest gazes at the sky and draws one symbol in the sand."),
            _("It is what the guest misses most, and the sight of it brings tears."),
            _("The things remind the guest of home. It is time to mend the saucer."),
        ),
        Chapter(
            "factory",
            _("The Warehouse"),
            _("The saucer needs spare parts, so you drive to the warehouse."),
            _("The storeman only deals in threes, even questions."),
            _("Nobody knows how, but it all fits. The beacon lights up."),
        ),
        Chapter(
            "tornado",
            _("Sandstorm"),
            _("The beacon has whipped up a storm, which drops a phrase book on your tent."),
            _("Its author was right exactly half the time, and never in doubt."),
            _("The sand settles, and there is a second saucer in it."),
        ),
        Chapter(
            "planet",
            _("The Cousin"),
            _("A blue cousin has come to fetch the guest home."),
            _("He has a list of his own, and hangs on to whatever you show him."),
            _("Both holds are full. All that is left is to charge the engines."),
        ),
        Chapter(
            "candle",
            _("Lights Out"),
            _("Two saucers on one socket have blown every fuse in the camp."),
            _("Is the guest nodding? You cannot see."),
            _("By the light of a match you see that the guest has been nodding at the coat stand."),
        ),
        Chapter(
            "envelope",
            _("The Telegram"),
            _("The guests offer you presents. Order in their language, and they will play the earthling."),
            _("The telegraph is old: each key works once, and falls off."),
            _("The ship replies: “Lovely accent.”"),
        ),
        Chapter(
            "rocket",
            _("The Farewell"),
            _("Three stops on the way to the launch, and presents to find for everyone at home."),
            _("The guest promises to write, so keep good notes."),
            _("The saucers shrink to two dots. You put the kettle on, and take out one cup too many."),
        ),
    )
