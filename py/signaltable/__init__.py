"""Signal Table: two party games on one tablet."""
