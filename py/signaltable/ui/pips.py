"""When the pips of a staged count light. The page and its sound both go by this."""

PIP_TIMES = (1.5, 2.1, 2.7, 3.6)  # seconds; the last is held back longer


def verdict_time(hits: int) -> float:
    """When the next pip would have lit, or just after the last."""
    return (*PIP_TIMES, 3.8)[hits]
