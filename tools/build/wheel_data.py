"""Write what the wheel holds beside the code: the site, the site with a relay, and the relay's packages."""

import json
import shutil
import sys
from pathlib import Path

from signaltable.hosting.folder import write_site
from tools import packages
from tools.project import BuildError

_BROKER = ("aedes", "ws")


def write(folder: Path) -> None:
    modules = packages.node_modules()
    packages.provide_python_libraries()
    from tools.build.site import build  # It imports the libraries that have only now been provided.

    plain, with_relay = build(), build(with_relay=True)
    write_site(plain, folder / "site")
    write_site(with_relay, folder / "site-with-relay")
    for address, data in with_relay.items():
        if plain.get(address) == data:
            (folder / "site-with-relay" / address).unlink()
    for name in _with_dependencies(modules):
        shutil.copytree(
            modules / name,
            folder / "node_modules" / name,
            ignore=shutil.ignore_patterns("test", "docs", ".*"),
        )


def _with_dependencies(modules: Path) -> list[str]:
    """A package's own `node_modules` is copied with it, so what those packages need is looked for too."""
    names = list(_BROKER)
    for name in names:
        for manifest in (
            modules / name / "package.json",
            *(modules / name).glob("node_modules/**/package.json"),
        ):
            needs = json.loads(manifest.read_bytes()).get("dependencies", ())
            names += [
                each
                for each in needs
                if each not in names and (modules / each).is_dir() and not each.startswith("@types/")
            ]
    return names


if __name__ == "__main__":
    try:
        write(Path(sys.argv[1]))
    except BuildError as error:
        sys.exit(str(error))
