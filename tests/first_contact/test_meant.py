"""An alien may say which need its message means, and the end tells the widest misses."""

from markupsafe import Markup

from first_contact.playing import NOBODYS, Play
from signaltable import deck
from signaltable.core.actions import EndEarly
from signaltable.core.turns import Tap
from signaltable.games.first_contact.actions import Send, Vote, Word
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.game import GAME
from signaltable.games.first_contact.misses import widest_misses
from signaltable.games.first_contact.state import ALIENS
from signaltable.session.replay import MatchReplay
from signaltable.ui.match import match_page

WORDS = (Word("heavy"), Word("water"))
FIELD = ("anchor", *deck.card_ids()[:22], "ship", "whale")


def missed(*pairs):
    play = Play(field=FIELD)
    for meant, brought in pairs:
        play.questions()
        play.do(Send, WORDS, meant).do(Vote, brought)
    return play


def test_only_a_need_can_be_meant_and_nobody_sees_it_before_the_end():
    play = Play()
    play.questions()
    assert play.refusal(Send, WORDS, NOBODYS) == "bad_message"
    first, second = (play.match.must_play(Send(play.state.key, WORDS, meant)).state for meant in (0, None))
    assert all(GAME.view(first, seat) == GAME.view(second, seat) for seat in (None, 0, 1))


def test_it_changes_no_rule():
    assert missed((0, 3)).state.markers == {3: 0}


def test_the_tapped_need_stays_while_the_message_is_written():
    play = Play()
    play.questions()
    view = play.view(ALIENS)
    draft = Draft(view.stamp)
    for tap in (("cell", "2"), ("trait", "heavy"), ("cell", str(NOBODYS)), ("trait", "water"), ("confirm",)):
        draft, action = GAME.tap(view, GAME.clean_draft(view, draft), Tap(*tap))
    assert action == Send(view.key, WORDS, 2)


def test_the_end_tells_the_widest_miss_first_and_the_report_has_each_meaning():
    play = missed((0, 23), (None, 20), (0, 24), (1, 1)).do(EndEarly)
    assert [(miss.meant, miss.vote.cell) for miss in widest_misses(play.view())] == [(0, 24), (0, 23)]
    assert [turn["meant"] for turn in GAME.report(play.state)["turns"][1::2]] == [0, None, 0, 1]
    replay = MatchReplay(play.match)
    page = Markup(match_page(replay.model(replay.last_step, None, "")).html).striptags()
    assert "Meant the anchor. Said: heavy, water. You brought the whale." in page
