"""The list of commands, and the dispatch to them."""

from importlib import import_module
from typing import Annotated

import typer

from winnable.engine.errors import WinnableError

# Each command is the function of that name in the given module of this package, in the order of
# `--help`. Only the module of the command that runs is imported. A command raises `WinnableError`
# for bad input, and `typer.Exit` for any other status than 0.
COMMANDS = {
    "play": "site",
    "build": "site",
    "show": "positions",
    "solve": "positions",
    "replay": "positions",
    "advise": "fair",
    "autoplay": "fair",
    "review": "fair",
    "certify": "certify",
    "verify": "verify",
    "catalog": "catalog",
    "survey": "survey",
}
DEFAULT_COMMAND = "play"
_OWN_OPTIONS = ("--help", "-h", "--version")


def run(arguments: list[str]) -> int:
    """Run the command that `arguments` name. A usage error raises `WinnableError`."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments = [DEFAULT_COMMAND, *arguments]
    known = arguments[0] in COMMANDS
    group = typer.main.get_command(_app(arguments[:1] if known else list(COMMANDS)))
    help_command = f"winnable {arguments[0]} --help" if known else "winnable --help"
    try:
        with group.make_context("winnable", arguments) as context:
            group.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.TyperException as error:
        cause = error.format_message().rstrip(".").replace("valid int range", "whole number")
        raise WinnableError(f"{cause[:1].lower()}{cause[1:]} (see '{help_command}')") from None
    return 0


def _app(names: list[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_winnable)
    for name in names:
        app.command(name)(getattr(import_module(f"winnable.cli.{COMMANDS[name]}"), name))
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("winnable", version("winnable"))
        raise typer.Exit


def _winnable(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Solitaire in which every deal is proved winnable, and the solver that proves it.

    With no command, opens the game in your browser.
    """
