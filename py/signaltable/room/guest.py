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
from signaltable.room.link import Link
from signaltable.room.messages import Act, Claim, Denial
from signaltable.room.models import GuestModel
from signaltable.room.snapshot import Snapshot
from signaltable.room.transport import Transport
from signaltable.session.model import AnyMatchModel
from signaltable.storage.safe_storage import SafeStorage

PREFIX = "signaltable-guest."  # apart from the tablet's keys, since one browser may be both
_MOST_PAGES = 100
_LONGEST_TYPED = 200


@dataclass(frozen=True)
class _Kept:
    language: str = ""
    hints: bool = True
    watching: str = ""  # the room that this device chose only to watch
    seat: str = ""  # the match and the player that the drafts belong to
    draft: codec.Json = None
    draft_if_accepted: codec.Json = None  # replaces `draft` once the tablet accepts the move that was sent


class Guest:
    def __init__(
        self, fragment: str, now: Callable[[], Milliseconds], storage: SafeStorage, transport: Transport
    ) -> None:
        self._storage, self._link = storage, Link.parse(fragment)
        self._kept = storage.load("kept", _Kept)
        self._client = self._link and Client(self._link, storage, transport, now, self._handled)
        self._typed = self._tab = self._tab_turn = ""
        self._hidden = False
        self._denial: Denial | None = None
        self._rules: tuple[str, int] | None = None

    @property
    def language(self) -> str:
        return self._kept.language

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

    def next_tick(self) -> Milliseconds:
        return self._client.next_tick() if self._client else SECOND

    def wake(self) -> None:
        if self._client:
            self._client.wake()

    def model(self) -> GuestModel:
        client = self._client
        if client is None or self._storage.displaced:
            return GuestModel("other_tab" if client else "bad_link")
        if client.trouble or client.snapshot is None:
            return GuestModel(client.trouble or "connecting")
        lobby, match = client.snapshot.lobby, self._match(client.snapshot, client.left)
        return GuestModel(
            None,
            lobby,
            match,
            watching=self._kept.watching == self._room and lobby.standing == "visitor",
            hidden=self._hidden,
            sending=self.is_sending,
            denial=self._denial,
            typed=self._typed,
            rules=self._rules,
            hints=self._kept.hints and lobby.hints,
        )

    def tap(self, tap: Tap) -> None:
        shown, self._denial = self.model(), None
        match tap.action:
            case "language":
                self._keep(language=tap.arg)
            case "hints":
                self._keep(hints=False)
            case "rules" | "page":
                game, _, page = tap.arg.partition(":")
                self._rules = (
                    game if game in games.playable() else games.NAMES[0],
                    as_index(page, _MOST_PAGES) or 0,
                )
            case "back" | "escape" if self._rules or self._tab:
                self._rules, self._tab = None, self._tab if self._rules else ""
            case "watch" | "join" | "escape":
                self._keep(watching=self._room if tap.action == "watch" else "")
            case "cover" | "lift":
                self._hidden = tap.action == "cover"
            case "name" if isinstance(tap.content, str):
                self._typed = tap.content[:_LONGEST_TYPED]
            case "claim" if self._client and shown.lobby:
                self._client.request(Claim(tap.arg, self._typed))
            case "tab" if shown.match:
                self._tab, self._tab_turn = tap.arg, shown.match.status.turn
            case _ if shown.match and shown.lobby and shown.match.holder is not None and not shown.sending:
                self._play(tap, shown.match, shown.lobby.match)

    @property
    def _room(self) -> str:
        return self._link.name.hex() if self._link else ""

    def _match(self, snapshot: Snapshot, left: Milliseconds | None) -> AnyMatchModel | None:
        sent = snapshot.match
        if sent is None or sent.holder is None:
            return sent and replace(sent, seconds=seconds_left(left))
        game = games.load(sent.game)
        draft: Any = game.draft_type()
        if self._kept.seat == f"{snapshot.lobby.match} {sent.holder}":
            with suppress(codec.Malformed):
                draft = codec.decode(game.draft_type, self._kept.draft)
        return replace(
            sent,
            draft=game.clean_draft(sent.view, draft),
            seconds=seconds_left(left),
            tab=self._tab if self._tab_turn == sent.status.turn else "",
        )

    def _play(self, tap: Tap, match: AnyMatchModel, match_id: str) -> None:
        """A tap changes the draft here. Only a move goes to the tablet; its draft stays until it counts."""
        assert self._client
        draft, action = games.load(match.game).tap(match.view, match.draft, tap)
        before, after = codec.encode(match.draft), codec.encode(draft)
        self._keep(
            seat=f"{match_id} {match.holder}", draft=before if action else after, draft_if_accepted=after
        )
        if action:
            self._client.request(Act(match_id, codec.encode(action, tagged=True)))

    def _handled(self, request: Claim | Act, denial: Denial | None) -> None:
        self._denial = denial
        if isinstance(request, Act) and not denial:
            self._keep(draft=self._kept.draft_if_accepted)
        elif not denial:
            self._typed = ""

    def _keep(self, **changes: Any) -> None:
        self._kept = replace(self._kept, **changes)
        self._storage.store("kept", self._kept)
