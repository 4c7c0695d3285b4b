"""Draw sheets of invented languages, to judge the script by eye.

python -m tools.symbol_sheet sheet.html --languages 8
"""

import argparse
from pathlib import Path
from random import Random

from signaltable.games.first_contact.script import Glyph, invent
from signaltable.ui.context import rendering
from signaltable.ui.language import LANGUAGES, spelled

STYLE = """
body { margin: 16px; background: #10162b; color: #9be8dc; font: 11px sans-serif }
section { display: flex; flex-wrap: wrap; gap: 8px; padding: 14px 0; border-bottom: 1px solid #2a3354 }
figure { margin: 0; text-align: center }
figcaption { color: #8b94b8 }
svg { fill: none; stroke: currentColor; stroke-width: 7; stroke-linecap: round; stroke-linejoin: round }
"""


def figure(glyph: Glyph, size: int, language: str) -> str:
    paths = "".join(f'<path d="{stroke}"/>' for stroke in glyph.strokes)
    picture = f'<svg viewBox="0 0 100 100" width="{size}" height="{size}">{paths}</svg>'
    with rendering(language=language):
        return f"<figure>{picture}<figcaption>{spelled(glyph.name)}</figcaption></figure>"


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.symbol_sheet", description="Draw sheets of invented languages."
    )
    parser.add_argument("page", type=Path, help="the HTML file to write")
    parser.add_argument("--languages", type=int, default=8, help="how many languages to draw")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first one")
    parser.add_argument("--size", type=int, default=64, help="a symbol's side in pixels")
    parser.add_argument("--names", choices=LANGUAGES, default="en", help="how to spell the names")
    args = parser.parse_args()
    sections = "".join(
        f"<section>{''.join(figure(g, args.size, args.names) for g in invent(Random(seed), 25))}</section>"
        for seed in range(args.seed, args.seed + args.languages)
    )
    head = f'<!doctype html><meta charset="utf-8"><title>Symbols</title><style>{STYLE}</style>'
    args.page.write_text(head + sections, encoding="utf-8")


if __name__ == "__main__":
    main()
