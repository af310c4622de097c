"""Drawing a table of figures as a PNG, and sharing or saving it."""

from binascii import a2b_base64
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

from trinketry.app.effects import SharePicture
from trinketry.browser import device

# All in pixels.
WIDTH, MARGIN, HEAD, ROW, COLUMN = 1080, 64, 220, 84, 170


def share(picture: SharePicture) -> Any:
    """Start sharing the picture and return the promise, or save it where files cannot be shared.

    Nothing here waits, since Safari shares only during the click itself.
    """
    address = _drawn(picture).toDataURL("image/png")
    data = to_js([a2b_base64(address.partition(",")[2])])
    file = window.File.new(data, picture.name, device.options(type="image/png"))
    content = device.options(files=[file])
    if hasattr(window.navigator, "canShare") and window.navigator.canShare(content):
        return window.navigator.share(content)
    device.save(picture.name, file)
    return window.Promise.resolve()


def _drawn(picture: SharePicture) -> Any:
    token = window.getComputedStyle(document.documentElement).getPropertyValue
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = WIDTH, HEAD + ROW * len(picture.rows) + MARGIN // 2
    pen = canvas.getContext("2d")
    pen.textBaseline = "middle"

    def fill(colour: str, top: int, height: int) -> None:
        pen.fillStyle = token(colour)
        pen.fillRect(0, top, WIDTH, height)

    def write(text: str, x: int, y: int, room: int, font: str, colour: str = "--soot") -> None:
        pen.font, pen.fillStyle, pen.textAlign = font, token(colour), "left" if x == MARGIN else "right"
        pen.fillText(text, x, y, room)

    fill("--cream", 0, canvas.height)
    fill("--baize", 0, HEAD)
    sans, room = token("--sans"), WIDTH - 2 * MARGIN
    write(picture.title, MARGIN, 88, room, f"700 68px {token('--serif')}", "--cream")
    write(f"{picture.subtitle} · Trinketry", MARGIN, 164, room, f"34px {sans}", "--gold")
    for number, (name, *figures) in enumerate(picture.rows):
        top = HEAD + ROW * number
        font, middle = f"{'700 ' if number == 1 else ''}{44 if number else 30}px {sans}", top + ROW // 2
        fill("--blank", top + ROW - 2, 2)
        write(name, MARGIN, middle, room - COLUMN * len(figures), font)
        for column, figure in enumerate(reversed(figures)):
            write(figure, WIDTH - MARGIN - COLUMN * column, middle, COLUMN, font)
    return canvas
