"""Format the style sheets with Prettier; with `--check`, only list those that it would change."""

import subprocess
import sys

from tools.packages import node, node_modules
from tools.project import ASSETS


def main(argv: list[str]) -> int:
    prettier = node_modules() / "prettier/bin/prettier.cjs"
    mode = "--check" if "--check" in argv else "--write"
    options = ("--print-width=110", "--end-of-line=auto", "--log-level=warn")
    return subprocess.call([node(), prettier, mode, *options, "styles"], cwd=ASSETS)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
