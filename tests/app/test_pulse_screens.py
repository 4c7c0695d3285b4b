"""Pulse Trail's screens help people think, in few taps."""

from itertools import permutations

import pytest
from markupsafe import Markup

from app.tablets import host, until
from signaltable import deck
from signaltable.games.pulse_trail.actions import Enter
from signaltable.games.pulse_trail.debrief import Verdict
from signaltable.games.pulse_trail.facts import Fact
from signaltable.games.pulse_trail.rounds import Attempt
from signaltable.ui.cards import chip
from signaltable.ui.chart import is_a_race
from signaltable.ui.context import rendering
from signaltable.ui.pulse_trail.debrief import _verdict
from signaltable.ui.pulse_trail.facts import diagram, sentence
from tools.headless import HeadlessApp

PULSE = "pulse_trail"
PANEL = ("key", "rocket", "lemon", "guitar", "balloon", "mermaid")
CLUES = [
    *(Fact(kind, x) for kind in ("has", "lacks", "end", "middle") for x in range(6)),
    *(Fact(kind, x, p=p) for kind in ("at", "not_at") for x in range(6) for p in range(4)),
    *(Fact(kind, x, y) for kind in ("before", "next_to", "apart") for x, y in permutations(range(6), 2)),
]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("form", [diagram, sentence])
def test_no_two_clues_look_or_read_alike(language, form):
    with rendering(language=language):
        assert len({str(form(clue, PANEL)) for clue in CLUES}) == len(CLUES)


@pytest.mark.parametrize(
    ("language", "clue", "text"),
    [
        ("en", Fact("at", 5, p=0), "Mermaid must be first"),
        ("en", Fact("not_at", 4, p=0), "Balloon can’t be first"),
        ("ru", Fact("not_at", 2, p=0), "Лимон — не на 1-м месте"),
    ],
)
def test_a_clue_starts_with_its_card(language, clue, text):
    with rendering(language=language):
        assert Markup(sentence(clue, PANEL)).striptags() == text


def test_a_round_of_four_seats_takes_62_taps():
    app, taps = HeadlessApp().start(PULSE), []

    def tap(*each):
        taps.extend(each)
        for action in each:
            app.tap(*action)

    route = app.match.state.round.route
    first = [("card", card) for card in route[::-1]]
    for moves in (first, [("slot", 0), ("slot", 3)], [("slot", 1), ("slot", 2)]):
        tap(("lift",), ("packet", 0), ("confirm",))
        for _analyst in range(3):
            tap(("lift",), *moves, ("confirm",), ("pass",))
    tap(("reveal",))
    app.wait(4000)
    tap(("continue",))
    assert (app.match.state.past[0].points, len(taps)) == ((100,) * 4, 62)


def test_confirm_calls_for_attention_when_a_whole_route_is_about_to_be_a_miss():
    app = until(HeadlessApp().start(PULSE), lambda state: state.phase == "attempt")
    for tap in (("lift",), ("card", 0), ("card", 1), ("card", 2), ("card", 3)):
        app.tap(*tap)
    app.wait(20_000)
    assert "Confirm now!" not in app.html
    app.wait(6000)
    assert "Confirm now!" in app.html
    app.tap("card", 3)
    assert "Confirm now!" not in app.html


def test_the_debrief_says_what_an_earlier_attempt_would_have_scored():
    app = until(HeadlessApp().start(PULSE, ("level", "hard")), lambda state: state.phase == "attempt")
    route = app.match.state.round.route
    first, second = Attempt(1, route[::-1], 0), Attempt(1, (*route[:1:-1], *route[:2]), 0)
    with rendering(language="en"):
        line = Markup(_verdict(Verdict(second, count=first, pulse=0), PANEL, app.match.players)).striptags()
    assert "If this were the route, their attempt 1 would have scored 2, not 0." in line


