"""The menu in a running match: its people, and the host's actions."""

from dataclasses import replace

from signaltable.core.actions import HostAction
from signaltable.core.turns import TABLE, Tap
from signaltable.session.forecast import forecast
from signaltable.session.host_offers import host_offers
from signaltable.shell import clocks, newcomers
from signaltable.shell.context import Context
from signaltable.shell.models import MenuModel
from signaltable.shell.navigation import Back, Navigation, Open, Stay
from signaltable.shell.places import Confirm, Menu
from signaltable.shell.questions import HostQuestion, offer_arg


def model(place: Menu, context: Context) -> MenuModel:
    assert context.open_match
    table = context.open_match.model_for(TABLE)
    return MenuModel(
        table, _offers(context), newcomers.model(place, context), place.joined, clocks.model(context)
    )


def handle(place: Menu, tap: Tap, context: Context) -> Navigation | None:
    match tap.action:
        case "ask" if question := _question(tap.arg, context):
            return Open(Confirm(question))
        case "tempo" | "own-time":
            clocks.change(tap, context)
        case "newcomer" if isinstance(tap.content, str):
            return Stay(replace(place, newcomer=tap.content))
        case "seat-newcomer":
            return newcomers.seat(place, tap.arg, context)
    return None


def agree(asked: HostQuestion, context: Context) -> Navigation:
    """Phones may have moved on while the question was open. If it is no longer true, it is asked again."""
    question = _question(offer_arg(asked.action), context)
    if question and question.forecast != asked.forecast:
        return Stay(Confirm(replace(question, is_repeated=True)))
    if question and context.open_match:
        context.open_match.tablet.play(question.action)
    return Back(2)  # past the menu


def _question(offer: str, context: Context) -> HostQuestion | None:
    action = next((each for each in _offers(context) if offer_arg(each) == offer), None)
    if action is None or context.open_match is None:
        return None
    table = context.open_match.model_for(TABLE)
    told = forecast(context.open_match.match, action)
    return HostQuestion(table.game, action, told, table.players, table.view)


def _offers(context: Context) -> tuple[HostAction, ...]:
    if (open_match := context.open_match) is None:
        return ()
    return host_offers(open_match.match, own_words=bool(open_match.recorder.header.words))
