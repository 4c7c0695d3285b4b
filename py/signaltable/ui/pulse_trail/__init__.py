"""Pulse Trail's screens."""
