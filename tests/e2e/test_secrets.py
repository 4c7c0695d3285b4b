"""Two matches that differ only in a secret look the same to everyone who may not know it."""

from itertools import groupby

import pytest

from e2e import twins
from e2e.matches import go_home

# The whole document. Its head and the boot plan are too large to return, so their texts are numbered.
PAGE = """() => {
  const large = [document.head, document.getElementById("boot-plan")].map(each => each.outerHTML);
  const texts = (window.texts ??= []);
  const number = text => texts.indexOf(text) + 1 || texts.push(text);
  const { screen, seat } = document.querySelector("main").dataset;
  const source = document.documentElement.outerHTML;
  const whole = large.reduce((html, part) => html.replace(part, number(part)), source);
  return [screen, seat ?? null, whole, location.href, document.activeElement.cloneNode().outerHTML];
}"""

SPECTATE = """async () => {
  window.messages = [];
  window.line = new BroadcastChannel("signaltable");
  line.postMessage("here");
  await new Promise(answered => (line.onmessage = answered));
  line.onmessage = ({ data }) => messages.push(data);
}"""

# Messages come in order, so once our own has arrived, all before it have.
MESSAGES = """async () => {
  new BroadcastChannel("signaltable").postMessage("end");
  while (messages.at(-1) !== "end") await new Promise(done => line.addEventListener("message", done));
  return messages.splice(0);
}"""


def film(tablet, script, twin):
    """Play a script. Return the pages that others saw, the secret's owner's, and the spectators' messages."""
    frames, tap = [], tablet.tap

    def tap_and_film(action, arg=None):
        tap(action, arg)
        tablet.wait(150)  # for the next page to be drawn ahead
        frames.append(tablet.page.evaluate(PAGE))

    tablet.tap = tap_and_film
    entitled = str(script(tablet, twin))
    del tablet.tap
    go_home(tablet)
    frames = [frame for frame, _ in groupby(frames) if frame[0] != "home"]
    own = [frame for frame in frames if frame[1] == entitled]
    return [frame for frame in frames if frame[1] != entitled], own, tablet.page.evaluate(MESSAGES)


@pytest.mark.parametrize(
    "scripts",
    [
        (twins.the_route, twins.an_analysts_attempts),
        (twins.the_language_and_the_needs, twins.an_earthlings_notes_and_vote),
        (twins.the_open_tables_route, twins.the_operators_hand),
    ],
    ids=["pulse_trail", "first_contact", "open_table"],
)
def test_no_page_and_no_message_to_the_spectators_depends_on_a_secret(new_tablet, scripts):
    tablet = new_tablet().open()
    tablet.page.evaluate(SPECTATE)
    for script in scripts:
        (others, own, sent), (twins_others, twins_own, twins_sent) = (film(tablet, script, n) for n in (0, 1))
        assert own != twins_own
        # Other seats' screens or, where only one seat has its own, the table's several screens.
        assert len({seat for _, seat, *_ in others}) >= 3 or len({screen for screen, *_ in others}) >= 5
        for frame, twins_frame in zip(others, twins_others, strict=True):
            assert frame == twins_frame
        assert len(sent) > 10
        assert sent == twins_sent
