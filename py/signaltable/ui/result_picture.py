"""The picture of a result, for sharing: its drawing, and the pictures and texts to put over it.

They are apart because an SVG that is used as an image cannot reach the page's pictures or fonts.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from signaltable.core.players import AVATARS, Player
from signaltable.ui.people import avatar_number

WIDTH = 1080
_MARGIN, _HEADER, _ROW, _FOOTER = 70, 330, 116, 110
_STARS, _QUOTE, _CARDS, _CARD = 150, 160, 190, 144  # the heights of three rows, and a card's side
_INK, _SOFT, _GOLD, _ON_GOLD = "#fff6e9", "#c3c9e6", "#ffc857", "#2b1d00"


class Standing(NamedTuple):
    player: Player
    score: str
    won: bool


@dataclass(frozen=True)
class SharedResult:
    title: str
    subtitle: str
    emblem: str  # one of the interface's pictures
    sky: tuple[str, str]  # the background's colours, top and bottom
    standings: tuple[Standing, ...] = ()
    stars: tuple[bool, ...] = ()  # for each that could be earned, whether it was
    cards: tuple[str, ...] = ()  # of the deck, six at most
    quote: tuple[str, str] | None = None  # over the cards: a large line, and a small one
    line: str = ""  # of text, to send with the picture


class Text(NamedTuple):
    text: str
    x: int
    y: int  # of its middle
    most_width: int
    font: str
    colour: str
    align: Literal["left", "center", "right"]


class Placed(NamedTuple):
    name: str
    x: int  # of its middle, like `y`
    y: int
    side: int


class ResultPicture(NamedTuple):
    height: int
    drawing: str  # SVG elements
    pictures: tuple[Placed, ...]
    texts: tuple[Text, ...]


def result_picture(result: SharedResult) -> ResultPicture:
    stars_top = _HEADER + _ROW * len(result.standings)
    quote_top = stars_top + (_STARS if result.stars else 0)
    cards_top = quote_top + (_QUOTE if result.quote else 0)
    height = cards_top + (_CARDS if result.cards else 0) + _FOOTER
    middle, inner = WIDTH // 2, WIDTH - 2 * _MARGIN
    top, bottom = result.sky
    shapes = [
        f'<linearGradient id="sky" x2="0" y2="1"><stop stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient>'
        f'<rect width="{WIDTH}" height="{height}" fill="url(#sky)"/>',
        *(
            f'<circle cx="{n * n * 97 % WIDTH}" cy="{n * 211 % height}" r="{1 + n % 3}" fill="#fff6"/>'
            for n in range(60)
        ),
    ]
    pictures = [(result.emblem, middle, 95, 120)]
    texts = [
        Text(result.title, middle, 205, inner, "700 64px Unbounded", _INK, "center"),
        Text(result.subtitle, middle, 275, inner, "400 32px Rubik", _SOFT, "center"),
        Text("Signal Table", middle, height - _FOOTER // 2, inner, "700 28px Unbounded", _SOFT, "center"),
    ]
    if result.quote:
        texts.append(Text(result.quote[0], middle, quote_top + 70, inner, "600 48px Rubik", _GOLD, "center"))
        texts.append(Text(result.quote[1], middle, quote_top + 132, inner, "400 34px Rubik", _INK, "center"))
    for row, (player, score, won) in enumerate(result.standings):
        y, ink = _HEADER + _ROW * row + _ROW // 2, _ON_GOLD if won else _INK
        shapes.append(
            f'<rect x="{_MARGIN}" y="{y - 50}" width="{inner}" height="100" rx="50" '
            f'fill="{_GOLD if won else "#ffffff1f"}"/><circle cx="{_MARGIN + 50}" cy="{y}" r="42" fill="{_INK}"/>'
        )
        pictures.append((AVATARS[avatar_number(player)], _MARGIN + 50, y, 62))
        if won:
            pictures.append(("crown", _MARGIN + 14, y - 42, 52))
        name_font = f"600 {42 if len(player.title) < 24 else 26}px Rubik"
        texts.append(Text(player.title, _MARGIN + 116, y, 530, name_font, ink, "left"))
        texts.append(Text(score, WIDTH - _MARGIN - 36, y, 240, "600 36px Rubik", ink, "right"))
    for nth, x in enumerate(_centred(len(result.stars))):
        shapes.append(
            f'<path d="M{x} {stars_top}l19 41 44 6-32 31 8 44-39-21-39 21 8-44-32-31 44-6z" '
            f'fill="{_GOLD if result.stars[nth] else "#ffffff1f"}"/>'
        )
    for card, x in zip(result.cards, _centred(len(result.cards)), strict=True):
        shapes.append(
            f'<rect x="{x - _CARD // 2}" y="{cards_top + 20}" width="{_CARD}" height="{_CARD}" rx="24" fill="{_INK}"/>'
        )
        pictures.append((card, x, cards_top + 20 + _CARD // 2, _CARD - 32))
    return ResultPicture(height, "".join(shapes), tuple(Placed(*each) for each in pictures), tuple(texts))


def _centred(count: int) -> list[int]:
    """The middles of so many cards in a row."""
    return [(WIDTH + (2 * nth + 1 - count) * (_CARD + 14)) // 2 for nth in range(count)]
