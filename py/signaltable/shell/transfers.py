"""An import or an export. One that takes long shows its progress, and goes on between frames."""

from collections.abc import Generator
from dataclasses import replace
from typing import TypeAlias, TypeVar

from signaltable.core.steps import Steps, map_in_steps
from signaltable.core.units import Milliseconds
from signaltable.session.device import Device
from signaltable.shell.context import Context
from signaltable.shell.models import TransferModel, TransferStage
from signaltable.shell.navigation import Back, Jump, Navigation, Stay
from signaltable.shell.notices import FileReady, FileRefused
from signaltable.shell.places import Files, Notice, Playing, Transfer
from signaltable.shell.questions import ExportSecrets
from signaltable.storage import export_file, merging, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.stores import Stores

T = TypeVar("T")
Work: TypeAlias = Generator[TransferModel, None, Navigation]

UNSEEN = Milliseconds(400)  # work that is over this soon shows no progress
_BETWEEN_FRAMES = Milliseconds(80)


def advance(place: Transfer, device: Device) -> Navigation:
    """Work for a moment."""
    deadline = device.now() + (_BETWEEN_FRAMES if place.progress else UNSEEN)
    try:
        while True:
            progress = next(place.work)
            if device.now() >= deadline:
                return Stay(replace(place, progress=progress))
    except StopIteration as finished:
        result: Navigation = finished.value
        return result


def importing(data: bytes, stores: Stores) -> Work:
    try:
        contents = yield from _stage("checking", export_file.read(data))
    except Unreadable as error:
        return Jump((Files(), Notice(FileRefused(error.cause))))
    imported = yield from _stage("merging", merging.merge(contents, stores))
    theirs = contents.settings
    differs = theirs and replace(theirs, learnt=()) != replace(stores.settings, learnt=())
    return Jump((Files(imported, theirs if differs else None),))


def exporting(request: ExportSecrets, context: Context) -> Work:
    stores, device = context.stores, context.device
    began = device.now()
    if request.what in stores.storage.asides():
        text = export_file.export_aside(stores.storage.get(request.what) or "", stores)
        file = FileReady(f"signal-table-save-{device.today()}.json", text)
    else:
        bug = f"{device.describe()}\n{request.bug}" if request.what == "bug" else ""
        text = yield from _stage("packing", export_file.export(stores, bug))
        file = FileReady(f"signal-table-{'bug-' * bool(bug)}{device.today()}.json", text)

    def mark(match: str) -> None:
        stores.running.mark_exported(match)
        if isinstance(context.match, Playing):
            context.match.recorder.reload_progress()

    yield from _stage("marking", map_in_steps(mark, sorted(matches_with_secrets(request, stores))))
    if device.now() - began >= UNSEEN and not device.features().saves_without_a_tap:
        return Stay(Notice(file))
    device.download(file.name, file.text)
    return Back()


def matches_with_secrets(request: ExportSecrets, stores: Stores) -> set[str]:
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


def _stage(stage: TransferStage, steps: Steps[T]) -> Generator[TransferModel, None, T]:
    try:
        while True:
            yield TransferModel(stage, int(100 * next(steps)))
    except StopIteration as finished:
        result: T = finished.value
        return result
