"""Compile the message catalogs from gettext's PO to the JSON that Python and the page read."""

import json
from pathlib import Path

from babel.messages.pofile import read_po

LOCALES = Path(__file__).resolve().parent.parent / "src" / "winnable" / "locales"


def build_messages(locales: Path = LOCALES) -> None:
    """Write a file for each language into `_built`. A malformed catalog is an error."""
    out_dir = locales / "_built"
    out_dir.mkdir(exist_ok=True)
    for source in locales.glob("*.po"):
        with source.open("rb") as file:
            catalog = read_po(file, abort_invalid=True)
        texts = {
            entry.id[0] if entry.pluralizable else entry.id: entry.string
            for entry in catalog
            if entry.id
        }
        compiled = {"plural": catalog.plural_expr, "texts": texts}
        (out_dir / f"{source.stem}.json").write_text(json.dumps(compiled), encoding="ascii")


if __name__ == "__main__":
    build_messages()
