"""Running the relay, which is the MQTT broker Aedes, beside the static host."""

import contextlib
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from signaltable.hosting import HostingError

OLDEST_NODE = (20, 10)  # for the import attributes that Aedes uses


@contextlib.contextmanager
def running(node_modules: Path, host: str, port: int) -> Iterator[int]:
    """Yield the port, which is any free one if `port` is 0."""
    command = [_node(), str(Path(__file__).with_name("broker.mjs")), str(node_modules), host, str(port)]
    # The broker stops when its input closes, so it cannot outlive this process, even one that is killed.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        answer = process.stdout.readline().strip()
        if answer == "EADDRINUSE":
            raise HostingError(
                f"The relay needs port {port}, which is already in use. It takes the one after --port."
            )
        if not answer.isdecimal():
            raise HostingError(
                f"The relay could not start on port {port}: {answer or 'see the message above'}."
            )
        yield int(answer)


def _node() -> str:
    needed = "--relay needs Node {}.{} or newer (https://nodejs.org)".format(*OLDEST_NODE)
    program = shutil.which("node")
    if program is None:
        raise HostingError(f"{needed}, and there is no `node` on PATH.")
    version = subprocess.run([program, "--version"], capture_output=True, text=True).stdout.strip()
    if tuple(int(part) for part in version.lstrip("v").split(".")[:2] if part.isdecimal()) < OLDEST_NODE:
        raise HostingError(f"{needed}, and this is {version or 'of no known version'}.")
    return program
