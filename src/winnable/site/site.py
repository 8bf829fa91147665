"""What makes one built site differ from another."""

from dataclasses import dataclass

from winnable.engine.rules import Rules
from winnable.games.family import Family
from winnable.games.registry import GAMES, family_of
from winnable.locales import LANGUAGES

STYLESHEET = "site-style.css"


@dataclass(frozen=True)
class Logo:
    """A picture, with the ending and the media type that its content calls for."""

    content: bytes
    suffix: str
    media_type: str

    @property
    def path(self) -> str:
        """Its path in the site."""
        return "site-logo" + self.suffix


@dataclass(frozen=True)
class Site:
    """A site's settings, which config.py has checked. The defaults are Winnable's own."""

    name: str = "Winnable"
    # Ends with a slash.
    url: str = ""
    # The first is the one that a newcomer gets.
    games: tuple[Rules, ...] = GAMES
    # With none, the page follows the browser.
    language: str = ""
    # As `#rrggbb`.
    table_colour: str = ""
    logo: Logo | None = None
    stylesheet: bytes | None = None
    # Whether saves belong to the site's path, and not to its whole host.
    own_saves: bool = False

    @property
    def families(self) -> tuple[Family, ...]:
        """The families of its games, in their order."""
        return tuple(dict.fromkeys(map(family_of, self.games)))

    @property
    def icon(self) -> str:
        """The path of the picture in a browser's tab."""
        return self.logo.path if self.logo else "icon.svg"

    @property
    def page_language(self) -> str:
        """The language that its HTML is written in."""
        return self.language or LANGUAGES[0]


WINNABLE = Site()
