"""Open table's screens."""
