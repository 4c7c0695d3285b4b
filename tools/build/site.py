"""The whole site, as a mapping from address to content.

Only the page, the manifest, the service worker and the licences have fixed addresses. Every other
file has the hash of its content in its path, so a page can only ever load files of its own version.
"""

import base64
import hashlib
import html
import json
import string
import tomllib
from collections.abc import Mapping

from signaltable.hosting import STATIC_PREFIX, Site, relay_site
from signaltable.ui import boot
from signaltable.ui.icons import pictures_in
from tools.build import archives, licences, manifest, pictures, sprite, styles
from tools.build.catalogues import compile_catalogues
from tools.cache import digest
from tools.packages import node_modules, pyodide_info
from tools.project import ASSETS, ROOT

_VERSION = "__VERSION__"


class _Files(dict[str, bytes]):
    def publish_together(self, files: Mapping[str, bytes]) -> dict[str, str]:
        """Add files that find each other by name, and return the address of each."""
        folder = STATIC_PREFIX + digest(*files, *files.values())
        self.update({f"{folder}/{name}": data for name, data in files.items()})
        return {name: f"{folder}/{name}" for name in files}

    def publish(self, name: str, data: bytes) -> str:
        return self.publish_together({name: data})[name]


def build(*, with_relay: bool = False) -> Site:
    """With a relay, the site holds a stand-in for its address, which `relay_site.pointed_at` replaces."""
    site = _Files()
    catalogues = compile_catalogues()
    site["manifest.webmanifest"] = manifest.build(site.publish)
    site["licences.txt"] = licences.build(with_relay=with_relay)
    room_files = _room_libraries(site) if with_relay else {}
    page = _page(site, catalogues, room_files.get("libraries.js"))
    worker = (ASSETS / "boot/service-worker.js").read_text(encoding="utf-8")
    version = digest(page, worker, *site, *site.values())
    # A room needs a network, so its libraries are not stored for offline use.
    checksums = {
        address: _integrity(data) for address, data in site.items() if address not in room_files.values()
    }
    site["index.html"] = page.replace(_VERSION, version).encode()
    site["sw.js"] = (
        f"const BUILD = {json.dumps({'version': version, 'files': checksums})};\n\n{worker}".encode()
    )
    return dict(site)


def _room_libraries(site: _Files) -> dict[str, str]:
    return site.publish_together(
        {"libraries.js": (ASSETS / "room/libraries.js").read_bytes()}
        | _from_npm("mqtt/dist", "mqtt.esm.js")
        | _from_npm("tweetnacl", "nacl-fast.min.js")
        | {"uqr.js": _from_npm("uqr/dist", "index.mjs")["index.js"]}
    )


def _page(site: _Files, catalogues: dict[str, bytes], room_libraries: str | None) -> str:
    app, library, file_reader = archives.build(catalogues, with_room=room_libraries is not None)
    pyodide = site.publish_together(_from_npm("pyodide", "pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm"))
    # PyScript loads its error plugin even to switch it off.
    pyscript = site.publish_together(_from_npm("@pyscript/core/dist", "core.js", "core-*.js", "error-*.js"))
    # Idiomorph's own module is not minified, and its minified script is not a module.
    (idiomorph,) = _from_npm("idiomorph/dist", "idiomorph.min.js").values()
    scripts = site.publish_together(_boot_scripts() | {"idiomorph.esm.js": idiomorph + b"export{Idiomorph};"})
    downloads = {
        "wasm": pyodide["pyodide.asm.wasm"],
        "library": site.publish("stdlib.bin", library),
        "app": site.publish("app.bin", app),
    }
    messages, pages = boot.messages(catalogues), boot.pages(catalogues)
    plan = {
        "version": _VERSION,
        "pages": pages,
        "pictures": site.publish("pictures.css", pictures.build().encode()),
        "fileReader": site.publish("file-reader.bin", file_reader),
        "messages": messages,
        "downloads": {
            name: {"url": address, "size": len(site[address])} for name, address in downloads.items()
        },
        "relay": room_libraries
        and {"url": relay_site.URL, "lan": relay_site.LAN, "libraries": room_libraries, "build": _VERSION},
        "loader": scripts["loader.js"],
        "pyscript": pyscript["core.js"],
        "pyodide": {
            "module": pyodide["pyodide.js"],
            "runtime": pyodide["pyodide.asm.js"],
            "info": pyodide_info(),
            "version": json.loads((node_modules() / "pyodide/package.json").read_bytes())["version"],
        },
    }
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    config["interpreter"] = scripts[config["interpreter"]]
    addresses = [*scripts.values(), *pyscript.values(), *pyodide.values()]
    modules = [address for address in addresses if address not in (scripts["guard.js"], downloads["wasm"])]
    return string.Template((ROOT / "index.html").read_text(encoding="utf-8")).substitute(
        connect_src=f"connect-src 'self' {relay_site.ORIGIN}; " if room_libraries else "",
        icon=site.publish("icon.svg", manifest.icon(rounded=True)),
        touch_icon=site.publish("icon-180.png", manifest.png(manifest.icon(rounded=False), 180)),
        styles=styles.build(site.publish) + pictures.build(pictures_in("".join(pages.values()))),
        sprite=sprite.build(),
        no_script=_in_every_language(messages, "no_script"),
        failed=_in_every_language(messages, "failed"),
        retry=html.escape(" / ".join(texts["retry"] for texts in messages.values())),
        plan=json.dumps(plan, ensure_ascii=False).replace("<", "\\u003c"),
        config=html.escape(json.dumps(config)),
        plugins=html.escape(json.dumps({"plugins": config["plugins"]})),
        guard=scripts["guard.js"],
        preloads="\n".join(f'<link rel="modulepreload" href="{address}">' for address in modules),
    )


def _boot_scripts() -> dict[str, bytes]:
    files = sorted((ASSETS / "boot").glob("*.js"))
    return {file.name: file.read_bytes() for file in files if file.name != "service-worker.js"}


def _from_npm(folder: str, *patterns: str) -> dict[str, bytes]:
    files = [file for pattern in patterns for file in sorted((node_modules() / folder).glob(pattern))]
    # Some hosts do not know that .mjs is JavaScript, and a browser refuses a module of any other type.
    return {file.name.replace(".mjs", ".js"): file.read_bytes() for file in files}


def _in_every_language(messages: Mapping[str, Mapping[str, str]], key: str) -> str:
    return "".join(
        f'<p lang="{language}">{html.escape(texts[key])}</p>' for language, texts in messages.items()
    )


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
