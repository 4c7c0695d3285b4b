"""Converters for what older format versions stored. Each turns its version into the next."""
