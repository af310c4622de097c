"""The messages of clubs. One that names no club is about the club on the screen."""

from trinketry.app.message import DataMessage, SimpleMessage


class ClubCommand(SimpleMessage):
    START = "start-club"
    JOIN = "join-club"
    MORE_RESULTS = "club-more"
    OFFER_GAME = "club-offer-game"  # the finished game on the screen, as a result to enter
    ENTER_RESULT = "club-enter"
    CONFIRM_RESULT = "club-confirm"  # another message, so that a double tap on Enter confirms nothing
    ASK_FOR_FORMER_SEAT = "club-former-seat"  # at the table on the screen


class ClubAction(SimpleMessage):
    RENAME = "club-rename"
    SEND_LINK = "club-send"
    PICTURE = "club-picture"
    TYPE_RESULT = "club-type-result"
    NEW_LINK = "club-new-link"
    LEAVE = "club-leave"


class OpenClubLink(DataMessage):
    code: str


class MemberName(DataMessage, verb="member-name"):
    name: str


class ClubName(DataMessage, verb="club-name"):
    name: str


class ShowPeriod(DataMessage, verb="club-period"):
    period: str


class NewTable(DataMessage, verb="club-table"):
    """Open a table for anyone."""

    ignores_double_click = True
    game: str


class Pick(DataMessage, verb="club-pick"):
    """Add a member to those for whom a table will be opened, or take them out."""

    person: str


class PickedTable(DataMessage, verb="club-picked-table"):
    ignores_double_click = True
    game: str


class NextGame(DataMessage, verb="next-game"):
    ignores_double_click = True
    game: str


class OfferScores(DataMessage, verb="club-offer-scores"):
    """Offer a score pad's game as a result to enter."""

    game: str
    seats: str  # in JSON, each one's name, score and place


class EditResult(DataMessage, verb="club-result"):
    """Change the result that is being entered: its "club", "game" or "players", or a "person" or "score"."""

    field: str
    seat: int
    value: str


class Withdraw(DataMessage, verb="club-withdraw"):
    game_id: str


class SameMember(DataMessage, verb="club-same"):
    """Say whether two members, by their refs, are one person."""

    ignores_double_click = True
    club: str
    newcomer: str
    former: str
    is_same: int  # 1 or 0


class KeepLink(DataMessage, verb="club-keep-link"):
    """Go on with a link that another member has replaced."""

    ignores_double_click = True
    club: str


ClubMessage = (
    ClubCommand
    | ClubAction
    | OpenClubLink
    | MemberName
    | ClubName
    | ShowPeriod
    | NewTable
    | Pick
    | PickedTable
    | NextGame
    | OfferScores
    | EditResult
    | Withdraw
    | SameMember
    | KeepLink
)
