"""The progress of a long import or export."""

from signaltable.shell.models import TransferModel
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.language import _
from signaltable.ui.screen import ShellScreen
from signaltable.ui.shell.dialog import dialog


def screen(model: TransferModel) -> ShellScreen:
    art, title = {
        "checking": ("inbox-tray", _("Checking the file…")),
        "merging": ("inbox-tray", _("Adding the games…")),
        "packing": ("outbox-tray", _("Gathering the games…")),
        "marking": ("outbox-tray", _("Making the file…")),
    }[model.stage]
    progress = h.progress(".transfer-progress", max=100, value=str(model.percent), aria_label=title)
    cancel = button("back", _("Cancel"), disabled=not model.can_stop)
    return dialog("transfer", art, title, progress, cancel, bar=False)
