"""What a device with the link, or the relay itself, can and cannot do."""

from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

from room.playing import CONTACT, PULSE, Forger, analysing, attempt, started
from signaltable import games
from signaltable.core.actions import DealAgain, EndEarly, HandToBot, Leave
from signaltable.core.players import Strength
from signaltable.games.first_contact import actions as contact
from signaltable.games.pulse_trail import actions as pulse
from signaltable.room.gate import MOST_DEVICES
from signaltable.room.messages import Act, Claim
from signaltable.room.updates import Snapshots
from tools.network import SeededLibraries


@pytest.mark.parametrize("phones", [None, 2])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", games.REGISTER)
def test_a_device_is_sent_the_same_whatever_it_may_not_know(name, seed, phones):
    """Every update is made of a snapshot and a clock."""
    board, rng, changed = started(name, 4 + seed, phones, seed=seed), Random(seed), 0
    redraw = import_module(f"{name}.secrets_of_{name}").redraw
    seats = {"a spectator": None} | {phone.key: seat for seat, phone in enumerate(board.room.members.phones)}

    def sent(key):
        snapshot, time_left = Snapshots(board.shell.context, board.room.members).of(key)
        return snapshot.changes(None, {}), time_left

    for _ in range(2):  # a mission can be lost in three moves
        while not board.play(1).match.over:
            runner, match = board.open_match._runner, board.match
            for key, seat in seats.items():
                seat = seat if match.game.phones else None
                real, twin = sent(key), replace(match, state=redraw(match.state, seat, rng))
                runner.match, changed = twin, changed + (twin != match)
                assert sent(key) == real
                runner.match = match
        if changed > 20:
            break
        board.settle()
        board.send("rematch")
    assert changed > 20


@pytest.mark.parametrize("phones", [6, 5], ids=["all on phones", "one on the tablet"])
@pytest.mark.parametrize("right", [True, False])
def test_nobody_is_told_that_an_analyst_has_confirmed_or_solved(phones, right):
    board = started(PULSE, 6, phones)
    board.scan().tap("watch")
    while board.match.state.phase != "attempt" or board.match.state.round.operator == 5:
        board.play(1)
    board.wait(1000)
    analysts = [board.phones[seat] for seat in board.match.state.analysts if seat < phones]
    for phone in analysts[: 4 if phones == 5 else -1]:
        others = [each for each in board.phones if each is not phone]
        before, sent = [board.html, *(each.model for each in others)], len(board.network.sent)
        attempt(board, phone, right and phone is not analysts[0])
        assert [board.html, *(each.model for each in others)] == before
        assert len(board.network.sent) == sent + 2


def test_the_relay_sees_no_name_card_or_secret_of_the_link():
    board, _, analysts = analysing()
    attempt(board, analysts[0])
    seen = b"".join(topic.encode() + message for topic, message in board.network.sent)
    link = Forger(board).link
    secrets = [link.tablet, link.token, link.token.hex().encode(), b"Panda", b'"route"']
    assert [each for each in secrets if each in seen] == []


def test_a_player_cannot_read_what_another_is_sent():
    board, operator, analysts = analysing()
    spy, victim = Forger(board, analysts[0]), Forger(board, operator)
    sealed = [
        message for topic, message in board.network.sent if topic == victim.link.to_device(victim.public)
    ]
    assert all(victim.updates())
    assert {spy.libraries.unseal(spy.shared, message) for message in sealed} == {None}


