"""Turns a drawing into pixels."""


def png(svg: str, width: int, height: int, *, fonts: bool = False) -> bytes:
    """Draw an SVG as a PNG file. Only with `fonts` does it use those of this machine."""
    import resvg_py  # Only a site build pays for loading the renderer.

    return bytes(
        resvg_py.svg_to_bytes(svg, width=width, height=height, dpi=96, skip_system_fonts=not fonts)
    )
