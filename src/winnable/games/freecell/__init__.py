"""FreeCell."""

from winnable.games.family import Family
from winnable.games.freecell.rules import FreeCell
from winnable.games.levels import Thresholds
from winnable.locales.message import message

FREECELL = Family(
    "freecell",
    message("freecell.title"),
    modes=[(FreeCell(), Thresholds(easy=97, medium=80, hard=60, forgiving=12))],
)
