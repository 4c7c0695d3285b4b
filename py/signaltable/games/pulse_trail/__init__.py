"""Pulse Trail: the Operator publishes true facts, and the Analysts deduce a secret route."""
