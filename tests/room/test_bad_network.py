"""Whole games over a network that drops, repeats, delays and reorders, while any device may restart."""

from collections import Counter
from random import Random

import pytest

from room.playing import PULSE, taps_for
from signaltable import games
from signaltable.core import codec
from signaltable.core.players import Strength
from signaltable.core.turns import Tap
from signaltable.room.guest import Guest
from signaltable.room.messages import Act
from signaltable.storage import saves
from tools.headless_room import Board
from tools.network import Weather


def set_up(name, seed, rng):
    """Every size in turn; any number of phones; sometimes bots, crews or another tempo."""
    sizes = games.load(name).player_counts
    size = sizes[seed % len(sizes)]
    board = Board(seed=seed).invite(name, size, rng.choice([size, size, *range(1, size + 1)]))
    for place in range(len(board.phones), size):
        if rng.random() < 0.3:
            board.send("person", place)
            board.send("played-by", Strength.SKILLED)
    if name == PULSE:
        board.send("tempo", rng.choice(["classic", "classic", "brisk", "relaxed"]))
        board.send("crews", size - (size > 4 and rng.random() < 0.2))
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
        if board.session.over:
            break
        board.wait(rng.choice([200, 700, 1500]))
        make_trouble(board, rng)
        for phone in board.phones:
            model = phone.model
            if model.match and model.match.holder is not None and not model.sending and rng.random() < 0.7:
                for tap in taps_for(model.match, board.match.state, rng):
                    phone.send(*tap)
        if rng.random() < 0.8 and not board.session.over:
            on_tablet.update(play_on_the_tablet(board, rng))

    board.network.weather = Weather()
    for port in board.network.ports:
        port.set_online(True)
    board.wait(10_000)
    saved = saves.read(board.storage.texts[f"signaltable.save.{name}"]).match  # which checks every rule
    assert (saved.turn, saved) == (None, board.match)
    logged = Counter(saved.log) - on_tablet
    assert {action: logged[action] for action in answers} == dict(answers)
    assert all(phone.model.match.view.players == board.session.players for phone in board.phones)
    assert all(phone.screen in ("final", "last-delivery", "join") for phone in board.phones)
    return answers.total()


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_ends_with_every_acknowledged_move_saved_once(name, seed, monkeypatch):
    assert play(name, seed, monkeypatch)


@pytest.mark.long
@pytest.mark.parametrize("first", range(0, 200, 20))
@pytest.mark.parametrize("name", games.NAMES)
def test_two_hundred_games_of_each_kind(name, first):
    moves = 0
    for seed in range(first, first + 20):
        with pytest.MonkeyPatch.context() as monkeypatch:
            moves += play(name, seed, monkeypatch)
    assert moves > 200
