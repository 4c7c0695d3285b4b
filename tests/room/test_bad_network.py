"""Whole games over a network that drops, repeats, delays and reorders, while any device may restart."""

from collections import Counter
from random import Random

import pytest

from app.tablets import go, until
from room.playing import CONTACT, OPEN_TABLE, PULSE, WITH_PHONES, invited, started, taps_for
from signaltable import games
from signaltable.core import codec
from signaltable.core.players import Strength
from signaltable.core.turns import Tap
from signaltable.room.guest import Guest
from signaltable.room.messages import Act
from signaltable.storage import saves
from tools.network import Weather


def set_up(name, seed, rng):
    """Every size of party in turn; any number of phones; sometimes bots, crews or another tempo."""
    seated_as = games.base(name) if games.load(name).campaign else name
    sizes = [size for size in games.load(seated_as).player_counts if size > 1]
    size = sizes[seed % len(sizes)]
    board = invited(name, size, rng.choice([size, size, *range(1, size + 1)]), seed)
    for place in range(len(board.phones), size):
        if rng.random() < 0.3:
            board.send("person", place)
            board.send("played-by", Strength.SKILLED)
    if name == PULSE:
        board.send("tempo", rng.choice(["classic", "classic", "brisk", "relaxed"]))
        board.send("crews", size - (size > 4 and rng.random() < 0.2))
    if name == OPEN_TABLE:
        board.send("form", rng.choice(["together", "teams"]))
        board.send(rng.choice(["opinions", "opinions", "facts-only"]))
    board.scan().send("watch")
    board.send("start")
    return board


def make_trouble(board, rng):
    phone, roll = rng.choice(board.phones), rng.random()
    if roll < 0.03:
        phone.kill()
    elif roll < 0.04:
        board.kill()
    elif roll < 0.06:
        phone.port.set_online(False)
    elif roll < 0.065:
        board.port.set_online(False)
    elif roll < 0.08:
        board.send(rng.choice(["to-tablet", "to-phone", "to-phone"]), rng.choice(board.party.people).id)
    elif roll < 0.3:
        for port in board.network.ports:
            if not port.is_online:
                port.set_online(True)


def play_on_the_tablet(board, rng):
    """Return what was logged."""
    before, model = len(board.match.log), board.model()
    if not board.match.game.phones:
        return board.play(1).match.log[before:]
    taps = [("lift", "")] if model.seat is None and model.status.seat is not None else None
    for action, arg in taps or taps_for(model, board.match.state, rng):
        board.shell.tap(Tap(action, str(arg)))
    return board.match.log[before:]


def play(name, seed, monkeypatch):
    rng, answers = Random(seed), Counter()
    handled = Guest._handled

    def record(guest, request, denial):
        if isinstance(request, Act):
            answers[codec.read_tagged(games.load(name).actions)(request.action)] += denial is None
        handled(guest, request, denial)

    monkeypatch.setattr(Guest, "_handled", record)
    board, on_tablet = set_up(name, seed, rng), Counter()
    board.network.weather = Weather(drop=0.15, repeat=0.15, longest_delay=4000)
    for _ in range(5000):
        if board.match.over:
            break
        board.wait(rng.choice([200, 700, 1500]))
        make_trouble(board, rng)
        for phone in board.phones:
            model = phone.model
            if model.match and model.match.holder is not None and not model.sending and rng.random() < 0.7:
                for tap in taps_for(model.match, board.match.state, rng):
                    phone.send(*tap)
        if rng.random() < 0.8 and not board.match.over:
            on_tablet.update(play_on_the_tablet(board, rng))

    board.network.weather = Weather()
    for port in board.network.ports:
        port.set_online(True)
    board.wait(10_000)
    saved = saves.read(board.storage.texts[f"signaltable.save.{name}"]).match  # which checks every rule
    assert (saved.turn, saved) == (None, board.match)
    logged = Counter(saved.log) - on_tablet
    assert {action: logged[action] for action in answers} == dict(answers)
    assert all(phone.model.match.players == board.match.players_now for phone in board.phones)
    assert all(phone.screen in (board.screen, "final", "delivery", "join") for phone in board.phones)
    return answers.total()


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize("name", games.REGISTER)
def test_a_game_ends_with_every_acknowledged_move_saved_once(name, seed, monkeypatch):
    assert bool(play(name, seed, monkeypatch)) == (name in WITH_PHONES)


@pytest.mark.long
@pytest.mark.parametrize("first", range(0, 200, 20))
@pytest.mark.parametrize("name", games.REGISTER)
def test_two_hundred_games_of_each_kind(name, first):
    moves = 0
    for seed in range(first, first + 20):
        with pytest.MonkeyPatch.context() as monkeypatch:
            moves += play(name, seed, monkeypatch)
    fewest = 100 if name == OPEN_TABLE else 200  # at an open table the phones have few moves
    assert moves > fewest if name in WITH_PHONES else moves == 0


def play_on(board, rng, is_done, lost=None):
    """Over a bad network, with every phone but the lost one."""
    board.network.weather = Weather(drop=0.15, repeat=0.15, longest_delay=2000)
    for _ in range(2000):
        if is_done():
            return
        for phone in board.phones:
            model = phone.model
            if phone is not lost and model.match and model.match.holder is not None and not model.sending:
                for tap in taps_for(model.match, board.match.state, rng):
                    phone.send(*tap)
                if is_done():
                    return
        if board.match.game.name == OPEN_TABLE and board.tablet.turn.actor is None:
            play_on_the_tablet(board, rng)
        board.wait(700)
    pytest.fail(f"stuck in {board.match.state.phase}")


PHASES = {
    PULSE: ("choose", "attempt", "gather", "reveal"),
    OPEN_TABLE: ("opine", "choose"),  # the table plays the others
    CONTACT: ("question", "answer", "message", "vote", "open"),
}


@pytest.mark.parametrize(("name", "phase"), [(name, phase) for name in WITH_PHONES for phase in PHASES[name]])
def test_a_phone_lost_at_any_point_of_a_round_is_named_and_keeps_its_turn(name, phase):
    board, rng = until(started(name), lambda state: state.phase == phase), Random(1)
    seat = board.match.turn.actor or 0
    phone, turns = board.phones[seat], [turn.key for turn in board.match.turns if turn.actor == seat]
    phone.port.is_online = False
    end = board.time + 100_000
    play_on(board, rng, lambda: board.time > end, lost=phone)
    assert ("to-tablet", board.party.people[seat].id) in board.controls()
    assert set(turns) <= {turn.key for turn in board.match.turns}
    phone.port.set_online(True)
    waited_at = len(board.match.log)
    play_on(board, rng, lambda: len(board.match.log) > waited_at + 8)


@pytest.mark.parametrize("name", WITH_PHONES)
def test_a_board_reopened_before_its_guests_waits_and_a_latecomer_plays_the_rematch(name):
    board, rng = started(name), Random(2)
    play_on(board, rng, lambda: len(board.match.log) > 6)
    for phone in board.phones:
        phone.port.close()
    board.reload()
    log = board.match.log
    board.wait(120_000)
    assert board.match.log == log
    for phone in board.phones:
        phone.kill()
    late = board.scan()
    play_on(board, rng, lambda: late.screen == "join")
    late.tap("name", content="Ann")
    late.tap("claim", "")
    play_on(board, rng, lambda: "allow" in dict(board.controls()))
    board.tap("allow")
    play_on(board, rng, lambda: len(board.match.log) > len(log) + 3)
    go(board.play(), "rematch")
    play_on(board, rng, lambda: late.model.match and late.model.match.holder == 4)
