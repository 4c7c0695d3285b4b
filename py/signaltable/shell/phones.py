"""The host's taps on a room. They work on every screen that shows it."""

from signaltable.core.turns import Tap
from signaltable.shell.context import Context
from signaltable.shell.navigation import Navigation, Open
from signaltable.shell.places import Confirm, Phones, Place, Setup
from signaltable.shell.questions import CloseRoom


def handle(place: Place, tap: Tap, context: Context) -> Navigation | None:
    if tap.action == "phones":
        context.rooms.open()
        return None if isinstance(place, Setup | Phones) or not context.rooms.room else Open(Phones())
    room = context.rooms.room
    match tap.action:
        case "allow" if room:
            room.allow(tap.arg)
        case "refuse" if room:
            room.refuse(tap.arg)
        case "remove-phone" if room:
            room.remove(tap.arg)
        case "to-tablet" | "to-phone" if room:
            room.move(tap.arg, to_tablet=tap.action == "to-tablet")
        case "next-site" if room:
            room.use_next_site()
        case "forget-room":
            context.rooms.has_expired = False
        case "close-room" if room:
            return Open(Confirm(CloseRoom()))
    return None
