"""The ways to get Signal Table, each from a folder with spaces and Cyrillic in its name."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from e2e.booting import open_a_game, start
from tools.packages import run, venv_program
from tools.project import ROOT


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    folder = tmp_path / "мои игры"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def clone(home):
    """A repository holding the checkout's files as they are now, and none of its caches."""
    folder = home / "стол"
    listed = run("list", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = (
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    )
    for step in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        run("copy the checkout", *git, *step, cwd=folder)
    return folder


def bare_python(home):
    run("make an environment", sys.executable, "-m", "venv", "--without-pip", home / "env")
    return venv_program(home / "env", "python")


def install(home, source):
    run("install", sys.executable, "-m", "pip", "--python", bare_python(home), "install", source)
    return venv_program(home / "env", "signal-table")


@contextlib.contextmanager
def serving(*command, **settings):
    flags = ["--port", "0", "--no-open"]
    with subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, env=os.environ | settings) as host:
        try:
            yield next(
                found[0].decode() for line in host.stdout if (found := re.search(rb"http://\S+", line))
            )
        finally:
            host.terminate()


def check_command(command, page, home):
    with serving(command, PATH=str(command.parent)) as url:  # There is no Node on that PATH.
        start(page, url)
        open_a_game(page)
    report = run("simulate", command, "simulate", "pulse_trail", "--players", "4", "--games", "1")
    assert len(json.loads(report)["totals"]) == 4
    with serving(command, "--relay") as url:
        start(page, url)
        open_a_game(page)
        page.locator("[data-action=phones]").click()
        page.wait_for_selector(".room-count")
    done = subprocess.run(
        [command, "--relay", "--port", "0"], env={"PATH": str(command.parent)}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr[:18]) == (1, "--relay needs Node")
    run("write the site", command, "--build", "сайт")
    assert (home / "сайт/licences.txt").is_file()


def test_the_wheel_serves_and_simulates_and_needs_node_only_for_a_relay(visitor, home):
    run("make the wheel", sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", ROOT)
    (wheel,) = home.glob("*.whl")
    check_command(install(home, wheel), visitor(), home)


@pytest.mark.long
def test_an_install_from_git_serves_and_simulates(visitor, home, clone):
    check_command(install(home, f"git+{clone.as_uri()}"), visitor(), home)


@pytest.mark.long
def test_a_fresh_clone_plays_after_one_command(visitor, home, clone):
    with serving(bare_python(home), clone / "serve.py") as url:
        page = visitor()
        start(page, url)
        open_a_game(page)


@pytest.mark.long
def test_a_fresh_clone_sets_up_its_own_checks(home, clone):
    printed = run("run the checks", bare_python(home), clone / "tests/run.py", "tests/tooling/test_site.py")
    assert printed.endswith("Every check passed.\n")
