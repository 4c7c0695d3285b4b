"""Build Signal Table and serve it; `python serve.py --help` lists the flags."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("Signal Table needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

    from tools.serve import main

    sys.exit(main(sys.argv[1:]))
