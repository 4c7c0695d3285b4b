"""What an import did."""

from signaltable.core.import_report import Imported
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

NAMED = 12


def outcome(imported: Imported, *, offers_settings: bool, not_saving: bool) -> tuple[Node, str]:
    """The panel, and its text for screen readers."""
    done, left_out = _done(imported), _left_out(imported)
    if not_saving:
        title = _("Imported, but not saved. Keep the file.")
    else:
        title = (
            _("Imported")
            if done
            else _("Nothing was added")
            if left_out
            else _("Everything in this file is here already")
        )
    panel = h.section(".panel.narrow.imported")[
        h.h2[title],
        h.ul[
            [h.li[icon("check"), h.span[line]] for line in done],
            [h.li(".left-out")[icon("triangle-alert"), h.span[line]] for line in left_out],
        ],
        offers_settings
        and h.p(".note")[_("The file has its own language, theme, sound or hints. Yours have not changed.")],
        h.div(".actions")[
            offers_settings and button("use-settings", _("Use the file’s settings")),
            button("home", _("Home"), icon="house", look="primary"),
        ],
    ]
    return panel, " ".join([title, *done, *left_out])


def _done(imported: Imported) -> list[str]:
    lines = (
        (imported.running, _("Games to continue: {n}.", n=imported.running)),
        (imported.parked, _("Unfinished games set aside below: {n}.", n=imported.parked)),
        (
            imported.ended,
            _("Games that were waiting here, and ended on the other tablet: {n}.", n=imported.ended),
        ),
        (imported.finished, _("Past games: {n}.", n=imported.finished)),
        (imported.people, _("New people in the party: {n}.", n=imported.people)),
        (imported.wins, _("Wins: {n}.", n=imported.wins)),
        (imported.records, _("Records: {n}.", n=imported.records)),
        (imported.word_lists, _("Word lists: {n}.", n=imported.word_lists)),
        (imported.lists_updated, _("Word lists brought up to date: {n}.", n=imported.lists_updated)),
        (
            len(imported.lists_renamed),
            _("Word lists renamed: {names}.", names=_pairs(imported.lists_renamed)),
        ),
        (imported.unreadable, _("Damaged data set aside below: {n}.", n=imported.unreadable)),
    )
    return [text for count, text in lines if count]


def _left_out(imported: Imported) -> list[str]:
    people, lists = imported.people_left_out, imported.lists_left_out
    lines = (
        (
            imported.no_room,
            _("Past games left in the file, as the archive is full: {n}.", n=imported.no_room),
        ),
        (people, _("People left in the file, as the party is full: {names}.", names=_named(people))),
        (lists, _("Lists left in the file, as their words cannot be dealt: {names}.", names=_named(lists))),
        (
            imported.lists_named_otherwise,
            _(
                "Word lists that have another name here: {names}.",
                names=_pairs(imported.lists_named_otherwise),
            ),
        ),
    )
    return [text for shown, text in lines if shown]


def _pairs(names: tuple[tuple[str, str], ...]) -> str:
    return _named(tuple(f"{first} → {second}" for first, second in names))


def _named(names: tuple[str, ...]) -> str:
    return ", ".join(names[:NAMED]) + (f" (+{len(names) - NAMED})" if len(names) > NAMED else "")
