import os
import subprocess
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import Error

from tools import chromium, packages
from tools.benchmark.report import Row, table
from tools.project import ROOT, SOURCES, BuildError


def python(*arguments, **settings):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=os.environ | settings, capture_output=True, text=True)


@pytest.mark.parametrize("script", ["serve.py", "tests/run.py"])
def test_a_missing_node_is_named(script, tmp_path):
    done = python(script, PATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr.startswith("Building the site needs Node 20 or newer")


@pytest.mark.parametrize("script", ["serve.py", "tests/run.py"])
def test_an_old_python_is_named(script):
    pretend = f"import runpy, sys; sys.version_info = (3, 9); runpy.run_path({script!r}, run_name='__main__')"
    assert python("-c", pretend).stderr.startswith("Signal Table needs Python 3.11 or newer")


def test_an_old_node_is_named(monkeypatch):
    monkeypatch.setattr(packages, "run", lambda *command: "v18.19.0\n")
    with pytest.raises(BuildError, match=r"Node 20 or newer.*this is v18\.19\.0"):
        packages.node.__wrapped__()


def test_a_checkout_has_no_packaged_site_and_points_to_serve_py():
    done = python("-m", "signaltable", "--no-open", PYTHONPATH=str(SOURCES))
    assert done.returncode == 1
    assert "python serve.py" in done.stderr


def test_simulate_needs_only_the_standard_library():
    done = python("-S", "-m", "signaltable", "simulate", "--help", PYTHONPATH=str(SOURCES))
    assert "--players" in done.stdout


def test_edge_is_found_where_its_installer_puts_it(monkeypatch, tmp_path):
    def launch(channel):
        if channel != "msedge":
            raise Error("not installed")
        return SimpleNamespace(close=lambda: None)

    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    engine = SimpleNamespace(executable_path=tmp_path / "missing", launch=launch)
    assert chromium.find(SimpleNamespace(chromium=engine)) == {"channel": "msedge"}


def test_a_wrong_chromium_setting_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv(chromium.SETTING, str(tmp_path / "browser"))
    with pytest.raises(BuildError, match="SIGNAL_TABLE_CHROMIUM is set to"):
        chromium.find(playwright=None)


def test_the_benchmark_says_which_targets_are_missed():
    rows = [Row("ready", "ms", 500, 1000, max_ratio=0.6), Row("size", "MB", 5.25, max_value=5)]
    assert table(rows).splitlines()[2:] == [
        "| ready | 500 ms | 1000 ms | 0.50 | at most 0.6 x: met |",
        "| size | 5.25 MB |  |  | at most 5 MB: MISSED |",
    ]
