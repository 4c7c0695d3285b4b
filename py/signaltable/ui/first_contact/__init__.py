"""First Contact's screens."""
