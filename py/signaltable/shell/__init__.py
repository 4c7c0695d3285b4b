"""Which screen is up, and what a tap outside a match does. No game is named here."""
