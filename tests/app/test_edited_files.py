"""Whatever a save or an exported file holds is either refused, or draws and plays to the end."""

import json
import traceback
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from random import Random

import pytest

from app.edits import edits
from app.tablets import export, go, keep, list_id, named, take
from missions.playing import dealt_by_version_3, old_saves, votes
from signaltable import deck, games
from signaltable.core import codec
from signaltable.core.actions import ComeBack, DealAgain, HandToBot, Leave, Refusal, SetTempo, SetTime
from signaltable.core.card_pool import CardPool
from signaltable.core.match import Match
from signaltable.core.players import AVATARS, Player, Strength
from signaltable.core.turns import Tap
from signaltable.games.first_contact.missions.actions import DealRequests, Example
from signaltable.session.model import MatchModel, TurnStatus
from signaltable.shell.models import PageModel, PlayingModel
from signaltable.simulate import steps
from signaltable.storage import saves
from signaltable.storage.documents import Unreadable
from signaltable.storage.results import Result
from signaltable.storage.saves import Save, SaveHeader
from signaltable.ui.render import render
from tools.headless import HeadlessApp, controls_in

LONGEST = 3000
POOL = CardPool(deck.card_ids())

# The game, a letter for each person or bot, and the options.
WAYS = {
    "take turns": ("pulse_trail", "pppb", {}),
    "crews": ("pulse_trail", "ppppp", {"crews": 4, "tempo": "brisk"}),
    "together": ("open_table", "pb", {"rounds": 4}),
    "two teams": ("open_table", "pppp", {"form": "teams", "rounds": 4}),
    "drawn by hand": ("first_contact", "pp", {"level": "easy", "drawn": True, "negation": True}),
    "contact with bots": ("first_contact", "bpb", {}),
    "expedition": ("first_contact", "ppp", {"expedition": True}),
    **{f"mission {number}": ("missions", "pp", {"mission": number}) for number in (1, 5, 6, 8, 9, 12)},
    "daily": ("daily", "p", {}),
}


def narrow_and_wide(narrow, wide):
    """Parameters for every run, and for the long one."""
    return [(each, False) for each in narrow] + [
        pytest.param(each, True, marks=pytest.mark.long) for each in wide
    ]


class Faults(dict):
    """So that one run lists every fault, each with the edits that lead to it."""

    tried = 0

    @contextmanager
    def of(self, edit):
        self.tried += 1
        try:
            yield
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            self.setdefault(f"{where.filename}:{where.lineno} {error!r}", []).append(edit)

    def check(self):
        assert not self, json.dumps(self, indent=1)
        assert self.tried >= 5, "nearly every edit was refused, so the original may be too"


def host_actions(key):
    return [
        *(SetTempo(key, "relaxed"), SetTime(key, 1, "double"), Leave(key, 1), ComeBack(key, 1)),
        *(DealAgain(key), HandToBot(key, 2, Strength.SKILLED)),
    ]


@cache
def played(way):
    """A finished match. A mission that has several fields reaches the second."""
    tries = (played_with(way, Random(seed)) for seed in range(1, 100))
    return next(save for save in tries if way != "mission 12" or len(save.match.state.contact.past))


def played_with(way, rng):
    """With each of the host's actions that the game has."""
    name, seats, chosen = WAYS[way]
    game = games.load(name)
    people = tuple(
        Player(f"Player {seat}", AVATARS[seat], Strength.SKILLED if kind == "b" else None, id=f"id{seat}")
        for seat, kind in enumerate(seats)
    )
    options = game.fit(game.options_type(**chosen), people)
    match = Match.must_begin(game, game.seat(options, people), options)
    used = set()
    while (match := next(islice(steps(match, rng), 1, None), match)).turn:
        for action in host_actions(match.turn.key) if len(match.log) > 12 else ():
            if type(action) not in used and not isinstance(after := match.play_host(action), Refusal):
                match, used = after, {*used, type(action)}
                break
    return Save.of(SaveHeader(name, "test", "2026-12-25", match.players, codec.encode(options)), match)


@lru_cache(10_000)
def controls_on(model):
    """Kept, since most edits change few of the screens."""
    return controls_in(render(PageModel(PlayingModel(model, False, True), model.game, None), "en").html)


def draw(game, state, seat, draft=None, tab=""):
    """Return the screen's controls."""
    view, turns = game.view(state, seat), game.turns(state)
    status = TurnStatus(turns[0].key, turns[0].seat, turns[0].actor) if turns else TurnStatus()
    draft = game.clean_draft(view, draft or game.draft_type())
    return controls_on(MatchModel(game.name, game.players(state), view, draft, status, seat, tab=tab))


def draw_with_each_kind_of_tab(game, state, seat):
    tabs = [""]
    for tab in tabs:
        for action, arg in draw(game, state, seat, tab=tab):
            if action == "tab" and arg.partition(":")[0] not in [each.partition(":")[0] for each in tabs]:
                tabs.append(arg)


