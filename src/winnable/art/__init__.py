"""The project's pictures: the deck, the app icon and diagrams of positions."""

from winnable.art.deck import sprite
from winnable.art.diagram import position_svg
from winnable.art.icon import icon_png, icon_svg

__all__ = ["icon_png", "icon_svg", "position_svg", "sprite"]
