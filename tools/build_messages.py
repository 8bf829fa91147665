"""Compile the message catalogs from gettext's PO to the JSON that Python and the page read."""

import json
from pathlib import Path
from typing import Any

from babel.messages.pofile import read_po

LOCALES = Path(__file__).resolve().parent.parent / "src" / "winnable" / "locales"


def compiled(source: Path) -> tuple[dict[str, Any], int]:
    """Return a PO file's plural rule and texts, and its number of plural forms."""
    with source.open("rb") as file:
        catalog = read_po(file, abort_invalid=True)
    texts = {
        entry.id[0] if entry.pluralizable else entry.id: entry.string
        for entry in catalog
        if entry.id
    }
    return {"plural": catalog.plural_expr, "texts": texts}, catalog.num_plurals


def build_messages(locales: Path = LOCALES) -> None:
    """Write a file for each language into `_built`. A malformed catalog is an error."""
    out_dir = locales / "_built"
    out_dir.mkdir(exist_ok=True)
    for source in locales.glob("*.po"):
        text = json.dumps(compiled(source)[0])
        (out_dir / f"{source.stem}.json").write_text(text, encoding="ascii")


if __name__ == "__main__":
    build_messages()
