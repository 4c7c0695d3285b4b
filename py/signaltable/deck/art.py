"""Which icons of the Fluent Emoji Flat set the deck needs."""

from signaltable.deck.sheets import sheet


def pictures() -> dict[str, str]:
    """The icon's name for each card id, and for `"trait-"` + each trait id."""
    cards = {card: row["picture"] for card, row in sheet("cards").items()}
    traits = {f"trait-{trait}": row["picture"] for trait, row in sheet("traits").items()}
    return cards | traits
