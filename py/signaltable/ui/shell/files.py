"""Export, import, and the saves that were set aside."""

from signaltable.shell.models import FilesModel, SetAsideRow
from signaltable.ui import tags as h
from signaltable.ui.controls import button, file_button, icon_button
from signaltable.ui.icons import picture
from signaltable.ui.language import _, written_date
from signaltable.ui.screen import Screen, ShellScreen, tile
from signaltable.ui.shell.imported import outcome
from signaltable.ui.tags import Node


def screen(model: FilesModel) -> ShellScreen:
    asides = [_aside(row) for row in model.set_aside]
    more = (
        model.more_set_aside > 0
        and h.div(".actions")[button("earlier", _("More: {n}", n=model.more_set_aside), icon="chevron-down")]
    )
    report, spoken = None, ""
    if model.imported:
        report, spoken = outcome(model.imported, model)
    body = [
        report,
        asides and h.section(".panel.narrow.set-aside")[h.h2[_("Set aside")], h.ul(".rows")[asides], more],
        h.div(".columns.file-panels")[
            h.section(".panel")[
                picture("outbox-tray"),
                h.h2[_("Export")],
                h.p[_("One file with everything: running and past games, the party and your word lists.")],
                h.p(".note")[
                    _("Safari clears a site that has not been opened for a week. A file keeps it all.")
                ],
                h.div(".actions")[button("export", _("Make the file"), icon="download", look="primary")],
            ],
            h.section(".panel")[
                picture("inbox-tray"),
                h.h2[_("Import")],
                h.p[_("Bring a file from another device, and play on from the same move.")],
                h.p(".note")[
                    _("It is merged with what is here. Of two states of one game or list, the later is kept.")
                ],
                h.div(".actions")[file_button("import", _("Choose a file"), "upload")],
            ],
        ],
    ]
    return Screen("files", _("Export and import"), body, spoken=spoken)


def _aside(row: SetAsideRow) -> Node:
    return h.li[
        h.div(".row-text")[
            h.b[tile(row.game).title if row.game else _("Data that could not be read")],
            row.game is not None and not row.playable and h.small[_("A damaged save")],
            row.has_result and h.small[_("It has a result already. Another ending would count too.")],
            row.game is not None
            and h.small[written_date(row.date), [[" · ", h.bdi[player.title]] for player in row.players]],
        ],
        row.playable and button("unpark", _("Continue"), arg=row.key, icon="play"),
        button("export", _("Download"), arg=row.key, icon="download", look="collapsible"),
        icon_button("discard", "trash-2", _("Delete"), arg=row.key),
    ]
