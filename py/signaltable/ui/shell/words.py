"""Own words: paste or load a list, see what was understood, name it and keep it."""

from signaltable import games
from signaltable.deck.words import MAX_LENGTH, MAX_WORDS, MIN_WORDS
from signaltable.shell.models import WordListsModel
from signaltable.shell.word_form import WordForm
from signaltable.ui import tags as h
from signaltable.ui.controls import button, fault_line, file_button, icon_button, text_field
from signaltable.ui.language import _, ngettext
from signaltable.ui.people import name_fault_text
from signaltable.ui.screen import Screen, ShellScreen, tile
from signaltable.ui.tags import Node

PREVIEWED = 60
QUOTED = 40


def screen(model: WordListsModel) -> ShellScreen:
    form, fault = model.form, model.name_fault
    body = h.div(".columns")[
        h.section(".panel")[
            h.h2[_("Changing the list “{name}”", name=form.replaces) if form.replaces else _("A new list")],
            h.p(".note")[_("One word or phrase on each line, or split by commas, semicolons or tabs.")],
            h.p(".note")[_fewest()],
            h.textarea(id="list-text", data_action="list-text", aria_label=_("Words"), rows=8, dir="auto")[
                "\n", form.text  # the parser drops one leading line break
            ],
            h.div(".actions.spread")[file_button("list-file", _("Load a file"), "upload")],
            h.h3[_("Name of the list")],
            text_field(
                "list-name",
                0,
                _("Name of the list"),
                form.name,
                name_fault_text(fault),
                form.replaces or _("My words"),
            ),
            h.div(".actions")[
                form.replaces and button("edit-list", _("Cancel")),
                button(
                    "keep-list",
                    _("Save the list"),
                    arg=_("My words"),
                    icon="save",
                    look="primary",
                    disabled=not form.words or bool(fault),
                ),
            ],
        ],
        h.div(".stack")[
            h.section(".panel")[h.h2[_("Preview")], _preview(form)],
            bool(model.lists)
            and h.section(".panel")[
                h.h2[_("Your lists")], h.ul(".rows")[[_saved(*each, bool(form.text)) for each in model.lists]]
            ],
        ],
    ]
    return Screen("words", _("Own words"), body)


def _fewest() -> str:
    needs = (f"{tile(name).title}\u00a0— {games.load(name).fewest_words}" for name in games.NAMES)
    return _("Minimum words: {games}.", games=", ".join(needs))


def _count(count: int) -> str:
    return ngettext("{n} word", "{n} words", count)


def _preview(form: WordForm) -> Node:
    if form.cause:
        return fault_line(_fault(form))
    if not form.words:
        return h.p(".note")[_("The words will appear here as you type.")]
    more = len(form.words) - PREVIEWED
    return [
        h.p(role="status")[h.b[_count(len(form.words))]],
        h.ul(".word-cloud")[[h.li(dir="auto")[word] for word in form.words[:PREVIEWED]]],
        more > 0 and h.p(".note")[_("…and {n} more", n=more)],
    ]


def _fault(form: WordForm) -> str:
    word = form.culprit[:QUOTED] + "…" * (len(form.culprit) > QUOTED)
    return {
        "too_few": _(
            "Too few different words: {n}. A list needs at least {least}.", n=form.count, least=MIN_WORDS
        ),
        "too_many": _("Too many words: {n}. A list holds at most {most}.", n=form.count, most=MAX_WORDS),
        "too_long": _("“{word}” is longer than {most} characters.", word=word, most=MAX_LENGTH),
        "not_text": _("This is not a text file. Save the list as .txt or .csv."),
        "too_big": _("It is too large: the limit is 10 MB."),
    }[form.cause or ""]


def _saved(name: str, length: int, busy: bool) -> Node:
    """`busy` disables editing, because opening this list would discard the words in the form."""
    return h.li[
        h.div(".row-text")[h.b[h.bdi[name]], h.small[_count(length)]],
        h.div(".actions")[
            icon_button(
                "edit-list",
                "pencil",
                _("Change the list “{name}”", name=name),
                arg=name,
                disabled=busy,
            ),
            icon_button("forget", "trash-2", _("Delete the list “{name}”", name=name), arg=name),
        ],
    ]
