"""Both games with phones, on a plain-http name."""

import re
import ssl
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from e2e import engines, pulse_player
from e2e.matches import end_early, play_turn, start
from e2e.rooms import Aedes, BareClient, Device, Room, mosquitto
from signaltable.core.players import AVATARS
from signaltable.hosting import relay_site
from signaltable.hosting.server import Server
from signaltable.session.tablet import STAGED_FOR
from signaltable.ui.people import default_name
from tools.build.site import build
from tools.project import ROOT

PULSE, CONTACT = "pulse_trail", "first_contact"
NAMES = [default_name(avatar) for avatar in AVATARS]


@pytest.fixture(scope="module")
def site_with_relay():
    return build(with_relay=True)


@pytest.fixture
def room_at(browser, site_with_relay):
    @contextmanager
    def room(port, host="tablet.test", account=""):
        site = relay_site.pointed_at(site_with_relay, f"ws://{account}{relay_site.SAME_HOST}:{port}")
        with Server(site).in_background() as server, Room(browser, server.url(host)) as made:
            yield made
            assert made.errors == []

    return room


def self_signed(folder):
    certificate, key = folder / "fullchain.pem", folder / "privkey.pem"
    request = "openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    return certificate, key


def enter(phone, route):
    pulse_player.enter(phone.shows("analyst"), route)


def test_a_pulse_trail_round_with_three_phones_and_a_seat_on_the_tablet(room_at):
    with Aedes() as relay, room_at(relay.port) as room:
        tablet = room.tablet
        assert tablet.page.evaluate("[isSecureContext, 'nacl' in window]") == [False, False]
        room.open(PULSE, 4)
        phones = [
            room.join(name, language) for name, language in zip(NAMES, ("en", "ru", "en"), strict=False)
        ]
        assert (
            "3 phones connected" in tablet.sees(".room-count:has-text('3')").text,
            "Вы в игре" in phones[1].text,
        ) == (True, True)
        tablet.tap("start")
        state = tablet.match(PULSE).state
        route, operator = state.round.route, state.round.operator
        analysts = [phone for seat, phone in enumerate(phones) if seat != operator]

        for pulse, attempt in enumerate((pulse_player.wrong(route), route)):
            if operator == 3:
                pulse_player.play_turn(tablet)
            else:
                phones[operator].shows("operator").tap("packet", 1)
                phones[operator].tap_when_offered("confirm")
            first, *others = analysts
            if pulse == 0:
                first.shows("analyst").tap("card", attempt[0])
                first.reload()
                tablet.reload().sees("main:not(:has(.banner.warning))")
                room.wait(4000)
                assert pulse_player.placed(first.shows("analyst")) == attempt[:1]
            enter(first, attempt)
            assert first.shows("analyst-waiting").page.inner_text(".count b") == str(2 + 2 * pulse)
            for phone in others:
                enter(phone, attempt)
                phone.shows("analyst-waiting")
            if operator != 3:
                tablet.tap("lift")
                pulse_player.enter(tablet, attempt)
                tablet.wait(700)
                tablet.tap("pass")

        tablet.tap("reveal")
        for device in room.devices:
            assert device.sees("[data-screen=reveal]").text.count("+200") == 4


