"""The bots' faces: a bird for each seat, in that seat's colour. Each has an outline of its own."""

from functools import lru_cache

from trinketry.ui.html import Element, circle, path, svg

# For each of `names.BIRDS`: its shapes from back to front, by their classes, and the centre of its eye.
_FACES = (
    # The rook has a peaked head, a bare face and a long straight beak.
    (
        {
            "plumage": "M8 1q8 2 9.5 8v6q0 5 2.5 10 .5 2-2 2H3q-2.5 0-2-2 1.5-5 1-12Q2 5 8 1z",
            "bare": "M16.8 8q-2 5-6 6.5 2.5 3 6.2 2z",
            "beak is-pale": "M15.5 8.5Q21 10 25 15.5l-10-.5q-1-3.5.5-6.5z",
        },
        (10, 9.5),
    ),
    # The magpie has a white front and a cocked tail.
    (
        {
            "plumage": "M13 2a7.5 7.5 0 017.5 8q0 3-1 5 2.5 3 2 7-.5 5-6 5H10q-4 0-6-4L0 11l2.5-1L7 16"
            "q-1.5-3-1.5-6A7.5 7.5 0 0113 2z",
            "bib": "M19.5 17q2 8-4 9h-4q1-3-1-7.5 5 1 9-1.5z",
            "beak": "M19 8l6 3-6 2.5q-1-3 0-5.5z",
        },
        (13.5, 9.5),
    ),
    # The jackdaw looks straight out, with a grey hood and pale eyes.
    (
        {
            "plumage": "M12 2.5q10 0 10 10 0 4-1.5 6 1.5 3 1.5 6.5 0 2-2 2H4q-2 0-2-2 0-3.5 1.5-6.5"
            "Q2 16.5 2 12.5q0-10 10-10z",
            "hood": "M3 11.5q2 6 9 6t9-6q.5 4-1.5 7Q17 22 12 22t-7.5-3.5q-2-3-1.5-7z",
            "beak": "M12 12.5l3.2 2.2L12 20l-3.2-5.3z",
        },
        (7.7, 10.3),
        (16.3, 10.3),
    ),
    # The raven has a shaggy throat, a heavy beak and a brow.
    (
        {
            "plumage": "M14 2.5q8 0 8 9 0 7 1.5 13.5.3 2-2 2H7q-2 0-1.5-2l1-1.5-3-.5 2.5-3-3-.5 3-4V9"
            "q1.5-6.5 8-6.5z",
            "beak is-pale": "M8.5 6.8Q1 7-1.5 13.2l10.5 1q1.5-4-.5-7.4z",
            "brow": "M10.5 7.2l7.5-3 .6 2-7.6 2z",
        },
        (14.8, 11),
    ),
    # The jay has a crest, a moustache and a blue wing.
    (
        {
            "plumage": "M5 0q10 0 13 6 1.5 3 1 8 2.5 4 2 8.5-.5 4.5-5 4.5H4q-2.5 0-2-2 1-5 3-9"
            "-1-3-.5-5.5L0 8l5-1.5-4-3.5 6 .5z",
            "wing": "M6 18q6-1 7 3 0 4-9.5 4.5.5-4 2.5-7.5z",
            "moustache": "M18 13q-1.5 5-5 4 1-2.5 5-4z",
            "beak": "M18 8.5l6.5 3.5-6.5 2q-1-3 0-5.5z",
        },
        (12.5, 9.8),
    ),
)


@lru_cache(maxsize=64)
def bird(seat: int, spot: str = "") -> Element:
    """Draw a bot's face at the size of a pawn, which it replaces on the board."""
    shapes, *eyes = _FACES[seat]
    return svg(f".pawn.bird.seat-{seat}", viewBox="0 0 24 28", aria_hidden="true", data_spot=spot or None)[
        (path(class_=style, d=outline) for style, outline in shapes.items()),
        (
            [circle(".eye", cx=str(x), cy=str(y), r="3.3"), circle(".pupil", cx=str(x), cy=str(y), r="1.7")]
            for x, y in eyes
        ),
    ]
