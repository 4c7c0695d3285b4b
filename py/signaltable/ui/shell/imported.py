"""What an import did."""

from collections.abc import Iterator, Sequence

from signaltable.core.import_report import Imported
from signaltable.shell.models import FilesModel
from signaltable.ui import tags as h
from signaltable.ui.controls import button
from signaltable.ui.icons import icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

NAMED = 12


def outcome(imported: Imported, model: FilesModel) -> tuple[Node, str]:
    """The panel, and its text for screen readers."""
    done, left_out = _done(imported), _left_out(imported)
    offers = list(_offers(imported, model))
    if model.not_saving:
        title = _("Imported, but not saved. Keep the file.")
    else:
        title = (
            _("Imported")
            if done
            else _("Nothing was added")
            if left_out or offers
            else _("Everything in this file is here already")
        )
    panel = h.section(".panel.narrow.imported")[
        h.h2[title],
        h.ul[
            [h.li[icon("check"), h.span[line]] for line in done],
            [h.li(".left-out")[icon("triangle-alert"), h.span[line]] for line in left_out],
        ],
        [h.div(".with-button")[h.p[text], control] for text, control in offers],
        h.div(".actions")[button("home", _("Home"), icon="house", look="primary")],
    ]
    return panel, " ".join([title, *done, *left_out, *(text for text, _control in offers)])


def _done(imported: Imported) -> list[str]:
    lines = (
        (imported.running, _("Games to continue: {n}.", n=imported.running)),
        (imported.parked, _("Unfinished games set aside below: {n}.", n=imported.parked)),
        (
            imported.ended,
            _("Games that were waiting here, and ended on the other device: {n}.", n=imported.ended),
        ),
        (imported.finished, _("Past games: {n}.", n=imported.finished)),
        (imported.replays, _("Replays: {n}.", n=imported.replays)),
        (imported.renamed, _("People renamed: {n}.", n=imported.renamed)),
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
    lists = imported.lists_left_out
    lines = (
        (
            imported.have_results,
            _("Unfinished games that already have a result here: {n}.", n=imported.have_results),
        ),
        (imported.no_replay, _("Past games whose replays there is no room for: {n}.", n=imported.no_replay)),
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


def _pairs(names: Sequence[tuple[str, str]]) -> str:
    return _named([f"{first}\u00a0→ {second}" for first, second in names])


def _offers(imported: Imported, model: FilesModel) -> Iterator[tuple[str, Node]]:
    """What the file has that was not taken, each with the button that takes it."""
    if imported.reset_wins:
        wins = _named([f"{name}\u00a0+{count}" for name, count in imported.reset_wins])
        text = _("Not counted, since the wins were reset after these games: {wins}.", wins=wins)
        yield text, button("count-wins", _("Count these wins"), icon="trophy")
    if imported.other_names:
        names = _pairs([(each.here, each.there) for each in imported.other_names])
        text = _("The file has other names for people here: {names}.", names=names)
        yield text, button("use-names", _("Use the file’s names"), icon="pencil")
    if model.replay_swap:
        coming, going = model.replay_swap
        text = _(
            "Replays from the file can take the place of older ones here: {coming} for {going}. Results stay.",
            coming=coming,
            going=going,
        )
        yield text, button("swap-replays", _("Replace the replays"), icon="arrow-left-right")
    if model.offers_settings:
        text = _("The file has its own language, theme, sound or hints. Yours have not changed.")
        yield text, button("use-settings", _("Use the file’s settings"), icon="menu")


def _named(names: Sequence[str]) -> str:
    return ", ".join(names[:NAMED]) + (f" (+{len(names) - NAMED})" if len(names) > NAMED else "")
