"""The contrast of each table and back, which axe cannot judge over a gradient."""

import math
import re
from itertools import product
from pathlib import Path

import pytest

from winnable.app.settings import CHOICES
from winnable.art.backs import BACKS
from winnable.art.paint import PAPER

WEB = Path(__file__).parents[2] / "web"
TABLES = list(product(CHOICES["felt"], ("light", "dark")))


def rules(*files):
    """Maps each selector to its declarations."""
    text = re.sub(r"(?s)/\*.*?\*/", "", "".join((WEB / file).read_text() for file in files))
    found = {}
    for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", text):
        for selector in selectors.split(",\n"):
            found.setdefault(selector.strip(), {}).update(re.findall(r"([\w-]+):\s*([^;]+);", body))
    return found


RULES = rules("styles/tables.css", "table/table.css")


def palette(felt, theme):
    table, dark = f'[data-felt="{felt}"]', '[data-theme="dark"]'
    selectors = [":root", table, *([dark, dark + table] if theme == "dark" else [])]
    return {name: value for each in selectors for name, value in RULES.get(each, {}).items()}


def over(ground, colour, opacity=1):
    """Paints a colour in hexadecimal on a ground of red, green and blue from 0 to 1."""
    digits = colour[1:] if len(colour) > 5 else "".join(2 * digit for digit in colour[1:])
    *channels, alpha = (byte / 255 for byte in bytes.fromhex((digits + "ff")[:8]))
    return [low + alpha * opacity * (top - low) for top, low in zip(channels, ground, strict=True)]


def solid(colour):
    return over((0, 0, 0), colour)


def linear(colour):
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour]


def contrast(ground, colour, opacity=1):
    """WCAG's ratio."""
    low, high = sorted(
        0.05 + 0.2126 * red + 0.7152 * green + 0.0722 * blue
        for red, green, blue in map(linear, (ground, over(ground, colour, opacity)))
    )
    return high / low


def cloths(colours):
    """Both ends of the gradient, bare and under each thread of the pattern, single or crossing."""
    threads = ["#0000", *re.findall(r"#\w+", colours["--pattern"])]
    ends = (solid(colours["--felt"]), solid(colours["--felt-glow"]))
    return [over(over(end, one), two) for end, one, two in product(ends, threads, threads)]


def test_each_table_has_its_own_colours_in_each_theme():
    assert len({palette(*table)["--felt"] for table in TABLES}) == len(TABLES)


@pytest.mark.parametrize(("felt", "theme"), TABLES)
def test_text_marks_rings_and_cards_stand_out_from_the_table(felt, theme):
    colours = palette(felt, theme)
    for ink in ("--felt-ink", "--soft-ink", "--accent"):
        assert contrast(solid(colours["--bar"]), colours[ink]) >= 4.5, ink
    legend = RULES.get(f'[data-theme="{theme}"] .legend', {}).get("color", colours["--slot-ink"])
    legend = re.search(r"#\w+", legend)[0]
    faintest = min(float(RULES[mark]["opacity"]) for mark in (".slot .mark", ".cell::before"))
    for cloth in cloths(colours):
        slot = over(cloth, RULES[".slot"]["background"])
        assert contrast(cloth, legend) >= 4.5
        assert contrast(slot, colours["--slot-ink"], faintest) >= 3
        assert contrast(cloth, colours["--accent"]) >= 3
        assert contrast(cloth, PAPER) >= 4.5


@pytest.mark.parametrize("back", CHOICES["back"])
def test_a_back_differs_from_a_face_and_from_every_table(back):
    ground = solid(re.search(r"--card-back,(#\w+)", BACKS[back]())[1])
    assert contrast(ground, PAPER) >= 3
    # Its rim gives the contrast with the table. Its ground need only not look like a hole.
    for table in TABLES:
        for end in ("--felt", "--felt-glow"):
            assert math.dist(ground, solid(palette(*table)[end])) >= 0.1, table
