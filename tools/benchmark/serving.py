"""Twelve devices that fetch the whole site at once from a `serve.py` that has just started."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from urllib.request import ProxyHandler, Request, build_opener

from signaltable.hosting import Site
from tools.benchmark.report import Row
from tools.project import ROOT

_DEVICES, _CONNECTIONS = 12, 6


def measure(site: Site, runs: int) -> Iterator[Row]:
    first, second = map(median, zip(*(_two_crowds(site) for _ in range(runs)), strict=True))
    yield Row("twelve devices on a fresh server, against the next twelve", "ms", first, second, max_ratio=1.5)


def _two_crowds(site: Site) -> tuple[float, float]:
    command = [sys.executable, "serve.py", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout or () if (found := re.search(r"http://\S+", line)))
            return _crowd(url, site), _crowd(url, site)
        finally:
            server.terminate()


def _crowd(url: str, site: Site) -> float:
    opener = build_opener(ProxyHandler({}))

    def fetch(address: str) -> None:
        with opener.open(Request(url + address, headers={"Accept-Encoding": "gzip"})) as response:
            response.read()

    began = time.perf_counter()
    with ThreadPoolExecutor(_DEVICES * _CONNECTIONS) as pool:
        list(pool.map(fetch, [address for address in site for _ in range(_DEVICES)]))
    return 1000 * (time.perf_counter() - began)
