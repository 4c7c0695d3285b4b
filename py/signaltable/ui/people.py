"""Players: their avatars and names."""

from signaltable.core.faults import NameFault
from signaltable.core.players import AVATARS, LONGEST_NAME, Player, Strength, Time
from signaltable.ui import tags as h
from signaltable.ui.cards import HUES
from signaltable.ui.context import cached
from signaltable.ui.icons import backdrop, icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node


def default_name(avatar: str) -> str:
    names = {
        "fox": _("Fox"),
        "owl": _("Owl"),
        "panda": _("Panda"),
        "frog": _("Frog"),
        "tiger": _("Tiger"),
        "koala": _("Koala"),
        "penguin": _("Penguin"),
        "octopus": _("Octopus"),
        "unicorn": _("Unicorn"),
        "raccoon": _("Raccoon"),
        "hedgehog": _("Hedgehog"),
        "whale": _("Whale"),
        "lion": _("Lion"),
        "parrot": _("Parrot"),
        "hamster": _("Hamster"),
        "wolf": _("Wolf"),
        "otter": _("Otter"),
        "sloth": _("Sloth"),
        "llama": _("Llama"),
        "hippopotamus": _("Hippo"),
        "badger": _("Badger"),
        "bison": _("Bison"),
        "gorilla": _("Gorilla"),
        "mammoth": _("Mammoth"),
    }
    return names.get(avatar) or _("Player")


def strength_name(strength: Strength) -> str:
    return {Strength.NOVICE: _("Novice"), Strength.SKILLED: _("Skilled"), Strength.EXPERT: _("Expert")}[
        strength
    ]


def time_names() -> dict[Time, str]:
    return {"usual": _("Usual time"), "double": _("Double time"), "unlimited": _("No clock")}


def time_mark(player: Player) -> Node:
    if player.time == "usual" or player.bot:
        return None
    label = time_names()[player.time]
    return h.span(".time-mark", role="img", aria_label=label, title=label)[
        [icon("clock"), "×2"] if player.time == "double" else icon("timer-off")
    ]


def name_fault_text(fault: NameFault | None) -> str:
    match fault:
        case None:
            return ""
        case "empty":
            return _("Type a name.")
        case "too_long":
            return _("A name can have at most {n} characters.", n=LONGEST_NAME)
        case "unprintable":
            return _("This name has a character that cannot be shown.")
        case "taken":
            return _("This name is taken.")


def avatar(player: Player) -> Node:
    return h.span(class_=["avatar", hue(player), backdrop(AVATARS[avatar_number(player)])])[
        player.bot and h.span(".badge", role="img", aria_label=_("Bot"))[icon("bot")],
    ]


@cached
def who(player: Player) -> Node:
    """Avatar and name. The name wraps rather than being cut."""
    long = len(player.title) > LONGEST_NAME // 2
    return h.span(class_=["who", {"away": player.away, "long": long}])[avatar(player), name(player)]


def phone_mark(connected: bool) -> Node:
    label = _("On a phone") if connected else _("The phone is not connected")
    return h.span(
        f".tag.phone-mark.{'good' if connected else 'lost'}", role="img", aria_label=label, title=label
    )[icon("smartphone" if connected else "wifi-off")]


def name(player: Player) -> Node:
    first, *mates = (h.bdi[each] for each in player.names)
    return h.span(class_=["player-name", length(player.title)])[first, [[" + ", mate] for mate in mates]]


def length(title: str) -> str | None:
    """Return the CSS class that shrinks a long name. A crew's title joins up to three names."""
    if len(title) > LONGEST_NAME:
        return "very-long-name"
    return "long-name" if len(title) > LONGEST_NAME // 2 else None


def hue(player: Player) -> str:
    return f"hue-{avatar_number(player) % HUES}"


def avatar_number(player: Player) -> int:
    return AVATARS.index(player.avatar) if player.avatar in AVATARS else 0
