import gzip
import io
import json
import re
import zipfile
import zlib
from urllib.parse import unquote
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest

from signaltable import deck
from signaltable.hosting import relay_site
from signaltable.hosting.server import Server
from signaltable.ui import icons
from tools.build import site as builder
from tools.build.iconify import drawings
from tools.project import ASSETS, BuildError


@pytest.fixture(scope="module")
def built():
    return builder.build()


def named(site, name):
    (data,) = (data for address, data in site.items() if address.endswith(f"/{name}"))
    return data


def listing(site, name):
    return set(zipfile.ZipFile(io.BytesIO(zlib.decompress(named(site, name)))).namelist())


def test_the_same_sources_give_the_same_site(built):
    assert builder.build() == built


def test_a_changed_file_gets_a_new_address_and_the_others_keep_theirs(built, monkeypatch):
    monkeypatch.setattr(icons, "PICTURES", (*icons.PICTURES, "clown-face"))
    changed = builder.build()
    assert [address.split("/")[-1] for address in changed.keys() - built.keys()] == ["pictures.css"]
    rewritten = {address for address in changed.keys() & built.keys() if changed[address] != built[address]}
    assert rewritten == {"index.html", "sw.js"}


def test_the_gzipped_site_and_what_its_start_needs_are_small(built):
    sizes = {address: len(gzip.compress(data, 6)) for address, data in built.items()}
    later = [
        size
        for address, size in sizes.items()
        if re.search(r"pictures\.css|file-reader|\.png|\.txt|sw\.js", address)
    ]
    assert sum(sizes.values()) <= 6_000_000
    assert sum(sizes.values()) - sum(later) <= 4_800_000


def test_a_host_tells_the_browser_the_type_of_every_file(built):
    with Server(built).in_background() as server:
        untyped = {
            address.rpartition(".")[2]
            for address in built
            if urlopen(server.url() + address).headers.get_content_type() == "application/octet-stream"
        }
    assert untyped == {"bin"}


def test_the_browser_gets_bytecode_and_data_but_nothing_for_the_desktop(built):
    app = listing(built, "app.bin")
    assert {
        "signaltable/browser/main.pyc",
        "signaltable/deck/cards.tsv",
        "signaltable/ui/locale/ru.mo",
    } <= app
    unwanted = r"\.py$|signaltable/(hosting|simulate|__main__)|django"
    assert [path for path in app if re.search(unwanted, path)] == []


def test_only_a_site_with_a_relay_holds_a_rooms_code_or_may_connect_anywhere(built):
    def room_code(site):
        return [
            name for name in (*site, *listing(site, "app.bin")) if re.search("room/|relay|mqtt|nacl", name)
        ]

    def policy(site):
        return re.search('Content-Security-Policy" content="(.*?)"', site["index.html"].decode())[1]

    with_relay = relay_site.pointed_at(
        builder.build(with_relay=True), "wss://ann:pw@broker.example:8884/mqtt"
    )
    assert (room_code(built), len(room_code(with_relay)) > 10) == ([], True)
    assert policy(with_relay).replace("connect-src 'self' wss://broker.example:8884; ", "") == policy(built)
    assert "connect-src" not in policy(built)
    assert "tweetnacl" in with_relay["licences.txt"].decode()
    assert "@jspm/core" in with_relay["licences.txt"].decode()


def test_another_relay_is_another_version_of_the_page():
    site = builder.build(with_relay=True)
    versions = set()
    for url in ("wss://one.example", "wss://two.example"):
        pointed = relay_site.pointed_at(site, url)
        found = {re.search(rb'"version": "(\w+)"', pointed[name])[1] for name in ("index.html", "sw.js")}
        assert len(found) == 1
        versions |= found
    assert len(versions) == 2


def test_the_standard_library_is_cut_and_precompiled(built):
    library = listing(built, "stdlib.bin")
    assert "dataclasses.pyc" in library
    assert [path for path in library if re.search(r"\.py$|^unittest|^email|^pydoc", path)] == []


def test_the_site_has_every_picture_as_a_valid_drawing_and_every_icon(built):
    rules = re.findall(r'\.pic-(.+?)\{.*?svg\+xml,(.*?)"', named(built, "pictures.css").decode())
    assert {name for name, _ in rules} == {*deck.pictures(), *icons.PICTURES}
    assert all(len(ElementTree.fromstring(unquote(drawing))) for _, drawing in rules)
    assert set(re.findall(' id="icon-(.*?)"', built["index.html"].decode())) == set(icons.ICONS)


def test_an_unknown_picture_fails_the_build_with_a_hint():
    with pytest.raises(BuildError, match=r'no picture named "rockt" \(is it "rocket"\?\)'):
        drawings("fluent-emoji-flat", ["rockt"])


def test_the_manifests_icons_are_pictures_of_the_stated_size(built):
    entries = json.loads(built["manifest.webmanifest"])["icons"]
    widths = [int.from_bytes(built[entry["src"]][16:20]) for entry in entries]
    assert [f"{width}x{width}" for width in widths] == [entry["sizes"] for entry in entries]
    assert {192, 512} <= set(widths)


@pytest.mark.parametrize(
    "words",
    [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Apache License",
        "SIL OPEN FONT LICENSE",
        "Microsoft Corporation",
        "Lucide Contributors",
        "htpy",
        "chardet",
        "markupsafe",
        "idiomorph",
        "polyscript",
        "libffi",
    ],
)
def test_the_site_carries_the_licences_of_what_it_holds(built, words):
    assert words in built["licences.txt"].decode()


def test_the_lock_file_pins_contents_and_names_no_registry():
    packages = json.loads((ASSETS / "package-lock.json").read_bytes())["packages"]
    assert [name for name, entry in packages.items() if name and "integrity" not in entry] == []
    assert [name for name, entry in packages.items() if "resolved" in entry] == []
