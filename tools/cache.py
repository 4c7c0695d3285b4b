"""Results cached under the hash of their inputs. Writes are atomic, so builds can run in parallel."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from signaltable.hosting.folder import write_atomically
from tools.project import CACHE


def digest(*parts: bytes | str) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cached_file(name: str, make: Callable[[], bytes]) -> Path:
    path = CACHE / name
    if not path.exists():
        write_atomically(path, make())
    return path


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    path = CACHE / name
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(path)
            except OSError:
                if not path.exists():  # Otherwise another build finished the same work first.
                    raise
    return path