def test_a_first_contact_game_with_phones_and_a_spectator_outlasts_a_restart_of_the_relay(room_at):
    with Aedes() as relay, room_at(relay.port) as room:
        tablet = room.open(CONTACT, 3).tablet
        alien, *earthlings = phones = [room.join(name) for name in NAMES[1:4]]
        television = room.device(room.link, (1920, 1080)).shows("join")
        television.tap("watch")
        tablet.tap("start")

        for round_ in range(2):
            for earthling in earthlings:
                earthling.tap_when_offered("cell", 12)
                earthling.tap_when_offered("confirm")
                alien.tap_when_offered("trait")
                alien.tap_when_offered("confirm")
                alien.shows("aliens")
            if round_ == 0:
                relay.close()
                for device in room.devices[1:]:
                    device.shows("no_relay")
                assert "clocks are stopped" in tablet.sees(".banner.warning").text
                relay.start()
                tablet.sees("main:not(:has(.banner.warning))")
                for device in room.devices[1:]:
                    device.shows("connecting", "aliens", "earthling", "table")
                room.wait(4000)
            alien.tap_when_offered("trait")
            alien.tap_when_offered("confirm")
            television.sees(".task:has-text('Yet to vote: Panda, Frog')")
            state = tablet.match(CONTACT).state
            wanted = state.wanted(0)
            wrong = next(cell for cell in range(25) if cell not in (*wanted, *state.markers))
            for earthling, cell in zip(earthlings, (wanted[0], wrong if round_ else wanted[1]), strict=True):
                earthling.tap_when_offered("cell", cell)
            for earthling in reversed(earthlings):
                earthling.tap_when_offered("confirm")
            tablet.sees("[data-action=open]").tap("open")
            for device in (*phones, television):
                device.sees(".delivery .beamed")
            assert television.seat is None
            if round_ == 0:  # nobody taps Continue
                for _ in range(0, STAGED_FOR + 1, 1000):
                    room.wait(1000)

        assert tablet.match(CONTACT).state.scores == (3, 2, 1)
        assert "Delivered" in television.sees(".delivery").text
        tablet.tap("continue")
        for device in (*phones, television):
            assert "an alien has reached 3 items" in device.shows("final").text


def test_an_evening_with_a_typed_code_a_phone_lost_at_every_step_and_a_latecomer(room_at):
    with Aedes() as relay, room_at(relay.port) as room, BareClient(relay.port) as deaf:
        tablet = room.open(CONTACT, 2).tablet
        expect(tablet.page.locator(".qr-code")).to_be_in_viewport(ratio=1)
        tablet.page.evaluate("addEventListener('copy', () => window.copied = String(getSelection()))")
        tablet.tap("copy-link")
        assert (tablet.page.evaluate("copied"), "Copied" in tablet.text) == (room.link, True)

        guest = room.device(tablet.url, (1920, 1080))
        with guest.page.expect_navigation(wait_until="load"), guest.page.expect_event("load"):
            guest.tap("join-room")
        guest.ready().type("code", 0, tablet.page.inner_text(".room-code").lower())
        guest.page.keyboard.press("Enter")
        guest.shows("join").tap("watch")
        assert (guest.page.url, guest.attributes("html", "data-theme")) == (room.link, ["dark"])
        guest.reload().shows("waiting").page.mouse.click(900, 20)
        assert guest.spied("locks") == 1
        guest.tap("sound")
        alien, earthling = phones = [room.join(name) for name in NAMES[2:4]]

        # A client that has stopped reading, with more waiting for it than the sockets between can hold.
        deaf.subscribe(b"signaltable/#")
        with BareClient(relay.port) as filler:
            for _ in range(16):
                filler.publish(b"signaltable/filler", bytes(2**20))
        tablet.tap("start")

        for phone, choice in ((earthling, "cell"), (alien, "trait"), (alien, "trait"), (earthling, "cell")):
            phone.sees(f"[data-action={choice}]:enabled")
            log = tablet.match(CONTACT).log
            for _ in range(2):
                room.wait(4000, but=phone)
            tablet.sees(f".room-note:has-text('{NAMES[2 + phones.index(phone)]}')")
            assert tablet.match(CONTACT).log == log
            phone.wait(2000)
            tablet.sees("main:not(:has(.room-note))")
            phone.tap_when_offered(choice)
            phone.tap_when_offered("confirm")
        tablet.sees("[data-action=continue]")  # the opened vote is staged
        room.wait(1000)
        tablet.tap_when_offered("continue")
        earthling.page.wait_for_function("() => spied.vibrations === 3", polling=50)  # the next question
        assert [(phone.spied("vibrations"), phone.spied("tones")) for phone in phones] == [(2, 4), (3, 6)]
        assert (guest.spied("vibrations"), guest.spied("tones") > 0) == (0, True)

        log = tablet.match(CONTACT).log
        tablet.reload().sees("[data-action=resume]").wait(60_000)
        assert tablet.match(CONTACT).log == log
        for device in room.devices[1:]:
            device.wait(2000)
        tablet.sees("main:not(:has([data-action=resume]))")

        guest.sees("[data-action=room]").tap("room")
        guest.tap_when_offered("join")
        guest.shows("join").type("name", 0, "Ann")
        guest.page.keyboard.press("Enter")
        tablet.tap_when_offered("allow")
        guest.sees(".banner:has-text('can play the next')")
        end_early(tablet, CONTACT)
        tablet.tap("rematch", "")
        guest.sees("main[data-seat]")


