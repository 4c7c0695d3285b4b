"""A day's signal is played on a mission's screens."""

from signaltable.ui.first_contact.missions import screens

SCREENS = screens.SCREENS
