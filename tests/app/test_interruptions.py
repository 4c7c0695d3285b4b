"""Finishing and importing, with the app killed or the storage filled at every write."""

import json
from contextlib import suppress
from functools import cache
from itertools import count

import pytest

from app.tablets import export, fixture, go, keep, named, parked, replays, reset_wins, take, winners, wins
from signaltable import games
from signaltable.storage import past_games
from signaltable.storage.backend import StorageError
from tools.headless import FakeStorage, HeadlessApp

GAME = "pulse_trail"
TROUBLES = ["killed", "full", "full for that key"]


class Killed(BaseException):
    pass


class Troubled(FakeStorage):
    """Works until `writes` more writes have been made."""

    def __init__(self, texts, trouble):
        super().__init__(texts)
        self.trouble, self.writes, self.struck = trouble, None, None

    def set(self, key, text):
        if self._has_struck(key) and self.trouble in ("full", "full for that key" * (key == self.struck)):
            raise StorageError("full")
        super().set(key, text)

    def remove(self, key):
        self._has_struck(key)
        super().remove(key)

    def _has_struck(self, key):
        if self.writes is None:
            return False
        self.writes -= 1
        if self.writes < 0:
            self.struck = self.struck or key
            if self.trouble == "killed":
                raise Killed
        return self.writes < 0


def at_every_write(texts, trouble, act):
    """Yield the app, restarted with room, after the trouble has struck at each write of `act` in turn."""
    for writes in count():
        app = HeadlessApp(Troubled(texts, trouble), seed=5)
        app.settle()
        app.storage.writes = writes
        try:
            act(app)
        except Killed:
            assert trouble == "killed"
        if not app.storage.struck:
            assert writes > 3
            return
        app.storage.writes = None
        app.kill()
        yield app


@cache
def before_the_last_move(game):
    """The storage then, after one earlier match; the last move; and the app once it is played."""
    app = HeadlessApp().start(game).play()
    app.tap("rematch", "")
    while not app.match.over:
        texts, moves = dict(app.storage.texts), len(app.match.log)
        app.play(1)
    return texts, app.match.log[moves], app


@pytest.mark.parametrize("then", ["stay", "home", "rematch"])
@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("game", games.playable())
def test_a_finished_match_is_filed_and_counted_once(game, trouble, then, monkeypatch):
    texts, last_move, whole = before_the_last_move(game)
    earlier, save = replays(whole)
    match = save.header.id
    monkeypatch.setattr(past_games, "ROOM_FOR_REPLAYS", len(earlier.text) + len(save.text) - 100)

    def finish(app):
        app.tablet.play(last_move)
        go(app, then)

    for app in at_every_write(texts, trouble, finish):
        assert app.stores.past.find(earlier.ending)
        if not app.stores.past.has_ended(match):  # the last move itself was not saved
            go(app, "resume-game", game).tablet.play(last_move)
        go(app, "home").kill()
        assert [each.match for each in replays(app)] == [whole.match]
        assert sum(result.game == game for result in app.stores.past.results) == 2
        assert wins(app) == wins(whole)
        assert len(app.stores.evening.profile(game).played) == 2
        assert match not in [header.id for header in app.stores.running.waiting().values()]


def test_with_room_for_little_a_finished_match_becomes_its_own_replay():
    app = HeadlessApp().start(GAME)
    while app.match.state.phase != "reveal" or app.match.state.queue:
        app.play(1)
    app.storage.room = sum(map(len, app.storage.texts.values())) + 2000
    match, won = app.play().match, winners(app)
    app.reload()
    app.tap("home")
    assert "Not being saved" not in app.html
    app.kill()
    for tap in ("archive", "watch"):
        app.tap(tap)
    assert (app.shell.place.save.match, wins(app)) == (match, won)


def contents(app):
    stores = app.stores
    past = {save.ending: save.match for save in replays(app)}
    running = {game: stores.running.load(game).match for game in stores.running.waiting()}
    aside = [save.match for save in parked(stores)]
    return past, running, aside, wins(app), stores.word_lists


@pytest.mark.parametrize("trouble", TROUBLES)
def test_an_import_loses_nothing_and_is_completed_by_importing_again(trouble):
    here = named(HeadlessApp(), "Ann", "Bob", "Cy", "Di")
    go(here, "home").start(GAME).play(5)
    there = take(HeadlessApp(seed=2), export(here))
    go(there, "resume-game", GAME).play()
    go(reset_wins(there), "home").start(GAME).play()
    go(there, "home").start("first_contact").play(4)
    keep(go(there, "words"), "Theirs", list("abcdefghijkl"))
    own = go(here, "home").start("first_contact").play(3).match
    begun = go(here, "resume-game", GAME).match.log
    texts, file = dict(go(here, "home").storage.texts), export(there)
    expected = contents(take(here, file))
    assert all(expected[:4])

    for app in at_every_write(texts, trouble, lambda app: take(app, file)):
        past, running, *_ = contents(app)
        assert running["first_contact"] == own
        assert any(match.log[: len(begun)] == begun for match in (*past.values(), *running.values()))
        assert contents(take(app, file)) == expected
        app.kill()
        assert contents(app) == expected


@pytest.mark.parametrize("trouble", TROUBLES)
def test_swapping_two_games_loses_neither(trouble):
    theirs, ours = HeadlessApp().start(GAME).play(4), HeadlessApp(seed=2).start(GAME).play(6)
    both = [theirs.match, ours.match]
    texts = take(ours, export(theirs)).storage.texts

    def swap_twice(app):
        for _ in range(2):
            go(app, "files").tap("unpark")

    for app in at_every_write(texts, trouble, swap_twice):
        _, running, aside, *_ = contents(app)
        assert all(match in (*running.values(), *aside) for match in both)


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_deleted_game_is_whole_or_gone_and_costs_no_other(trouble):
    app = HeadlessApp().start(GAME).play()
    app.tap("rematch")
    first, second = reset_wins(app.play()).stores.past.results

    def delete(app):
        for tap in (("home",), ("archive",), ("delete", second.id), ("agree",), ("setup", GAME), ("start",)):
            go(app, *tap)

    for after in at_every_write(app.storage.texts, trouble, delete):
        assert after.stores.past.results in ([first], [first, second])
        assert (replays(after)[0].ending, wins(after)) == (first.id, {})


@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("version", [1, 2])
def test_an_older_format_is_brought_up_to_date_whole(version, trouble):
    texts = json.loads(fixture(version, "storage"))
    whole = HeadlessApp(FakeStorage(texts))
    for writes in count():
        storage = Troubled(texts, trouble)
        storage.writes = writes
        with suppress(Killed):
            HeadlessApp(storage)
        if not storage.struck:
            assert writes > 10
            return
        storage.writes = None
        app = HeadlessApp(storage)
        assert contents(app) == contents(whole)
        assert sorted(app.stores.past.results, key=repr) == sorted(whole.stores.past.results, key=repr)
        assert not app.stores.storage.keys("archive")
