"""Today's signal: one more mission each day, with a save of its own."""
