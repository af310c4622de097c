"""The messages of pairing."""

from trinketry.app.message import DataMessage, SimpleMessage


class PairingCommand(SimpleMessage):
    SHOW_CODE = "pair-show"
    CONFIRM = "pair-confirm"  # the check codes match; on the second device, for someone new to it
    CANCEL = "pair-cancel"
    CHECK_TIME = "pair-check-time"


class OpenPairingLink(DataMessage):
    code: str


class PairingName(DataMessage, verb="pair-name"):
    name: str


class ConfirmAs(DataMessage, verb="pair-as"):
    """The check codes match, and the key is for this one of the second device's people."""

    person: str


class Unpair(DataMessage, verb="unpair"):
    public_id: str


PairingMessage = PairingCommand | OpenPairingLink | PairingName | ConfirmAs | Unpair
