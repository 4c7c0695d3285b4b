"""A site as a folder on disk."""

import contextlib
import uuid
from pathlib import Path

from signaltable.hosting import HostingError, Site

# Lists what a build wrote, which is all that the next build may remove.
FILE_LIST = "signal-table-files.txt"


def packaged_node_modules() -> Path:
    return Path(__file__).with_name("node_modules")


def packaged_site(with_relay: bool = False) -> Site:
    folder = Path(__file__).with_name("site")
    if not folder.is_dir():
        raise HostingError("Only the wheel holds a built site. In a checkout, run `python serve.py`.")
    if not with_relay:
        return read_site(folder)
    # The wheel holds only those files of this site that the other lacks, or has in another form.
    other = folder.with_name("site-with-relay")
    return {
        address: (other / address if (other / address).exists() else folder / address).read_bytes()
        for address in _listed(other)
    }


def read_site(folder: Path) -> Site:
    return {address: (folder / address).read_bytes() for address in _listed(folder)}


def write_site(site: Site, folder: Path) -> None:
    """Fill a new or empty folder, or replace an earlier build. Files put beside that build stay."""
    try:
        if folder.exists() and not (folder / FILE_LIST).is_file() and any(folder.iterdir()):
            raise HostingError(
                f"{folder} is not empty and is not an earlier build. Name a new or empty folder."
            )
        stale = _listed(folder) - site.keys() if (folder / FILE_LIST).exists() else set()
        _write_file_list(folder, {*site, *stale})  # First, so that a build cut short can be run again.
        # The page and its worker go last: a visitor never gets them before the files that they name.
        for address in sorted(site, key=lambda address: (address == "sw.js", address == "index.html")):
            write_atomically(folder / address, site[address])
        for address in stale:
            _remove(folder, address)
        _write_file_list(folder, set(site))
    except OSError as error:
        raise HostingError(f"Could not write the site to {folder}: {error.strerror}.") from error


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        temporary.write_bytes(data)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _write_file_list(folder: Path, addresses: set[str]) -> None:
    write_atomically(folder / FILE_LIST, "".join(f"{address}\n" for address in sorted(addresses)).encode())


def _listed(folder: Path) -> set[str]:
    lines = (folder / FILE_LIST).read_text(encoding="utf-8", errors="replace").splitlines()
    return {line for line in lines if folder.resolve() in (folder / line).resolve().parents}


def _remove(folder: Path, address: str) -> None:
    file = folder / address
    file.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # The folder stays while anything is left in it.
        file.parent.rmdir()
