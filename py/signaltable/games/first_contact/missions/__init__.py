"""Missions: First Contact for people who play as one against the language, with bots on the other side."""