def test_a_guest_with_an_older_version_updates_though_another_tab_is_open(browser, site_with_relay):
    def version(name, port):
        (built,) = re.findall(r'"build": "(\w+)"', site_with_relay["index.html"].decode())
        page = site_with_relay["index.html"].replace(
            f'"build": "{built}"'.encode(), f'"build": "{name}"'.encode()
        )
        return relay_site.pointed_at(site_with_relay | {"index.html": page}, f"ws://127.0.0.1:{port}")

    with (
        Aedes() as relay,
        Server(version("old", relay.port)).in_background() as server,
        browser.new_context() as phone,
    ):
        forgotten = phone.new_page()
        forgotten.goto(server.url())
        forgotten.wait_for_function("() => navigator.serviceWorker.controller", timeout=90_000)
        forgotten.click("[data-action=setup]")
        server.site = version("new", relay.port)
        with Room(browser, server.url()) as room:
            page = phone.new_page()
            page.goto(room.open(PULSE, 4).link)
            page.wait_for_selector("[data-screen=join]", timeout=60_000)
        assert forgotten.get_attribute("main", "data-screen") == "setup"


# As after a change of network: the open socket carries nothing more, and nothing closes it.
DEADEN_THE_SOCKET = """() => {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) { (window.dead ??= this) === this || send.call(this, data); };
}"""


def test_a_phone_replaces_a_socket_that_carries_nothing(room_at):
    with Aedes() as relay, room_at(relay.port) as room:
        phone = room.open(PULSE, 4).join(NAMES[0])
        phone.page.evaluate(DEADEN_THE_SOCKET)
        phone.wait(8000)
        phone.shows("no_tablet").page.wait_for_function("() => window.dead", polling=50)
        phone.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 11_000; }")
        phone.wait(2000)
        phone.shows("no_relay").wait(1000)
        phone.shows("joined")


def test_a_plain_relay_on_an_https_site_is_refused_with_the_cause(visitor, site_with_relay):
    with Server(relay_site.pointed_at(site_with_relay, "ws://tablet.test:9")).in_background() as server:
        page = visitor(service_workers="block")

        def from_the_server(route):
            route.fulfill(
                response=route.fetch(url=route.request.url.replace("https://tablet.test/", server.url()))
            )

        page.route("https://tablet.test/**", from_the_server)
        tablet = Device(page, "https://tablet.test/").open()
        tablet.set_up(PULSE)
        tablet.tap("phones")
        tablet.sees(".fault:has-text('wss://')")


@pytest.mark.long
def test_so_it_is_in_webkit_which_gives_no_cause_itself(playwright, site_with_relay, tmp_path):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(*self_signed(tmp_path))
    with Aedes() as relay, engines.webkit(playwright) as page:
        server = Server(relay_site.pointed_at(site_with_relay, f"ws://127.0.0.1:{relay.port}"))
        server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
        with server.in_background():
            tablet = Device(page, server.url().replace("http:", "https:")).open()
            tablet.set_up(PULSE)
            tablet.tap("phones")
            assert "wss://" in tablet.sees(".fault").text


