"""Contact sheets: every screen in every language, theme and size, drawn without starting Pyodide."""
