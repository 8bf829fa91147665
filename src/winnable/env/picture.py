"""A position as an array of pixels."""

import io

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from winnable.art.diagram import Diagram, position_svg
from winnable.art.paint import FELT
from winnable.engine.rules import Position, Rules

_WIDTH = 608
# Video encoders work in blocks of this many pixels.
_BLOCK = 16


def picture(position: Position) -> NDArray[np.uint8]:
    """Draw the table as a player sees it. Every picture of a game has the same size."""
    png = resvg_py.svg_to_bytes(position_svg(position), width=_WIDTH, background=FELT)
    frame = Image.new("RGB", (_WIDTH, _height(position.rules)), FELT)
    frame.paste(Image.open(io.BytesIO(png)))
    return np.array(frame)


def _height(rules: Rules) -> int:
    """Leave room for the longest column that the game allows."""
    piles = tuple(tuple(range(pile.fan)) for pile in rules.piles)
    fullest = Diagram(Position(rules, piles, (0,) * len(rules.columns), None))
    return (fullest.height * _WIDTH // fullest.width // _BLOCK + 1) * _BLOCK
