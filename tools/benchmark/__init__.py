"""Figures from a real browser: `python -m tools.benchmark`."""
