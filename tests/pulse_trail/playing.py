"""A match to script in tests, and the rules' table of facts written out plainly to check against."""

from itertools import permutations
from random import Random

from signaltable.core.actions import Refusal
from signaltable.core.card_pool import CardPool
from signaltable.core.turns import Tap
from signaltable.games.pulse_trail.actions import Continue, Deal, Enter, HandOn, Order, Pass, Publish, Reveal
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.game import GAME
from signaltable.simulate import new_match

POOL = CardPool(tuple(f"card{number}" for number in range(100)))
ROUTES = list(permutations(range(6), 4))
RIGHT = (0, 1, 2, 3)
WRONG = (0, 1, 3, 2)
BANDS = {
    "easy": [range(6, 19), range(2, 5), range(1, 2)],
    "standard": [range(12, 49), range(4, 11), range(1, 3)],
    "hard": [range(30, 91), range(8, 25), range(2, 7)],
}


def is_true(fact, route):
    """`fact` is in a report's form."""
    match fact:
        case ["has", x]:
            return x in route
        case ["lacks", x]:
            return x not in route
        case ["at", x, p]:
            return route[p] == x
        case ["not_at", x, p]:
            return route[p] != x
        case ["end", x]:
            return x in (route[0], route[3])
        case ["middle", x]:
            return x in (route[1], route[2])
        case [kind, x, y] if x in route and y in route:
            gap = route.index(y) - route.index(x)
            return {"before": gap > 0, "next_to": abs(gap) == 1, "apart": abs(gap) > 1}[kind]
    return False


class Play:
    """The seats are Operator in seating order, and every route is RIGHT."""

    def __init__(self, seats=4, **options):
        self.rng = Random(1)
        self.drafts = {}
        self.match = new_match(GAME, seats, **options)
        self.do(Order(tuple(range(seats))))

    @property
    def state(self):
        return self.match.state

    @property
    def turn(self):
        return self.match.turn

    @property
    def key(self):
        return self.turn.key

    @property
    def table(self):
        return self.view(None)

    def view(self, seat):
        return GAME.view(self.state, seat)

    def refusal(self, action):
        outcome = self.match.play(action)
        return outcome.cause if isinstance(outcome, Refusal) else None

    def do(self, *actions):
        for action in actions:
            self.match = self.match.must_play(action)
        while due := GAME.chance(self.state, POOL, self.rng):
            self.match = self.match.must_play(
                Deal(due.turn, due.panel, RIGHT) if isinstance(due, Deal) else due
            )
        return self

    def host(self, kind, *fields):
        """A choice in the host's menu."""
        return self.do(*GAME.host_steps(self.state, kind(self.key, *fields)))

    def logged(self, kind, *fields):
        """An action just as a save holds it."""
        return self.do(kind(self.key, *fields))

    def draft(self, seat):
        return GAME.clean_draft(self.view(seat), self.drafts.get(seat, Draft()))

    def tap(self, action, *args):
        """Tap on the screen whose turn it is, once for each argument."""
        for arg in args or [""]:
            seat = self.turn.seat
            self.drafts[seat], confirmed = GAME.tap(self.view(seat), self.draft(seat), Tap(action, str(arg)))
            if confirmed:
                self.do(confirmed)
        return self

    def time_out(self):
        return self.do(self.turn.timeout)

    def publish(self, packet=0):
        return self.do(Publish(self.key, packet))

    def enter(self, route):
        """None lets the time run out."""
        if route is None:
            return self.time_out()
        seat = self.turn.seat
        return self.do((Pass if self.view(seat).solved else Enter)(self.key, seat, route))

    def attempts(self, *routes):
        for route in routes:
            self.enter(route).do(HandOn(self.key))
        return self

    def pulse(self, *routes):
        return self.publish().attempts(*routes)

    def reveal(self):
        return self.do(Reveal(self.key))

    def round(self, *solves_on):
        """Play into the reveal. The Analysts, from the Operator's left, solve on these pulses; 0 is never."""
        while self.state.phase != "gather":
            pulse = self.publish().table.pulse
            for solves in solves_on:
                if self.state.phase == "attempt":
                    self.attempts(RIGHT if solves == pulse else WRONG)
        return self.reveal()

    def go_on(self):
        return self.do(Continue(self.key))
