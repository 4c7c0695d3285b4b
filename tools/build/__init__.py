"""The site's build. `site.build()` is the entry point."""
