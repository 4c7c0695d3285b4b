"""Merging past games: the union of their results. An import never takes a win away."""

from dataclasses import replace

from signaltable.core.import_report import Imported
from signaltable.core.steps import Steps, map_in_steps
from signaltable.storage.export_file import Contents
from signaltable.storage.party import Party
from signaltable.storage.results import records, wins
from signaltable.storage.stores import Stores


def merge_results(
    contents: Contents, stores: Stores, party_before: Party, report: Imported
) -> Steps[Imported]:
    past, party = stores.past, stores.evening.party
    wins_before, records_before, replays_before = (
        past.wins(party_before),
        records(past.results),
        past.with_replay,
    )
    new = [result for result in contents.results if not past.find(result.id)]

    # Whichever file comes first, a win counts if either counts it. Only a reset made here outlasts that.
    counted = {result.id for result in contents.results} - contents.reset
    elsewhere = dict.fromkeys((*past.resets.elsewhere, *(result.id for result in new)))
    past.save_resets(replace(past.resets, elsewhere=tuple(each for each in elsewhere if each not in counted)))
    yield from map_in_steps(past.add, new, 0, 0.2)
    replays = [save for save in contents.replays if past.find(save.ending)]
    yield from map_in_steps(past.add_replay, replays, 0.2, 0.4)

    reset = past.resets.ids
    offered = reset & {result.id for result in contents.results}
    wins_now = past.wins(party)
    withheld = (
        wins((each for each in past.results if each.id not in reset or each.id in offered), party) - wins_now
    )
    added = {result.id for result in new}
    return replace(
        report,
        finished=sum(bool(result.date) for result in new),
        replays=len(past.with_replay - replays_before - added),
        no_replay=len(((added & {save.ending for save in replays}) | replays_before) - past.with_replay),
        wins=wins_now.total() - wins_before.total(),
        records=len(records(past.results).items() - records_before.items()),
        reset_wins=tuple(
            (person.name, withheld[person.id]) for person in party.people if withheld[person.id]
        ),
        reset_results=tuple(sorted(offered)) if withheld else (),
    )
