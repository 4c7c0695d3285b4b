"""Finishing and importing, with the app killed or the storage filled at every write."""

from functools import cache
from itertools import count

import pytest

from app.tablets import export, go, keep, named, parked, take, winners, wins
from signaltable import games
from signaltable.storage import archive, saves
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
    while not app.session.over:
        texts, moves = dict(app.storage.texts), len(app.match.log)
        app.play(1)
    return texts, app.match.log[moves], app


@pytest.mark.parametrize("then", ["stay", "home", "rematch"])
@pytest.mark.parametrize("trouble", TROUBLES)
@pytest.mark.parametrize("game", games.NAMES)
def test_a_finished_match_is_filed_and_counted_once(game, trouble, then, monkeypatch):
    texts, last_move, whole = before_the_last_move(game)
    match = whole.shell.place.recorder.save.header.id
    monkeypatch.setattr(archive, "MOST_MATCHES", 1)

    def finish(app):
        app.tablet.play(last_move)
        go(app, then)

    for app in at_every_write(texts, trouble, finish):
        assert app.stores.archive.entries
        if match not in app.stores.archive:  # the last move itself was not saved
            go(app, "resume-game", game).tablet.play(last_move)
        go(app, "home").kill()
        assert saves.read(app.stores.archive.text(match)).match == whole.match
        assert wins(app) == wins(whole)
        assert len(app.stores.evening.profile(game).played) == 2
        assert match not in [header.id for header in app.stores.running.waiting().values()]


def test_with_room_for_little_the_only_copy_outlasts_a_reload_and_home():
    app = HeadlessApp().start(GAME)
    while app.match.state.phase != "reveal" or app.match.state.queue:
        app.play(1)
    app.storage.room = sum(map(len, app.storage.texts.values())) + 2000
    match, won = app.play().match, winners(app)
    app.reload()
    app.tap("home")
    assert "Not being saved" in app.html
    app.kill()
    app.storage.room = None
    app.kill()
    for tap in ("archive", "watch"):
        app.tap(tap)
    assert (app.shell.place.save.match, wins(app)) == (match, won)


def contents(app):
    stores = app.stores
    past = {entry.id: saves.read(stores.archive.text(entry.id)).match for entry in stores.archive.entries}
    running = {game: stores.running.load(game).match for game in stores.running.waiting()}
    aside = [save.match for save in parked(stores)]
    return past, running, aside, wins(app), stores.word_lists


@pytest.mark.parametrize("trouble", TROUBLES)
def test_an_import_loses_nothing_and_is_completed_by_importing_again(trouble):
    here = named(HeadlessApp(), "Ann", "Bob", "Cy", "Di")
    go(here, "home").start(GAME).play(5)
    there = take(HeadlessApp(seed=2), export(here))
    go(there, "resume-game", GAME).play()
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


def test_a_damaged_past_game_hides_no_other_and_says_where_it_went():
    app = HeadlessApp().start(GAME).play()
    app.tap("rematch")
    app.play().tap("home")
    newest, oldest = app.stores.archive.entries
    app.storage.texts[f"signaltable.archive.{newest.id}"] = "{oops"
    app.tap("archive")
    assert [arg for action, arg in app.controls() if action == "watch"] == [oldest.id, newest.id]
    app.tap("watch", newest.id)
    assert (app.screen, app.storage.texts["signaltable.aside.1"]) == ("past-damaged", "{oops")
