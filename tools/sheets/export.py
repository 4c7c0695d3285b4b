"""Prints a checkout's scenes, styles and icons as JSON: `python -P export.py CACHE LANGUAGE...`.

It imports the checkout in the current folder, which may be of an older commit than this file.
So it uses only names that every such commit has.
"""

import base64
import json
import sys
from pathlib import Path


def main(cache: str, *languages: str) -> None:
    sys.path.insert(0, str(Path.cwd()))
    from tools import project

    project.CACHE = Path(cache)  # before anything imports it, so that no package is fetched twice

    from signaltable.ui import language
    from tools.build import catalogues, pictures, sprite, styles
    from tools.sheets.scenes import GROUPS, OTHER_DEVICES, scenes

    language.install(catalogues.compile_catalogues())
    css = styles.build(lambda _name, font: "data:font/woff2;base64," + base64.b64encode(font).decode())
    drawn = {
        code: [
            {"name": scene.name, "html": scene.html, "spectator": scene.spectator}
            for group in (*GROUPS, *OTHER_DEVICES)
            for scene in scenes(group, code)
        ]
        for code in languages
        if code in language.LANGUAGES
    }
    json.dump({"styles": css + pictures.build(), "sprite": sprite.build(), "scenes": drawn}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
