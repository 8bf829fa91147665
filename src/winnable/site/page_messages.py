"""Which of the catalog's messages the page downloads when. An id's first words decide."""

from winnable.locales.english import catalog

# Written into the HTML by the build, or used only by the commands.
_NEVER = ("html.", "report.")
# Used by the code that follows the first move.
_LATER = ("coach.", "format.", "side.", "real.", "practice.", "trend.")
# Used by dialogs that wait for that code.
IN_DIALOGS = ("backup.", "page.statistics.", "page.result.", "page.daily.")


def is_for_scripts(key: str) -> bool:
    """Tell whether the page's scripts ever have a message."""
    return not key.startswith(_NEVER)


def first_and_later() -> tuple[dict[str, str | list[str]], dict[str, str | list[str]]]:
    """Return the texts that play needs, and the rest of those that the scripts have."""
    texts = {key: text for key, text in catalog()["texts"].items() if is_for_scripts(key)}
    later = {key: text for key, text in texts.items() if key.startswith(_LATER + IN_DIALOGS)}
    return {key: text for key, text in texts.items() if key not in later}, later
