"""The cards by a symbol: what is known of it."""

from typing import NamedTuple

from signaltable.ui import tags as h
from signaltable.ui.cards import mini
from signaltable.ui.context import cached
from signaltable.ui.first_contact import parts
from signaltable.ui.icons import Icon, icon
from signaltable.ui.language import _
from signaltable.ui.tags import Node

_FEWEST = 3  # of any kind, however little room there is


class Evidence(NamedTuple):
    """All but `examples` are cells."""

    fitting: tuple[int, ...] = ()
    unfitting: tuple[int, ...] = ()  # it fits none of them
    not_all: tuple[tuple[int, ...], ...] = ()  # sets of cards that it was not said of, the latest last
    delivered: tuple[int, ...] = ()  # for a message that it was in
    examples: tuple[str, ...] = ()  # cards from outside the field that it fits
    some: tuple[tuple[int, ...], ...] = ()  # sets of cards, of which it fits at least one

    def negated(self) -> "Evidence":
        """Under a "not", it is the symbol's own cards that are crossed out."""
        return Evidence(self.unfitting, self.fitting)


@cached
def cards(field: parts.Field, evidence: Evidence, most: int) -> Node:
    """About `most` cards, and a count of whatever is left out."""
    fitting, unfitting, not_all, delivered, examples, some = evidence
    few, sets = max(_FEWEST, most // 2), not_all[-max(1, most // 4) :]
    return (
        any(evidence)
        and h.span(".sign-cards")[
            bool(examples) and _group("outside", "image", _("for example"), map(mini, examples)),
            bool(fitting) and parts.minis(field, fitting, most),
            bool(delivered)
            and _group("brought", "arrow-right", _("brought"), parts.minis(field, delivered, few)),
            [
                _group("some", "droplet", _("some of these"), parts.minis(field, each, len(each)))
                for each in some
            ],
            bool(unfitting) and _group("unfitting", "x", _("not these"), parts.minis(field, unfitting, few)),
            [
                _group("not-all", "circle-minus", _("not all of these"), parts.minis(field, each, len(each)))
                for each in sets
            ],
            sets != not_all and h.small[f"+{len(not_all) - len(sets)}"],
        ]
    )


def _group(css: str, art: Icon, label: str, content: Node) -> Node:
    return h.span(class_=["card-group", css], title=label)[icon(art), h.small[label], content]
