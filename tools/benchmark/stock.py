"""The stock page: PyScript and Pyodide as they come, running a script that only imports."""

from signaltable.hosting import STATIC_PREFIX, Site
from tools.packages import node_modules

_PAGE = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Stock PyScript</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{STATIC_PREFIX}pyscript/core.css">
<script type="module" src="{STATIC_PREFIX}pyscript/core.js"></script>
<body>
<script type="py" config='{{"interpreter": "./{STATIC_PREFIX}pyodide/pyodide.mjs"}}'>
import json, dataclasses, enum, random, typing, asyncio, itertools, functools, statistics, html
import collections, hashlib
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""


def build() -> Site:
    """The stock site. Its files get the same compression and cache headers as the app's."""
    site = {"index.html": _PAGE.encode()}
    for name, folder in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}.items():
        files = (node_modules() / folder).iterdir()
        site |= {f"{STATIC_PREFIX}{name}/{file.name}": file.read_bytes() for file in files if file.is_file()}
    return site
