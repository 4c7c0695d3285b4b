"""Whole matches played through the real rules, for the `simulate` command, tests and benchmarks."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeAlias

from signaltable import deck, games
from signaltable.core.actions import Action
from signaltable.core.card_pool import CardPool
from signaltable.core.game import AnyGame, Flag
from signaltable.core.match import Match
from signaltable.core.players import Player, Strength

Policy: TypeAlias = Callable[[Any, Random], Action]


def new_match(game: AnyGame, player_count: int, bot: Strength | None = None, **options: Any) -> Match:
    """A match of `player_count` players, all people or all bots, before its first deal."""
    people = tuple(Player(f"Player {seat + 1}", bot=bot) for seat in range(player_count))
    fitted = game.fit(game.options_type(**options), people)
    return Match.must_begin(game, game.seat(fitted, people), fitted)


def steps(match: Match, rng: Random, policy: Policy | None = None) -> Iterator[Match]:
    """Yield the match before each turn and at its end. People play by `policy`, or else by `random_move`."""
    move, pool = policy or match.game.random_move, CardPool(deck.card_ids())
    while True:
        match = match.deal(pool, rng)
        yield match
        turn = match.turn
        if turn is None:
            return
        bot = match.bot_in(turn)
        match = match.must_play(move(match.state, rng) if bot is None else match.bot_move(bot, rng))


def play_out(match: Match, rng: Random, policy: Policy | None = None) -> Match:
    *_, last = steps(match, rng, policy)
    return last


def _way_and_options(args: argparse.Namespace) -> tuple[AnyGame, dict[str, object]]:
    """Raises a `ValueError` that says what is wrong."""
    given = [(way, flag, value) for way, flag in _flags() if (value := vars(args)[flag.name]) is not None]
    variants = (way for way, _, _ in given if way != args.game and games.base(way) == args.game)
    game = games.load(next(variants, args.game))
    options: dict[str, object] = {"level": args.level} if game.levels else {}
    for way, flag, value in given:
        if way != game.name:
            raise ValueError(f"{game.name} has no {flag.name.removeprefix('--').replace('-', ' ')}")
        options |= flag.options(value, args.players)
    counts = game.player_counts
    if args.players not in counts:
        raise ValueError(f"{game.name} takes {counts[0]} to {counts[-1]} players, not {args.players}")
    if game.levels and args.level not in game.levels:
        raise ValueError(f"{game.name} has the levels {', '.join(game.levels)}, not {args.level!r}")
    if not game.levels and args.level != "standard":
        raise ValueError(f"{game.name} has no levels")
    return game, options


def _flags() -> list[tuple[str, Flag]]:
    return [(way, flag) for way in games.playable() for flag in games.load(way).flags]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="signal-table simulate", description="Play whole matches and print one JSON report a line."
    )
    parser.add_argument("game", choices=games.main_games())
    parser.add_argument("--players", type=int, required=True, metavar="N")
    parser.add_argument("--level", default="standard", metavar="L", help="easy, standard or hard")
    parser.add_argument("--games", type=int, default=1, metavar="K")
    parser.add_argument("--seed", type=int, metavar="S")
    parser.add_argument("--policy", choices=("random", "bot"), default="random")
    for way, flag in _flags():
        value: dict[str, Any] = (
            {"metavar": flag.metavar} if flag.metavar else {"action": "store_const", "const": ""}
        )
        parser.add_argument(flag.name, dest=flag.name, help=f"{games.base(way)}: {flag.help}", **value)
    args = parser.parse_args(argv)
    try:
        game, options = _way_and_options(args)
    except ValueError as error:
        parser.error(str(error))
    if args.games < 1:
        parser.error(f"--games must be at least 1, not {args.games}")
    rng, policy, bot = Random(args.seed), None, None
    if args.policy == "bot":
        given = (flag for flag in game.flags if vars(args)[flag.name] is not None)
        policy = next((flag.careful_move for flag in given if flag.careful_move), None)
        bot = None if policy else Strength.EXPERT
    match = new_match(game, args.players, bot, **options)
    try:
        for _ in range(args.games):
            print(json.dumps(game.report(play_out(match, rng, policy).state)), flush=True)
    except BrokenPipeError:  # a reader such as `head` closed the pipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
