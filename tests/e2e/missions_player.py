"""A mission played by tapping. Every move follows from the saved match, so it can be repeated."""

from random import Random

from missions.playing import vote_for
from signaltable.games.first_contact.actions import Answer, Ask, Send


def play_turn(tablet, game="missions"):
    """It asks and speaks as a bot would, pins new symbols rightly, and brings the card that is meant."""
    match = tablet.match(game)
    if onward := next(filter(tablet.has, ("continue", "resume", "done")), None):
        tablet.tap(onward)
    elif match.turn.actor:
        tablet.wait(match.game.bots.pause)
    else:
        for tap in _taps(match.bot_move(0, Random(1)), match.state):
            tablet.tap(*tap)
        tablet.tap("confirm")


def _taps(move, state):
    contact = state.contact
    match move:
        case Ask(cells=cells):
            return [("cell", cell) for cell in cells]
        case Answer(trait=trait):
            return [("trait", trait)]
        case Send(words=words) if state.held_up:
            return [("trait", word.trait) for word in words[len(state.sent[1].words) :]]
        case Send(words=words, meant=meant):
            return [("cell", meant), *(("trait", word.trait) for word in words)]
    noted = [*range(len(contact.deal.given)), *(note.sign for note in contact.notes[0])]
    new = [mark.sign for mark in contact.messages[-1].marks if mark.sign not in noted]
    pins = [tap for sign in new for tap in (("sign", sign), ("pin", f"{sign}:{contact.signs[sign].trait}"))]
    return [*pins, ("cell", vote_for(state, right=True))]
