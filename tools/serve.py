"""What `python serve.py` does: the wheel's host, on a site built from the checkout."""

import sys

from signaltable.hosting import Site, cli
from tools import packages
from tools.project import BuildError


def main(argv: list[str]) -> int:
    try:
        return cli.main(argv, _build, packages.node_modules, prog="python serve.py")
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1


def _build(with_relay: bool) -> Site:
    packages.node_modules()
    packages.provide_python_libraries()
    from tools.build.site import build  # It imports the libraries that have only now been provided.

    return build(with_relay=with_relay)
