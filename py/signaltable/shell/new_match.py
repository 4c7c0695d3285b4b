"""Starting a match, from set-up or as a rematch."""

from dataclasses import replace

from signaltable import deck, games
from signaltable.core import codec
from signaltable.core.card_pool import CardPool
from signaltable.core.match import Match
from signaltable.shell import loading
from signaltable.shell.context import Context
from signaltable.shell.match_setup import MatchSetup
from signaltable.shell.navigation import Jump, Navigation, Open, Play
from signaltable.shell.places import Confirm, Notice, Setup
from signaltable.shell.questions import StartOver
from signaltable.storage.evening import read_options
from signaltable.storage.saves import Save, SaveHeader

WORDS_TAKEN = 200  # of a long list, enough for any match and its new deals


def current_setup(name: str, context: Context) -> MatchSetup:
    game, people, profile = games.load(name), context.party.playing, context.stores.evening.profile(name)
    options = read_options(game, profile.options)
    if len(people) in game.player_counts:
        options = game.fit(options, people)
    words = context.stores.word_lists.words(profile.word_list) if profile.word_list else ()
    return MatchSetup(game, people, options, profile.pace, profile.word_list if words else "", words)


def start(game: str, context: Context, *, replace_waiting: bool) -> Navigation | None:
    setup = current_setup(game, context)
    if setup.obstacle:
        return None
    waiting = loading.load(game, context.stores)
    if isinstance(waiting, Notice):
        return Jump((waiting,))
    if waiting and waiting.match.turn and not replace_waiting:
        return Open(Confirm(StartOver(game)))
    context.stores.save_party(context.party)
    players = setup.game.seat(setup.options, setup.people)
    header = SaveHeader(
        game,
        _new_id(context),
        context.device.today(),
        players,
        codec.encode(setup.options),
        setup.game.seconds(setup.options, setup.people),
        setup.word_list,
        _take_words(setup.words, context),
    )
    return Play(Save.of(header, Match.must_begin(setup.game, players, setup.options)), resumed=False)


def rematch(last: Save, context: Context, *, rotate: bool) -> Navigation:
    """The same seats again; with `rotate`, in other roles. If someone left, it goes to set-up instead."""
    stores, header, game = context.stores, last.header, last.match.game
    if gone := [name for player in game.players(last.match.state) if player.away for name in player.names]:
        stores.save_party(context.party.resting(gone))
        return Jump((Setup(header.game),))
    options = last.match.options
    if rotate:
        profile = stores.evening.profile(header.game)
        options = game.rotate(
            options, header.players, [read_options(game, each.options) for each in profile.played]
        )
        stores.save_profile(replace(profile, options=codec.encode(options)))
        if len(profile.played) == 1:  # everyone is new to their role, so the hints come back
            learnt = tuple(name for name in stores.settings.learnt if name != header.game)
            stores.save_settings(replace(stores.settings, learnt=learnt))
    words = _take_words(stores.word_lists.words(header.word_list) or header.words, context)
    header = replace(
        header, id=_new_id(context), date=context.device.today(), options=codec.encode(options), words=words
    )
    return Play(Save.of(header, Match.must_begin(game, header.players, options)), resumed=False)


def _new_id(context: Context) -> str:
    number = context.device.chance().getrandbits(48)
    while f"{number:012x}" in context.stores.archive:
        number += 1
    return f"{number:012x}"


def _take_words(words: tuple[str, ...], context: Context) -> tuple[str, ...]:
    by_card = {deck.word_card(word): word for word in words}
    cards = CardPool(tuple(by_card), context.stores.seen).fresh(context.device.chance(), WORDS_TAKEN)
    return tuple(by_card[card] for card in cards[:WORDS_TAKEN])
