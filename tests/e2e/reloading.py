"""Play with reloads between the taps, on a browser or on the headless app."""

from e2e.matches import moves


def reload_after_taps(tablet, wanted):
    """Each reload must land on the public table, from which one tap brings back the very same screen."""
    tap = tablet.tap

    def look():
        return tablet.texts("main .body")[0], tablet.seat

    def tap_and_reload(action, arg=None):
        tap(action, arg)
        if not wanted(action, tablet.screen):
            return
        before = look()
        assert tablet.reload().seat is None
        if before[1] is not None:
            tap("lift")
        elif tablet.has("resume"):
            tap("resume")
        assert look() == before

    tablet.tap = tap_and_reload


def always(_action, _screen):
    return True


def played(tablet, game, play, reloads=None):
    """The moves that `play` makes, the screen that it ends on, and what the archive then holds."""
    if reloads:
        reload_after_taps(tablet, reloads)
    play(tablet, game)
    vars(tablet).pop("tap", None)
    outcome = moves(tablet, game), tablet.screen
    if tablet.screen != "final":
        return outcome
    tablet.tap("home")
    tablet.tap("archive")
    assert tablet.count('[data-action="watch"]') == (3 if game == "daily" else 1)  # two missions open it
    return *outcome, tablet.text
