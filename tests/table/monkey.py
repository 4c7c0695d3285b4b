"""One step of a monkey on a bench."""

_ONWARD = ("start", "lift", "confirm", "pass", "continue", "resume", "resume-game", "open", "done", "back")
_TEXTS = ("", "Ann", "<b>{0}%s", "שלום", "3", ",".join(f"word {number}" for number in range(30)))


def step(bench, rng):
    controls, roll = bench.controls(), rng.random()
    onward = [control for control in controls if control[0] in _ONWARD]
    if roll < 0.02:
        rng.choice([bench.reload, bench.kill, bench.table.step_back])()
        assert bench.seat is None
    elif roll < 0.06 or not controls:
        bench.wait(rng.choice([700, 4000, 31_000]))
    elif roll < 0.16 and bench.table.playing:
        bench.play(rng.choice([1, 10]))
    else:
        action, arg = rng.choice(onward if onward and roll < 0.55 else controls)
        content = rng.choice(_TEXTS)
        bench.send(
            action, arg, bench.downloads[-1].encode() if action == "import" and bench.downloads else content
        )
