"""One position, as this device may see it."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from trinketry.app.model import Model
from trinketry.app.names import result_names, seat_names
from trinketry.app.screens import Screen
from trinketry.app.table import Table
from trinketry.engine.coach.answers import Advice
from trinketry.engine.protocol import OVER, Event, Fact, State

S = TypeVar("S", bound=State)


class Scene(NamedTuple, Generic[S]):
    state: S  # with other seats' secrets taken out
    names: list[str]
    kinds: list[str]  # a person, or a bot's level
    mine: tuple[int, ...]
    focus: int  # the seat whose cabinet is drawn large
    live: frozenset[str] = frozenset()  # the moves that can be clicked
    advised: str = ""  # the move of a hint, a lesson or a review
    reasons: tuple[Fact, ...] = ()  # for that move
    played: str = ""  # in a review, the move that was made instead
    losses: Mapping[str, float] = {}  # in a review, what each move would have given away
    draft: str = ""
    events: Sequence[Event] = ()  # all so far that happened in the open
    latest: Sequence[Event] = ()  # those of the frame in view
    has_curtain: bool = False  # the screen is shared, so even the seat in focus keeps its secrets off it
    is_curtained: bool = False  # what the seat in focus has drawn is hidden, until it asks to look
    blind_moves: tuple[str, ...] = ()  # the legal moves meanwhile, which must not be shown or spoken
    lingering: bool = False
    counted: int = 0  # during the final count: how many parts of `State.tally` have been shown
    last_scores: Sequence[int] = ()  # these stand until that count begins, so as not to give it away
    shows_all_figures: bool = False  # a setting; pass it to a `remembered` part that depends on it
    is_shared_screen: bool = False  # it is for a room to watch: equal cabinets in seat order, and no controls

    @property
    def is_over(self) -> bool:
        return self.state.actor() == OVER and not self.lingering

    @property
    def scores(self) -> Sequence[int]:
        """The scores to show, which lag behind the state's until the final count has ended."""
        if self.counted:
            return [sum(points) for points in zip(*self.state.tally()[: self.counted], strict=True)]
        return self.last_scores or self.state.scores()


def scene_of(model: Model, table: Table) -> Scene[State]:
    match, mine, summary = table.match, table.save.mine, table.save.summary
    frames = match.frames[: table.cursor + 1]
    is_playing = model.route.screen.is_played
    is_showing = is_playing and not table.is_caught_up
    actors = [frame.actor for frame in frames]
    if not is_showing:
        actors.append(frames[-1].state.actor())
    followed: Sequence[int] = (
        mine if mine and model.route.screen is not Screen.REVIEW else range(len(match.seats))
    )
    if not mine and is_playing and actors[-1] == OVER:
        followed = summary.winners or followed
    focus = next((actor for actor in reversed(actors) if actor in followed), followed[0])

    live = table.live_moves() if is_playing else []
    advice, played = Advice(""), ""
    losses: Mapping[str, float] = {}
    if live:
        advice = Advice(live[0]) if table.lesson else table.hint or advice
    if model.route.screen is Screen.REVIEW and model.review:
        grade = model.review.grade_at(model.route.moves)
        if grade:
            advice = Advice(grade.best, model.review.reasons.get(grade.number, ()))
            played = grade.played if grade.verdict else ""  # a tie with the best gets no cross
            losses = grade.losses
    if attempt := table.attempt:
        advice, played = attempt.answer or advice, attempt.wrong[-1] if attempt.wrong else ""
        played = advice.against or played
    # Looking back on a shared device, nobody is shown what another drew in private.
    may_know = focus in mine and (is_playing or len(mine) == 1) and not model.is_public
    is_curtained = table.is_curtained(model.settings) or (model.is_public and table.has_drawn_in_private)
    blind_moves = tuple(live) if is_curtained and not model.is_public else ()
    if is_curtained:
        may_know, live = False, []
        advice = Advice("") if is_playing else advice
    lingering = is_playing and table.lingering
    awaits_count = lingering and frames[-1].state.actor() == OVER
    is_over = frames[-1].state.actor() == OVER and not lingering
    return Scene(
        state=table.seen_by(focus) if may_know else frames[-1].state.seen_by(-1),
        names=result_names(summary, mine) if is_over else seat_names(match.seats, mine),
        kinds=[seat.kind for seat in (is_over and summary.credited) or match.seats],
        mine=(focus,) if losses else mine,  # a reviewed decision is drawn as its player saw it
        focus=focus,
        live=frozenset(live),
        advised=advice.move,
        reasons=advice.reasons,
        played=played,
        losses=losses,
        draft=table.draft if live else advice.move,
        events=[event for frame in frames for event in frame.events if not event.secret],
        latest=[event for event in frames[-1].events if not event.secret],
        has_curtain=table.has_curtain(model.settings),
        is_curtained=is_curtained and is_playing and table.is_my_turn,
        blind_moves=blind_moves,
        lingering=lingering,
        counted=table.counted if awaits_count else 0,
        last_scores=frames[-2].state.scores() if awaits_count else (),
        shows_all_figures=model.settings["figures"] == "all",
    )
