"""The export and import screen, with the saves that were set aside."""

from signaltable.core.turns import Tap
from signaltable.shell import loading
from signaltable.shell.context import Context
from signaltable.shell.models import FilesModel, SetAsideRow
from signaltable.shell.navigation import Jump, Navigation, Open
from signaltable.shell.notices import FileRefused
from signaltable.shell.places import Confirm, Files, Notice, Playing
from signaltable.shell.questions import DeleteSetAside, ExportSecrets
from signaltable.storage import export_file, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.saves import SaveHeader
from signaltable.storage.stores import Stores


def model(place: Files, context: Context) -> FilesModel:
    storage = context.stores.storage

    def row(key: str) -> SetAsideRow:
        header = saves.try_read_header(storage.get(key) or "")
        return SetAsideRow(key, header.game, header.date, header.players) if header else SetAsideRow(key)

    return FilesModel(place.imported, tuple(map(row, storage.asides())), storage.failing)


def handle(tap: Tap, context: Context) -> Navigation | None:
    stores = context.stores
    try:
        match tap.action:
            case "export":
                return export(ExportSecrets(tap.arg), context)
            case "import" if isinstance(tap.content, bytes):
                # A match beneath this screen is closed, since the file may hold a later state of it.
                return Jump((Files(export_file.merge(tap.content, stores)),))
            case "unpark" if tap.arg in stores.storage.asides():
                return loading.resume(stores.running.swap_in(tap.arg), stores)
            case "discard" if tap.arg in stores.storage.asides():
                return Open(Confirm(DeleteSetAside(tap.arg)))
    except Unreadable as error:
        return Jump((Files(), Notice(FileRefused(error.cause))))
    return None


def export(request: ExportSecrets, context: Context) -> Open | None:
    """Make the file, or ask first if it would hold secrets."""
    if _unfinished(context.stores):
        return Open(Confirm(request))
    download(request, context)
    return None


def download(request: ExportSecrets, context: Context) -> None:
    stores, device = context.stores, context.device
    for header in _unfinished(stores):
        stores.running.mark_exported(header)
        if isinstance(context.match, Playing) and context.match.recorder.save.header.id == header.id:
            context.match.recorder.mark_exported()
    if request.what in stores.storage.asides():
        device.download(f"signal-table-{request.what}.txt", stores.storage.get(request.what) or "")
    elif request.what == "bug":
        report = export_file.export(stores, f"{device.describe()}\n{request.bug}")
        device.download(f"signal-table-bug-{device.today()}.json", report)
    else:
        device.download(f"signal-table-{device.today()}.json", export_file.export(stores))


def _unfinished(stores: Stores) -> list[SaveHeader]:
    return [
        header for header in stores.running.waiting().values() if header and header.id not in stores.archive
    ]
