"""An import or an export. One that takes long shows its progress, and goes on between frames."""

from collections.abc import Generator
from dataclasses import replace
from typing import TypeAlias, TypeVar

from signaltable.core.steps import Steps
from signaltable.core.units import Milliseconds
from signaltable.session.device import Device
from signaltable.shell.context import Context
from signaltable.shell.models import TransferModel, TransferStage
from signaltable.shell.navigation import Back, Jump, Navigation, Stay
from signaltable.shell.notices import FileReady, FileRefused
from signaltable.shell.places import Files, Importing, Notice, Transfer
from signaltable.shell.questions import ExportSecrets
from signaltable.storage import export_file, merging, saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.merging import people, room
from signaltable.storage.merging.results import swap_for_replays
from signaltable.storage.stores import Stores

T = TypeVar("T")
Work: TypeAlias = Generator[TransferModel, None, Navigation]

UNSEEN = Milliseconds(400)  # work that is over this soon shows no progress
_BETWEEN_FRAMES = Milliseconds(80)
_LARGE = 1_000_000  # bytes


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


def start_import(data: bytes, stores: Stores) -> Transfer:
    """A large file shows its progress at once, or its first long step would come on top of `UNSEEN`."""
    return Transfer(_importing(data, stores), TransferModel("checking", 0) if len(data) > _LARGE else None)


def _importing(data: bytes, stores: Stores) -> Work:
    try:
        contents = yield from _stage("checking", export_file.read(data))
        in_the_way = yield from _stage("checking", room.replays_in_the_way(contents, stores))
    except Unreadable as error:
        return Jump((Files(), Notice(FileRefused(error.cause))))
    ours, theirs = stores.evening.party, contents.evening.party
    place = Importing(contents, people.proposal(ours, theirs), tuple(in_the_way))
    if in_the_way or people.to_ask_about(ours, theirs):
        return Stay(place)
    return (yield from merging_in(place, stores))


def merging_in(agreed: Importing, stores: Stores) -> Work:
    for key in agreed.in_the_way:
        stores.storage.remove(key)
    imported = yield from _stage("merging", merging.merge(agreed.contents, agreed.same, stores))
    theirs, swap = agreed.contents.settings, swap_for_replays(agreed.contents, stores)
    differs = theirs and replace(theirs, learnt=()) != replace(stores.settings, learnt=())
    return Jump((Files(imported, theirs if differs else None, swap if swap.going else None),))


def exporting(request: ExportSecrets, context: Context) -> Work:
    stores, device = context.stores, context.device
    began = device.now()
    if request.what in stores.storage.asides():
        text = export_file.export_aside(stores.storage.get(request.what) or "", stores)
        file = FileReady(f"signal-table-save-{device.today()}.json", text)
    else:
        bug = f"{device.describe()}\n{request.bug}" if request.what == "bug" else ""
        text = yield from _stage("packing", export_file.export(stores, bug))
        file = FileReady(f"signal-table-{'bug-' if bug else ''}{device.today()}.json", text)

    secret = matches_with_secrets(request, stores)
    yield from _stage("marking", stores.running.mark_exported(secret))
    if (open_match := context.open_match) and open_match.recorder.header.id in secret:
        open_match.recorder.reload_progress()
        open_match.tablet.hold()  # it may go on from the file instead, and would then end twice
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
