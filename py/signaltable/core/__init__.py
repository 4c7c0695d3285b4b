"""What a game is: players, actions, refusals, the match and its log. No game is named here."""
