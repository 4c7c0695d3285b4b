"""Starting a match, from set-up or as a rematch."""

from dataclasses import replace

from signaltable import deck, games
from signaltable.core import codec
from signaltable.core.card_pool import CardPool
from signaltable.core.game import AnyGame
from signaltable.core.ids import new_id
from signaltable.core.match import Match
from signaltable.core.players import Player, Players, Strength
from signaltable.core.units import Seconds
from signaltable.deck.emoji import bare
from signaltable.shell import loading
from signaltable.shell.context import Context
from signaltable.shell.match_setup import MatchSetup
from signaltable.shell.navigation import Jump, Navigation, Open, Play
from signaltable.shell.places import Confirm, Notice, Setup
from signaltable.shell.questions import StartOver
from signaltable.storage import finishing
from signaltable.storage.evening import read_options
from signaltable.storage.party import ALONE, Party, Person
from signaltable.storage.saves import Save, SaveHeader

WORDS_TAKEN = 200  # of a long list, enough for any match and its new deals


def current_setup(name: str, context: Context) -> MatchSetup:
    game, people, profile = games.load(name), context.party.playing, context.stores.evening.profile(name)
    options = read_options(game, profile.options)
    if len(people) in game.player_counts:
        options = game.fit(options, people)
    words = _words_of(profile.word_list, context)
    room, phones = context.rooms.room, None
    if room and game.phones:
        phones = tuple(
            n for n, person in enumerate(people) if room.members.phone_of(person.id) and not person.bot
        )
    word_list = profile.word_list if words or profile.word_list in deck.theme_ids() else ""
    has_relay = context.rooms.available and game.phones is not None
    return MatchSetup(game, people, options, profile.pace, word_list, words, has_relay, phones)


def start(game: str, context: Context, *, replace_waiting: bool) -> Navigation | None:
    setup = current_setup(game, context)
    if setup.obstacle:
        return None
    if in_the_way := _free_the_slot(StartOver(game), context, replace_waiting=replace_waiting):
        return in_the_way
    context.stores.save_party(context.party)
    return _begin(setup, context)


def start_alone(name: str, context: Context, *, replace_waiting: bool) -> Navigation | None:
    game = games.load(name)
    if game.bots is None or game.bots.alone is None:
        return None
    players, options = game.bots.alone(*person_and_bots(context))
    setup = MatchSetup(game, players, options, 1, "", ())
    return start_as(setup, StartOver(name, alone=True), context, replace_waiting=replace_waiting)


def start_as(
    setup: MatchSetup, question: StartOver, context: Context, *, replace_waiting: bool
) -> Navigation:
    """Start a match that has no set-up screen. `question` is asked first if another one is waiting."""
    return _free_the_slot(question, context, replace_waiting=replace_waiting) or _begin(setup, context)


def person_and_bots(context: Context) -> tuple[Player, Players]:
    """They get ids that are nobody's in the party, so that it is left as it is, wins and all."""
    people = context.party.people
    party = Party((next((person for person in people if not person.bot), people[0]),))
    for _ in range(3):
        party = party.joined(context.default_name, bot=Strength.SKILLED)
    person, *bots = (
        replace(each.player, id=f"{ALONE}{each.id or seat}") for seat, each in enumerate(party.people)
    )
    return replace(person, bot=None), tuple(bots)


def _free_the_slot(question: StartOver, context: Context, *, replace_waiting: bool) -> Jump | Open | None:
    """Return the screen to show instead of starting, if there is one."""
    waiting = loading.load(question.game, context)
    if isinstance(waiting, Notice):
        return Jump((waiting,))
    if waiting and waiting.match.turn and not replace_waiting:
        mission = waiting.match.game.outcome(waiting.match.state).mission
        return Open(Confirm(replace(question, waiting_mission=mission)))
    if waiting and not waiting.match.turn:
        finishing.release(waiting, context.stores)
    return None


def _seats(game: AnyGame, options: object, people: Players) -> Players:
    """A game with no clocks has no use for a person's own time, and its table does not show it."""
    seats = game.seat(options, people)
    return seats if game.has_clocks else tuple(replace(player, time="usual") for player in seats)


