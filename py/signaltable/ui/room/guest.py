"""The page of a phone, or of a spectator in a room."""

from signaltable.room.models import GuestModel
from signaltable.room.snapshot import Elsewhere, Lobby
from signaltable.session.model import AnyMatchModel
from signaltable.shell.models import RulesModel
from signaltable.ui import frame
from signaltable.ui import tags as h
from signaltable.ui.clock import URGENT, clock
from signaltable.ui.context import rendering
from signaltable.ui.controls import button, tappable
from signaltable.ui.frame import Page, banner
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _
from signaltable.ui.match import hint
from signaltable.ui.people import avatar
from signaltable.ui.room import joining
from signaltable.ui.room.lobby import code_button, room_screen, sound_button, spectators_lobby
from signaltable.ui.room.troubles import trouble_screen
from signaltable.ui.screen import Screen, ShellScreen, screens
from signaltable.ui.shell import rules
from signaltable.ui.spectator import watching_page
from signaltable.ui.tags import Node, html
from signaltable.ui.waiting import wait_note, wait_text


def guest_page(model: GuestModel, language: str) -> Page:
    with rendering(language=language):
        lobby, match = model.lobby, model.match
        if model.code_entry:
            return _plain(joining.code_entry(model.code_entry), model, rules=False)
        if model.trouble or lobby is None:
            return _plain(trouble_screen(model.trouble or "connecting"), model, rules=False)
        if model.rules:
            screen = rules.screen(RulesModel(*model.rules))
            return _framed(screen, frame.rules_bar(screen), model)
        if lobby.news:
            return _plain(joining.told(lobby.news), model)
        if lobby.standing == "asking":
            return _plain(joining.asking(), model)
        if model.watching and model.invitation and (model.room_is_open or not match):
            screen = spectators_lobby(lobby, model.invitation)
            return _plain(screen, model, back=model.room_is_open, tools=sound_button(model.sound))
        if model.room_is_open and model.invitation:
            return _plain(room_screen(model, lobby, model.invitation), model, back=True)
        if match and match.holder is not None:
            return _playing(model, lobby, match)
        if match and (lobby.you or model.watching):
            return _watching(model, lobby, match)
        if lobby.you:
            return _plain(joining.joined(model, lobby, lobby.you), model, tools=code_button())
        return _plain(joining.join(model, lobby), model)


def _plain(
    screen: ShellScreen, model: GuestModel, *, rules: bool = True, back: bool = False, tools: Node = None
) -> Page:
    bar = [
        back and frame.back_button(),
        frame.heading(screen.title, screen.subtitle),
        tools,
        frame.tools(rules=rules, menu=False),
    ]
    return _framed(screen, bar, model)


def _framed(screen: ShellScreen, bar: Node, model: GuestModel) -> Page:
    match = model.match if model.match and _has_turn(model.match) else None
    page = frame.page(screen, bar, skin=screen.game, notes=_your_turn(match) if match else None)
    return Page(page, screen.name, _("It is your turn.") if match else screen.spoken or screen.title)


def _has_turn(match: AnyMatchModel) -> bool:
    return match.holder is not None and match.status.seat is not None and not match.status.stopped


def _your_turn(match: AnyMatchModel) -> Node:
    return h.div(".your-turn")[
        clock(match.seconds, match.limit) or icon("bell-ring"),
        h.p[_("It is your turn.")],
        button("to-turn", _("To the game"), look="primary"),
    ]


def _watching(model: GuestModel, lobby: Lobby, match: AnyMatchModel) -> Page:
    own = lobby.elsewhere and match.status.turn and banner("remark", "tablet", _elsewhere(lobby.elsewhere))
    join = model.watching and h.div(".join-bar")[button("join", _("Join the game"), look="quiet")]
    tools = h.div(".tools")[code_button(model.invitation), model.watching and sound_button(model.sound)]
    return watching_page(match, html([own, join]), html(tools))


def _playing(model: GuestModel, lobby: Lobby, match: AnyMatchModel) -> Page:
    assert match.holder is not None
    with rendering(mode="settling" if model.sending else "live"):
        game = screens(match.game)
        screen = (game.phone or game.play)(match)
    timed = match.seconds is not None
    heading = frame.heading(screen.title, screen.subtitle)
    # A stopped clock must not be free time to think.
    if screen.private and match.status.stopped and timed:
        screen = _instead("stopped", "hourglass-not-done", _("Paused"), wait_text(match))
    elif screen.private and model.hidden:
        said = [_("It is your turn."), _("Your clock is running.")] if timed else [_("It is your turn.")]
        text = " ".join(said) if _has_turn(match) else ""
        screen = _instead(
            "hidden",
            "shushing-face",
            _("Hidden"),
            text,
            button("lift", _("Show"), icon="eye", look="primary big"),
        )
    player = match.players[match.holder]
    bar = [
        tappable(
            "room",
            "",
            "holder",
            [avatar(player), icon("qr-code")],
            label=". ".join((player.title, _("The room’s code"))),
        ),
        heading,
        # The shared clock can run out while seats on the tablet are still playing.
        bool(match.seconds or match.status.seat is not None) and clock(match.seconds, match.limit),
        # No language, which would come under a second tap on Hide. The rules and the room's screen have it.
        frame.tools(match.game, language=False, menu=False),
        screen.private and button("cover", _("Hide"), icon="eye-off", look="collapsible"),
    ]
    notes = [
        screen.name != "stopped" and wait_note(match),
        lobby.not_saving and frame.saving_fails(_("The tablet cannot save the game.")),
        model.denial == "late" and banner("warning", "timer-off", joining.denial_text("late")),
        model.sending and h.p(".sending", role="status")[_("Sending…")],
        model.hints and screen.hint and not timed and hint(screen.hint),
    ]
    urgent = _has_turn(match) and match.seconds is not None and match.seconds <= URGENT
    css = "match phone" + (" private" if screen.private else "") + (" urgent" if urgent else "")
    page = frame.page(
        screen, bar, skin=match.game, seat=match.seat if screen.private else None, notes=notes, css=css
    )
    # Another's move does not change the scene, or it would scroll this player away from their notes.
    scene = f"{screen.name} {lobby.match} {match.status.turn if match.status.seat is not None else ''}"
    return Page(page, scene, screen.spoken, event=screen.event, canvas=lobby.match if screen.private else "")


def _instead(name: str, art: str, title: str, text: str, control: Node = None) -> Screen[str]:
    body = h.div(".dialog")[picture(art), h.h2[title], text and h.p[text], h.div(".actions.centred")[control]]
    return Screen(name, "", body, spoken=f"{title}. {text}")


def _elsewhere(why: Elsewhere) -> str:
    return {
        "no_phones": _("This game needs no phones: play it on the tablet."),
        "tablet": _("You are playing this game on the tablet."),
        "crew": _("Your crew plays on the tablet."),
        "bot": _("A bot is playing for you."),
        "away": _("You are out of play for now. Leaving and coming back are in the tablet’s menu."),
        "next_game": _("You are watching this game, and can play the next."),
        "resting": _("You are sitting out for now. That can be changed on the tablet."),
    }[why]
