"""All that decides how one version of the project looks."""

import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tools import commits
from tools.cache import cached_file, digest
from tools.packages import run
from tools.project import CACHE, ROOT, BuildError
from tools.sheets.preview import Look
from tools.sheets.scene_builder import Scene

_EXPORT = Path(__file__).with_name("export.py")


@dataclass(frozen=True)
class Snapshot:
    look: Look
    scenes: Mapping[str, Mapping[str, Scene]]  # by language, then by name


def of_working_tree(languages: Sequence[str]) -> Snapshot:
    return _parse(_export(ROOT, languages))


def of_commit(revision: str, languages: Sequence[str]) -> Snapshot:
    commit = commits.resolve(revision)

    def export() -> bytes:
        with commits.checked_out(commit) as checkout:
            if not (checkout / "tools/build").is_dir():
                raise BuildError(f"{revision} is too old to compare with: it has no tools/build.")
            return _export(checkout, languages)

    name = f"scenes/{digest(commit, _EXPORT.read_bytes(), *languages)}.json"
    return _parse(cached_file(name, export).read_bytes())


def _export(checkout: Path, languages: Sequence[str]) -> bytes:
    return run("make the scenes", sys.executable, "-P", _EXPORT, CACHE, *languages, cwd=checkout).encode()


def _parse(exported: bytes) -> Snapshot:
    data = json.loads(exported)
    scenes = {code: {each["name"]: Scene(**each) for each in made} for code, made in data["scenes"].items()}
    return Snapshot(Look(data["styles"], data["sprite"]), scenes)
