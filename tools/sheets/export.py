"""Prints a checkout's scenes, styles and icons as JSON: `python -P export.py CACHE LANGUAGE...`.

It imports the checkout in the current folder, which may be of an older commit than this file.
So it uses only names that every such commit has.
"""

import base64
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path


def export(cache: str, *languages: str) -> dict[str, object]:
    sys.path.insert(0, str(Path.cwd()))
    from tools import project

    project.CACHE = Path(cache)  # before anything imports it, so that no package is fetched twice

    from tools import packages

    packages.provide_python_libraries()  # an older commit may pin other libraries than today's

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
    return {"styles": css + pictures.build(), "sprite": sprite.build(), "scenes": drawn}


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):  # fetching a package prints its progress
        exported = export(*sys.argv[1:])
    json.dump(exported, sys.stdout)
