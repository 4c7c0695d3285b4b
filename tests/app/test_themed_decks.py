"""Playing with a themed deck."""

import pytest

from app.tablets import export, go, take
from signaltable import deck
from signaltable.deck.opinions import opinion_ids
from tools.headless import HeadlessApp, with_setup

CHILDREN = "theme:children"


def dealt(app):
    return {card for action in app.match.log for card in app.match.game.cards(action)} - set(opinion_ids())


@pytest.mark.parametrize("game", with_setup())
def test_a_reloaded_match_and_its_rematch_keep_the_deck(game):
    app = HeadlessApp().start(game, ("word-list", CHILDREN)).play(3)
    go(app, "setup", game).tap("word-list", "")
    go(app, "resume-game", game)
    for _ in range(3):
        app.reload()
        app.play()
        assert set() < dealt(app) <= set(deck.theme_cards(CHILDREN))
        app.tap("rematch", "")


def test_first_contacts_bots_play_a_whole_game_with_it():
    app = HeadlessApp().start("first_contact", ("word-list", CHILDREN), ("add", "bot"), ("add", "bot"))
    bot_turns = 0
    while not app.match.over:
        app.settle()
        if "continue" in dict(app.controls()):
            app.tap("continue")
        elif app.model().status.bot:
            bot_turns += 1
            app.wait(1000)
        else:
            app.play(1)
    assert bot_turns
    assert dealt(app) <= set(deck.theme_cards(CHILDREN))


def test_the_choice_and_a_running_match_move_to_another_tablet():
    theirs = HeadlessApp().start("pulse_trail", ("word-list", CHILDREN)).play(3)
    ours = HeadlessApp(seed=2)
    take(ours, export(theirs))
    assert ours.setup("pulse_trail").word_list == CHILDREN
    go(ours, "resume-game", "pulse_trail").play()
    assert dealt(ours) <= set(deck.theme_cards(CHILDREN))
