"""A phone's screens. A timed turn must fit without scrolling."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from signaltable.core.players import LONGEST_NAME
from signaltable.games.pulse_trail.draft import Draft
from signaltable.games.pulse_trail.facts import Fact
from signaltable.games.pulse_trail.open_table.actions import LockIn
from signaltable.room.models import CodeModel, GuestModel, Trouble
from signaltable.session.tablet import STAGED_FOR
from signaltable.ui.room.guest import guest_page
from tools.headless_room import HeadlessPhone
from tools.sheets.room_builder import RoomBuilder
from tools.sheets.scene_builder import Scene
from tools.sheets.scenes.pulse_trail import half_an_attempt, rest_of_the_attempt


def scenes(language: str) -> Iterator[Scene]:
    for trouble in get_args(Trouble):
        yield Scene(trouble, guest_page(GuestModel(trouble), language).html, still=True)
    for code in (CodeModel(), CodeModel("K7W3M 9XQ2B", "no_room")):
        yield Scene(f"code-{code.state}", guest_page(GuestModel(code_entry=code), language).html, still=True)
    for part in (
        _joining,
        _pulse_trail,
        _full_reveal,
        _open_table,
        _teams,
        _no_phones,
        _waits,
        _first_contact,
    ):
        yield from part(RoomBuilder(language))


def _joining(builder: RoomBuilder) -> Iterator[Scene]:
    phone = builder.invite("pulse_trail", 8, phones=2).scan()
    yield builder.phone_shot(phone, "join")
    phone.tap("watch")
    yield builder.phone_shot(phone, "watch")
    phone.tap("join")
    phone.tap("claim", builder.party.people[0].id)
    yield builder.phone_shot(phone, "asking")
    builder.tap("allow")
    yield builder.phone_shot(builder.phones[0], "replaced")
    yield builder.phone_shot(phone, "joined")
    newcomer = builder.scan()
    newcomer.tap("name", content=builder.longest(LONGEST_NAME, 0))
    newcomer.tap("claim", "")
    newcomer.tap("name", content=builder.party.people[1].name)
    newcomer.tap("claim", builder.room.members.phones[-1].person)
    yield builder.phone_shot(newcomer, "renaming")
    newcomer.tap("room")
    yield builder.phone_shot(newcomer, "room")
    builder.tap("start")
    builder.send("to-tablet", builder.party.people[0].id)
    yield builder.phone_shot(phone, "on-the-tablet")


def _pulse_trail(builder: RoomBuilder) -> Iterator[Scene]:
    builder.with_long_names(5).with_long_cards(6).invite("pulse_trail", 5).tap("start")
    seat = builder.match.state.round.operator
    operator, analyst = builder.phones[seat], builder.phones[seat - 1]
    yield builder.phone_shot(analyst, "analyst-first")
    for route in ((0, 1, 2, 3), (1, 0, 2, 3)):
        builder.wait(20_000)
        for card in (*_draft(analyst).cards, *route):
            analyst.tap("card", card)
        analyst.tap("confirm")
        builder.wait(30_000)
    operator.tap("packet", 1)
    yield _wordiest(builder, operator, "operator")
    operator.tap("confirm")
    yield _wordiest(builder, operator, "operator-waiting")
    for tap in half_an_attempt(_draft(analyst)):
        analyst.tap(*tap)
    yield _wordiest(builder, analyst, "analyst")
    analyst.tap("rules")
    yield replace(builder.phone_shot(analyst, "turn-over-rules"), still=False)
    analyst.tap("to-turn")
    analyst.tap("cover")
    yield builder.phone_shot(analyst, "hidden")
    analyst.tap("lift")
    builder.tap("menu")
    yield builder.phone_shot(analyst, "paused")
    builder.tap("back")
    for action, arg in rest_of_the_attempt(_draft(analyst)):
        analyst.tap(action, arg)
    yield _wordiest(builder, analyst, "count")
    for phase in ("reveal", "over"):
        yield replace(builder.until(phase).phone_shot(analyst, f"pulse-{phase}"), still=False)


def _full_reveal(builder: RoomBuilder) -> Iterator[Scene]:
    """On the phone of the Analyst who scored least."""
    builder.with_long_names(12).invite("pulse_trail", 12).tap("start")
    state = builder.until("reveal").match.state
    last = min(reversed(state.analysts), key=state.totals.__getitem__)
    yield replace(builder.phone_shot(builder.phones[last], "reveal-12"), still=False)


def _open_table(builder: RoomBuilder) -> Iterator[Scene]:
    builder.with_long_names(4).with_long_cards(6).invite("open_table", 4).tap("start")
    operator, analyst = (
        builder.phones[builder.match.state.operator],
        builder.phones[builder.match.state.operator - 1],
    )
    yield builder.phone_shot(analyst, "open-waiting")
    yield builder.phone_shot(operator, "open-opinions")
    for _ in range(2):
        state = builder.until("attempt").match.state
        builder.tablet.play(LockIn(state.key, state.round.route[::-1]))
    yield builder.phone_shot(analyst, "open-count")
    yield builder.until("choose").phone_shot(operator, "open-operator")
    yield builder.until("attempt").phone_shot(operator, "open-operator-waiting")
    yield builder.phone_shot(analyst, "open-analyst")
    yield builder.until("reveal").phone_shot(analyst, "open-reveal")


def _teams(builder: RoomBuilder) -> Iterator[Scene]:
    builder.invite("open_table", 4).tap("form", "teams")
    builder.tap("start")
    state = builder.match.state
    mate = next(seat for seat in state.teams[0] if seat != state.operator)
    yield builder.phone_shot(builder.phones[state.operator], "team-operator")
    yield builder.until("clues").phone_shot(builder.phones[mate], "team-clues")
    yield builder.until("attempt").phone_shot(builder.phones[state.teams[1][0]], "team-rival")


def _no_phones(builder: RoomBuilder) -> Iterator[Scene]:
    builder.invite("first_contact", 4).send("home")
    yield builder.start("missions").phone_shot(builder.phones[0], "no-phones")


def _waits(builder: RoomBuilder) -> Iterator[Scene]:
    builder.with_long_names(5).invite("pulse_trail", 5).tap("start")
    seat = builder.match.state.round.operator
    operator, analyst = builder.phones[seat], builder.phones[seat - 1]
    operator.asleep = True
    builder.wait(8000)
    yield replace(builder.phone_shot(analyst, "phone-lost"), still=False)
    builder.reload()
    builder.wait(3000)
    yield builder.phone_shot(analyst, "reopened")
    builder.tap("resume")
    builder.send("escape")
    yield builder.phone_shot(analyst, "held")
    builder.shell.look_away(hold=True)
    yield builder.phone_shot(analyst, "tablet-hidden")
    builder.shell.look_back()
    builder.tap("resume")
    builder.tap("excuse")
    for card in range(4):
        analyst.tap("card", card)
    analyst.tap("confirm")
    yield replace(builder.phone_shot(analyst, "going-on-without"), still=False)


def _draft(phone: HeadlessPhone) -> Draft:
    assert phone.model.match
    draft: Draft = phone.model.match.draft
    return draft


def _wordiest(builder: RoomBuilder, phone: HeadlessPhone, name: str) -> Scene:
    """With the longest facts in place of those dealt, so that it fits whatever is dealt."""
    model, packet = phone.model, (Fact("before", 0, 1), Fact("apart", 2, 3))
    assert model.match
    view = model.match.view
    view = replace(view, packets=(packet,) * len(view.packets), offered=(packet,) * len(view.offered))
    page = guest_page(model._replace(match=replace(model.match, view=view)), builder.language)
    return Scene(name, page.html, still=True)


def _first_contact(builder: RoomBuilder) -> Iterator[Scene]:
    """Its turns have no clock, but fit a phone all the same."""
    return (replace(scene, still=True) for scene in _contact_round(builder))


def _contact_round(builder: RoomBuilder) -> Iterator[Scene]:
    builder.with_long_names(5, 10).with_long_cards(25).invite("first_contact", 5).tap("negation")
    builder.tap("start")
    alien, _, earthling, other, _ = builder.phones
    for cell in (0, 6, 12):
        earthling.tap("cell", cell)
    yield builder.phone_shot(earthling, "question")
    earthling.tap("confirm")
    alien.tap("trait")
    yield builder.phone_shot(alien, "answer")
    alien.tap("confirm")
    yield builder.phone_shot(earthling, "earthling-waiting")
    yield builder.phone_shot(alien, "alien-waiting")
    builder.until("message")
    for trait in builder.match.state.deal.language[:3]:
        alien.tap("trait", trait)
    yield builder.phone_shot(alien, "message")
    alien.tap("confirm")
    other.tap("cell", 7)
    yield builder.phone_shot(other, "vote")
    other.tap("confirm")
    other.tap("sign")
    yield builder.phone_shot(other, "voted")
    builder.until("open").tap("open")
    yield builder.phone_shot(other, "delivery")
    builder.wait(STAGED_FOR)
    yield builder.phone_shot(builder.phones[1], "message-after-vote")
    yield builder.until("over").phone_shot(other, "contact-over")
