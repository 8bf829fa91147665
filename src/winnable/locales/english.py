"""English, which the commands, the errors and the guides are in."""

from winnable.locales.message import Value
from winnable.locales.wording import MessageCatalog, catalog_of, in_language


def catalog() -> MessageCatalog:
    """Return the English catalog."""
    return catalog_of("en")


def in_english(value: Value) -> str:
    """Write out a message, or any value of one."""
    return in_language(value, "en")
