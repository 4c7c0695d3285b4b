"""One shared device: whose turn it is, the curtain, clocks, saves and settings. No game is named here."""
