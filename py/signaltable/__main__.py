"""`signal-table` serves the site that the wheel holds, and `signal-table simulate` plays without one."""

import sys


def main() -> int:
    argv = sys.argv[1:]
    if argv[:1] == ["simulate"]:
        from signaltable import simulate

        return simulate.main(argv[1:])

    from signaltable.hosting import cli, folder

    epilog = "`signal-table simulate --help` tells how to play whole matches without a browser."
    return cli.main(
        argv, folder.packaged_site, folder.packaged_node_modules, prog="signal-table", epilog=epilog
    )


if __name__ == "__main__":
    sys.exit(main())
