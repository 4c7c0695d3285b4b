"""The guest's letter. Each line is a picture and a symbol that was learnt, and says more once it is translated."""

from signaltable.games.first_contact.history import Mark
from signaltable.games.first_contact.missions.view import View
from signaltable.ui import tags as h
from signaltable.ui.controls import button, scroller
from signaltable.ui.first_contact import signs
from signaltable.ui.first_contact.characters import alien
from signaltable.ui.first_contact.missions import vote
from signaltable.ui.first_contact.missions.notes import notes_of
from signaltable.ui.first_contact.missions.steps import Model, Step
from signaltable.ui.icons import picture
from signaltable.ui.language import _
from signaltable.ui.tags import Node

_CARDS_BY_A_SYMBOL = 6


def reading(model: Model) -> Step:
    view, notes = model.view, notes_of(model.view, model.draft)
    lines = [
        h.li[picture(subject), notes.symbol(Mark(sign), _CARDS_BY_A_SYMBOL)]
        for sign, subject in zip(view.letter, _SUBJECTS, strict=False)
    ]
    return Step(
        "letter",
        _("The guest has left a letter! Tap each symbol and note what it means, then translate."),
        None,
        scroller(_("The letter"), h.ol(".unread-letter")[lines]),
        button("done", _("Translate"), icon="languages", look="primary big"),
        cue="event",
        mood="glad",
    )


def translated(view: View) -> Node:
    read = sum(view.contact.signs[n].taken_for[0] == view.contact.signs[n].meaning for n in view.letter)
    return h.section(".letter")[
        h.h2[_("Dear earthlings,")],
        h.ol[[_line(view, nth, sign) for nth, sign in enumerate(view.letter)]],
        h.footer[
            h.p[
                _("P.S. You understood every word. Nobody at home ever does.")
                if read == len(view.letter)
                else _("P.S. You did not understand every word. You brought the things anyway.")
            ],
            alien(0, "glad"),
        ],
    ]


def _line(view: View, nth: int, index: int) -> Node:
    sign = view.contact.signs[index]
    return h.li(style=f"--nth:{nth}")[
        picture(_SUBJECTS[nth]),
        signs.glyph(signs.shown_sign(view.contact, index)),
        h.p[_sentences(signs.trait_name(sign.meaning or ""))[nth], " ", vote.note_verdict(sign)],
    ]


_SUBJECTS = ("cactus", "teapot", "planet", "tent", "star")


def _sentences(word: str) -> tuple[str, ...]:
    """For each of the subjects. The guest has few words, and uses what it has."""
    return (
        _("The cactus is coming with me. I have named it “{word}”. We have made up.", word=word),
        _("We had no word for tea, so I have picked one: “{word}”. Let the scholars argue.", word=word),
        _("The cousin’s report on your planet is one word long: “{word}”. It took all night.", word=word),
        _(
            "I have written “{word}” on your tent, so that I can find it from orbit. Do not wash it.",
            word=word,
        ),
        _(
            "My star is the third from the left. Shout “{word}” at it, and I will know that it is you.",
            word=word,
        ),
    )
