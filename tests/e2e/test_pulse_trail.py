"""Whole matches of Pulse Trail, by tapping."""

import json

import pytest

from e2e.pulse_player import GAME, enter, placed, play_turn, play_until, start, wrong


def report(tablet):
    return tablet.report("pulse_trail")


def test_four_seats_in_english_with_a_time_out_a_miss_and_a_rematch(new_tablet):
    tablet = new_tablet().open()
    start(tablet)
    tablet.tap("lift")
    assert tablet.screen == "operator"
    tablet.wait(20_000)
    assert (tablet.screen, tablet.seat) == ("table", None)

    tablet.tap("lift")
    late = int(tablet.seat)
    tablet.tap("card", 0)
    tablet.wait(30_000)
    assert "this one is a miss" in tablet.text
    play_until(tablet, "reveal")
    assert "TIME RAN OUT" in tablet.text
    assert "Miss" in tablet.text
    play_turn(tablet)
    play_until(tablet, "final", solves=lambda state: state.pulse == 3)

    result = report(tablet)
    first = result["rounds"][0]
    assert (first["pulses"][0]["timed_out"], first["pulses"][0]["chosen"]) == (True, 0)
    assert first["pulses"][0]["attempts"][0] == {"seat": late, "route": None, "hits": None}
    assert [len(round_["pulses"]) for round_ in result["rounds"]] == [2, 3, 3, 3]
    assert result["totals"] == [500 if seat == late else 600 for seat in range(4)]
    assert "A shared win" in tablet.text
    assert not tablet.has("report")

    tablet.page.evaluate("""() => {
      const pen = CanvasRenderingContext2D.prototype, { fillText } = pen;
      window.written = [];
      pen.fillText = function (text, ...rest) {
        written.push([text, [...this.getImageData(540, 345, 1, 1).data]]);
        fillText.call(this, text, ...rest);
      };
    }""")
    with tablet.page.expect_download() as download:
        tablet.tap("share")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    texts, winners_row = zip(*tablet.page.evaluate("written"), strict=True)
    assert (texts[0], texts[4::2]) == ("Pulse Trail", ("600 points",) * 3 + ("500 points",))
    assert winners_row[0] == [255, 200, 87, 255]

    dealt = {card for round_ in result["rounds"] for card in round_["panel"]}
    tablet.tap("rematch")
    assert "Round 1 of 4" in tablet.text
    assert len(dealt) == 24
    assert not dealt & set(tablet.match(GAME).state.round.panel)


@pytest.mark.parametrize("rounds", [1, pytest.param(12, marks=pytest.mark.long)])
def test_twelve_seats_in_russian_with_early_reveals_that_fit_one_screen(new_tablet, rounds):
    tablet = new_tablet(language="ru").open()
    start(tablet, 12)
    play_until(tablet, "reveal")
    assert tablet.page.evaluate("document.documentElement.scrollHeight") == 768
    if rounds < 12:
        for tap in (("menu",), ("ask", "end:"), ("agree",)):
            tablet.tap(*tap)
    play_until(tablet, "final")
    result = report(tablet)
    assert len({round_["operator"] for round_ in result["rounds"]}) == rounds
    assert (result["totals"], result["winners"]) == ([300 * rounds] * 12, list(range(12)))
    assert "общая победа" in tablet.text.lower()


def test_first_private_screen_is_three_taps_away_and_a_reload_keeps_deal_draft_and_time(new_tablet):
    tablet = new_tablet().open()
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


def test_a_bad_name_gets_a_message_by_its_field_and_the_party_is_remembered(new_tablet):
    tablet = new_tablet().open()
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


