"""A room's screens: the invitation and notes on the tablet, and every page of a phone."""
