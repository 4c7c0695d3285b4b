from signaltable.ui.controls import button
from signaltable.ui.screen import Guide, RulesPage, Screen, Summary


def campaign_map(model):
    chapters = [button("chapter", name, arg=name) for name in model.open_chapters]
    return Screen("streaks", "Streaks", [chapters, button("start", f"Start {model.chosen}")], game=model.game)


GUIDE = Guide(
    lambda: [RulesPage("Streaks", None, "Pick heads every time.")],
    campaign_map=campaign_map,
    summary=lambda game: Summary(f"Streak of {game.record[0]}", f"Heads: {game.record[1]}"),
)
