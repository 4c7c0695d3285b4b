from signaltable.ui.screen import Guide, RulesPage

GUIDE = Guide(lambda: [RulesPage("Heads or tails", None, "Pick in secret. The smaller side wins.")])
