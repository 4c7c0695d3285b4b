"""Opening a room, claiming a name, and leaving."""

import pytest

from app.tablets import export, go
from room.playing import CONTACT, PULSE, Forger, analysing, started
from signaltable.room import typed_code
from tools.headless import HeadlessApp
from tools.headless_room import Board, HeadlessPhone
from tools.network import SeededLibraries


def names(board):
    return [person.name for person in board.party.people]


def test_a_site_without_a_relay_offers_no_phones():
    app = HeadlessApp()
    for tap in (("setup", PULSE), ("main-game",), *[("add", "")] * 8, ("menu",)):
        app.tap(*tap)
        assert "phones" not in dict(app.controls())
    app.send("phones")
    assert app.shell.rooms.room is None


def test_nothing_connects_until_the_host_opens_a_room():
    board = Board().start(PULSE)
    board.wait(5000)
    assert (board.network.sent, board.port.is_subscribed) == ([], False)


def test_a_long_game_is_offered_phones_before_crews_and_the_estimate_counts_the_mix():
    board = go(go(Board(), "setup", PULSE), "main-game")
    for _ in range(8):
        board.tap("add", "")
    offers = [action for action, _ in board.controls() if action in ("phones", "quicken")]
    assert offers[:2] == ["phones", "quicken"]
    board.tap("phones")
    estimates = [board.setup(PULSE).minutes]
    for person in board.party.people:
        board.scan().tap("claim", person.id)
        estimates.append(board.setup(PULSE).minutes)
    assert estimates == sorted(estimates, reverse=True)
    assert (estimates[0], estimates[-1] <= 35, "quicken" in dict(board.controls())) == (169, True, False)


def test_a_guest_taps_or_types_a_name_and_is_in_with_a_language_of_their_own():
    board = Board().invite(PULSE, 4, phones=1)
    assert 'data-join="https://example.test/#room=' in board.html
    assert "start" in dict(board.controls())
    phone = board.scan()
    for tap in (("language", "ru"), ("name", 0, " <b>Ann</b> "), ("claim", "")):
        phone.tap(*tap)
    assert (phone.screen, names(board)[1], "Вы в игре" in phone.html) == ("joined", "<b>Ann</b>", True)
    for page in (board.html, phone.html, board.scan().html):
        assert ("<b>Ann" in page, "&lt;b&gt;Ann" in page) == (False, True)
    assert "2 phones connected" in board.html


@pytest.mark.parametrize(
    ("name", "message"), [("x" * 25, "at most 24"), ("a\x00", "cannot be shown"), ("Ann", "party is full")]
)
def test_a_name_that_will_not_do_is_explained(name, message):
    board = Board().invite(PULSE, 12 if name == "Ann" else 4)
    phone, before = board.scan(), names(board)
    phone.tap("name", content=name)
    phone.tap("claim", "")
    assert (message in phone.html, names(board)) == (True, before)


@pytest.mark.parametrize("why", ["the match has begun", "the seat has a phone"])
@pytest.mark.parametrize("answer", ["allow", "refuse"])
def test_a_claim_needs_a_tap_on_the_tablet(why, answer):
    board = Board().invite(PULSE, 4, phones=int(why == "the seat has a phone"))
    if why == "the match has begun":
        board.tap("start")
    phone = board.scan()
    phone.tap("claim", board.party.people[0].id)
    assert (phone.screen, phone.model.lobby.you) == ("asking", None)
    board.tap(answer)
    holders = [each for each in board.phones if each.model.lobby.you]
    assert holders == ([phone] if answer == "allow" else board.phones[:-1])


def test_a_claim_made_while_a_match_waits_does_not_open_its_secrets():
    board = Board().start(PULSE)
    go(board, "home").invite(PULSE, 4)
    go(board, "resume-game", PULSE)
    assert [phone.model.match.holder for phone in board.phones] == [None] * 4
    board.tap("to-phone", board.party.people[1].id)
    assert [phone.model.match.holder for phone in board.phones] == [None, 1, None, None]


def test_the_room_lasts_across_games_and_reloads_but_not_until_another_day():
    board = started().play()
    go(board, "rematch").reload()
    go(board, "setup", CONTACT).tap("start")
    board.wait(5000)
    assert [phone.screen for phone in board.phones] == ["aliens", "aliens", "earthling", "earthling"]
    board.time = board.network.time = 24 * 3600_000
    board.kill()
    assert (board.shell.rooms.room, board.port.is_subscribed) == (None, False)
    assert "room has expired" in board.html
    board.tap("forget-room")
    assert "room has expired" not in board.html


def test_a_room_in_use_does_not_expire():
    board = Board().invite(PULSE, 4, phones=1)
    link = board.room.model().link
    for hours in (17, 34):
        board.time = board.network.time = hours * 3600_000
        board.kill()
        board.wait(5000)
        assert (board.room.model().link, board.phones[0].screen) == (link, "joined")


