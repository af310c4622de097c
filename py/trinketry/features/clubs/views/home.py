"""What clubs add to Home: whatever waits for this member's answer, and the tables with a seat for them."""

from trinketry.app.model import Model
from trinketry.features.clubs.views import identities, new_link, tables
from trinketry.ui.html import Node


def sections(model: Model) -> Node:
    questions: list[Node] = [[new_link.card(club), identities.on_home(club)] for club in model.listing.clubs]
    return [questions, tables.on_home(model)]
