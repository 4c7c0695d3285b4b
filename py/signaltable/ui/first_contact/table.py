"""The table: the spectators' view and the curtain in one. Questions are asked here."""

from functools import partial

from signaltable.core.players import Player
from signaltable.games.first_contact.draft import Draft
from signaltable.games.first_contact.history import LookEvent, Message
from signaltable.games.first_contact.state import LONGEST_QUESTION
from signaltable.games.first_contact.view import View
from signaltable.session.model import MatchModel
from signaltable.ui import tags as h
from signaltable.ui.context import cached, current
from signaltable.ui.controls import action_bar, button, scroller, tappable
from signaltable.ui.first_contact import history, layout, parts, signs
from signaltable.ui.first_contact.delivery import delivery, staged, timing
from signaltable.ui.first_contact.field import field
from signaltable.ui.first_contact.latest import latest
from signaltable.ui.first_contact.parts import ScreenName
from signaltable.ui.icons import icon, picture
from signaltable.ui.language import _
from signaltable.ui.people import who
from signaltable.ui.screen import Cue, Screen
from signaltable.ui.tags import Node, html
from signaltable.ui.turn_banner import turn_banner

TRAITS = "traits"
_PLAIN_TRAITS = ("alive", "food", "big", "round", "small", "long")  # for the first hint's example


def table(model: MatchModel[View, Draft]) -> Screen[ScreenName]:
    view = model.view
    asking = view.task == "question" and not model.status.bot and not model.status.result_waits
    picked = model.draft.cells if asking else view.question
    free = picked if len(picked) == LONGEST_QUESTION else view.cells
    opened = (
        view.outcome if view.phase in ("question", "message", "check", "last_look") and not picked else None
    )
    votes = opened.votes if isinstance(opened, Message) else ()
    title, task = step(view)
    side = _traits(view) if model.tab == TRAITS else None
    if history.is_open(model.tab):
        side = history.history(view, model.tab)
    on_stage = None if asking or side else staged(view)
    turning = on_stage if model.status.result_waits else None
    shown = latest(view, with_votes=on_stage is None)
    author = shown.seat is not None and parts.person(
        view.players[shown.seat], parts.colour_of(view, shown.seat)
    )
    tools = [
        history.close() if side else [history.open_button(), asking and _traits_button()],
        view.may_withdraw and button("withdraw", _("Take the question back"), icon="undo-2"),
    ]
    onward = [
        asking and parts.confirm(_("Ask"), "message-circle", ready=bool(picked)),
        # Not in the banner, where the votes were revealed.
        bool(turning)
        and not model.status.verdict
        and button("continue", _("Continue"), icon="arrow-right", look="primary big"),
    ]
    body = layout.layout(
        _turn_banner(model, title, task, with_continue=not turning),
        not side and layout.stage(shown.key, shown.title, shown.words, buttons=author),
        scroller(_("Last vote"), delivery(view, on_stage))
        if on_stage
        else field(view, turned=picked, votes=votes, free=free if asking else None),
        side or _roster(view),
        action_bar(tools, onward),
        shows_side=bool(side),
        css="on-table",
        style=timing(turning) if turning else "",
    )
    return Screen(
        "table",
        _("First Contact"),
        body,
        # The last round, or a hint about what comes next, would tell the result before the votes have turned.
        parts.stage(view, turning.round) if turning else parts.progress(view),
        hint="" if turning else _hint(model),
        spoken=f"{shown.spoken} {title}. {task}".strip(),
        cue=_cue(model, asking=bool(picked)),
        event=(view.field, view.message or view.outcome),
    )


def step(view: View) -> tuple[str, str]:
    """Return who acts now and what they must do."""
    if view.looker is not None:
        return view.players[view.looker].title, _("Checking their own screen.")
    if view.actor is None and view.phase == "vote":
        waiting = (seat for seat in view.earthlings if seat not in view.voted and not view.players[seat].away)
        names = ", ".join(view.players[seat].title for seat in waiting)
        return _("Earthlings"), _("Yet to vote: {names}.", names=names)
    if view.actor is None:
        return _("Everyone has voted"), _("Let everyone see the screen.")
    name = view.players[view.actor].title
    if _aliens_confer(view):
        return _("Aliens"), _("Answer with one symbol. {name} has the last word.", name=name)
    tasks = {
        "question": _("Ask the aliens: pick 1–5 cards that share a trait."),
        "answer": _("Answer the question with one symbol."),
        "message": _("Describe an item that you need."),
        "vote": _("Vote in secret: which card is the message about?"),
        "check": _("Field complete! You can test three notes before the next one."),
    }
    return name, tasks.get(view.phase) or _("The earthlings are tied on tokens! Your notes will decide it.")


def _aliens_confer(view: View) -> bool:
    people = sum(not (view.players[seat].bot or view.players[seat].away) for seat in view.aliens)
    return view.phase == "answer" and view.looker is None and people > 1


