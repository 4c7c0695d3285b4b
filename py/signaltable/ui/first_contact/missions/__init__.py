"""The screens of First Contact's Missions."""
