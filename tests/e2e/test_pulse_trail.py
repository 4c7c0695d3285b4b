"""Pulse Trail where it needs a browser. Whole matches are in app/test_pulse_matches.py."""

import json

from app.headless_tablet import HeadlessTablet
from e2e.matches import download, end_early, go_home, put_on
from e2e.pulse_player import GAME, enter, placed, play_turn, play_until, start, wrong


def played_headless(player_count, screen, solves=lambda state: True):
    tablet = HeadlessTablet()
    start(tablet, player_count)
    play_until(tablet, screen, solves)
    return tablet.match(GAME)


def test_the_picture_to_share_has_the_standings_with_the_winners_in_gold(tablet):
    # One Analyst needs a second pulse in one round, and so ends behind the other three.
    match = played_headless(
        4, "final", lambda state: (state.deal, state.pulse) != (1, 1) or state.actor != min(state.analysts)
    )
    put_on(tablet, match)
    tablet.page.evaluate("""() => {
      const pen = CanvasRenderingContext2D.prototype, { fillText } = pen;
      window.written = [];
      pen.fillText = function (text, ...rest) {
        written.push([text, [...this.getImageData(540, 345, 1, 1).data]]);
        fillText.call(this, text, ...rest);
      };
    }""")
    with tablet.page.expect_download() as made:
        tablet.tap("share")
    assert made.value.path().read_bytes().startswith(b"\x89PNG")
    texts, winners_row = zip(*tablet.page.evaluate("written"), strict=True)
    assert (texts[0], texts[4::2]) == (
        "Pulse Trail",
        tuple(f"{total} points" for total in sorted(match.state.totals, reverse=True)),
    )
    assert winners_row[0] == [255, 200, 87, 255]
    assert len(set(match.state.totals)) > 1


def test_the_reveal_of_twelve_seats_fits_one_screen_in_russian(tablet):
    tablet.tap("language", "ru")
    put_on(tablet, played_headless(12, "reveal"))
    assert (tablet.screen, tablet.page.evaluate("document.documentElement.scrollHeight")) == ("reveal", 768)


def test_the_coach_is_in_sight_bots_move_and_a_replay_follows_the_chosen_viewpoint(tablet):
    tablet.tap("practise", GAME)
    while tablet.screen != "analyst":
        tablet.wait(1000)
    assert tablet.page.is_visible(".coach")
    go_home(tablet)

    tablet.set_up(GAME, 1)
    tablet.tap("fill")
    tablet.tap("start")
    play_until(tablet, "reveal")
    end_early(tablet, GAME)
    for action in ("home", "archive", "watch"):
        tablet.tap(action)
    tablet.tap("step", tablet.attributes('[data-action="step"]', "data-arg")[-1])
    assert tablet.page.is_visible(".standings")
    tablet.tap("step", 0)
    operator = json.loads(download(tablet, "report"))["rounds"][0]["operator"]
    assert not tablet.page.is_visible(".route")
    tablet.page.select_option("#viewpoint", str(operator))
    assert tablet.page.is_visible(".route")


def test_first_private_screen_is_three_taps_away_and_a_reload_keeps_deal_draft_and_time(tablet):
    for action in ("setup", "start", "lift"):
        tablet.tap(action)
    assert (tablet.screen, tablet.seat is None) == ("operator", False)
    play_turn(tablet)

    tablet.tap("lift")
    tablet.tap("card", 3)
    tablet.tap("mark", 5)
    tablet.wait(7400)
    before = tablet.html
    tablet.reload()
    assert (tablet.screen, tablet.seat) == ("table", None)
    tablet.wait(60_000)
    tablet.tap("lift")
    assert tablet.html == before
    assert tablet.page.inner_text("[role=timer]") == "23"

    tablet.tap("language", "ru")
    assert "Выложите маршрут" in tablet.text
    tablet.tap("slot", 0)
    enter(tablet, wrong(tablet.match(GAME).state.round.route))
    assert "На своих местах: 2 из 4" in tablet.text


def test_a_bad_name_gets_a_message_by_its_field_and_the_party_is_remembered(tablet):
    tablet.set_up(GAME)
    tablet.page.click("#rename-1", click_count=3)
    tablet.page.keyboard.type(" FOX")
    assert tablet.page.inner_text("#rename-1-fault") == "This name is taken."
    assert tablet.page.is_disabled("[data-action=start]")
    tablet.page.keyboard.type("y Ann ")
    tablet.tap("earlier", 1)
    assert tablet.page.input_value("#rename-0") == "FOXy Ann"
    tablet.reload().tap("setup", GAME)
    assert [tablet.page.input_value(f"#rename-{place}") for place in range(2)] == ["FOXy Ann", "Fox"]


def test_own_words_from_a_windows_file_are_previewed_kept_and_dealt(tablet):
    words = [f"слово {letter}" for letter in "абвгдежзиклмнопрстуфхцчш"]
    text = "\r\n".join(f"{number}. {word}" for number, word in enumerate([*words, "СЛОВО А"], 1))
    tablet.set_up(GAME)
    tablet.tap("words")
    tablet.type("list-text", None, "one, two; three")
    assert "Too few different words: 3" in tablet.text
    file = {"name": "list.txt", "mimeType": "text/plain", "buffer": text.encode("cp1251")}
    tablet.page.set_input_files("[data-action=list-file]", file)
    tablet.page.wait_for_selector("[data-action=use-file]")
    tablet.tap("use-file", "replace")
    assert tablet.page.locator("button.word-cell.chosen bdi").all_inner_texts() == words
    tablet.type("list-name", 0, "Дача")
    tablet.tap("keep-list")
    assert tablet.has("add", "bot")
    tablet.tap("start")
    panel = tablet.reload().page.locator(".panel-cards .name").all_inner_texts()
    assert len(set(panel) & set(words)) == 6


def drag(tablet, source, place, let_go=True):
    mouse = tablet.page.mouse
    mouse.move(*tablet.aim(*source))
    mouse.down()
    mouse.move(*tablet.aim("slot", place), steps=4)
    if let_go:
        mouse.up()


def test_cards_are_dragged_to_places_and_a_card_in_the_air_goes_with_the_screen(tablet):
    start(tablet)
    play_turn(tablet)
    tablet.tap("lift")
    drag(tablet, ("card", 4), 3)
    drag(tablet, ("card", 2), 1)
    assert placed(tablet) == (2, 4)
    drag(tablet, ("slot", 3), 1)
    tablet.tap("card", 0)
    assert placed(tablet) == (0, 4, 2)

    drag(tablet, ("slot", 1), 2, let_go=False)
    tablet.page.mouse.move(5, 5)
    tablet.page.mouse.up()
    assert placed(tablet) == (0, 2)
    drag(tablet, ("card", 5), 2, let_go=False)
    assert tablet.page.locator(".dragged").count() == 1
    tablet.hide()
    assert (tablet.seat, tablet.page.locator(".dragged").count()) == (None, 0)
