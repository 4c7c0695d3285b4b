"""The screens of Today's signal, which are those of Missions."""
