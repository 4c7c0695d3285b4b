"""The story that the twelve missions tell."""

from typing import NamedTuple

from signaltable.ui.first_contact.characters import Mood, alien
from signaltable.ui.language import _
from signaltable.ui.tags import Node

_COUSIN_ARRIVES = 9


class Chapter(NamedTuple):
    picture: str  # a card of the deck
    title: str
    first_line: str
    second_line: str
    ending: str  # once it is won


def chapter(mission: int) -> Chapter:
    return _chapters()[mission - 1]


def guests(mission: int, mood: Mood) -> Node:
    return [alien(colour, mood) for colour in range(2 if mission >= _COUSIN_ARRIVES else 1)]


def _chapters() -> tuple[Chapter, ...]:
    return (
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
            _("In the morning there is a book by the tent: symbols, and pictures beside them."),
            _("It is for their toddlers. The guest thinks you might just manage it."),
            _("You get a pat on the head, and a sticker."),
        ),
        Chapter(
            "teapot",
            _("Tea till Dawn"),
            _("The guest has discovered tea, and is in no hurry at all."),
            _("Ask away while the pot is warm."),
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
            _("It is what the guest misses most, and it is no use asking what."),
            _("The things remind the guest of home. It is time to mend the saucer."),
        ),
        Chapter(
            "factory",
            _("The Warehouse"),
            _("The saucer needs spare parts, so you drive to the warehouse."),
            _("Everything there looks just like everything else."),
            _("Nobody knows how, but it all fits. The beacon lights up."),
        ),
        Chapter(
            "tornado",
            _("Sandstorm"),
            _("The beacon has whipped up a storm, and the wind tears the cards away."),
            _("You can hold on to two: one in each hand."),
            _("The sand settles, and there is a second saucer in it."),
        ),
        Chapter(
            "planet",
            _("The Cousin"),
            _("A blue cousin has come to fetch the guest home."),
            _("With a shopping list, naturally."),
            _("Both holds are full. All that is left is to charge the engines."),
        ),
        Chapter(
            "candle",
            _("Lights Out"),
            _("Two saucers on one socket have blown every fuse in the camp."),
            _("In the dark, all you have to go on is your notes."),
            _("The lights come back. It turns out that you hardly needed them."),
        ),
        Chapter(
            "envelope",
            _("The Telegram"),
            _("The guests want to leave you something too. Order it from their ship, in their language."),
            _("Space telegrams are dear: two symbols each."),
            _("The ship replies: “Lovely accent.”"),
        ),
        Chapter(
            "rocket",
            _("The Farewell"),
            _("Three stops on the way to the launch, and presents to find for everyone at home."),
            _("There is little time, and so much still to say."),
            _(
                "The saucers shrink to two stars. In the sand is one last symbol, and you need no notes to read it."
            ),
        ),
    )
