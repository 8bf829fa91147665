"""The game's static site."""

from os import PathLike
from pathlib import Path

from winnable.site.config import read_config
from winnable.site.folder import write_site


def build(folder: str | PathLike[str], config: str | PathLike[str] | None = None) -> None:
    """Write the whole site into `folder`, ready for any static host. `config` is a TOML file."""
    write_site(Path(folder), read_config(None if config is None else Path(config)))
