"""What a screen's `handle` and `model` functions can reach besides their own place."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from signaltable.session.device import Device
from signaltable.shell.places import InMatch, Playing
from signaltable.shell.rooms import Rooms
from signaltable.storage.party import Party, first_party
from signaltable.storage.stores import Stores

if TYPE_CHECKING:
    from signaltable.session.open_match import StoredMatch


@dataclass(frozen=True)
class Context:
    stores: Stores
    device: Device
    match: InMatch | None  # the match on screen, or beneath it
    rooms: Rooms

    @property
    def open_match(self) -> StoredMatch | None:
        return self.match.open_match if isinstance(self.match, Playing) else None

    @property
    def party(self) -> Party:
        """With its default names in the present language."""
        return _translated(self.stores.evening.party, self.device, self.stores.settings.language)

    @property
    def is_dark(self) -> bool:
        theme = self.stores.settings.theme
        return self.device.features().prefers_dark if theme == "auto" else theme == "dark"

    def save_party(self, party: Party) -> None:
        has_ids = all(person.id for person in party.people)
        self.stores.save_party(party if has_ids else party.with_ids(self.device.chance()))

    def default_name(self, avatar: str) -> str:
        return self.device.avatar_name(avatar, self.stores.settings.language)


@lru_cache(maxsize=1)  # one tap asks for the party many times
def _translated(party: Party, device: Device, language: str) -> Party:
    namer = partial(device.avatar_name, language=language)
    return party.renamed_by(namer) if party.is_valid() else first_party(namer)
