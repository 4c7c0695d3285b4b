"""Every scene of the contact sheets, measured at every shape. `--scenes PATTERN` keeps to some of them."""

import re
from contextlib import closing
from dataclasses import replace

import pytest

from screens.inspector import Inspector, not_allowed, representatives
from screens.stray_taps import (
    AROUND_A_MATCH,
    BUTTONS,
    at_any_time,
    on_a_guests_phone,
    stray_taps,
    successions,
)
from signaltable import deck, games
from signaltable.deck.opinions import opinion_ids
from signaltable.ui.cards import static_card
from signaltable.ui.context import rendering
from signaltable.ui.language import LANGUAGES
from signaltable.ui.pulse_trail.open_table import opinions
from signaltable.ui.tags import html
from tools.sheets.preview import PHONE, SHAPES, SIZES, TABLET, TIGHTEST, TV, Size
from tools.sheets.scene_builder import Scene, SceneBuilder
from tools.sheets.scenes import GROUPS, OTHER_DEVICES, scenes
from tools.sheets.scenes.pulse_trail import fullest

EVERY_GROUP = (*GROUPS, *OTHER_DEVICES)
BUTTONS_AROUND = {}  # those of the shell's scenes, by sizes and language


def check(inspector, group, language, pattern):
    """Faults and stray taps at once, since laying the scenes out is what takes the time."""
    shown = [scene for scene in scenes(group, language) if re.search(pattern, scene.name)]
    faults, buttons = inspector.measure(shown, language, ("faults",), BUTTONS)
    strays = {}
    if group == "phone" and not pattern:
        strays = stray_taps(buttons, on_a_guests_phone(shown))
    elif group in games.playable() and not pattern:
        if (key := (inspector.sizes, language)) not in BUTTONS_AROUND:
            around = [scene for scene in scenes("shell", language) if re.search(AROUND_A_MATCH, scene.html)]
            (BUTTONS_AROUND[key],) = inspector.measure(around, language, BUTTONS)
        buttons += BUTTONS_AROUND[key]
        strays = stray_taps(buttons, successions(group) | at_any_time(buttons))
    found = [
        f"{' '.join(what)}: {' '.join(sorted(at))}" for what, at in (not_allowed(faults) | strays).items()
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("group", EVERY_GROUP)
def test_every_shape_has_no_fault_and_a_second_tap_does_no_harm(inspector, pytestconfig, group):
    check(inspector, group, "ru", pytestconfig.getoption("scenes"))


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("group", EVERY_GROUP)
def test_nor_has_any_other_size_or_language(browser, pytestconfig, group, language):
    sizes = tuple(size for size in SIZES if language != "ru" or size not in TIGHTEST)
    with closing(Inspector(browser, sizes)) as inspector:
        check(inspector, group, language, pytestconfig.getoption("scenes"))


def test_on_a_phone_in_a_room_the_reveal_has_its_holders_points_in_sight(browser):
    (reveal,) = (scene for scene in scenes("phone", "ru") if scene.name == "phone.reveal-12")
    with closing(Inspector(browser, SHAPES["upright-phone"])) as phones:
        spots = phones.spots([reveal], "ru", ".own-row .award")
    assert [0 < bottom <= size.height for _scene, size, (*_, bottom) in spots] == [True, True]


def test_on_a_sideways_phone_a_missions_terms_stay_in_sight_beside_two_messages(browser):
    (cousin,) = (scene for scene in scenes("missions", "ru") if scene.name == "missions.cousin")
    with closing(Inspector(browser, SHAPES["sideways-phone"])) as phones:
        spots = phones.spots([cousin], "ru", ".mission-terms")
    assert [0 < bottom <= size.height for _scene, size, (*_, bottom) in spots] == [True, True]


def test_on_one_phone_the_open_tables_new_clues_are_large_enough_to_show_round(browser):
    (clues,) = (scene for scene in scenes("open_table", "ru") if scene.name == "open_table.clues")
    size = 'parseFloat(getComputedStyle(document.querySelector(".fresh-clues .sentence")).fontSize)'
    with closing(Inspector(browser, [Size(360, 640)])) as phone:
        phone.show([clues], "ru")
        assert phone.page.frames[1].evaluate(size) >= 18


def test_a_television_has_pulse_trails_clock_new_clues_and_standings_in_large_type(browser):
    sizes = """[...document.querySelectorAll(
      "[data-layout=table] .clock b, .newest .sentence, .totals b, .new-total, .standings b"
    )].map(each => parseFloat(getComputedStyle(each).fontSize))"""
    shown = [replace(scene, still=True) for scene in scenes("pulse_trail", "ru") if scene.spectator]
    with closing(Inspector(browser, [TV])) as television:
        assert television.faults(shown, "ru") == {}
        for scene in shown:
            television.show([scene], "ru")
            assert min(television.page.frames[1].evaluate(sizes)) >= 28, scene.name


@pytest.mark.parametrize("group", GROUPS)
def test_russian_of_twice_the_size_is_all_there_on_the_smallest_screens(browser, group):
    with closing(Inspector(browser, (TABLET, PHONE))) as smallest:
        assert smallest.faults(representatives(scenes(group, "ru")), "ru", text=200) == {}


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("group", GROUPS)
def test_text_of_twice_the_size_is_all_there(browser, group, language):
    with closing(Inspector(browser, (TABLET, Size(768, 1024), PHONE, Size(844, 340), TV))) as inspector:
        assert inspector.faults(scenes(group, language), language, text=200) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_of_the_deck_keeps_its_words_whole_in_the_narrowest_places(inspector, language):
    long = [card for card in deck.card_ids() if len(deck.card_name(card, language)) > 6]
    with rendering(language=language):
        cards = "".join(map(static_card, long))
    field, route = (f'<div class="{css}">{cards}</div>' for css in ("contact-field", "route"))
    narrowest = {
        "field": field,
        "attempt": f'<div class="board"><p></p><div class="in-play">{route}</div></div>',
        "desk": f'<div class="board desk"><div class="secret">{route}</div></div>',
        "story": f'<div class="open-table"><div class="round-story">{route}</div></div>',
    }
    places = [Scene(name, f'<main class="page">{html}</main>') for name, html in narrowest.items()]
    assert {key: at for key, at in inspector.faults(places, language).items() if key[0] == "broken"} == {}


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("player_count", "crews", "letters"),
    [
        (4, 0, 8),
        (5, 4, 30),
        (6, 0, 30),
        (6, 0, 8),
        (7, 0, 16),
        (9, 0, 6),
        (12, 6, 16),
        (12, 11, 30),
        (12, 0, 30),
    ],
)
def test_pulse_trail_fits_a_tablet_whoever_plays_with_whatever_words(
    inspector, language, player_count, crews, letters
):
    builder = SceneBuilder(language).with_long_names(player_count)
    builder.with_own_words("pulse_trail", [builder.longest(letters, 2 * n).capitalize() for n in range(12)])
    builder.start("pulse_trail", ("tempo", "brisk"), *[("crews", crews)] * bool(crews))
    assert inspector.faults(fullest(builder, f"{player_count}"), language) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_on_the_open_table_is_under_18_px(browser, language):
    tables = [
        scene
        for scene in scenes("open_table", language)
        if 'data-screen="open-' in scene.html and "data-seat" not in scene.html
    ]
    with closing(Inspector(browser, [Size(1024, 690)])) as tablet:
        (found,) = tablet.measure(tables, language, ("typeSizes", "main *:not(.sr-only)"))
    assert [(scene.name, text) for scene, _size, (px, text) in found if px < 18] == []
    assert len(tables) > 15


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_opinion_keeps_its_words_whole_over_its_place(inspector, language):
    """All at once, in the place of a scene's four, so the page may scroll."""
    with rendering(language=language):
        every = str(html(opinions.row(opinion_ids())))
    shown = [
        replace(scene, html=re.sub('<ol class="opinions".*?</ol>', lambda _found: every, scene.html))
        for scene in scenes("open_table", language)
        if scene.name.partition(".")[2] in ("opinions-clues", "attempt-opinions", "operator-opinions")
    ]
    assert [every in scene.html for scene in shown] == [True] * 3
    assert [what for what in inspector.faults(shown, language) if what[0] in ("broken", "clipped")] == []
