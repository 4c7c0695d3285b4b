"""Pairs of matches that differ in one secret. Each script plays twin 0 or 1 up to the reveal.

It returns the seat that is entitled to the secret.
"""

from dataclasses import replace
from random import Random

from e2e import contact_player
from e2e.matches import moments, put_on
from e2e.open_table_player import lay_out
from e2e.pulse_player import enter, wrong
from signaltable import games
from signaltable.deck.opinions import opinion_ids
from signaltable.games.pulse_trail.actions import Continue, Offer
from signaltable.games.pulse_trail.facts import hits
from signaltable.games.pulse_trail.packets import offer
from signaltable.games.pulse_trail.routes import all_routes, left_by, listed
from signaltable.simulate import new_match


def _rewritten(match, log):
    twin = new_match(match.game, len(match.players)).replay(log)
    assert len(twin.log) == len(log)
    return twin


def _pulse_round():
    """A match, three packets, two routes that they fit, and an attempt with the same count for both."""
    match, rng = next(moments("pulse_trail")), Random(1)
    route, packets = match.state.round.route, ()
    for _ in range(3):
        packets += offer(route, packets, "standard", rng)[:1]
    other = next(each for each in listed(left_by(packets)) if each != route)
    blind = next(each for each in all_routes() if hits(route, each) == hits(other, each) == 2)
    return match, packets, (route, other), blind


def _publish(tablet, route, packets, place):
    """Edit the Operator's offer, so that the same packet goes out whatever else is on it."""
    match = tablet.match("pulse_trail")
    packet = packets[match.state.pulse - 1]
    offered = offer(route, match.state.round.packets, "standard", Random(place))
    offered = [each for each in offered if each != packet][:2]
    offered.insert(place, packet)
    put_on(tablet, _rewritten(match, [*match.log[:-1], Offer(match.log[-1].turn, tuple(offered))]))
    for tap in (("lift",), ("packet", place), ("confirm",)):
        tablet.tap(*tap)


def the_route(tablet, twin):
    match, packets, routes, blind = _pulse_round()
    order, deal, first = match.log
    first = replace(first, packets=offer(routes[twin], (), "standard", Random(1)))
    put_on(tablet, _rewritten(match, [order, replace(deal, route=routes[twin]), first]))
    for _ in packets:
        _publish(tablet, routes[twin], packets, place=twin)
        for _ in match.state.analysts:
            tablet.tap("lift")
            enter(tablet, blind)
            tablet.tap("pass")
    return match.state.round.operator


def an_analysts_attempts(tablet, twin):
    """In twin 1 the first Analyst crosses a card out, thinks longer, solves, and then bluffs."""
    match, packets, (route, _), blind = _pulse_round()
    solver = match.state.analysts[0]
    put_on(tablet, match)
    for pulse in range(2):
        _publish(tablet, route, packets, place=0)
        for seat in match.state.analysts:
            tablet.tap("lift")
            if twin and seat == solver:
                tablet.tap("mark", pulse)
                tablet.wait(3300)
            enter(tablet, (wrong(route), route)[twin] if seat == solver else blind)
            tablet.tap("pass")
    return solver


def the_open_tables_route(tablet, twin):
    """Two teams. Each twin has its own route, its own other packets, and sends from another place."""
    _, packets, routes, _ = _pulse_round()
    # The table cannot repeat an attempt, so each pulse has its own.
    blind = (each for each in all_routes() if hits(routes[0], each) == hits(routes[1], each) > 0)
    start = new_match(games.load("open_table"), 4, form="teams", facts_only=True)
    deal = next(moments("open_table", form="teams", facts_only=True)).log[0]
    match = start.must_play(replace(deal, route=routes[twin]))
    for packet in packets:
        offered = offer(routes[twin], match.state.round.packets, "standard", Random(twin))
        offered = [each for each in offered if each != packet][:2]
        offered.insert(twin, packet)
        put_on(tablet, match.must_play(Offer(match.state.key, tuple(offered))))
        for tap in (("lift",), ("packet", twin), ("confirm",), ("ready",)):
            tablet.tap(*tap)
        lay_out(tablet, next(blind))
        tablet.tap("confirm")
        tablet.tap("call", 1)
        tablet.tap("confirm")
        counted = tablet.match("open_table")
        match = counted.must_play(Continue(counted.state.key))
    return deal.operator


def the_operators_hand(tablet, twin):
    """Each twin has its own route and its own other opinions, and lays the same three in its own order."""
    *_, routes, blind = _pulse_round()
    deal = next(moments("open_table", form="teams")).log[0]
    sent, others = opinion_ids()[:3], opinion_ids()[3 + 3 * twin : 6 + 3 * twin]
    hand = (*sent, *others)[:: -1 if twin else 1]
    start = new_match(games.load("open_table"), 4, form="teams")
    put_on(tablet, start.must_play(replace(deal, route=routes[twin], hand=hand)))
    tablet.tap("lift")
    for place in range(3)[:: -1 if twin else 1]:
        tablet.tap("card", hand.index(sent[place]))
        tablet.tap("slot", place)
    for action in ("cover", "lift", "confirm", "ready"):
        tablet.tap(action)
    lay_out(tablet, blind)
    for tap in (("confirm",), ("call", 1), ("confirm",)):
        tablet.tap(*tap)
    return deal.operator


def _contact_until_the_votes_open(tablet, traits, vote):
    """`traits` are what the aliens send, and `vote(seat)` taps on an earthling's screen."""
    while (state := tablet.match("first_contact").state).phase != "open":
        if state.phase == "question":
            contact_player.play_turn(tablet)
            continue
        tablet.tap("lift")
        if state.phase == "vote":
            vote(state.actor)
        else:
            tablet.tap("trait", traits[state.place % 2])
        tablet.tap("confirm")


def the_language_and_the_needs(tablet, twin):
    """In twin 1 every symbol means the next trait, and the aliens have each other's needs."""
    match = next(moments("first_contact"))
    (deal,) = match.log
    if twin:
        deal = replace(deal, glyphs=deal.glyphs[-1:] + deal.glyphs[:-1], needs=deal.needs[::-1])
    put_on(tablet, _rewritten(match, [deal]))
    _contact_until_the_votes_open(tablet, deal.language[twin:], lambda _: tablet.tap("cell", 3))
    return "aliens"


def an_earthlings_notes_and_vote(tablet, twin):
    match = next(moments("first_contact"))
    language, voter = match.state.deal.language, match.state.earthlings[0]

    def vote(seat):
        own = twin if seat == voter else 0
        for tap in (("sign", 0), ("pin", f"0:{language[5 + own]}"), ("cell", 3 + own)):
            tablet.tap(*tap)

    put_on(tablet, match)
    _contact_until_the_votes_open(tablet, language, vote)
    return voter
