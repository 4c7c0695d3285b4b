"""Phones and spectators: joining a room, and the sealed messages between them and the tablet."""