def test_a_typed_code_refuses_the_link_of_another_room():
    board, other = (Board(seed=seed).invite(PULSE, 4, phones=0) for seed in (1, 2))
    code, television = board.room.model().invitation.code, board.scan("#join")
    libraries = SeededLibraries(board.network.rng)
    channel, wrong = typed_code.channel(code, libraries), Forger(other).link.fragment
    board.port.set_online(False)
    television.type_code(code)
    board.network.publish(channel.answers, libraries.seal(channel.key, wrong.encode()))
    board.port.set_online(True)
    board.wait(2000)
    assert (television.guest.fragment, television.screen) == (Forger(board).link.fragment, "join")


def test_a_room_opened_after_the_tablet_slept_for_days_outlasts_a_reload():
    board = Board()
    board.network.time = 72 * 3600_000  # The calendar went on, and the page's clock did not.
    link = board.invite(PULSE, 4, phones=0).room.model().link
    board.time = board.network.time
    board.kill()
    board.network.deliver()
    assert board.room.model().link == link


def test_the_host_can_put_another_of_the_computers_addresses_in_the_link():
    board = Board()
    board.port.sites = ("http://10.0.0.23:8000/", "http://192.168.122.1:8000/")
    first = board.invite(PULSE, 4, phones=0).room.model().invitation
    board.tap("next-site")
    board.reload()
    television = go(board, "setup", PULSE).scan()
    television.tap("watch")
    second = board.room.model().invitation
    assert (first.site, second.site, television.model.invitation) == (*board.port.sites, second)
    assert first.qr_code != second.qr_code


@pytest.mark.parametrize(("fault", "words"), [("wrong_password", "name or password"), ("insecure", "wss://")])
def test_a_relay_that_cannot_work_is_not_shown_as_a_network_fault(fault, words):
    board = Board().invite(PULSE, 4, phones=1)
    for device in (board, board.phones[0]):
        device.port.fault = fault
        device.port.set_online(False)
        assert words in device.html


def test_a_device_with_no_camera_joins_by_the_typed_code_and_stays_through_a_reload():
    board = Board().invite(PULSE, 4, phones=0)
    code, television = board.room.model().invitation.code, board.scan("#join")
    assert (len(code), f"{code[:5]} {code[5:]}" in board.html) == (10, True)
    television.type_code(code[:9])
    assert "ten Latin letters" in television.html
    television.type_code(code[::-1])
    board.wait(8000)
    assert "No room answers" in television.html
    television.type_code(f"{code[:5]}-{code[5:]} ".lower().replace("0", "o").replace("1", "l"))
    television.tap("watch")
    television.kill()
    board.wait(1000)
    assert television.screen == "waiting"
    seen = b"".join(topic.encode() + message for topic, message in board.network.sent)
    assert (code.encode() in seen, board.room.model().link[-20:].encode() in seen) == (False, False)


def test_a_guest_starts_in_the_tablets_theme_and_may_choose_another():
    board = Board().invite(PULSE, 4, phones=2)
    follower, chooser = board.phones
    assert follower.model.dark
    chooser.tap("room")
    chooser.send("dark", "on")
    go(board, "menu").tap("theme", "light")
    board.wait(1000)
    follower.kill()
    assert (follower.screen, follower.model.dark, chooser.model.dark) == ("connecting", False, True)


def test_a_closed_rooms_link_is_dead_and_its_game_goes_on_on_the_tablet():
    board, _, analysts = analysing()
    link = board.room.model().link
    for action in ("menu", "settings", "phones", "close-room", "agree", "phones"):
        board.tap(action)
    analysts[0].kill()
    board.phones.append(HeadlessPhone(board, link))
    board.wait(8000)
    assert [phone.screen for phone in board.phones] == ["closed"] * 4 + ["no_tablet"]
    for action in ("back", "back", "back", "lift"):
        board.tap(action)
    assert board.screen == "analyst"


def test_no_file_holds_a_key_even_after_the_room_was_damaged():
    board = started()
    members = board.room.members
    keys = [members.secret, members.token, members.name, *(phone.key for phone in members.phones)]
    files = [export(board)]
    board.shell.fail("Error")
    for _ in range(2):
        board.tap("export")
    board.storage.texts["signaltable.room"] += "x"
    board.kill()
    go(board, "phones")
    files += [board.downloads[-1], export(board)]
    assert [key for key in keys for file in files if key in file] == []


def test_a_link_that_was_cut_short_and_libraries_that_fail_are_explained():
    board = Board().invite(PULSE, 4, phones=0)
    assert HeadlessPhone(board, board.room.model().link[:-3]).screen == "bad_link"
    board.port.can_load = False
    board.kill()
    go(board, "setup", PULSE)
    assert "did not load" in board.html


def test_different_versions_say_so_and_look_for_an_update():
    board = Board().invite(PULSE, 4, phones=1)
    phone = board.phones[0]
    phone.port.app_version = "2"
    phone.kill()
    board.wait(3000)
    assert (phone.screen, "another version" in board.html) == ("other_version", True)
    assert (phone.port.updates_sought, board.port.updates_sought) == (1, 1)
    board.wait(30_000)
    assert phone.port.updates_sought == 2
    phone.port.app_version = "1"
    phone.kill()
    board.wait(3000)
    assert (phone.screen, "another version" in board.html) == ("joined", False)
