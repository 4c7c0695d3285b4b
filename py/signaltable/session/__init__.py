"""A match being played: its turns, clocks, drafts, curtain and bots. No game is named here."""
