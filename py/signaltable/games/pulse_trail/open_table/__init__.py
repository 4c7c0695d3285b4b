"""Open table: Pulse Trail with the tablet in the middle, and one public attempt in each pulse."""
