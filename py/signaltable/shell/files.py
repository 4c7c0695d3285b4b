"""The export and import screen, with the saves that were set aside."""

from dataclasses import replace

from signaltable.core.turns import Tap
from signaltable.shell import loading
from signaltable.shell.context import Context
from signaltable.shell.models import FilesModel, SetAsideRow
from signaltable.shell.navigation import Jump, Navigation, Open, Stay
from signaltable.shell.notices import FileRefused
from signaltable.shell.places import Confirm, Files, Notice, Playing
from signaltable.shell.questions import DeleteSetAside, ExportSecrets
from signaltable.storage import export_file, finishing, merging, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.stores import Stores


def model(place: Files, context: Context) -> FilesModel:
    stores = context.stores
    parked = stores.running.parked_headers()

    def row(key: str) -> SetAsideRow:
        text = stores.storage.get(key) or ""
        header = saves.try_read_header(text)
        if header is None:
            return SetAsideRow(key)
        playable = key in parked or saves.try_read(text) is not None
        return SetAsideRow(key, header.game, header.date, header.players, playable)

    rows = tuple(map(row, stores.storage.asides()))
    return FilesModel(place.imported, place.settings is not None, rows, stores.storage.failing)


def handle(place: Files, tap: Tap, context: Context) -> Navigation | None:
    stores = context.stores
    try:
        match tap.action:
            case "export":
                return export(ExportSecrets(tap.arg), context)
            case "import" if isinstance(tap.content, bytes):
                # A match beneath this screen is closed, since the file may hold a later state of it.
                return Jump((_import(tap.content, stores),))
            case "use-settings" if place.settings:
                stores.save_settings(place.settings)
                return Stay(replace(place, settings=None))
            case "unpark" if tap.arg in stores.storage.asides():
                finishing.repair(stores)
                return loading.resume(stores.running.swap_in(tap.arg), stores)
            case "discard" if tap.arg in stores.storage.asides():
                return Open(Confirm(DeleteSetAside(tap.arg)))
    except Unreadable as error:
        return Jump((Files(), Notice(FileRefused(error.cause))))
    return None


def _import(data: bytes, stores: Stores) -> Files:
    contents = export_file.read(data)
    imported = merging.merge(contents, stores)
    differs = replace(contents.settings, learnt=()) != replace(stores.settings, learnt=())
    return Files(imported, contents.settings if differs else None)


def export(request: ExportSecrets, context: Context) -> Open | None:
    """Make the file, or ask first if it would hold secrets."""
    if _matches_with_secrets(request, context.stores):
        return Open(Confirm(request))
    download(request, context)
    return None


def download(request: ExportSecrets, context: Context) -> None:
    stores, device = context.stores, context.device
    for match in _matches_with_secrets(request, stores):
        stores.running.mark_exported(match)
    if isinstance(context.match, Playing):
        context.match.recorder.reload_progress()
    if request.what in stores.storage.asides():
        device.download(f"signal-table-{request.what}.txt", stores.storage.get(request.what) or "")
    elif request.what == "bug":
        report = export_file.export(stores, f"{device.describe()}\n{request.bug}")
        device.download(f"signal-table-bug-{device.today()}.json", report)
    else:
        device.download(f"signal-table-{device.today()}.json", export_file.export(stores))


def _matches_with_secrets(request: ExportSecrets, stores: Stores) -> set[str]:
    """The ids of the matches in the file that can still be played here."""
    parked = stores.running.parked_headers().values()
    running = (
        header
        for game, header in stores.running.waiting().items()
        if header and not saves.fields(stores.running.text(game) or "").get("over")
    )
    playable = {header.id for header in (*running, *parked)}
    if request.what not in stores.storage.asides():
        return playable
    return {match for match in playable if match in (stores.storage.get(request.what) or "")}