def screens_of(match, start=0):
    """The last state, and the first that is shown after each kind of action from `start` on."""
    game, states, kinds = match.game, list(match.history()), set()
    for action, state in list(zip(match.log, states, strict=True))[start:-1]:
        if type(action) not in kinds and game.chance(state, POOL, Random(1)) is None:
            kinds.add(type(action))
            yield state
    yield states[-1]


def play_out_and_draw(save, start, wide):
    """Narrow, it draws the first screen from `start` on and the last, for the table and the seat in turn."""
    for match in steps(save.match, Random(1)):
        assert len(match.log) < LONGEST
    game, screens = match.game, screens_of(match, start)
    for state in screens if wide else (next(screens), match.state):
        seats = {None, *(turn.seat for turn in game.turns(state))}
        for seat in seats.union(range(len(match.players)) if wide else ()):
            (draw_with_each_kind_of_tab if wide else draw)(game, state, seat)
    finished = save.advanced(match)
    assert finished.report()
    assert Result.of(finished, 0).is_valid()


def offered(data):
    """The save, or as much of it as a player is offered; None if that is nothing."""
    try:
        return saves.restore(data)
    except saves.Broken as broken:
        return broken.salvage
    except Unreadable:
        return None


@pytest.mark.parametrize(
    ("way", "wide"),
    narrow_and_wide(("take turns", "two teams", "drawn by hand", "mission 6", "mission 12"), WAYS),
)
def test_an_edited_save_is_refused_or_plays_to_the_end_and_draws(way, wide):
    original, faults = played(way).match, Faults()
    for edit, data in edits(json.loads(played(way).text), wide=wide):
        if not (save := offered(data)):
            continue
        match = save.match
        changed = [n for n, (new, old) in enumerate(zip(match.log, original.log, strict=False)) if new != old]
        if changed or (match.players, match.options) != (original.players, original.options):
            # Cut off after the edit, so that bots and deals must go on from it.
            start, length = (changed[0], changed[0] + 1) if changed else (0, 0)
            with faults.of(edit):
                play_out_and_draw(saves.restore(data | {"log": data["log"][:length]}), start, wide)
                if wide:
                    play_out_and_draw(save, start, wide)
    faults.check()


def edited_terms(action, rng):
    """The deal with several terms changed at once, and the first symbols and riddle that they call for."""
    choices = {"items": (1, 5), "rounds": (3, 20), "given": (0, 0, 3, 24), "examples": (0, 0, 3, 24)}
    choices |= {
        "questions": (0, 1, 3),
        "longest_question": (2, 5),
        "longest_message": (2, 5),
        "fields": (1, 3),
    }
    if isinstance(action, DealRequests):  # its messages settle the others
        choices = {"allowance": (1, 99), "shortest_question": (2, 5), "longest_question": (2, 5)}
        choices |= {"matches": (0, 0, 1), "aliens": (1, 2)}
        choices |= dict.fromkeys(("letter", "evidence", "chain"), (False, True))
        changed = {name: rng.choice(values) for name, values in choices.items()}
        if rng.random() < 0.3:
            changed |= {"triangles": True, "shortest_question": 3, "longest_question": 3}
        return replace(action, terms=replace(action.terms, **changed))
    choices |= dict.fromkeys(("negation", "riddle", "alike", "evidence", "pointing"), (False, True))
    terms = replace(action.terms, **{name: rng.choice(values) for name, values in choices.items()})
    traits = rng.sample(action.deal.language, len(action.deal.language))
    shown = traits[terms.given :][: terms.examples]
    return replace(
        action,
        terms=terms,
        deal=replace(action.deal, given=tuple(traits[: terms.given])),
        examples=tuple(Example(trait, tuple(rng.sample(range(25), rng.choice((1, 5))))) for trait in shown),
        riddle=traits[-1] if terms.riddle else "",
    )


@pytest.mark.parametrize(
    ("way", "wide"), narrow_and_wide(["mission 5", "mission 8"], ("mission 1", "mission 5", "mission 9"))
)
def test_any_terms_of_a_mission_are_refused_or_can_be_played(way, wide):
    save, faults, rng = played(way), Faults(), Random(1)
    begun = Match.must_begin(save.match.game, save.match.players, save.match.options)
    for _ in range(600 if wide else 80):
        deal = edited_terms(save.match.log[0], rng)
        if not isinstance(match := begun.play(deal), Refusal):
            with faults.of(str(deal.terms)):
                play_out_and_draw(Save.of(save.header, match), 0, wide)
    faults.check()


def test_a_mission_needs_a_first_symbol_and_cards_with_labels():
    save = played("mission 1")
    data = json.loads(save.text)
    deal = data["log"][0]
    deal["terms"]["given"], deal["deal"]["given"] = 0, []
    assert offered(data).match.log == ()
    assert offered(json.loads(save.text) | {"words": [f"word {n}" for n in range(30)]}) is None


