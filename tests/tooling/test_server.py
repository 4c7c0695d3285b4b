import gzip
import http.client
from types import SimpleNamespace

import pytest

from signaltable.hosting import cli, lan
from signaltable.hosting.server import Server

SITE = {"index.html": b"<p>page", "sw.js": b"worker", "static/1/a.js": b"script", "static/1/a.wasm": b"wasm"}


@pytest.fixture(scope="module")
def server():
    with Server(SITE).in_background() as running:
        yield running


def ask(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request(method, path, headers={name.replace("_", "-"): text for name, text in headers.items()})
    response = connection.getresponse()
    answer = SimpleNamespace(status=response.status, headers=response.headers, body=response.read())
    connection.close()
    return answer


@pytest.mark.parametrize("path", ["/", "/index.html", "/?screen=spectator"])
def test_the_root_is_the_page(server, path):
    assert ask(server, path).body == b"<p>page"


@pytest.mark.parametrize("path", ["/serve.py", "/static/", "/../pyproject.toml", "/%2e%2e/LICENSE", "/%00"])
def test_only_the_site_is_served(server, path):
    assert ask(server, path).status == 404


def test_scripts_and_wasm_have_the_types_that_browsers_demand(server):
    assert ask(server, "/static/1/a.js").headers.get_content_type() == "text/javascript"
    assert ask(server, "/static/1/a.wasm").headers["Content-Type"] == "application/wasm"


def test_only_versioned_files_are_cached_for_long(server):
    assert "immutable" in ask(server, "/static/1/a.js").headers["Cache-Control"]
    assert ask(server, "/").headers["Cache-Control"] == "no-cache"
    assert ask(server, "/sw.js").headers["Cache-Control"] == "no-cache"


def test_a_file_is_compressed_for_a_browser_that_asks(server):
    assert gzip.decompress(ask(server, "/static/1/a.wasm", Accept_Encoding="gzip, br").body) == b"wasm"
    assert ask(server, "/static/1/a.wasm").body == b"wasm"


def test_head_gives_the_length_of_the_file(server):
    assert ask(server, "/sw.js", "HEAD").headers["Content-Length"] == "6"


def test_a_busy_port_is_named_with_the_way_out(server, capsys):
    port = server.server_address[1]
    assert cli.main(["--port", str(port), "--no-open"], lambda _: SITE, None, "serve") == 1
    assert capsys.readouterr().err == f"Port {port} is already in use. Choose another with --port.\n"


@pytest.mark.parametrize("port", ["65536", "-1", "eighty"])
def test_what_is_not_a_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        cli.main([f"--port={port}"], lambda _: SITE, None, "serve")
    assert "is not a port" in capsys.readouterr().err


@pytest.fixture
def run_until_interrupted(monkeypatch, capsys):
    def run(*flags, interfaces):
        ips = [SimpleNamespace(ip=ip, is_IPv4=True) for ip in interfaces]
        monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips, nice_name="eth0")])
        monkeypatch.setattr(lan, "routed_address", lambda: None)
        hosts = []

        def interrupt(server):
            hosts.append(server.server_address[0])
            raise KeyboardInterrupt

        monkeypatch.setattr(Server, "serve_forever", interrupt)
        assert cli.main(["--port=0", "--no-open", *flags], lambda _: SITE, None, "serve") == 0
        return hosts[0], capsys.readouterr().out

    return run


def test_the_host_stays_on_loopback_unless_asked(run_until_interrupted):
    host, printed = run_until_interrupted(interfaces=["192.168.1.5"])
    assert host == "127.0.0.1"
    assert "192.168.1.5" not in printed


def test_lan_prints_the_home_network_first_with_a_qr_code(run_until_interrupted):
    host, printed = run_until_interrupted("--lan", interfaces=["127.0.0.1", "10.8.0.2", "192.168.1.5"])
    assert host == "0.0.0.0"
    assert (
        printed.index("open http://192.168.1.5:") < printed.index("█") < printed.index("try http://10.8.0.2:")
    )


def test_lan_with_no_network_says_so(run_until_interrupted):
    _, printed = run_until_interrupted("--lan", interfaces=["127.0.0.1"])
    assert "on no network" in printed
