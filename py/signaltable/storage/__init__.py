"""What the tablet keeps, in which format; export and import."""
