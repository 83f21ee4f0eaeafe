"""Making a `Drawing` into a PNG. WeChat offers to save an `img` on a long press, but no canvas."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException, to_js

from playproof.core.drawing import Drawing


def _png(drawing: Drawing) -> str | None:
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = drawing.width, drawing.height
    try:
        pen = canvas.getContext("2d")
        pen.textAlign = "center"
        for path, pen.fillStyle in drawing.fills:
            pen.fill(js.Path2D.new(path))
        for text, pen.font, pen.fillStyle, baseline, room in drawing.captions:
            pen.fillText(text, drawing.width // 2, baseline, room)
        return str(canvas.toDataURL("image/png"))
    except (JsException, AttributeError):  # A browser that is short of memory gives no context.
        return None


def paint(drawing: Drawing, painted: Callable[[str | None], object]) -> None:
    """A canvas does not wait for its fonts by itself."""
    fonts = [js.document.fonts.load(each.font, each.text) for each in drawing.captions]
    js.Promise.allSettled(to_js(fonts)).then(lambda _: painted(_png(drawing)))
