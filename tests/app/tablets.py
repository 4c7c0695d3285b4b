"""What several tests do on a headless tablet."""

import html
import re
from contextlib import suppress
from pathlib import Path

from signaltable import games
from signaltable.storage import saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.running import Parked

FIXTURES = Path(__file__).parent.parent / "fixtures"


def fixture(version, name):
    return (FIXTURES / f"version-{version}" / f"{name}.json").read_bytes()


def parked(stores):
    """The saves set aside that can be played."""
    found = []
    for key in stores.storage.asides():
        with suppress(Unreadable):
            found.append(Parked.read(stores.storage.get(key)).save)
    return found


def export(app):
    app.settle()
    app.send("files")
    app.tap("export", "")
    if app.screen == "export":
        app.tap("export")
    return app.downloads[-1]


def choose_file(app, data):
    app.settle()
    app.send("files")
    app.tap("import", content=data if isinstance(data, bytes) else data.encode())
    return app


def take(app, data):
    """Import, with the people as proposed."""
    if choose_file(app, data).screen == "who-is-who":
        app.tap("agree")
    return app


def go(app, action, arg=""):
    """A tap that works on every screen."""
    app.settle()
    app.send(action, arg)
    return app


def keep(app, name, words):
    app.tap("list-name", content=name)
    app.tap("list-text", content=", ".join(words))
    app.tap("keep-list")


def list_id(app, name):
    return next(each.id for each in app.stores.word_lists.lists if each.name == name)


def named(app, *names, game="pulse_trail"):
    """Set-up, with a party of these names."""
    go(go(app, "setup", game), games.action(game))
    for place, name in enumerate(names):
        if place >= len(app.party.people):
            app.tap("add", "")
        app.tap("rename", place, name)
    return app


def host(app, offer):
    for tap in (("menu",), ("ask", offer), ("agree",)):
        app.tap(*tap)
    return app


def until(app, wanted):
    while not wanted(app.match.state):
        assert not app.match.over
        app.play(1)
    return app


def wins(app):
    counts = app.stores.past.wins(app.party)
    return {person.name: counts[person.id] for person in app.party.people if counts[person.id]}


def wins_in_order(app):
    return [wins(app).get(person.name, 0) for person in app.party.people]


def reset_wins(app):
    for tap in (("setup", "pulse_trail"), ("new-evening",), ("agree",)):
        go(app, *tap)
    return app


def replays(app):
    """The saves of the past games that have one, in the order in which they were filed."""
    past = app.stores.past
    return [saves.read(past.replay_text(each.id)) for each in past.results if each.id in past.with_replay]


def past_games(app):
    """The rows of Past games."""
    return go(app, "archive").shell.page_model().content.games


def winners(app):
    """One win for each person who won the match on screen."""
    match = app.match
    return {name: 1 for seat in match.game.outcome(match.state).winners for name in match.players[seat].names}


def text(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())
