"""Shapes on a canvas of 32 by 32, with y downwards. A shape is a string, and `+` joins shapes."""

import math

Point = tuple[float, float]


def number(value: float, places: int = 2) -> str:
    return f"{round(value, places) + 0:g}"


def _element(tag: str, **attributes: str | float | None) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}/>"


def rect(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> str:
    return _element("rect", x=x, y=y, width=width, height=height, rx=radius or None, fill=fill)


def circle(x: float, y: float, radius: float, fill: str) -> str:
    return _element("circle", cx=x, cy=y, r=radius, fill=fill)


def ring(x: float, y: float, radius: float, colour: str, width: float = 1) -> str:
    return _element("circle", cx=x, cy=y, r=radius, stroke=colour, stroke_width=width)


def ellipse(x: float, y: float, across: float, down: float, fill: str) -> str:
    return _element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill)


def path(data: str, fill: str, edge: str | None = None, width: float = 1) -> str:
    """A filled path. An edge of the fill's own colour rounds its corners."""
    return _element("path", d=data, fill=fill, stroke=edge, stroke_width=width if edge else None)


def line(data: str, colour: str, width: float = 1, dashes: str | None = None) -> str:
    """A path that is only stroked, with round ends and joins."""
    return _element("path", d=data, stroke=colour, stroke_width=width, stroke_dasharray=dashes)


def through(*points: Point) -> str:
    """The path data of straight lines through the points."""
    return "M" + " ".join(f"{number(x)} {number(y)}" for x, y in points)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at that distance from (x, y), clockwise from straight up."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def arrow(start: Point, tip: Point, colour: str, width: float = 2.4) -> str:
    back = math.degrees(math.atan2(start[0] - tip[0], tip[1] - start[1]))
    head = through(tip, polar(*tip, width * 2, back - 36), polar(*tip, width * 2, back + 36))
    shaft = through(start, polar(*tip, width * 1.4, back))
    return line(shaft, colour, width) + path(head + "z", colour, colour, width * 0.45)


def star(x: float, y: float, radius: float, fill: str, points: int = 5, waist: float = 0.5) -> str:
    corners = (
        polar(x, y, radius * (waist if step % 2 else 1), step * 180 / points)
        for step in range(points * 2)
    )
    return path(through(*corners) + "z", fill, fill, radius / 6)


def place(shapes: str, x: float, y: float, size: float = 32) -> str:
    """Scales a whole canvas to `size` and puts its top left corner at (x, y)."""
    scale = number(size / 32, 3)
    return f'<g transform="matrix({scale} 0 0 {scale} {number(x)} {number(y)})">{shapes}</g>'


def rotate(shapes: str, degrees: float, x: float = 16, y: float = 16) -> str:
    return f'<g transform="rotate({number(degrees)} {number(x)} {number(y)})">{shapes}</g>'


def mirror(shapes: str, x: float = 16) -> str:
    return f'<g transform="matrix(-1 0 0 1 {number(2 * x)} 0)">{shapes}</g>'


def fade(shapes: str, opacity: float) -> str:
    return f'<g opacity="{number(opacity)}">{shapes}</g>'


def document(shapes: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{shapes}</g></svg>\n'
    )
