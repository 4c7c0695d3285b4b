"""The export and import screen, with the saves that were set aside."""

from dataclasses import replace

from signaltable.core.turns import Tap
from signaltable.shell import loading, transfers
from signaltable.shell.context import Context
from signaltable.shell.models import FilesModel, SetAsideRow
from signaltable.shell.navigation import Jump, Navigation, Open, Stay
from signaltable.shell.notices import FileRefused
from signaltable.shell.places import Confirm, Files, Notice, Transfer
from signaltable.shell.questions import DeleteSetAside, ExportSecrets
from signaltable.storage import finishing, saves
from signaltable.storage.documents import Unreadable

PAGE = 20


def model(place: Files, context: Context) -> FilesModel:
    stores, asides = context.stores, context.stores.storage.asides()

    def row(key: str) -> SetAsideRow:
        text = stores.storage.get(key) or ""
        header = saves.try_read_header(text)
        if header is None:
            return SetAsideRow(key)
        playable = bool(stores.running.parked_header(key) or saves.try_read(text))
        players = context.party.as_shown(header.players)
        return SetAsideRow(key, header.game, header.date, players, playable, stores.past.has_ended(header.id))

    rows = tuple(map(row, asides[: place.pages * PAGE]))
    swap = place.swap and (len(place.swap.coming), len(place.swap.going))
    offers_settings = place.settings is not None
    return FilesModel(
        place.imported, offers_settings, rows, len(asides) - len(rows), swap, stores.storage.failing
    )


def handle(place: Files, tap: Tap, context: Context) -> Navigation | None:
    stores = context.stores
    try:
        match tap.action:
            case "export":
                return export(ExportSecrets(tap.arg), context)
            case "import" if isinstance(tap.content, bytes):
                # A match beneath this screen is closed, since the file may hold a later state of it.
                return Jump((Files(), transfers.start_import(tap.content, stores)))
            case "earlier":
                return Stay(replace(place, pages=place.pages + 1))
            case "swap-replays" if place.swap and (imported := place.imported):
                stores.past.swap_replays(place.swap)
                taken = len(place.swap.coming)
                imported = replace(
                    imported, replays=imported.replays + taken, no_replay=imported.no_replay - taken
                )
                return Stay(replace(place, imported=imported, swap=None))
            case "use-settings" if place.settings:
                stores.save_settings(place.settings)
                return Stay(replace(place, settings=None))
            case "count-wins" if imported := place.imported:
                stores.past.save_resets(stores.past.resets.without(imported.reset_results))
                wins = imported.wins + sum(count for _, count in imported.reset_wins)
                return Stay(
                    replace(place, imported=replace(imported, wins=wins, reset_wins=(), reset_results=()))
                )
            case "use-names" if imported := place.imported:
                context.save_party(
                    context.party.renamed({each.person: each.there for each in imported.other_names})
                )
                imported = replace(imported, renamed=len(imported.other_names), other_names=())
                return Stay(replace(place, imported=imported))
            case "unpark" if tap.arg in stores.storage.asides():
                finishing.repair(stores)
                return loading.resume(stores.running.swap_in(tap.arg), context)
            case "discard" if tap.arg in stores.storage.asides():
                return Open(Confirm(DeleteSetAside(tap.arg)))
    except Unreadable as error:
        return Jump((Files(), Notice(FileRefused(error.cause))))
    return None


def export(request: ExportSecrets, context: Context) -> Open:
    """Make the file, or ask first if it would hold secrets."""
    if transfers.matches_with_secrets(request, context.stores):
        return Open(Confirm(request))
    return Open(Transfer(transfers.exporting(request, context)))