def test_a_phone_can_make_no_move_but_its_own():
    board, _, analysts = analysing()
    state, forger = board.match.state, Forger(board, analysts[0])
    own, other = state.analysts[:2]
    route, log = state.round.route, board.match.log
    for key in (state.key_of(own), state.key_of(other), state.key_of(None)):
        for action in (
            pulse.Enter(key, other, route),
            pulse.Pass(key, other, route),
            pulse.TimeOut(key),
            pulse.Publish(key, 0),
            pulse.Deal(key, state.round.panel, route),
            pulse.Order((0, 1, 2, 3)),
            EndEarly(key),
            DealAgain(key),
            Leave(key, other),
            HandToBot(key, other, Strength.SKILLED),
        ):
            board.wait(100)
            forger.act(action)
            assert (board.match.log, forger.updates()[-1]["handled"]) == (log, forger.number)
    forger.act(pulse.Enter(state.key_of(own), own, route))
    assert board.match.state.round.solved == {own: 0}


def test_a_phone_cannot_ask_answer_vote_or_take_notes_for_another():
    board = started(CONTACT, 5)
    forger = Forger(board, board.phones[3])
    while (state := board.match.state).phase != "open":
        log, trait = board.match.log, state.deal.language[0]
        actions = [contact.Look(state.key, 2), contact.CallOff(state.key), contact.Withdraw(state.key)]
        actions += [contact.Answer(state.key, trait), contact.Send(state.key, (contact.Word(trait),))]
        actions += [contact.Ask(state.key, (1,))] * (state.mover != 3)
        for key in (state.key, state.vote_key(2), state.notes_key(2)):
            actions += [contact.Vote(key, 0), contact.Pin(key, 0, trait)]
        for action in actions:
            board.wait(100)
            forger.act(action)
            assert (board.match.log, forger.updates()[-1]["handled"]) == (log, forger.number)
        board.play(1)


def test_a_spectator_and_a_removed_phone_can_do_nothing_and_the_latter_sees_nothing():
    board, _, analysts = analysing()
    state = board.match.state
    seat, removed, spectator = state.analysts[0], analysts[0], Forger(board)
    for tap in (("menu",), ("settings",), ("phones",), ("remove-phone", board.party.people[seat].id)):
        board.tap(*tap)
    assert (removed.model.match, "was removed" in removed.html) == (None, True)
    spectator.publish(spectator.ping())
    for forger in (spectator, Forger(board, removed)):
        forger.act(pulse.Enter(state.key_of(seat), seat, state.round.route))
    assert board.match.state == state


def test_a_forged_message_changes_nothing():
    board, _, analysts = analysing()
    state, victim, forger = board.match.state, Forger(board, analysts[0]), Forger(board)
    seat = state.analysts[0]
    move = Act(
        board.shell.context.open_match.recorder.header.id,
        {"is": "Enter", "turn": state.key_of(seat), "seat": seat, "route": [0, 1, 2, 3]},
    )
    real, sent = victim.ping(move), len(board.network.sent)
    forgeries = [
        victim.public + forger.ping(move)[32:],
        real[:-1] + bytes([real[-1] ^ 1]),
        victim.ping(move, token="00" * 16),
        forger.ping(Claim(name="Eve"), token=""),
    ]
    for message in forgeries:
        forger.publish(message)
    assert (board.match.state, len(board.network.sent)) == (state, sent + len(forgeries))
    forger.publish(real)
    assert board.match.state != state


@pytest.mark.parametrize("after_reload", [False, True])
def test_a_replay_of_everything_ever_sent_changes_nothing(after_reload):
    board = started(CONTACT, 2)
    alien, earthling = board.phones
    for phone, tap in ((earthling, "cell"), (earthling, "confirm"), (alien, "trait"), (alien, "confirm")):
        phone.tap(tap)
    for tap in ("sign", "pin", "sign", "unpin"):
        earthling.tap(tap)
    recorded = list(board.network.sent)
    if after_reload:
        board.kill()
        earthling.kill()
        board.wait(5000)
    before = board.match, board.room.members, board.room.model(), alien.model, earthling.model
    for topic, message in recorded * 3:
        board.network.publish(topic, message)
        board.network.deliver()
        assert (board.match, board.room.members, board.room.model(), alien.model, earthling.model) == before


