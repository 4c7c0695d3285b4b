"""A day's signal has a mission's secrets."""

from missions.secrets_of_missions import redraw

__all__ = ["redraw"]
