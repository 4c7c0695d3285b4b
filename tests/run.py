"""Set up and run every check: `python tests/run.py [--quick | --long] [pytest arguments]`.

`--quick` runs the static checks and the tests that need neither Node nor a browser.
`--long` runs only the slow tests. It and pytest's arguments skip the static checks.
"""

import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("Signal Table needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

    sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))  # noqa: PTH100, PTH120
    from tools.checks import main

    sys.exit(main(sys.argv[1:]))