def test_the_crews_are_beside_start():
    app = HeadlessApp()
    app.set_up(PULSE)
    for _ in range(4):
        app.tap("add", "")
    assert "Fox + Owl" not in Markup(app.html).striptags()
    app.tap("crews", 4)
    assert "Fox + Owl" in Markup(app.html.partition('class="action-bar"')[2]).striptags()


@pytest.mark.parametrize(
    ("word", "breaks"),
    [
        ("Feuerwehrauto", "Feuer-weh-rauto"),
        ("достопримечательность", "дос-топ-ри-ме-ча-тель-ность"),
        ("photosynthesis lab", "pho-to-syn-the-sis lab"),
        ("banana", "banana"),
        ("<b>watermelon", "<b>water-me-lon"),
    ],
)
def test_a_long_custom_word_may_break_between_syllables_and_stays_as_typed(word, breaks):
    with rendering(language="en"):
        name = str(chip(deck.word_card(word)))
    hyphen = '<span class="soft-hyphen" aria-hidden="true"></span>'
    assert (Markup(name).striptags(), Markup(name.replace(hyphen, "-")).striptags()) == (word, breaks)


def test_only_a_clue_that_means_no_order_has_the_swap_sign():
    assert {clue.kind for clue in CLUES if "either-order" in str(diagram(clue, PANEL))} == {
        "next_to",
        "apart",
    }


def test_the_reveal_and_the_end_name_everyone_who_ties_for_the_boldest_guess():
    app = HeadlessApp().start(PULSE)
    while (state := app.match.state).phase != "reveal":
        if state.phase == "attempt":
            app.tablet.play(Enter(state.key, state.actor, state.round.route))
        else:
            app.play(1)
    names = [state.players[seat].name for seat in sorted(state.analysts)]
    assert f"The boldest guess: {', '.join(names)}, at 1 chance in" in app.html
    honours = host(app, "end:").html.partition('class="honours"')[2]
    assert [name for name in names if name in honours] == names


def test_russian_does_not_call_the_operators_score_an_average():
    page = until(HeadlessApp(language="ru").start(PULSE), lambda state: state.phase == "reveal").html
    assert ("в середине списка" in page, "средн" in page) == (True, False)


def test_an_operator_who_has_selected_and_not_sent_is_told_to_confirm():
    app = HeadlessApp().start("pulse_trail")
    app.tap("lift")
    app.wait(16_000)
    assert "Confirm now!" not in app.html
    app.tap("packet", 1)
    assert "Confirm now!" in app.html


def test_a_card_that_is_dragged_out_of_the_route_leaves_it():
    app = HeadlessApp().start("pulse_trail").play(1)
    for tap in (("lift",), ("card", 4), ("card", 2)):
        app.tap(*tap)
    app.send("drop", "5:")
    app.send("drop", "4:")
    assert app.model().draft.places == (None, 2, None, None)


def test_a_seat_that_has_come_back_no_longer_looks_away():
    app = HeadlessApp().start("pulse_trail", player_count=5)
    for choice, looks_away in (("leave:0", True), ("return:0", False)):
        for tap in (("menu",), ("ask", choice), ("agree",)):
            app.tap(*tap)
        assert ("who away" in app.html) == looks_away
        app.tap("menu")
        assert ("who away" in app.html) == looks_away
        app.tap("back")


def test_the_chart_is_left_out_until_it_has_two_lines_and_two_rounds():
    for rounds, has_chart in ((1, False), (2, True)):
        app = until(HeadlessApp().start(PULSE), lambda state, rounds=rounds: len(state.past) == rounds)
        assert ("Score by round" in host(app, "end:").html) == has_chart
    assert not is_a_race(tuple((player, (100, 300)) for player in app.match.players))


def test_the_reveal_shows_the_packets_that_were_sent_and_the_debrief_all_that_were_offered():
    app = until(HeadlessApp().start(PULSE), lambda state: state.phase == "reveal")
    pulses = len(app.match.state.round.pulses)
    assert app.html.count('class="facts') == pulses
    app.tap("tab", "debrief:0")
    assert app.html.count('class="facts') == 3 * pulses
