"""The curtain's button is never where another screen's main button was, so a repeated tap shows no secret."""

from collections import defaultdict

LIFT = '[data-action="lift"]'
MAIN = f'.button.primary:not({LIFT}, [data-action="setup"])'  # no curtain follows a tap that opens set-up
LIFTS, MAINS = ("spots", LIFT, False), ("spots", MAIN, True)  # for `Inspector.measure`, in this order
INTO_A_MATCH = 'primary[^"]*" data-action="(start|agree)"'


def meet(a, b):
    return max(a[0], b[0]) < min(a[2], b[2]) and max(a[1], b[1]) < min(a[3], b[3])


def stray_taps(lifts, mains):
    """For each scene whose main button lies where any scene has the curtain's, the sizes at which it does."""
    places, found = defaultdict(set), defaultdict(set)
    for _scene, size, spot in lifts:
        places[size].add(tuple(spot))
    assert places
    assert mains
    for scene, size, spot in mains:
        if any(meet(spot, lift) for lift in places[size]):
            found[scene.name].add(str(size))
    return dict(found)
