"""`winnable play` and `winnable build`."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from winnable.site.server import DEFAULT_PORT, SiteServer

Config = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="A TOML file with the site's name, games, language and looks."
    ),
]


def play(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="Each port has its own saved games.")
    ] = DEFAULT_PORT,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    config: Config = None,
) -> None:
    """Serve the game on 127.0.0.1 and open it in your browser."""
    from winnable.site.build import site_files
    from winnable.site.config import read_config

    files = site_files(read_config(config))
    # Ctrl-C is how a server is meant to end.
    with SiteServer(files, port) as server, suppress(KeyboardInterrupt):
        print(f"Winnable is at {server.url} (Ctrl-C stops it)", flush=True)
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()


def build(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Made if it is not there.")],
    config: Config = None,
) -> None:
    """Write the whole static site, for any host and any path."""
    from winnable.site.config import read_config
    from winnable.site.folder import write_site

    print(f"Wrote {write_site(folder, read_config(config))} files to {folder}")
