import gzip
import io
import json
import re
import zipfile
import zlib
from xml.etree import ElementTree

import pytest

from signaltable import deck
from signaltable.hosting import relay_site
from signaltable.ui import icons
from tools.build import site as builder
from tools.build import sprite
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
    monkeypatch.setattr(icons, "ICONS", (*icons.ICONS, "washing-machine"))
    changed = builder.build()
    assert [address.split("/")[-1] for address in changed.keys() - built.keys()] == ["sprite.svg"]
    rewritten = {address for address in changed.keys() & built.keys() if changed[address] != built[address]}
    assert rewritten == {"index.html", "sw.js"}


def test_the_whole_site_is_at_most_five_megabytes_gzipped(built):
    assert sum(len(gzip.compress(data, 6)) for data in built.values()) <= 5_000_000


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


def test_the_sprite_has_every_picture_and_icon_and_no_id_twice(built):
    ids = [
        node.get("id") for node in ElementTree.fromstring(named(built, "sprite.svg")).iterfind(".//*[@id]")
    ]
    wanted = {f"pic-{name}" for name in (*deck.pictures(), *icons.PICTURES)} | {
        f"icon-{n}" for n in icons.ICONS
    }
    assert wanted <= set(ids)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r"url\(#([^)]+)\)", named(built, "sprite.svg").decode())) <= set(ids)


def test_an_unknown_picture_fails_the_build_with_a_hint():
    with pytest.raises(BuildError, match=r'no picture named "rockt" \(is it "rocket"\?\)'):
        sprite.build({"ship": "rockt"}, [])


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
        "charset-normalizer",
        "markupsafe",
        "idiomorph",
        "polyscript",
    ],
)
def test_the_site_carries_the_licences_of_what_it_holds(built, words):
    assert words in built["licences.txt"].decode()


def test_the_lock_file_pins_contents_and_names_no_registry():
    packages = json.loads((ASSETS / "package-lock.json").read_bytes())["packages"]
    assert [name for name, entry in packages.items() if name and "integrity" not in entry] == []
    assert [name for name, entry in packages.items() if "resolved" in entry] == []