def test_a_brokers_password_may_hold_any_character_and_a_wrong_one_is_named(room_at, tmp_path):
    subprocess.run(["mosquitto_passwd", "-c", "-b", tmp_path / "passwords", "ann", "p@ss#w$rd"], check=True)
    settings = f"listener 1883\nlistener 8884\nprotocol websockets\npassword_file {tmp_path}/passwords"
    with mosquitto(tmp_path, settings) as port:
        for password, shown in (("p@ss#w$rd", ".room-count"), ("wrong", ".fault:has-text('password')")):
            account = (
                relay_site.address(f"ws://ann:{password}@host").removeprefix("ws://").removesuffix("host")
            )
            with room_at(port, account=account) as room:
                room.tablet.set_up(PULSE)
                room.tablet.tap("phones")
                room.tablet.sees(shown)


def test_the_manuals_mosquitto_configuration_starts_and_takes_a_client(tmp_path):
    (settings,) = re.findall("```\n(listener.*?)```", (ROOT / "docs/phones.md").read_text(), re.DOTALL)
    certificate, _key = self_signed(tmp_path)
    tls = ssl.create_default_context(cafile=certificate)
    with (
        mosquitto(tmp_path, settings.replace("/path/to", str(tmp_path))) as port,
        BareClient(port, lambda plain: tls.wrap_socket(plain, server_hostname="localhost")) as client,
    ):
        assert client.is_accepted


def test_a_site_without_a_relay_asks_nothing_of_another_origin_and_loads_no_room(new_tablet, site):
    tablet, asked = new_tablet(f"{site}#room={'A' * 76}"), []
    tablet.page.on("request", lambda request: asked.append(request.url))
    tablet.page.on("websocket", lambda socket: asked.append(socket.url))
    tablet.open().set_up(PULSE, 12)
    assert not tablet.has("phones")
    tablet.tap("back")
    play_turn(start(tablet, PULSE), PULSE)
    own = (site, f"blob:{site}")
    assert [url for url in asked if not url.startswith(own) or "mqtt" in url or "nacl" in url] == []
    assert len(asked) > 5


@pytest.mark.long
def test_twelve_phones_use_every_deadline_through_mosquitto_and_finish_within_35_minutes(room_at, tmp_path):
    with mosquitto(tmp_path) as port, room_at(port) as room:
        tablet = room.open(PULSE, 12).tablet
        phones = [room.join(name) for name in NAMES[:12]]
        tablet.tap("start")
        while (state := tablet.match(PULSE).state).phase != "over":
            seconds = {"choose": 20, "attempt": 30, "gather": 3, "reveal": 15}[state.phase]
            last_moment = 100 if state.actors else 1
            for left in range(seconds * 1000 - last_moment, 0, -5000):
                room.wait(min(5000, left))
            if not state.actors:
                # The tablet's clock moves first, so a phone would count all of this step in the next turn.
                room.wait(last_moment)
            for seat in state.actors:
                phone, route = (
                    phones[seat].shows("operator", "analyst"),
                    pulse_player.wrong(state.round.route),
                )
                sending = [("packet", 0), ("confirm", "")]
                phone.click(
                    *(sending if state.phase == "choose" else pulse_player.taps_to_enter(phone, route))
                )
                phones[seat].shows("operator-waiting", "analyst-waiting")
        assert [len(pulse.attempts) for round_ in state.past for pulse in round_.pulses] == [11] * 36
        assert all(
            attempt.route for round_ in state.past for pulse in round_.pulses for attempt in pulse.attempts
        )
        assert 33 * 60 <= tablet.results()[0]["seconds"] <= 35 * 60


def test_a_phone_in_webkit(playwright, room_at):
    with Aedes() as relay, room_at(relay.port, "127.0.0.1") as room, engines.webkit(playwright) as page:
        tablet = room.open(CONTACT, 2).tablet
        phone = Device(page, room.link).open().shows("join")
        phone.tap("claim")
        phone.shows("joined")
        tablet.tap("start")
        play_turn(tablet, CONTACT)
        phone.reload().tap_when_offered("trait")
        phone.tap_when_offered("confirm")
        tablet.sees("[id^=stage-answer]")
        assert (tablet.match(CONTACT).state.phase, phone.errors) == ("message", [])
