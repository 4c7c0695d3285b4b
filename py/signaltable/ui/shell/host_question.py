"""The words of the question before a host's action. All that they say of the match is in its forecast."""

from collections.abc import Iterator

from signaltable.core.actions import ComeBack, DealAgain, EndEarly, HandToBot, Leave, TakeBack
from signaltable.session.forecast import Ending, Forecast
from signaltable.shell.questions import HostQuestion
from signaltable.ui.language import _, ngettext
from signaltable.ui.screen import Guide, guide


def texts(question: HostQuestion) -> tuple[str, str, str]:
    """Return the picture, the title and the text."""
    art, title = _heading(question)
    return "chequered-flag" if question.forecast.ending else art, title, " ".join(_sentences(question))


def _heading(question: HostQuestion) -> tuple[str, str]:
    name = "" if question.seat is None else question.players[question.seat].title
    match question.action:
        case DealAgain():
            return "shushing-face", _("Deal again?")
        case Leave():
            return "door", _("Is {name} leaving?", name=name)
        case ComeBack():
            return "door", _("Is {name} coming back?", name=name)
        case HandToBot():
            return "robot", _("Let a bot play for {name}?", name=name)
        case TakeBack():
            return "door", _("Give {name} the seat back?", name=name)
    return "chequered-flag", _("End the game now?")


def _sentences(question: HostQuestion) -> Iterator[str]:
    game, forecast = guide(question.game), question.forecast
    if question.is_repeated:
        yield _("Play has moved on, so check again.")
    if not forecast.ending:
        yield from _about_the_seat(question)
    yield from (text for change, text in game.changes().items() if change in forecast.changes)
    sides = game.sides(question.view) or {each.title: (seat,) for seat, each in enumerate(question.players)}
    if forecast.ending:
        if not isinstance(question.action, EndEarly):
            yield _("The game ends.")
        if len(game.sides(question.view)) > 1 and any(forecast.points_lost):
            yield _("Only rounds that both teams have had are scored.")
        yield from _rounds_scored(forecast.ending, forecast.rounds_before.total)
    else:
        yield from _rounds_left(forecast)
    lost = {name: forecast.points_lost[seats[0]] for name, seats in sides.items()}
    if scores := ", ".join(f"{name}\u00a0−{points}" for name, points in lost.items() if points):
        yield _("Points that will be lost: {scores}.", scores=scores)
    if forecast.ending:
        if forecast.is_contest:
            yield from _winners(forecast.ending, sides, game)
        yield _("This cannot be undone.")


def _about_the_seat(question: HostQuestion) -> Iterator[str]:
    forecast, rounds = question.forecast, question.forecast.rounds_after
    match question.action:
        case Leave() if not forecast.can_come_back:
            yield _("The game is nearly over, so they cannot come back or win.")
        case Leave() if forecast.is_contest:
            yield _(
                "Their turns are skipped. They can come back from this menu, and cannot win unless they do."
            )
        case Leave():
            yield _("The game goes on without them. They can come back from this menu.")
        case ComeBack(seat=seat) if seat not in forecast.away:
            yield _("They are back in the game at once.")
        case ComeBack() if rounds and rounds.current < rounds.total:
            yield _("They play again from the next round, and can win.")
        case ComeBack():
            yield _("No round is left for them to play, but they can win with the points that they have.")
        case HandToBot():
            yield _("It plays on with the seat’s score. The seat can be taken back from this menu.")
        case TakeBack():
            yield _("They play on from where the bot is now.")


def _rounds_left(forecast: Forecast) -> Iterator[str]:
    before, after = forecast.rounds_before, forecast.rounds_after
    if after and after.total != before.total:
        yield ngettext(
            "The game will have {n} round instead of {total}.",
            "The game will have {n} rounds instead of {total}.",
            after.total,
            total=before.total,
        )
        if after.current == after.total:
            yield _("Round {n} becomes the last.", n=after.total)


def _rounds_scored(ending: Ending, total: int) -> Iterator[str]:
    if ending.rounds_scored is None:
        yield _("Finished rounds count. This one counts only if nobody has an attempt left to make.")
    elif ending.rounds_scored:
        yield ngettext(
            "{n} round of {total} counts.", "{n} rounds of {total} count.", ending.rounds_scored, total=total
        )
        if ending.round_in_play == "scored":
            yield _("That includes this one, which is complete.")
        elif ending.round_in_play:
            yield _("This round does not.")
    elif total:
        yield _("No round will be scored.")


def _winners(ending: Ending, sides: dict[str, tuple[int, ...]], game: Guide) -> Iterator[str]:
    names = [name for name, seats in sides.items() if set(seats) & set(ending.winners)]
    if names:
        yield ngettext("The winner: {names}.", "The winners: {names}.", len(names), names=", ".join(names))
    if ending.has_secret_winner:
        yield game.secret_winner()
    elif not names:
        yield _("Nobody wins.")
