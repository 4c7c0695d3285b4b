"""Pure functions from a view to HTML, a file for each screen."""
