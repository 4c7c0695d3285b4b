"""Format version 3, which filed every mission as a solo game."""

from dataclasses import replace

from signaltable.storage.results import Result


def upgrade_result(result: Result) -> Result:
    return replace(result, solo=False) if result.mission else result
