"""Imports a module's compiled form, if the build made one from the source as it now stands.

A module is compiled if it has a `.pxd` file beside it, which gives Cython its C types. The source
runs instead after an edit, under another Python, or with `WINNABLE_INTERPRETED` set.
"""

import os
import sys
import zlib
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
BUILT = Path(__file__).parent / "_built"


def library_of(source: Path) -> Path:
    """Return where the compiled form of a source file belongs. Any edit changes the name."""
    checksum = zlib.crc32(source.read_bytes() + source.with_suffix(".pxd").read_bytes())
    return BUILT / f"{source.stem}-{checksum:08x}{EXTENSION_SUFFIXES[0]}"


class _Finder:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package, _, module = name.partition(".")
        if package != "winnable":
            return None
        stem = f"{_PACKAGE}/{module.replace('.', '/')}"
        if not os.access(stem + ".pxd", os.R_OK):
            return None
        library = library_of(Path(stem + ".py"))
        return spec_from_file_location(name, library) if library.exists() else None


def prefer_compiled() -> None:
    """Make later imports look for a compiled form first."""
    if not os.environ.get("WINNABLE_INTERPRETED"):
        sys.meta_path.insert(0, _Finder())
