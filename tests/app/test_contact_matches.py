"""Whole games of First Contact, by tapping."""

from app.headless_tablet import HeadlessTablet
from e2e.contact_player import GAME, play_turn, play_until, start


def state(tablet):
    return tablet.match(GAME).state


def test_one_and_one_take_three_taps_a_move_and_play_against_the_record():
    tablet = HeadlessTablet()
    start(tablet, 2)
    play_turn(tablet)
    tablet.tap("withdraw")
    assert (state(tablet).phase, tablet.count(".turned")) == ("question", 2)
    tablet.tap("confirm")

    trait = state(tablet).deal.language[4]
    for tap in (("lift",), ("trait", trait), ("confirm",)):
        tablet.tap(*tap)
    assert (tablet.screen, tablet.seat, state(tablet).signs[0].trait) == ("table", None, trait)
    assert tablet.count(".contact-stage .animated-signs .glyph") == 1

    play_turn(tablet)
    wanted = state(tablet).wanted(0)[0]
    for tap in (("lift",), ("cell", wanted), ("confirm",)):
        tablet.tap(*tap)
    assert (tablet.screen, tablet.seat, state(tablet).markers) == ("table", None, {wanted: 0})
    assert tablet.count(".delivery .beamed") == 1
    tablet.tap("continue")
    assert tablet.count(".contact-field .marker") == 1

    play_until(tablet, "over")
    for text in ("Contact! You both win", "Ambassadors", "Done in 3 rounds", "The record: 3 rounds"):
        assert text in tablet.text
    tablet.tap("rematch", "rotate")
    assert (tablet.screen, state(tablet).aliens) == ("table", (1,))


def test_one_person_plays_each_side_among_bots_with_no_curtain_then_watches_it_again():
    tablet = HeadlessTablet()
    tablet.set_up(GAME, 1)
    for _ in range(3):
        tablet.tap("add", "bot")
    tablet.tap("side", 1)
    tablet.tap("level", "easy")
    tablet.tap("start")
    for side in ("aliens", "earthling"):
        screens = set()
        while (screen := tablet.screen) != "final":
            assert not tablet.has("lift")
            screens.add(screen)
            play_turn(tablet)
        assert screens - {"delivery"} == {"table", side}
        if side == "aliens":
            tablet.tap("rematch", "rotate")

    for action in ("home", "archive", "watch"):
        tablet.tap(action)
    tablet.tap("step", tablet.attributes('[data-action="step"]', "data-arg")[-1])
    assert [tablet.count(part) for part in (".race", ".glossary", ".translated")] == [1, 1, 1]
    tablet.tap("step", 0)
    assert tablet.count(".contact-field .marker") == 0
    tablet.type("viewpoint", None, "1")
    assert (tablet.count(".contact-field .marker"), tablet.count(".trait-choice")) == (5, 25)


def test_an_expedition_has_three_fields_and_ends_with_how_much_each_earthling_knows():
    tablet = HeadlessTablet()
    start(tablet, 2, ("expedition",))
    while tablet.screen != "final":
        play_turn(tablet)
    assert (len(tablet.report(GAME)["fields"]), tablet.report(GAME)["items"]) == (3, {"0": 9})
    assert "Knows 0 of 25 symbols" in tablet.text


def test_the_practice_coaches_each_role_through_a_reload_and_saves_no_game():
    tablet = HeadlessTablet()
    tablet.tap("practise", GAME)
    earthling = [("cell", 0), ("cell", 6), ("confirm",), ("sign", 3), ("pin", "3:animal"), ("cell", 9)]
    alien = [("trait", "food"), ("confirm",), ("trait", "food"), ("trait", "cold"), ("confirm",)]
    taps = [*earthling, ("confirm",), ("practise",), *alien]
    while tablet.screen != "practised":
        waiting = next(filter(tablet.has, ("continue", "resume", "lift")), None)
        if waiting:
            tablet.tap(waiting)
        elif taps and tablet.has(taps[0][0]):
            assert tablet.screen == "lesson" or tablet.count(".coach")
            tablet.tap(*taps.pop(0))
            if len(taps) == 3:
                tablet.reload()
        else:
            tablet.wait(1100)
    assert (taps, tablet.stored(f"save.{GAME}")) == ([], None)
