"""An import or export that takes long shows its progress, and ends as a quick one does."""

import re

import pytest

from app.tablets import export, go, take
from signaltable.session.device import Features
from signaltable.shell.transfers import UNSEEN
from tools.headless import FakeStorage, HeadlessApp


@pytest.fixture(scope="module")
def evening():
    """Three past games and a running one."""
    app = HeadlessApp().start("pulse_trail")
    for _ in range(3):
        app.play().tap("rematch")
    return go(app.play(5), "home").storage.texts


@pytest.fixture(scope="module")
def file(evening):
    return export(HeadlessApp(FakeStorage(evening)))


def slow(app):
    app.slowness = UNSEEN
    return app


def progress(app):
    """The title and the percentage of each step, to the end."""
    while app.screen == "transfer":
        yield app.page.spoken, int(re.search(r'<progress[^>]* value="(\d+)"', app.html)[1])
        assert app.shell.needs_ticks
        app.wait(1)


def wait_for(app, title):
    next(each for each in progress(app) if each[0] == title)


def test_a_slow_import_shows_rising_progress_and_ends_like_a_quick_one(file):
    app, quick = take(slow(HeadlessApp()), file), take(HeadlessApp(), file)
    steps = list(progress(app))
    checking = [percent for title, percent in steps if title == "Checking the file…"]
    adding = [percent for title, percent in steps if title == "Adding the games…"]
    assert checking[-4:] == [0, 25, 50, 75]
    assert adding == sorted(set(adding)) != []
    assert (app.html, app.storage.texts) == (quick.html, quick.storage.texts)


def test_a_file_that_is_refused_after_a_while_says_why(file):
    app = take(slow(HeadlessApp()), file.replace('"Deal"', '"Nonsense"'))
    assert list(progress(app))
    assert app.screen == "refused"


def test_an_import_that_is_cancelled_changes_nothing(file):
    app = HeadlessApp()
    before = dict(app.storage.texts)
    take(slow(app), file).tap("back")
    app.wait(60_000)
    assert (app.screen, app.storage.texts) == ("files", before)


def test_an_import_that_has_begun_to_write_cannot_be_left_half_done(file):
    app = take(slow(HeadlessApp()), file)
    wait_for(app, "Adding the games…")
    assert app.controls() == []
    app.send("escape")
    assert list(progress(app))
    assert len(app.stores.past.with_replay) == 3


def exporting(evening, **features):
    app = go(slow(HeadlessApp(FakeStorage(evening))), "files")
    app.has = Features(**features)
    app.tap("export", "")
    app.tap("export")
    return app


def test_a_slow_export_makes_the_same_file(evening, file):
    app = exporting(evening)
    assert ("Gathering the games…", 50) in list(progress(app))
    assert (app.screen, app.downloads) == ("files", [file])


def test_where_saving_needs_a_tap_a_slow_export_waits_for_one(evening, file):
    app = exporting(evening, saves_without_a_tap=False)
    assert list(progress(app))
    assert (app.screen, app.downloads) == ("file-ready", [])
    app.tap("export")
    assert (app.screen, app.downloads) == ("files", [file])


def test_a_cancelled_export_does_not_say_that_a_file_was_made(evening):
    app = exporting(evening)
    app.send("back")
    go(app, "resume-game", "pulse_trail")
    assert (app.downloads, app.model().exported) == ([], False)
