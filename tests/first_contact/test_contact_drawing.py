import re
from math import cos, hypot, sin
from random import Random

import pytest

from first_contact.playing import NOBODYS, Play
from signaltable.core import codec
from signaltable.games.first_contact import drawing
from signaltable.games.first_contact.actions import Answer, Ask, Pin, Send, Word
from signaltable.games.first_contact.game import GAME

LINE = "stroke 0,0 500,500 1000,1000"


def test_a_stroke_keeps_its_corners_and_a_single_point_is_a_dot():
    drawn = drawing.with_stroke(drawing.with_stroke("", "0,0 400,0 1000,0 1000,1200"), "0,1000")
    assert drawing.paths(drawn) == ("M0.0 0.0L100.0 0.0L100.0 100.0", "M0.0 100.0h.1")


def test_a_circle_of_a_thousand_points_stays_round():
    traced = " ".join(
        f"{500 + round(400 * cos(i / 159))},{500 + round(400 * sin(i / 159))}" for i in range(1000)
    )
    (path,) = drawing.paths(drawing.with_stroke("", traced))
    points = [(float(x), float(y)) for x, y in re.findall(r"([\d.]+) ([\d.]+)", path)]
    assert 16 <= len(points) <= 48
    assert all(abs(hypot(x - 50, y - 50) - 40) < 0.5 for x, y in points)


@pytest.mark.parametrize("traced", ["", "1", "1,2,3", "a,b", "1.5,2", "١,٢", "9" * 5000 + ",1"])
def test_a_malformed_stroke_changes_nothing(traced):
    assert drawing.with_stroke("AAA", traced) == "AAA"


def test_with_drawn_by_hand_an_answer_must_be_drawn_and_strokes_can_be_undone_or_cleared():
    game = Play(drawn=True).do(Ask, (1,)).tap(LINE, "trait big", "confirm")
    assert game.refusal(Answer, "big") == game.refusal(Answer, "big", "<b>") == "bad_answer"
    game.tap("stroke 1,1", "clear", LINE, "stroke 9,9", "undo", "confirm")
    (sign,) = game.view(1).signs
    assert (sign.glyph, sign.strokes) == (None, ("M0.0 0.0L100.0 100.0",))


def test_each_drawing_is_its_own_sign_and_is_decoded_by_what_it_was_meant_as():
    game = Play(drawn=True, goal=3).do(Ask, (1,)).tap("trait big", LINE, "confirm")
    game.tap("trait big", LINE, "add", "trait hot", LINE, "trait cold", LINE, "confirm")
    assert [sign.answered for sign in game.view(1).signs] == [((1,),), (), (), ()]
    game.do(Pin, 1, "big").do(Pin, 2, "cold")
    report = GAME.report(game.state)
    assert (report["notes"], report["decoded"]) == ({"1": {"big": "big", "cold": "hot"}}, {"1": 1})


def test_twelve_rounds_of_the_densest_drawings_at_a_full_table_stay_under_300_kb():
    rng, dense = Random(1), ""
    for _ in range(20):
        dense = drawing.with_stroke(
            dense, " ".join(f"{rng.randrange(999)},{rng.randrange(999)}" for _ in range(99))
        )
    game = Play(3, 4, drawn=True)
    while game.state.round <= 12:
        if game.state.phase == "question":
            game.do(Ask, (1, 2, 3, 4, 5)).lift().do(Answer, "big", dense)
        else:
            game.do(Send, (Word("big", drawing=dense),) * 8).votes(*[NOBODYS] * 4)
    assert len(codec.dumps(codec.encode(game.match.log, tagged=True))) < 300_000
