"""Plays seeded games, and has each sentence of their hints or of their reviews checked."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random

from tools.claims import whatnot, whatnot_review, wunderkammer, wunderkammer_review
from trinketry import Match, suggest
from trinketry.engine import bots
from trinketry.engine.coach import jobs
from trinketry.engine.coach.answers import Advice, Verdict
from trinketry.engine.coach.review import grade_of
from trinketry.features.play.views import advice_text
from trinketry.ui.scene import Scene

Box = Mapping[str, object] | str | None
Claims = dict[str, Callable[..., bool]]  # by a sentence's pattern, the test of what fills its gaps

LEVELS = ("easy", "medium", "hard")  # of the players whose games are reviewed
REVIEW_READERS = {"whatnot": whatnot_review.ReviewReader, "wunderkammer": wunderkammer_review.ReviewReader}
READERS = {"whatnot": whatnot.Reader, "wunderkammer": wunderkammer.Reader}
RANDOM_MOVES = 0.15  # the share of moves made at random, so that untidy positions are met too


@lru_cache(maxsize=32)
def advice_for(code: str, moves: int) -> Advice:
    return Advice.from_json(jobs.answer(jobs.Request(jobs.Job.ADVICE, code, moves).to_json()))


def hinted_move(match: Match) -> str:
    moves = match.legal_moves()
    return moves[0] if len(moves) == 1 else advice_for(match.code(), match.moves_made).move


def in_words(match: Match, advice: Advice) -> str:
    """Word some advice as the page does, with the seats named P0, P1 and so on."""
    seat = match.state.actor()
    names, kinds = [f"P{n}" for n in range(len(match.seats))], [s.kind for s in match.seats]
    scene = Scene(match.state.seen_by(seat), names, kinds, (seat,), seat)
    return advice_text.advice(scene._replace(advised=advice.move, reasons=advice.reasons))


def hint_in_words(match: Match) -> str:
    return in_words(match, advice_for(match.code(), match.moves_made))


def false_sentences(match: Match, words: str, checked: Counter[str]) -> list[str]:
    """Return a hint's sentences that are untrue or of no known form."""
    reader = READERS[match.game.name](match, hinted_move)
    claims: Claims = reader.claims() | {
        r"The expert rates it (\d+\.\d) points above any other move": lambda n: _leads_by(match, float(n)),
        r"The expert rates another move about as highly": lambda: _leads_by(match, 0),
    }
    return _false(claims, words, checked)


def read_review(
    match: Match, played: str, words: str, checked: Counter[str], best: str = ""
) -> tuple[list[str], bool]:
    """Return the false sentences about a move played here, and whether any sentence compares it at all.

    `best` is the move that it is compared with, if that may not be the expert's, as in a puzzle.
    """

    def advised(position: Match) -> str:
        return best if best and position is match else suggest(position)

    reader, forms = REVIEW_READERS[match.game.name](match, advised, played, words), Counter[str]()
    false = _false(reader.claims() | reader.comparisons(), words, forms)
    checked.update(forms)
    return false, not forms.keys().isdisjoint(reader.comparisons())


def _false(claims: Claims, words: str, checked: Counter[str]) -> list[str]:
    false = []
    for sentence in words.removesuffix(".").split(". "):
        form = next((form for form in claims if re.fullmatch(form, sentence)), None)
        checked[form or "unknown"] += 1
        if not (form and claims[form](*re.fullmatch(form, sentence).groups())):
            false.append(sentence)
    return false


def _leads_by(match: Match, lead: float) -> bool:
    values = bots.assess(match.game, match.state.seen_by(match.state.actor()))
    own = values.pop(match.game.step_numbers[hinted_move(match)])
    return abs(own - max(values.values()) - lead) < 0.0501


def _new_match(game: str, players: int, seed: int, box: Box) -> Match:
    options = {"payment": ("winner", "all")[seed % 2]} if game == "wunderkammer" else {}
    return Match.new(game, players, seed, box=box, **options)


def audit_game(game: str, players: int, seed: int, checked: Counter[str], box: Box = None) -> list[str]:
    """Play a game by its hints, and return their false sentences."""
    match, random, faults = _new_match(game, players, seed, box), Random(seed), []
    while moves := match.legal_moves():
        if len(moves) > 1:
            false = false_sentences(match, hint_in_words(match), checked)
            faults += [f"{sentence!r} at {match.code()}" for sentence in false]
        match.play(random.choice(moves[:12]) if random.random() < RANDOM_MOVES else hinted_move(match))
    return faults


def mixed_game(game: str, players: int, seed: int, box: Box = None) -> Match:
    """Play a game between bots of mixed levels, with some moves made at random."""
    match, random = _new_match(game, players, seed, box), Random(seed)
    levels = [random.choice(LEVELS) for _seat in range(players)]
    while moves := match.legal_moves():
        is_random = random.random() < RANDOM_MOVES
        match.play(random.choice(moves[:12]) if is_random else suggest(match, levels[match.state.actor()]))
    return match


def audit_review(match: Match, checked: Counter[str], explained: list[bool]) -> list[str]:
    """Return the false sentences about a game's slips and worse.

    For each mistake and blunder, `explained` gains whether it got a reason that compares the two moves.
    """
    faults, code = [], match.code()
    for grade in (grade_of(match, number) for number in match.choices()):
        if grade.verdict >= Verdict.SLIP:
            advice = Advice.from_json(
                jobs.answer(jobs.Request(jobs.Job.COMPARE, code, grade.number).to_json())
            )
            position = match.rewound(grade.number)
            false, compares = read_review(position, grade.played, in_words(position, advice), checked)
            faults += [f"{sentence!r} of {grade.played!r} at {position.code()}" for sentence in false]
            if grade.verdict >= Verdict.MISTAKE:
                explained.append(compares)
    return faults
