"""Another mission that looks the same from one seat."""

from dataclasses import replace

from first_contact.secrets_of_first_contact import redraw as redraw_contact
from signaltable.games.first_contact.history import just_opened
from signaltable.games.first_contact.missions.state import PEOPLE


def redraw(state, seat, rng):
    """The table is the people's own screen. A brought card's grades stay with the symbols that were sent."""
    before, seat = state.contact, PEOPLE if seat is None else seat
    if state.terms.message_first:
        return _other_requests(state, rng) if seat == PEOPLE and before.phase != "over" else state
    contact = redraw_contact(before, seat, rng)
    if seat in before.aliens:
        # A bot earthling owns up to its notes after a wrong vote. A delivery is compared with what was meant.
        opened = just_opened(before.history)
        meant = (*contact.meant[:-1], before.meant[-1]) if opened and opened.delivered else contact.meant
        return replace(state, contact=replace(contact, notes=before.notes, meant=meant))
    if contact is before:
        return state
    was = {new.trait: old.trait for new, old in zip(contact.signs, before.signs, strict=True)}
    brought = {vote.cell for message in before.messages for vote in message.votes}

    def grade(cell, trait):
        return state.grade(cell, was[trait]) if trait in was and cell in brought else rng.randrange(3)

    language = contact.deal.language
    grades = tuple(
        "".join(str(grade(cell, trait)) for trait in language) for cell in range(len(state.grades))
    )
    sent = state.sent and (contact, replace(state.sent[1], meant=rng.choice(contact.cells)))
    return replace(state, contact=contact, grades=grades, sent=sent)


def _other_requests(state, rng):
    """Other meanings, grades, needs and later fields, and other pictures and entries in later messages."""
    contact, deal = state.contact, state.contact.deal
    secret = [trait for trait in deal.language if trait not in deal.given]
    becomes = dict(zip((*deal.given, *secret), (*deal.given, *rng.sample(secret, len(secret))), strict=True))
    shown = state.delivered + state.terms.aliens - (contact.phase == "message")
    free = [cell for cell in contact.cells if cell not in contact.markers]
    requests = tuple(
        replace(
            each,
            cell=each.cell if nth < state.delivered else rng.choice(free),
            words=tuple(replace(word, trait=becomes[word.trait]) for word in each.words),
            entries=each.entries if nth < shown else tuple(rng.sample(secret, len(each.entries))),
            pictures=tuple(card and (card if nth < shown else "dog") for card in each.pictures),
        )
        for nth, each in enumerate(state.requests)
    )
    needs = tuple(
        tuple(cell if cell in contact.markers else rng.choice(free) for cell in own) for own in deal.needs
    )
    contact = replace(
        contact,
        deal=replace(deal, language=tuple(map(becomes.get, deal.language)), needs=needs),
        signs=tuple(replace(sign, trait=becomes[sign.trait]) for sign in contact.signs),
        meant=tuple(rng.choice(free) for _ in contact.meant),
    )
    return replace(
        state,
        contact=contact,
        requests=requests,
        riddle=becomes.get(state.riddle, ""),
        cards=(*deal.field, *reversed(state.cards[len(deal.field) :])),
        grades=tuple("".join(rng.choices("012", k=len(row))) for row in state.grades),
    )
