"""The screen for scoring a game that was played on cardboard. The game's manifest supplies the pad."""

from collections.abc import Callable
from typing import NamedTuple

from trinketry.app.context import App
from trinketry.app.model import Listing, Model
from trinketry.features.boxes.listing import with_boxes
from trinketry.games import MANIFESTS
from trinketry.ui.chrome import Layout


class ScorePad(NamedTuple):
    """One game's pad."""

    screen: Callable[[Model], Layout]
    read: Callable[[App], None]  # copies the pad from storage into the model


def screen(model: Model) -> Layout:
    return _pad().screen(model)


def read(app: App, listing: Listing) -> Listing:
    _pad().read(app)
    return with_boxes(app, listing)


def _pad() -> ScorePad:
    return next(pad for manifest in MANIFESTS.values() if (pad := manifest.score_pad))