def test_a_recording_makes_no_phone_look_connected_and_no_tablet_look_alive():
    board = started()
    recorded = list(board.network.sent)
    gone = board.phones[0]
    gone.asleep = True
    board.kill()
    board.wait(8000)
    for topic, message in recorded:
        board.network.publish(topic, message)
    board.network.deliver()
    assert (board.room.model().phones[0].connected, gone.model.match) == (False, None)


@pytest.mark.parametrize(
    "plain",
    [b"", b"\xff\xfe", b"null", b"[" * 60_000, b'{"stamp":1e999}', b"9" * 9000],
    ids=lambda plain: repr(plain[:9]),
)
def test_garbage_is_dropped_sealed_or_not(plain):
    board, _, analysts = analysing()
    forger, state = Forger(board, analysts[1]), board.match.state
    for message in (plain, forger.public + plain, bytes(32) + plain, forger.seal(plain)):
        forger.publish(message)
    for request in (
        Act("", None),
        Act(board.shell.context.open_match.recorder.header.id, [{"is": 1}]),
        Claim("nobody"),
        7,
    ):
        forger.publish(forger.ping(request))
    assert board.match.state == state
    attempt(board, analysts[0])
    assert analysts[0].screen == "analyst-waiting"


@pytest.fixture
def calls(monkeypatch):
    """The names of the costly operations done, in order."""
    made = []
    for name in ("shared_key", "unseal"):
        real = getattr(SeededLibraries, name)
        monkeypatch.setattr(
            SeededLibraries, name, lambda *all, name=name, real=real: made.append(name) or real(*all)
        )
    return made


def test_a_message_over_64_kb_is_dropped_unread(calls):
    board, _, analysts = analysing()
    forger = Forger(board, analysts[0])
    message = forger.ping(Claim(name="x" * 64 * 1024))
    calls.clear()
    forger.publish(message)
    assert calls == []


def test_a_flood_costs_little_and_play_goes_on(calls):
    board, _, analysts = analysing()
    member, rng = Forger(board, analysts[1]), Random(1)
    flood = [*(member.ping() for _ in range(300)), *(rng.randbytes(600) for _ in range(1000))]
    sent = len(board.network.sent)
    calls.clear()
    for message in flood:
        member.publish(message)
    assert calls.count("shared_key") <= MOST_DEVICES
    assert len(board.network.sent) - sent - len(flood) <= 30
    attempt(board, analysts[0])
    assert analysts[0].screen == "analyst-waiting"


def test_the_forty_first_device_is_refused_until_another_leaves():
    board = started(PULSE, 4, None, ("tempo", "relaxed"))
    for _ in range(MOST_DEVICES - 3):
        board.scan()
        board.wait(200)
    assert [phone.screen for phone in board.phones[-2:]] == ["join", "full"]
    board.phones[0].asleep = board.phones[10].asleep = True
    board.wait(12_000)
    assert (board.phones[-1].screen, board.scan().screen, board.scan().screen) == ("join", "join", "full")
    board.phones[0].asleep = False
    board.wait(2000)
    assert board.phones[0].model.match.holder == 0


def test_phones_that_asked_for_a_name_and_went_away_take_no_place():
    board = started(PULSE, 4, None, ("tempo", "relaxed"))
    for _ in range(3):
        for _ in range(MOST_DEVICES - 4):
            board.scan().send("claim", board.party.people[0].id)
        assert board.phones[-1].screen == "asking"
        for phone in board.phones[4:]:
            phone.port.close()
        del board.phones[4:]
        board.wait(10_000)
    assert len(board.room.members.phones) < 3 * (MOST_DEVICES - 4)


def test_a_key_has_one_spelling():
    board = started()
    forger = Forger(board)
    message = forger.ping()
    forger.publish(message[:31] + bytes([message[31] | 0x80]) + message[32:])
    assert board.network.sent[-1][0] == forger.link.to_tablet
    forger.publish(message)
    assert board.network.sent[-1][0] == forger.link.to_device(forger.public)