def _turn_banner(model: MatchModel[View, Draft], title: str, task: str, *, with_continue: bool) -> Node:
    banner = partial(turn_banner, model, with_continue=with_continue)
    last = _("Last round!") + " " if model.view.last_round else ""
    if model.view.task == "open":
        reveal = button("open", _("Reveal the votes"), icon="sparkles", look="primary big")
        task = _("See what was delivered.") if model.status.alone or model.status.phones else task
        return banner(last + task, face=picture("flying-saucer"), title=title, step=reveal)
    if model.status.bot and model.status.result_waits:
        next_up = {
            "question": _("Will ask a question."),
            "answer": _("Will answer the question."),
            "message": _("Will send a message."),
        }
        task = next_up.get(model.view.phase) or _("Will make a move.")
    elif model.status.bot:
        doing = {
            "question": _("Choosing cards…"),
            "answer": _("Answering…"),
            "message": _("Writing a message…"),
        }
        task = doing.get(model.view.phase) or _("Thinking…")
    if model.view.task == "question" and model.status.actor in model.status.phones:
        here = _("Ask on your phone, or here: pick 1–5 cards that share a trait.")
        task = _("Choosing cards…") if current().mode == "watching" else here
    if model.view.actor is None:
        return banner(last + task, face=picture("mobile-phone"), title=title)
    if _aliens_confer(model.view):
        return banner(task, face=picture("alien"), title=title)
    return banner(last + task, single=True)


def _traits_button() -> Node:
    return button("tab", _("Traits"), arg=TRAITS, icon="list")


def _traits(view: View) -> Node:
    """List the language's traits, sorted by name so that the order gives no symbol away."""
    traits = h.p(".trait-list")[map(signs.trait_label, sorted(view.traits, key=signs.trait_name))]
    content = h.div[h.h2(".eyebrow")[_("Traits in this language")], traits]
    return scroller(_("Traits"), content, css="list-panel")


def _looked() -> Node:
    label = _("Checked their screen this round")
    return h.span(".looked", role="img", aria_label=label, title=label)[icon("eye")]


def _roster(view: View) -> Node:
    lookers = view.lookers
    just_looked = bool(view.history) and isinstance(view.history[-1], LookEvent)

    def side(title: str, seats: tuple[int, ...]) -> Node:
        rows = (
            _seat(
                seat,
                view.players[seat],
                html([seat in lookers and _looked(), parts.score(view, seat)]),
                seat in view.may_look,
                seat == view.actor,
            )
            for seat in seats
        )
        return _side(title, rows)

    return h.div(".roster")[
        side(_("Aliens"), view.aliens),
        side(_("Earthlings"), view.earthlings),
        _last_look(view.players[lookers[-1]])
        if just_looked and lookers
        else _how_to_look(bool(view.may_look)),
    ]


def _side(title: str, seats: Node) -> Node:
    return h.div[h.h2(".eyebrow")[title], h.ul[seats]]


@cached
def _seat(seat: int, player: Player, score: Node, may_look: bool, is_actor: bool) -> Node:
    css, content = "roster-seat current" if is_actor else "roster-seat", [who(player), score]
    if not may_look:
        return h.li[h.div(class_=css)[content]]
    attributes = {"data_hold": True, "data_tip": _("Press and hold"), "aria_describedby": "how-to-look"}
    return h.li[tappable("look", seat, css, content, label=None, pressed=None, disabled=False, **attributes)]


def _last_look(player: Player) -> Node:
    return h.p(".note", id="how-to-look")[
        icon("eye"), _("{name} just checked their screen.", name=player.title)
    ]


def _how_to_look(possible: bool) -> Node:
    if current().mode == "watching":
        return None
    text = possible and [icon("hand"), _("Hold your avatar to open your own screen.")]
    return h.p(".note", id="how-to-look")[text]


def _cue(model: MatchModel[View, Draft], *, asking: bool) -> Cue:
    view = model.view
    if staged(view) and not asking:
        return "reveal"
    if model.status.bot:
        return ""
    fresh = view.phase in ("question", "message", "vote") and bool(view.history) and not view.voted
    return "event" if fresh else "turn"


def _hint(model: MatchModel[View, Draft]) -> str:
    view = model.view
    if view.phase == "question" and model.status.bot:
        return _("Everyone sees every answer, so you learn from the others’ questions too.")
    if view.phase == "question" and view.round == 1 and view.history:
        return _("Everyone sees every answer, so ask about another trait. The list is under “Traits”.")
    if view.phase == "question" and view.round > 1:
        return _("A right vote earns a token. Now ask for a new word.")
    example = next((trait for trait in _PLAIN_TRAITS if trait in view.traits), view.traits[0])
    hints = {
        "question": _(
            "Want their word for “{trait}”? Tap a few cards that fit it and have nothing else in common.",
            trait=signs.trait_name(example),
        ),
        "answer": _("The aliens will show the symbol for what the turned cards share."),
        "message": _("Each alien secretly needs some of these items, and can only ask in symbols."),
        "open": _("Each card that this alien needs is delivered, and earns its voters a token."),
        "check": _("The language and your notes carry over to the next field."),
        "last_look": _("Each symbol that you have noted correctly scores a point in the tie-break."),
    }
    return hints.get(view.phase) or _(
        "Guess a card that this alien needs: it is delivered, and you earn a token."
    )
