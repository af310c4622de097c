"""Reading this device's boxes for the screens that offer them."""

from trinketry.app.context import App
from trinketry.app.model import Listing
from trinketry.storage.kinds import own_boxes


def with_boxes(app: App, listing: Listing) -> Listing:
    store = app.library.store
    return listing._replace(boxes=own_boxes.every(store), own_boxes=own_boxes.entries(store))
