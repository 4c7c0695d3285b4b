"""Merging past games: the union of their results. An import never takes a win away."""

from dataclasses import replace

from signaltable.core.import_report import Imported
from signaltable.core.steps import Steps, map_in_steps
from signaltable.storage.contents import Contents
from signaltable.storage.party import Party
from signaltable.storage.past_games import ReplaySwap
from signaltable.storage.results import best_records, wins
from signaltable.storage.saves import Save
from signaltable.storage.stores import Stores


def merge_results(
    contents: Contents, stores: Stores, party_before: Party, report: Imported
) -> Steps[Imported]:
    past, party = stores.past, stores.evening.party
    wins_before, records_before = past.wins(party_before), best_records(past.results)
    new = [result for result in contents.results if not past.find(result.id)]

    # Whichever file comes first, a win counts if either counts it. Only a reset made here outlasts that.
    counted = {result.id for result in contents.results} - contents.reset
    elsewhere = dict.fromkeys((*past.resets.elsewhere, *(result.id for result in new)))
    past.save_resets(replace(past.resets, elsewhere=tuple(each for each in elsewhere if each not in counted)))
    yield from map_in_steps(past.add, new, 0, 0.3)

    reset = past.resets.ids
    offered = reset & {result.id for result in contents.results}
    wins_now = past.wins(party)
    withheld = (
        wins((each for each in past.results if each.id not in reset or each.id in offered), party) - wins_now
    )
    return replace(
        report,
        finished=sum(bool(result.date) for result in new),
        wins=wins_now.total() - wins_before.total(),
        # A score of nothing, such as a campaign's loss, is no news.
        records=sum(score > 0 for _, score in best_records(past.results).items() - records_before.items()),
        reset_wins=tuple(
            (person.name, withheld[person.id]) for person in party.people if withheld[person.id]
        ),
        reset_results=tuple(sorted(offered)) if withheld else (),
    )


def merge_replays(contents: Contents, stores: Stores, report: Imported) -> Steps[Imported]:
    """Those that there is room for, the latest first. None of this tablet's is given up for them."""
    past = stores.past

    def add(save: Save) -> bool:
        return past.add_replay_if_room(save.ending, save.text)

    missing = _missing(contents, stores)
    added = yield from map_in_steps(add, missing, 0.8)
    return replace(report, replays=sum(added), no_replay=added.count(False))


def swap_for_replays(contents: Contents, stores: Stores) -> ReplaySwap:
    """How the file's replays that had no room could take the place of older ones here."""
    texts = {save.ending: save.text for save in _missing(contents, stores)}
    return stores.past.swap_for(texts, stores.past.replays_size)


def _missing(contents: Contents, stores: Stores) -> list[Save]:
    order = {result.id: place for place, result in enumerate(stores.past.results)}
    missing = {
        s.ending: s for s in contents.replays if s.ending in order and not stores.past.replay_text(s.ending)
    }
    return sorted(missing.values(), key=lambda save: -order[save.ending])
