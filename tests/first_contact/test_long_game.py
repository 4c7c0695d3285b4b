"""A long game draws the newest of its history and its signs, and all the rest is a few taps away."""

import pytest

from signaltable.games.first_contact.history import Message, Question
from signaltable.games.first_contact.signs import Use
from signaltable.ui.first_contact.long_lists import AT_FIRST
from tools.benchmark.long_game import played_to
from tools.headless import HeadlessApp


@pytest.mark.parametrize(("tab", "entry"), [("history", 'class="entry'), ("notes", 'class="symbol"')])
def test_earlier_entries_are_drawn_when_asked_for(tab, entry):
    def side():
        return app.html.partition("contact-side")[2]

    app = played_to(12)
    while app.match.state.phase != "vote":
        app.play(1)
    app.tap("lift")
    app.send("tab", tab)
    counts = [side().count(entry)]
    while earlier := [arg for _, arg in app.controls() if arg.startswith(f"{tab}:")]:
        app.tap("tab", earlier[0])
        counts.append(side().count(entry))
    view = app.model().view
    every = len(view.history) if tab == "history" else len(view.signs)
    assert counts[:2] == [AT_FIRST, 2 * AT_FIRST]
    assert counts[-1] == every


@pytest.mark.parametrize("options", [(), (("drawn", None),), (("expedition", None),)])
def test_the_evidence_that_is_kept_by_sign_is_what_the_history_says(options):
    state = HeadlessApp().start("first_contact", *options).play().match.state
    for index, sign in enumerate(state.signs):
        assert list(sign.answered) == [
            each.cells for each in state.history if isinstance(each, Question) and each.sign == index
        ]
        assert list(sign.uses) == [
            Use(place, mark.negated, each.delivered)
            for place, each in enumerate(state.history)
            if isinstance(each, Message)
            for mark in dict.fromkeys(each.marks)
            if mark.sign == index
        ]
    assert state.scores == state.race[-1] != (0,) * 4
