"""The bot earthling of a mission in which the people are the alien.

Its moves follow from its view alone, so a deal can be proved winnable by playing it.
"""

from random import Random

from signaltable.core.actions import Action
from signaltable.games.first_contact import bots
from signaltable.games.first_contact.actions import Ask
from signaltable.games.first_contact.missions.examples import teachable
from signaltable.games.first_contact.missions.speech import cards, cells_of, fits_of
from signaltable.games.first_contact.missions.view import View


def move(view: View, seat: int) -> Action:
    contact = view.contact
    rng = Random(f"{contact.field} {contact.key}")
    if contact.phase == "question":
        fits, asked = fits_of(contact.field, contact.traits), set(map(cards, view.asked))
        given = {sign.note for sign in contact.signs if sign.given}
        for trait, sets in teachable(fits).items():
            if trait not in given and asked.isdisjoint(sets):
                return Ask(contact.key, tuple(cells_of(rng.choice(sets))))
    return bots.bot_move(contact, seat, rng)
