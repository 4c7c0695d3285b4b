"""Whether taps slow down in a very long First Contact, where Drawn by hand makes every word a new sign."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from statistics import median
from time import process_time

from signaltable.games.first_contact.actions import Vote
from tools.benchmark.report import Row
from tools.headless import FakeStorage, HeadlessApp

_STROKE = "100,100 500,900 900,100"


def measure(runs: int) -> Iterator[Row]:
    """On CPython: the tap, and drawing its page to text."""
    stored = {number: dict(played_to(number).storage.texts) for number in (50, 5)}
    times: dict[int, dict[str, list[float]]] = {number: defaultdict(list) for number in stored}
    for _ in range(runs):
        for number, texts in stored.items():
            for kind, milliseconds in _round(HeadlessApp(FakeStorage(texts))):
                times[number][kind].append(milliseconds)
    late, early = ({kind: median(each) for kind, each in times[number].items()} for number in stored)
    worst = max(late, key=lambda kind: late[kind] / early[kind])
    late_mean, early_mean = (
        sum(medians[kind] * len(each) for kind, each in times[5].items()) / sum(map(len, times[5].values()))
        for medians in (late, early)
    )
    yield Row("a tap in round 50 of Drawn by hand, against round 5", "ms", late_mean, early_mean, max_ratio=2)
    yield Row(f"the kind of tap that slows most ({worst})", "ms", late[worst], early[worst])


def played_to(round_: int) -> HeadlessApp:
    """Seven seats whose every vote misses."""
    app = HeadlessApp().start("first_contact", ("drawn", "on"), player_count=7)
    while (state := app.match.state).round < round_:
        move = app.match.game.random_move(state, app.rng)
        app.tablet.play(replace(move, cell=_unneeded(app)) if isinstance(move, Vote) else move)
    return app


def _unneeded(app: HeadlessApp) -> int:
    state = app.match.state
    return min(set[int](state.cells).difference(*state.deal.needs))


def _round(app: HeadlessApp) -> Iterator[tuple[str, float]]:
    number = app.match.state.round
    while app.match.state.round == number:
        app.settle()
        for action, arg in _turn(app):
            app.settle()
            kind, began = f"{app.screen}: {action} {arg * (action == 'tab')}".strip(), process_time()
            app.send(action, arg)
            _ = app.html
            yield kind, 1000 * (process_time() - began)


def _turn(app: HeadlessApp) -> list[tuple[str, str]]:
    offered, state = dict(app.controls()), app.match.state
    if onward := [action for action in ("continue", "lift", "open") if action in offered]:
        return [(onward[0], "")]
    history = [("tab", "history"), ("tab", "")]
    if app.screen == "aliens":
        return [*history, ("trait", offered["trait"]), ("stroke", _STROKE), ("confirm", "")]
    if app.screen == "earthling":
        trait = state.deal.language[len(state.history) % len(state.deal.language)]
        history += [("sign", str(len(state.signs) - 1)), ("pin", f"{len(state.signs) - 1}:{trait}")]
    return [*history, ("cell", str(_unneeded(app))), ("confirm", "")]
