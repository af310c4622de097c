"""Plays seeded games, asks for a hint at every choice, and has each sentence of it checked."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random

from tools.claims import whatnot, wunderkammer
from trinketry import Match
from trinketry.engine import bots
from trinketry.engine.coach import jobs
from trinketry.engine.coach.answers import Advice
from trinketry.features.play.views import announcements
from trinketry.ui.scene import Scene

READERS = {"whatnot": whatnot.Reader, "wunderkammer": wunderkammer.Reader}
RANDOM_MOVES = 0.15  # the share of moves made at random, so that untidy positions are met too


@lru_cache(maxsize=32)
def advice_for(code: str, moves: int) -> Advice:
    return Advice.from_json(jobs.answer(jobs.Request(jobs.Job.ADVICE, code, moves).to_json()))


def hinted_move(match: Match) -> str:
    moves = match.legal_moves()
    return moves[0] if len(moves) == 1 else advice_for(match.code(), match.moves_made).move


def hint_in_words(match: Match) -> str:
    seat, advice = match.state.actor(), advice_for(match.code(), match.moves_made)
    names, kinds = [f"P{n}" for n in range(len(match.seats))], [s.kind for s in match.seats]
    scene = Scene(match.state.seen_by(seat), names, kinds, (seat,), seat)
    return announcements.advice(scene._replace(advised=advice.move, reasons=advice.reasons))


def false_sentences(match: Match, words: str, checked: Counter[str]) -> list[str]:
    """Return a hint's sentences that are untrue or of no known form. Seats are named P0, P1 and so on."""
    reader = READERS[match.game.name](match, hinted_move)
    claims: dict[str, Callable[..., bool]] = reader.claims() | {
        r"The expert rates it (\d+\.\d) points above any other move": lambda n: _leads_by(match, float(n)),
        r"The expert rates another move about as highly": lambda: _leads_by(match, 0),
    }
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


def audit_game(
    game: str, players: int, seed: int, checked: Counter[str], box: Mapping[str, object] | str | None = None
) -> list[str]:
    options = {"payment": ("winner", "all")[seed % 2]} if game == "wunderkammer" else {}
    match, random, faults = Match.new(game, players, seed, box=box, **options), Random(seed), []
    while moves := match.legal_moves():
        if len(moves) > 1:
            false = false_sentences(match, hint_in_words(match), checked)
            faults += [f"{sentence!r} at {match.code()}" for sentence in false]
        match.play(random.choice(moves[:12]) if random.random() < RANDOM_MOVES else hinted_move(match))
    return faults
