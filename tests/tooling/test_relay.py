"""`--relay`: its flags, its messages and its process."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from signaltable.hosting import HostingError, broker, cli, lan, relay_site
from signaltable.hosting.server import LOOPBACK, Server
from tools.packages import node_modules
from tools.project import ROOT

PAGE = f'{{"version": "abcd", "url": "{relay_site.URL}", "lan": "{relay_site.LAN}"}} {relay_site.ORIGIN}'
SITE = {"index.html": PAGE.encode(), "sw.js": b'const BUILD = {"version": "abcd"}'}


def main(*argv):
    return cli.main([*argv, "--no-open"], lambda _: SITE, node_modules, "serve")


def page(url, host):
    return build_opener(ProxyHandler({})).open(Request(url, headers={"Host": host})).read().decode()


@pytest.mark.parametrize(
    "argv",
    [["--relay", "https://broker.example"], ["--relay", 'wss://a/"><b>'], ["--build", "site", "--relay"]],
)
def test_a_wrong_address_or_a_build_without_one_is_refused(argv, capsys):
    with pytest.raises(SystemExit):
        main(*argv)
    assert "such as wss://" in capsys.readouterr().err


def test_a_build_names_its_broker(tmp_path):
    assert main("--build", str(tmp_path), "--relay", "wss://broker.example/mqtt") == 0
    assert (
        '"url": "wss://broker.example/mqtt", "lan": ""} wss://broker.example'
        in (tmp_path / "index.html").read_text()
    )


@pytest.mark.parametrize(
    ("password", "escaped"),
    [("p@ss#w$rd", "p%40ss%23w%24rd"), ("p%40ss", "p%40ss"), ('"</script>', "%22%3C%2Fscript%3E")],
)
def test_a_password_may_hold_any_character(tmp_path, password, escaped):
    assert main("--build", str(tmp_path), "--relay", f"wss://ann:{password}@broker.example/mqtt") == 0
    page = (tmp_path / "index.html").read_text()
    assert page.endswith(f'"wss://ann:{escaped}@broker.example/mqtt", "lan": ""}} wss://broker.example')


def test_a_build_with_a_plain_relay_warns_that_https_will_refuse_it(tmp_path, capsys):
    main("--build", str(tmp_path), "--relay", "ws://broker.example")
    assert "refuse a ws:// relay on an https site" in capsys.readouterr().out


def test_a_taken_port_is_named():
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with (
            pytest.raises(HostingError, match=f"port {port}, which is already in use"),
            broker.running(node_modules(), LOOPBACK, port),
        ):
            pass


@pytest.fixture
def served(monkeypatch):
    """The site that `--lan` would serve. It listens on loopback only, and returns at once."""
    sites = []
    monkeypatch.setattr(cli, "EVERY_NETWORK", LOOPBACK)
    monkeypatch.setattr(lan, "addresses", lambda: ["192.0.2.7", "192.0.2.8"])
    monkeypatch.setattr(Server, "serve_forever", lambda server: sites.append(server.site))
    return sites


def test_lan_mentions_the_relay_and_with_it_gives_phones_the_lan_address(served, capsys):
    main("--lan", "--port", "0")
    assert "To let phones join as well, add --relay." in capsys.readouterr().out
    main("--lan", "--port", "0", "--relay")
    assert re.search(
        r'"lan": "http://192\.0\.2\.7:\d+/ http://192\.0\.2\.8:\d+/"', served[-1]["index.html"].decode()
    )


def test_each_device_reaches_the_relay_by_the_name_that_it_knows_the_host_by():
    with Server(relay_site.pointed_at(SITE, f"ws://{relay_site.SAME_HOST}:81")).in_background() as server:
        assert page(server.url(), "tablet.test:80").count("ws://tablet.test:81") == 2
        assert "<b>" not in page(server.url(), '"><b>')


@contextmanager
def serving(*flags):
    command = [sys.executable, "serve.py", "--port", "0", "--no-open", *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as host:
        try:
            yield host, next(found[0] for line in host.stdout if (found := re.search(r"http://\S+", line)))
        finally:
            host.kill()


def test_the_relay_stops_even_when_its_host_is_killed():
    with serving("--relay") as (host, url):
        port = int(re.search(r"ws://localhost:(\d+)", page(url, "localhost"))[1])
        with socket.create_connection((LOOPBACK, port), timeout=20) as connection:
            upgrade = "Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13"
            request = (
                "GET / HTTP/1.1",
                "Host: localhost",
                *upgrade,
                f"Sec-WebSocket-Key: {'A' * 22}==",
                "\r\n",
            )
            connection.sendall("\r\n".join(request).encode())
            assert b"101" in connection.recv(1000)
            host.kill()
            assert connection.recv(1000) == b""  # A relay that lived on would wait 30 s for a client.