def test_a_mission_with_traits_and_cards_that_the_deck_has_lost_still_opens_and_gets_its_next_field():
    old = votes(dealt_by_version_3(12), "yy")
    text, deal = Save.of(old_saves()[12].header, old).text, old.log[0].deal
    for name in (*deal.language, *deal.field):
        text = text.replace(f'"{name}"', f'"lost {name}"')
    match = saves.read(text).match
    fields = [n for n, action in enumerate(match.log) if match.game.cards(action)]
    waiting = Match.must_begin(match.game, match.players, match.options).replay(match.log[: fields[1]])
    contact = waiting.deal(POOL, Random(1)).state.contact
    assert (contact.phase, len(contact.deal.field)) == ("question", 50)


def drafts_of(game, state, seat, rng):
    """The drafts that some taps on the seat's screen lead to."""
    view = game.view(state, seat)
    draft = game.clean_draft(view, game.draft_type())
    for _ in range(4):
        after = [game.tap(view, draft, Tap(*tap))[0] for tap in draw(game, state, seat, draft)]
        draft = game.clean_draft(view, rng.choice([each for each in after if each != draft] or [draft]))
        yield draft


@pytest.mark.parametrize("way", ["take turns", "two teams", "drawn by hand", "mission 5", "mission 6"])
def test_an_edited_draft_is_dropped_or_draws_and_takes_taps(way):
    match, faults, rng = played(way).match, Faults(), Random(1)
    game = match.game
    for state in screens_of(match):
        seat = next((turn.seat for turn in game.turns(state)), None)
        view, seen = game.view(state, seat), set()
        for original in dict.fromkeys(drafts_of(game, state, seat, rng)):
            for edit, data in edits(codec.encode(original)):
                with faults.of(edit), suppress(codec.Malformed):
                    draft = game.clean_draft(view, codec.decode(game.draft_type, data))
                    if draft not in seen:
                        seen.add(draft)
                        for tap in draw(game, state, seat, draft):
                            if action := game.tap(view, draft, Tap(*tap))[1]:
                                game.apply(state, action)
    faults.check()


def exported(game, wide):
    """A file with a word list, a result and a running match; and with a replay, if it is wide."""
    app = go(HeadlessApp(), "words")
    keep(app, "Ours", [f"word {number}" for number in range(25)])
    go(app, "home").start(game).play()
    if game == "pulse_trail":
        app.stores.save_profile(replace(app.stores.evening.profile(game), word_list=list_id(app, "Ours")))
    go(app, "home").start(game).play(3)
    data = json.loads(export(app))
    return data | {"games": data["games"][: None if wide else 1], "seen": data["seen"][:3]}


def visit(app, *taps):
    for tap in taps:
        assert go(app, *tap.split()).html


def tour(app, game, wide):
    assert app.html
    visit(app, "home", "words", "archive")
    for action, arg in app.controls():
        if action in ("delete", "watch", "report"):
            go(app, "home").send("archive")
            assert go(app, action, arg).html
    visit(app, f"setup {game}", f"resume-game {game}")
    if wide and app.in_match:
        visit(app, "resume", "lift", "menu", "back")
        app.wait(1000)
        assert app.play().html
        visit(app, "continue", "rematch")
    if wide:
        visit(app, "files", "use-settings", f"setup {game}", "more", "start", "agree")
        assert export(app)


# What every game reads in its own way. The rest of a file is the same for all.
OF_A_GAME = (".results[].", ".evening.games[].options")


@pytest.mark.parametrize(("game", "wide"), narrow_and_wide(games.playable(), games.playable()))
def test_an_edited_file_is_refused_or_every_screen_draws(game, wide):
    def wanted(kind):
        return ".log" not in kind and (wide or game == "open_table" or kind.startswith(OF_A_GAME))

    faults = Faults()
    for edit, data in edits(exported(game, wide), wanted, wide=wide):
        # A new tablet takes the file's options, and one with people of its own asks who is who.
        for has_people in (False, True) if ".people" in edit else (False,):
            app = named(HeadlessApp(seed=2), "Ann") if has_people else HeadlessApp(seed=2)
            if take(app, json.dumps(data)).screen != "refused":
                with faults.of(edit):
                    tour(app, game, wide)
    faults.check()


def test_an_avatar_takes_no_card_from_a_list_that_is_just_long_enough():
    data, words = exported("first_contact", wide=False), [f"word {n}" for n in range(25)]
    save = data["games"][0]["save"]
    save |= {"words": words, "log": []}
    save["players"][0]["avatar"] = deck.word_card(words[0])
    data["evening"]["party"]["people"] = []  # or the seat would get its person's avatar back
    app = go(take(HeadlessApp(), json.dumps(data)), "resume-game", "first_contact")
    assert set(app.match.state.deal.field) == set(map(deck.word_card, words))
