"""The message catalogs. Code names a message by its id, and only the PO files hold its words."""

# Each has a PO file. The first is the one that the others are translated from.
LANGUAGES: tuple[str, ...] = ("en", "de", "es", "fr", "ja")
