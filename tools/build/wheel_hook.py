"""Hatch runs this as it makes the wheel, to put the built site inside."""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        project = tomllib.loads(Path(self.root, "pyproject.toml").read_text(encoding="utf-8"))
        return list(project["dependency-groups"]["site"])

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # A checkout has serve.py, whose site is never stale.
            return
        self._scratch = tempfile.TemporaryDirectory()  # It lasts as long as the hook does.
        if subprocess.call(
            [sys.executable, "-m", "tools.build.wheel_data", self._scratch.name], cwd=self.root
        ):
            sys.exit("The wheel holds the built site, which could not be built: see the message above.")
        for folder in Path(self._scratch.name).iterdir():
            build_data["force_include"][str(folder)] = f"signaltable/hosting/{folder.name}"
