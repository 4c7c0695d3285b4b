"""Starting a match, from set-up or as a rematch."""

from dataclasses import replace

from signaltable import deck, games
from signaltable.core import codec
from signaltable.core.actions import EndEarly
from signaltable.core.card_pool import CardPool
from signaltable.core.game import AnyGame
from signaltable.core.ids import new_id
from signaltable.core.match import Match
from signaltable.core.players import Player, Players, Strength
from signaltable.deck.emoji import bare
from signaltable.shell import loading
from signaltable.shell.context import Context
from signaltable.shell.match_setup import MatchSetup
from signaltable.shell.navigation import Jump, Navigation, Open, Play
from signaltable.shell.places import Confirm, Notice, Setup
from signaltable.shell.questions import StartOver
from signaltable.storage import finishing
from signaltable.storage.evening import read_options
from signaltable.storage.party import ALONE, Party
from signaltable.storage.results import all_records
from signaltable.storage.saves import Save, SaveHeader

WORDS_TAKEN = 200  # of a long list, enough for any match and its new deals


def current_setup(name: str, context: Context) -> MatchSetup:
    """What the set-up screen shows: the party, with what was last chosen for this game."""
    game, profile = games.load(name), context.stores.evening.profile(name)
    setup = _setup(
        game, context.party.playing, read_options(game, profile.options), profile.word_list, context
    )
    return setup if setup.words or setup.word_list in deck.theme_ids() else replace(setup, word_list="")


def _setup(game: AnyGame, people: Players, options: object, word_list: str, context: Context) -> MatchSetup:
    if len(people) in game.player_counts:
        options = game.fit(options, people)
    room, phones = context.rooms.room, None
    if room and game.phones:
        phones = tuple(
            n for n, person in enumerate(people) if room.members.phone_of(person.id) and not person.bot
        )
    pace, words = context.stores.evening.profile(game.name).pace, _words_of(word_list, context)
    has_relay = context.rooms.available and game.phones is not None
    records = all_records(game.name, context.stores.past.results)
    return MatchSetup(game, people, options, pace, word_list, words, has_relay, phones, records)


def start(question: StartOver, context: Context, *, replace_waiting: bool = False) -> Navigation | None:
    """`question` says which match to start, and is asked first if another one is waiting."""
    setup = question.alone or current_setup(question.game, context)
    if setup.obstacle:
        return None
    if in_the_way := _free_the_slot(question, context, replace_waiting=replace_waiting):
        return in_the_way
    if not question.alone:
        context.stores.save_party(context.party)
    if not question.alone or setup.game.campaign:  # Play with bots is not the party's choice
        context.stores.save_evening(context.stores.evening.having_started(question.game))
    return _begin(setup, context)


def chapter_setup(name: str, options: object, context: Context) -> MatchSetup:
    """All the party's people, with the deck that was last chosen for the campaign."""
    if not all(person.id for person in context.party.people):
        context.save_party(context.party)
    game, theme = games.load(name), context.stores.evening.profile(name).word_list
    people = tuple(person for person in context.party.playing if not person.bot)
    theme = theme if theme in deck.theme_ids() else ""
    return _setup(game, people or _person_and_bots(context)[:1], options, theme, context)


def play_with_bots(name: str, context: Context) -> Navigation | None:
    game = games.load(name)
    if not (game.bots and game.bots.alone):
        return None
    people, options = game.bots.alone(*_person_and_bots(context))
    return start(StartOver(name, alone=_setup(game, people, options, "", context)), context)


def _person_and_bots(context: Context) -> tuple[Player, Players]:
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
        return Open(Confirm(replace(question, waiting=waiting.match.options)))
    if waiting and waiting.match.turn and waiting.match.game.campaign:  # giving a chapter up is a loss
        waiting = waiting.advanced(waiting.match.replay([EndEarly(waiting.match.turn.key)]))
    if waiting and waiting.match.over:
        finishing.release(waiting, context.stores)
    return None


def _begin(setup: MatchSetup, context: Context) -> Play:
    players = setup.game.seat(setup.options, setup.people)
    if not setup.game.has_clocks:  # it has no use for a person's own time, and its table does not show it
        players = tuple(replace(player, time="usual") for player in players)
    header = SaveHeader(
        setup.game.name,
        new_id(context.device.chance(), {result.match for result in context.stores.past.results}),
        context.device.today(),
        players,
        codec.encode(setup.options),
        setup.seconds,
        setup.word_list,
        _take_words(setup.words, context),
    )
    return Play(Save.of(header, Match.must_begin(setup.game, players, setup.options)), resumed=False)


def rematch(last: Save, context: Context, *, rotate: bool) -> Navigation:
    """The same people and any latecomers; with `rotate`, in other roles. If they do not fit, set-up."""
    header, game, state, party = last.header, last.match.game, last.match.state, context.party
    if game.campaign:
        return _begin(chapter_setup(game.name, last.match.options, context), context)
    to_setup = Jump((Setup(game.name, is_chosen=True),))
    seats = party.seated(header.players)
    away = [seat for seat, player in enumerate(game.players(state)) if player.away]
    alone = tuple(player for player in header.players if player.id.startswith(ALONE))
    if not alone and (away or not all(map(all, seats))):
        context.save_party(party.resting([person.id for seat in away for person in seats[seat] if person]))
        return to_setup
    people = party.with_their_times(party.as_shown(alone)) or _with_latecomers(header, context)
    options = game.keep_sides(last.match.options, state)
    if game.has_clocks:
        options = replace(options, tempo=game.view(state, None).tempo)
    setup = _setup(game, people, options, header.word_list, context)
    if len(setup.words) < game.fewest_words:  # the list may be gone, cut short, or on another tablet
        setup = replace(setup, words=header.words)
    if setup.obstacle:
        return to_setup
    return _begin(_rotated(setup, context, is_remembered=not alone) if rotate else setup, context)


def _with_latecomers(header: SaveHeader, context: Context) -> Players:
    """The people of a match as they sat, or in the party's order if someone on a phone had no seat in it."""
    room, party = context.rooms.room, context.party
    seated = dict.fromkeys(person for seat in party.seated(header.players) for person in seat if person)
    others = (each for each in party.people if not (each in seated or each.resting or each.bot))
    late = [person for person in others if room and room.members.phone_of(person.id)]
    people = [person for person in party.people if person in (*seated, *late)] if late else seated
    return tuple(person.player for person in people)


def _rotated(setup: MatchSetup, context: Context, *, is_remembered: bool) -> MatchSetup:
    game, stores = setup.game, context.stores
    profile = stores.evening.profile(game.name)
    played = [read_options(game, each.options) for each in profile.played]
    options = game.rotate(setup.options, setup.people, played)
    if is_remembered:
        stores.save_profile(replace(profile, options=codec.encode(options)))
    if len(played) == 1:  # everyone is new to their role, so the hints come back
        learnt = tuple(name for name in stores.settings.learnt if name != game.name)
        stores.save_settings(replace(stores.settings, learnt=learnt))
    return replace(setup, options=options)


def _words_of(list_id: str, context: Context) -> tuple[str, ...]:
    """Without repeats, which a list that version 1 imported may have."""
    saved = context.stores.word_lists.find(list_id) if list_id else None
    return tuple({bare(word): word for word in saved.words}.values()) if saved else ()


def _take_words(words: tuple[str, ...], context: Context) -> tuple[str, ...]:
    by_card = {deck.word_card(word): word for word in words}
    cards = CardPool(tuple(by_card), context.stores.seen).fresh(context.device.chance(), WORDS_TAKEN)
    return tuple(by_card[card] for card in cards[:WORDS_TAKEN])
