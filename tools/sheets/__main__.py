"""`python -m tools.sheets` draws the contact sheets, if need be in the checks' environment."""

import subprocess
import sys
from importlib.util import find_spec

from tools import environment
from tools.project import ROOT, BuildError

try:
    if not all(map(find_spec, ("babel", "htpy", "playwright"))):
        command = [str(environment.prepare()), "-m", "tools.sheets", *sys.argv[1:]]
        sys.exit(subprocess.call(command, cwd=ROOT))

    from tools.sheets.output import main

    sys.exit(main(sys.argv[1:]))
except BuildError as error:
    sys.exit(str(error))
