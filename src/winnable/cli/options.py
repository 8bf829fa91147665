"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from winnable.games.registry import GAMES

MOST_JOBS = 1024
_MOST_MEGABYTES = 2**24


def _positive(seconds: float | None) -> float | None:
    # Written this way round so that NaN fails too.
    if seconds is not None and not seconds > 0:
        raise typer.BadParameter("it must be more than 0 seconds")
    return seconds


Game = Annotated[
    str, typer.Argument(metavar="GAME", help=", ".join(rules.name for rules in GAMES) + ".")
]
Source = Annotated[
    str,
    typer.Argument(
        metavar="SOURCE",
        help="A record (1, '1: draw 7D-7'), a range (1..1000), another program's deal "
        "(ms:N, pysol:N, greenfelt:N, kpat:N), a link, a file, or - for standard input.",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=MOST_JOBS, help="Work on this many deals at once."),
]
Timeout = Annotated[
    float | None,
    typer.Option(metavar="S", callback=_positive, help="Give up on a deal after S seconds."),
]
Nodes = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, help="Give up on a deal after N nodes."),
]
Effort = Annotated[
    float, typer.Option(metavar="X", help="Scale the fair player's work on each decision.")
]
Memory = Annotated[
    int, typer.Option(metavar="MB", min=1, max=_MOST_MEGABYTES, help="Memory for each job.")
]