def test_crews_in_brisk_tempo_and_a_seat_that_leaves_and_comes_back(new_tablet):
    tablet = new_tablet().open()
    tablet.set_up(GAME, 12)
    assert "About 169 min" in tablet.text
    tablet.tap("quicken")
    assert "About 29 min" in tablet.text
    tablet.tap("start")
    assert [len(player.names) for player in tablet.match(GAME).players] == [2] * 6
    play_turn(tablet)
    assert "Time to think" in tablet.text
    tablet.wait(20_000)
    tablet.tap("lift")
    leaver = int(tablet.seat)
    assert tablet.page.inner_text("[role=timer]") == "15"

    for kind in ("leave", "return"):
        tablet.tap("menu")
        tablet.tap("ask", f"{kind}:{leaver}")
        tablet.tap("agree")
    play_until(tablet, "reveal")
    assert "Away" in tablet.text
    play_turn(tablet)
    play_until(tablet, "reveal")
    totals = tablet.match(GAME).state.totals
    assert totals == tuple(300 if seat == leaver else 600 for seat in range(6))


def test_one_person_with_bots_sees_no_curtain_then_the_debrief_and_the_replay(new_tablet):
    tablet = new_tablet().open()
    tablet.set_up(GAME, 1)
    tablet.tap("fill")
    tablet.tap("start")
    while tablet.screen != "final":
        assert not tablet.has("lift")
        play_turn(tablet)
    tablet.tap("tab")
    tablet.tap("tab", "debrief:3")
    assert "360" in tablet.text
    tablet.tap("home")
    tablet.tap("archive")
    tablet.tap("watch")
    assert tablet.page.is_visible(".race")
    tablet.tap("step", 0)
    with tablet.page.expect_download() as download:
        tablet.tap("report")
    operator = json.loads(download.value.path().read_bytes())["rounds"][0]["operator"]
    assert not tablet.page.is_visible(".route")
    tablet.page.select_option("#viewpoint", str(operator))
    assert tablet.page.is_visible(".route")


def test_the_practice_teaches_both_roles_and_saves_no_game(new_tablet):
    tablet = new_tablet().open()
    tablet.tap("practise", GAME)
    taught = set()
    while (screen := tablet.screen) != "practised":
        if screen in ("analyst", "operator"):
            assert tablet.page.is_visible(".coach")
            taught.add(screen)
        if screen == "analyst":
            enter(tablet, range(4))
        elif screen == "operator":
            tablet.tap("packet", 0)
            tablet.tap("confirm")
        else:
            tablet.wait(4000)
            for action in ("pass", "reveal", "continue"):
                if tablet.screen == screen and tablet.has(action):
                    tablet.tap(action)
    assert taught == {"analyst", "operator"}
    assert tablet.stored(f"save.{GAME}") is None


def test_own_words_from_a_windows_file_are_previewed_kept_and_dealt(new_tablet):
    words = [f"слово {letter}" for letter in "абвгдежзиклмнопрстуфхцчш"]
    text = "\r\n".join(f"{number}. {word}" for number, word in enumerate([*words, "СЛОВО А"], 1))
    tablet = new_tablet().open()
    tablet.set_up(GAME)
    tablet.tap("words")
    tablet.type("list-text", None, "one, two; three")
    assert "Too few different words: 3" in tablet.text
    file = {"name": "list.txt", "mimeType": "text/plain", "buffer": text.encode("cp1251")}
    tablet.page.set_input_files("[data-action=list-file]", file)
    tablet.page.wait_for_selector(".file-question")
    tablet.tap("use-file", "replace")
    assert tablet.page.locator(".word-cloud li").all_inner_texts() == words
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


def test_cards_are_dragged_to_places_and_a_card_in_the_air_goes_with_the_screen(new_tablet):
    tablet = new_tablet().open()
    start(tablet)
    play_turn(tablet)
    tablet.tap("lift")
    drag(tablet, ("card", 4), 3)
    drag(tablet, ("card", 2), 1)
    assert placed(tablet) == (2, 4)
    drag(tablet, ("slot", 3), 1)
    tablet.tap("card", 0)
    assert placed(tablet) == (0, 4, 2)

    drag(tablet, ("card", 5), 2, let_go=False)
    assert tablet.page.locator(".dragged").count() == 1
    tablet.hide()
    assert (tablet.seat, tablet.page.locator(".dragged").count()) == (None, 0)
