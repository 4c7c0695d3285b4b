"""Whole matches played through the real rules, for the `simulate` command, tests and benchmarks."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from random import Random
from typing import Any

from signaltable import deck, games
from signaltable.core.card_pool import CardPool
from signaltable.core.game import AnyGame
from signaltable.core.match import Match
from signaltable.core.players import Player, Strength
from signaltable.games.first_contact.missions.terms import NUMBERS
from signaltable.games.pulse_trail.open_table.options import SMALLEST_TEAM


def new_match(game: AnyGame, player_count: int, bot: Strength | None = None, **options: Any) -> Match:
    """A match of `player_count` players, all people or all bots, before its first deal."""
    people = tuple(Player(f"Player {seat + 1}", bot=bot) for seat in range(player_count))
    fitted = game.fit(game.options_type(**options), people)
    return Match.must_begin(game, game.seat(fitted, people), fitted)


def steps(match: Match, rng: Random) -> Iterator[Match]:
    """Yield the match before each turn and at its end. Bots play their seats, and `random_move` the rest."""
    game, pool = match.game, CardPool(deck.card_ids())
    while True:
        match = match.deal(pool, rng)
        yield match
        turn = match.turn
        if turn is None:
            return
        bot = match.bot_in(turn)
        match = match.must_play(
            game.random_move(match.state, rng) if bot is None else match.bot_move(bot, rng)
        )


def play_out(match: Match, rng: Random) -> Match:
    *_, last = steps(match, rng)
    return last


def _options(game: AnyGame, args: argparse.Namespace, parser: argparse.ArgumentParser) -> dict[str, Any]:
    if args.level not in game.levels:
        parser.error(f"{game.name} has the levels {', '.join(game.levels)}, not {args.level!r}")
    variant = {"expedition": True} if args.expedition else {}
    if not all(hasattr(game.options_type, name) for name in variant):
        parser.error(f"{game.name} has no expedition")
    return {"level": args.level, **variant, **({"form": args.open_table} if args.open_table else {})}


def _mission_options(args: argparse.Namespace, parser: argparse.ArgumentParser) -> dict[str, Any]:
    if args.game != games.base(games.MISSIONS):
        parser.error(f"{args.game} has no missions")
    if args.mission not in NUMBERS:
        parser.error(f"--mission must be from 1 to {NUMBERS[-1]}, not {args.mission}")
    if args.expedition or args.level != "standard":
        parser.error("a mission has its own terms, and takes neither --level nor --expedition")
    return {"mission": args.mission}


def _open_table(args: argparse.Namespace, parser: argparse.ArgumentParser) -> str:
    if args.game != games.base("open_table"):
        parser.error(f"{args.game} has no open table")
    if args.open_table == "teams" and args.players < 2 * SMALLEST_TEAM:
        parser.error(f"two teams take at least {2 * SMALLEST_TEAM} players, not {args.players}")
    return "open_table"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="signal-table simulate", description="Play whole matches and print one JSON report a line."
    )
    parser.add_argument("game", choices=games.NAMES)
    parser.add_argument("--players", type=int, required=True, metavar="N")
    parser.add_argument("--level", default="standard", metavar="L", help="easy, standard or hard")
    parser.add_argument("--games", type=int, default=1, metavar="K")
    parser.add_argument("--seed", type=int, metavar="S")
    parser.add_argument("--policy", choices=("random", "bot"), default="random")
    parser.add_argument("--expedition", action="store_true", help="first_contact: three fields, one language")
    parser.add_argument("--mission", type=int, metavar="N", help="first_contact: a mission, from 1 to 12")
    parser.add_argument("--open-table", choices=("together", "teams"), help="pulse_trail: the variant")
    args = parser.parse_args(argv)
    name = args.game if args.mission is None else games.MISSIONS
    game = games.load(_open_table(args, parser) if args.open_table else name)
    counts = game.player_counts
    if args.players not in counts:
        parser.error(f"{game.name} takes {counts[0]} to {counts[-1]} players, not {args.players}")
    if args.games < 1:
        parser.error(f"--games must be at least 1, not {args.games}")
    options = _options(game, args, parser) if args.mission is None else _mission_options(args, parser)
    rng = Random(args.seed)
    match = new_match(game, args.players, Strength.EXPERT if args.policy == "bot" else None, **options)
    try:
        for _ in range(args.games):
            print(json.dumps(game.report(play_out(match, rng).state)), flush=True)
    except BrokenPipeError:  # a reader such as `head` closed the pipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
