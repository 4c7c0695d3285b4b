"""The app on a phone or a spectator's screen, without its browser: taps in, a page's model out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from signaltable import games
from signaltable.core import codec
from signaltable.core.turns import Tap, as_index
from signaltable.core.units import SECOND, Milliseconds, seconds_left
from signaltable.room.client import Client
from signaltable.room.code_entry import CodeEntry
from signaltable.room.link import Link
from signaltable.room.messages import Act, Claim, Denial, Dismiss, Request, Watch
from signaltable.room.models import GuestModel
from signaltable.room.snapshot import Snapshot
from signaltable.room.transport import Transport
from signaltable.session.model import AnyMatchModel
from signaltable.storage.safe_storage import SafeStorage

PREFIX = "signaltable-guest."  # apart from the tablet's keys, since one browser may be both
NO_LINK = "#join"  # the fragment of the page where a code is typed
_MOST_PAGES = 100
_LONGEST_TYPED = 200


@dataclass(frozen=True)
class _Remembered:
    language: str = ""
    hints: bool = True
    sound: bool = True  # of its own turns
    table_sound: bool = False  # as a spectator; the tablet plays the same sounds
    dark: bool = True  # the boot guard reads it
    own_theme: bool = False  # otherwise `dark` follows the tablet
    watching: str = ""  # the room that this device chose only to watch
    seat: str = ""  # the match and the player that the drafts belong to
    draft: codec.Json = None
    draft_if_accepted: codec.Json = None  # replaces `draft` once the tablet accepts the move that was sent


class Guest:
    def __init__(
        self, fragment: str, now: Callable[[], Milliseconds], storage: SafeStorage, transport: Transport
    ) -> None:
        self.fragment = fragment  # the page's; it changes when a typed code finds its room
        self._now, self._storage, self._transport = now, storage, transport
        self._link = Link.parse(fragment)
        self._code_entry = CodeEntry(transport, now, self._enter) if fragment == NO_LINK else None
        self._remembered = storage.load("kept", _Remembered)
        self._client = self._link and self._new_client(self._link)
        self._typed = self._tab = self._tab_turn = ""
        self._hidden = self._room_is_open = False
        self._denial: Denial | None = None
        self._denied_in = ""  # the turn; a denial is not shown in a later one
        self._rules: tuple[str, int] | None = None

    @property
    def language(self) -> str:
        return self._remembered.language

    @property
    def is_sending(self) -> bool:
        return self._client is not None and self._client.pending is not None

    def start(self) -> None:
        if self._client:
            self._client.start()

    def stop(self) -> None:
        if self._client:
            self._client.stop()

    def tick(self) -> None:
        if self._storage.displaced:
            self.stop()
        elif self._client:
            self._client.tick()
            self._follow_theme()
        elif self._code_entry:
            self._code_entry.tick()

    def next_tick(self) -> Milliseconds:
        return self._client.next_tick() if self._client else SECOND

    def sleep(self) -> None:
        if self._client:
            self._client.sleep()

    def wake(self) -> None:
        if self._client:
            self._client.wake()

    def model(self) -> GuestModel:
        client, remembered = self._client, self._remembered
        if self._storage.displaced:
            return GuestModel("other_tab", dark=remembered.dark)
        if self._code_entry:
            return GuestModel(code_entry=self._code_entry.model(), dark=remembered.dark)
        if client is None:
            return GuestModel("bad_link", dark=remembered.dark)
        if client.trouble or client.snapshot is None:
            return GuestModel(client.trouble or "connecting", dark=remembered.dark)
        lobby, match = client.snapshot.lobby, self._match(client.snapshot, client.left)
        watching = remembered.watching == self._room and lobby.standing == "visitor"
        is_stale = self._denial == "late" and self._denied_in != self._turn
        return GuestModel(
            None,
            lobby,
            match,
            watching=watching,
            hidden=self._hidden,
            sending=self.is_sending,
            denial=None if is_stale else self._denial,
            typed=self._typed,
            rules=self._rules,
            hints=remembered.hints and lobby.hints,
            invitation=client.invitation(lobby.site) if watching or self._room_is_open else None,
            room_is_open=self._room_is_open,
            sound=remembered.table_sound if watching else remembered.sound,
            dark=remembered.dark if remembered.own_theme else lobby.dark,
        )

    def tap(self, tap: Tap) -> None:
        shown, self._denial = self.model(), None
        match tap.action:
            case "language":
                self._remember(language=tap.arg)
            case "hints":
                self._remember(hints=False)
            case "sound":
                self._remember(**{"table_sound" if shown.watching else "sound": tap.arg == "on"})
            case "dark":
                self._remember(dark=tap.arg == "on", own_theme=True)
            case "code" if self._code_entry and isinstance(tap.content, str):
                self._code_entry.type(tap.content[:_LONGEST_TYPED])
            case "find-room" if self._code_entry:
                self._code_entry.submit()
            case "room":
                self._room_is_open = True
            case "to-turn":
                self._rules, self._room_is_open, self._hidden = None, False, False
                if self._client and shown.lobby and (shown.lobby.news or shown.lobby.standing == "asking"):
                    self._client.request(Dismiss())
            case "rules" | "page":
                game, _, page = tap.arg.partition(":")
                self._rules = (
                    game if game in games.playable() else games.main_games()[0],
                    as_index(page, _MOST_PAGES) or 0,
                )
            case "back" | "escape" if self._rules:
                self._rules = None
            case "back" | "escape" if self._room_is_open:
                self._room_is_open = False
            case "back" | "escape" if self._tab:
                self._tab = ""
            case "watch" | "join" | "escape":
                self._remember(watching=self._room if tap.action == "watch" else "")
                self._room_is_open = False
                if tap.action == "watch" and self._client and shown.lobby and shown.lobby.you:
                    self._client.request(Watch())
            case "cover" | "lift":
                self._hidden = tap.action == "cover"
            case "name" if isinstance(tap.content, str):
                self._typed = tap.content[:_LONGEST_TYPED]
            case "claim" if self._client and shown.lobby:
                self._client.request(Claim(tap.arg, self._typed))
            case "dismiss" if self._client and shown.lobby:
                self._client.request(Dismiss())
            case "tab" if shown.match:
                self._tab, self._tab_turn = tap.arg, shown.match.status.turn
            case _ if shown.match and shown.lobby and shown.match.holder is not None and not shown.sending:
                self._play(tap, shown.match, shown.lobby.match)

    @property
    def _room(self) -> str:
        return self._link.name.hex() if self._link else ""

    @property
    def _turn(self) -> str:
        sent = self._client and self._client.snapshot
        return f"{sent.lobby.match} {sent.match.status.turn}" if sent and sent.match else ""

    def _follow_theme(self) -> None:
        """Kept, so that the page looks the same while it loads or has no connection."""
        sent = self._client and self._client.snapshot
        is_told = sent and sent.lobby.standing != "closed" and not self._remembered.own_theme
        if sent and is_told and sent.lobby.dark != self._remembered.dark:
            self._remember(dark=sent.lobby.dark)

    def _enter(self, link: Link) -> None:
        self.fragment, self._link, self._code_entry = link.fragment, link, None
        self._client = self._new_client(link)
        self._client.start()

    def _new_client(self, link: Link) -> Client:
        return Client(link, self._storage, self._transport, self._now, self._handled, self._draft_for_timeout)

    def _draft_for_timeout(self) -> codec.Json:
        sent = self._client and self._client.snapshot
        match = sent and self._match(sent, None)
        if match and match.holder is not None and games.load(match.game).on_timeout(match.view, match.draft):
            return codec.encode(match.draft)
        return None

    def _match(self, snapshot: Snapshot, left: Milliseconds | None) -> AnyMatchModel | None:
        sent = snapshot.match
        if sent is None or sent.holder is None:
            return sent and replace(sent, seconds=seconds_left(left))
        game = games.load(sent.game)
        draft: Any = game.draft_type()
        if self._remembered.seat == f"{snapshot.lobby.match} {sent.holder}":
            with suppress(codec.Malformed):
                draft = codec.decode(game.draft_type, self._remembered.draft)
        return replace(
            sent,
            draft=game.clean_draft(sent.view, draft),
            seconds=seconds_left(left),
            tab=self._tab if self._tab_turn == sent.status.turn else "",
        )

    def _play(self, tap: Tap, match: AnyMatchModel, match_id: str) -> None:
        """A tap changes the draft here. Only a move goes to the tablet; its draft stays until it counts."""
        assert self._client
        if match.seconds == 0 and match.status.seat is not None:
            return  # Time is up, though the tablet may not have heard yet.
        draft, action = games.load(match.game).tap(match.view, match.draft, tap)
        before, after = codec.encode(match.draft), codec.encode(draft)
        self._remember(
            seat=f"{match_id} {match.holder}", draft=before if action else after, draft_if_accepted=after
        )
        if action:
            self._client.request(Act(match_id, codec.encode(action, tagged=True)))

    def _handled(self, request: Request, denial: Denial | None) -> None:
        self._denial, self._denied_in = denial, self._turn
        if isinstance(request, Act) and not denial:
            self._remember(draft=self._remembered.draft_if_accepted)
        elif not denial:
            self._typed = ""

    def _remember(self, **changes: Any) -> None:
        self._remembered = replace(self._remembered, **changes)
        self._storage.store("kept", self._remembered)
