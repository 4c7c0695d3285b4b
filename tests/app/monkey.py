"""A monkey on the headless app."""

from signaltable.shell.places import Playing
from tools.headless import controls_in

_ONWARD = ("start", "lift", "confirm", "pass", "continue", "resume", "resume-game", "open", "done", "back")
_TEXTS = ("", "Ann", "<b>{0}%s", "שלום", "3", ",".join(f"word {number}" for number in range(30)))


def pages(app, rng, steps):
    """Yield the page after each step. The next step taps on that page, so it is drawn only once."""
    page = app.page
    for _ in range(steps):
        step(app, rng, controls_in(page.html))
        yield (page := app.page)


def step(app, rng, controls):
    roll = rng.random()
    onward = [control for control in controls if control[0] in _ONWARD]
    if roll < 0.02:
        rng.choice([app.reload, app.kill, lambda: app.send("escape")])()
        assert app.seat is None
    elif roll < 0.06 or not controls:
        app.wait(rng.choice([700, 4000, 31_000]))
    elif roll < 0.16 and isinstance(app.shell.place, Playing):  # random moves would overrun a lesson's script
        app.play(rng.choice([1, 10]))
    else:
        action, arg = rng.choice(onward if onward and roll < 0.55 else controls)
        content = rng.choice(_TEXTS)
        app.send(action, arg, app.downloads[-1].encode() if action == "import" and app.downloads else content)
