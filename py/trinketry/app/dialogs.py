"""The registry of dialogs."""

from enum import Enum
from typing import NamedTuple


class DialogSpec(NamedTuple):
    """The functions of a dialog, as "module:function" names for `router.resolve`."""

    view: str  # (model, subject) -> Panel
    needs_table: bool = False  # if so, the view takes the table after the model
    on_open: str = ""  # (app) -> None


class DialogKind(Enum):
    """A new dialog is one entry here."""

    SETTINGS = DialogSpec("settings.views.dialogs:settings")
    KEYS = DialogSpec("settings.views.dialogs:keys")
    COPY_BY_HAND = DialogSpec("sharing.views.dialogs:copy_by_hand")
    PASTE_LIBRARY = DialogSpec("library.views.dialogs:paste")
    INSTALL = DialogSpec("library.views.dialogs:install")
    PERSON = DialogSpec("people.views.dialogs:person")
    JOIN = DialogSpec("people.views.dialogs:join")
    CLUB = DialogSpec("clubs.views.dialogs:dialog")
    MENU = DialogSpec("play.views.dialogs:menu", needs_table=True)
    LOG = DialogSpec("play.views.dialogs:whole_log", needs_table=True)
    DETAIL = DialogSpec("play.views.dialogs:detail", needs_table=True)
    SEATS = DialogSpec("play.views.dialogs:seats", needs_table=True, on_open="setup.handlers:offer_seats")
    TAKE_BACK = DialogSpec("play.views.dialogs:take_back", needs_table=True)
    ORDERS = DialogSpec("play.views.dialogs:orders", needs_table=True)
    GOALS = DialogSpec("challenges.views.at_table:goals", needs_table=True)
    SHARE = DialogSpec("sharing.views.dialogs:share", needs_table=True)
    QR = DialogSpec("sharing.views.dialogs:qr_code", needs_table=True)
    ONLINE = DialogSpec(
        "online.views.dialogs:online_table", needs_table=True, on_open="online.handlers:attend"
    )
    TO_BOT = DialogSpec("online.views.seats:to_bot", needs_table=True)
    REACT = DialogSpec("online.views.reactions:dialog", needs_table=True)
    RESIGN = DialogSpec("play.views.dialogs:resign", needs_table=True)
    GO_ONLINE = DialogSpec("online.views.dialogs:go_online", needs_table=True)
    ALTERNATIVES = DialogSpec("review.views.review:alternatives", needs_table=True)

    def __str__(self) -> str:
        """Return the name as the markup has it, such as "take-back"."""
        return self.name.lower().replace("_", "-")

    @classmethod
    def _missing_(cls, value: object) -> "DialogKind | None":
        return next((kind for kind in cls if str(kind) == value), None)


class Dialog(NamedTuple):
    kind: DialogKind
    subject: str = ""
