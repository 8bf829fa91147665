"""`winnable verify`."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from winnable.catalogs.catalog import Catalog, CatalogError, Coverage, Entry, shipped
from winnable.catalogs.verify import fault_in, gaps_in
from winnable.cli.options import Jobs, Json
from winnable.cli.output import complain, print_json
from winnable.cli.progress import progress
from winnable.jobs.parallel import ordered_map

Check = Callable[[str, Entry], str]

_PROOF_FAILED = 1


def verify(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="A catalog; by default the shipped one.")
    ] = None,
    fair: Annotated[
        bool, typer.Option("--fair", help="Also let the fair player play each fair line again.")
    ] = False,
    jobs: Jobs = None,
    as_json: Json = False,
) -> None:
    """Replay every proof and fair line in a catalog from its deal number, without the solver.

    Exits with status 1 if one fails.
    """
    catalog = shipped() if file is None else Catalog(file)
    check: Check = fault_in
    if fair:
        # Only this needs the solver.
        from winnable.catalogs.fair_lines import unfairness_in

        check = partial(unfairness_in, catalog.effort)
    faults = 0
    try:
        for part in catalog.coverage:
            for gap in gaps_in(catalog, part):
                complain(gap)
                faults += 1
            for game in part.games:
                faults += _verify_game(catalog, part, game, check, jobs, as_json=as_json)
    except CatalogError as damage:
        complain(str(damage))
        faults += 1
    if faults:
        raise typer.Exit(_PROOF_FAILED)


def _verify_game(
    catalog: Catalog, part: Coverage, game: str, check: Check, jobs: int | None, *, as_json: bool
) -> int:
    proofs = failed = 0
    faults = ordered_map(partial(check, game), catalog.stream(game), jobs=jobs)
    with closing(faults), progress(game, part.certified) as advance:
        for fault in faults:
            proofs += 1
            if fault:
                failed += 1
                complain(fault)
            advance(1)
    if as_json:
        print_json({"game": game, "proofs": proofs, "failed": failed})
    else:
        print(f"{game}: {proofs - failed:,} of {proofs:,} proofs win")
    return failed