def _begin(setup: MatchSetup, context: Context) -> Play:
    players = _seats(setup.game, setup.options, setup.people)
    header = SaveHeader(
        setup.game.name,
        _new_id(context),
        context.device.today(),
        players,
        codec.encode(setup.options),
        setup.seconds,
        setup.word_list,
        _take_words(setup.words, context),
    )
    return Play(Save.of(header, Match.must_begin(setup.game, players, setup.options)), resumed=False)


def rematch(last: Save, context: Context, *, rotate: bool) -> Navigation:
    """The same seats and any latecomers; with `rotate`, in other roles. If they do not fit, set-up."""
    stores, header, game = context.stores, last.header, last.match.game
    seats = context.party.seated(header.players)
    away = [seat for seat, player in enumerate(game.players(last.match.state)) if player.away]
    alone = header.players[0].id.startswith(ALONE)
    if not alone and (away or not all(map(all, seats))):
        gone = [person.id for seat in away for person in seats[seat] if person]
        context.save_party(context.party.resting(gone))
        return Jump((Setup(header.game),))
    options = game.keep_sides(last.match.options, last.match.state)
    players = context.party.for_a_new_match(header.players)
    if game.has_clocks:
        tempo, timed = game.view(last.match.state, None).tempo, context.party.with_their_times(players)
        if (tempo, timed) != (options.tempo, players):
            options, players = replace(options, tempo=tempo), timed
            header = replace(header, estimate=Seconds(0))
    if not alone and (late := _latecomers(header, context)):
        seated = context.party.only(header.players).people
        people = tuple(person.player for person in context.party.people if person in (*seated, *late))
        if len(people) not in game.player_counts:
            return Jump((Setup(header.game),))
        options = game.fit(options, people)
        # With no estimate, this match does not count toward the tablet's pace.
        players, header = _seats(game, options, people), replace(header, estimate=Seconds(0))
    if rotate:
        profile = stores.evening.profile(header.game)
        options = game.rotate(options, players, [read_options(game, each.options) for each in profile.played])
        if not alone:
            stores.save_profile(replace(profile, options=codec.encode(options)))
        if len(profile.played) == 1:  # everyone is new to their role, so the hints come back
            learnt = tuple(name for name in stores.settings.learnt if name != header.game)
            stores.save_settings(replace(stores.settings, learnt=learnt))
    # The list may have been deleted or cut short since, or may be on another tablet.
    words = _words_of(header.word_list, context)
    header = replace(
        header,
        id=_new_id(context),
        date=context.device.today(),
        players=tuple(replace(player, away=False) for player in players),  # a newcomer began as away
        options=codec.encode(options),
        words=_take_words(words if len(words) >= game.fewest_words else header.words, context),
    )
    return Play(Save.of(header, Match.must_begin(game, header.players, options)), resumed=False)


def _latecomers(header: SaveHeader, context: Context) -> list[Person]:
    """Those who are on a phone and want to play, but had no seat in this match."""
    room, seated = context.rooms.room, context.party.only(header.players).people
    others = (each for each in context.party.people if not (each in seated or each.resting or each.bot))
    return [person for person in others if room and room.members.phone_of(person.id)]


def _words_of(list_id: str, context: Context) -> tuple[str, ...]:
    """Without repeats, which a list that version 1 imported may have."""
    saved = context.stores.word_lists.find(list_id) if list_id else None
    return tuple({bare(word): word for word in saved.words}.values()) if saved else ()


def _new_id(context: Context) -> str:
    return new_id(context.device.chance(), {result.match for result in context.stores.past.results})


def _take_words(words: tuple[str, ...], context: Context) -> tuple[str, ...]:
    by_card = {deck.word_card(word): word for word in words}
    cards = CardPool(tuple(by_card), context.stores.seen).fresh(context.device.chance(), WORDS_TAKEN)
    return tuple(by_card[card] for card in cards[:WORDS_TAKEN])
