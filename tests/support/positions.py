"""Games in known positions, to open by link."""

import random

from trinketry.engine.match import Match
from trinketry.engine.record import Record, Seat
from trinketry.games import GAMES


def new_game(game, players, people=1, seed=5, by_link=False, level="easy", **options):
    seats = (*[Seat()] * people, *[Seat(level)] * (players - people))
    return Match(Record(GAMES[game], seats, options, seed, by_link=by_link))


def play_until(match, verb=None, from_round=1):
    """Play cheap random moves until seat 0 has a real choice of this kind, or with no verb, to the end."""
    dice = random.Random(0)
    while match.to_move is not None:
        moves = match.legal_moves()
        is_mine = match.to_move == 0 and len(moves) > 1 and match.state.round >= from_round
        if verb and is_mine and moves[0].startswith(verb):
            break
        if verb == "discard" and is_mine and "column 1" in moves:
            moves = ["column 1"]
        match.play(dice.choice(moves[:2] if moves[0] == "pass" else moves))
    assert (match.to_move is None) == (verb is None), "the game never reached that position"
    return match


def show(page, address):
    """Go to a route or a code, and wait until the page has taken it in."""
    page.evaluate(
        """address => new Promise(resolve => {
            if (location.hash === address) return resolve();
            addEventListener("hashchange", () => setTimeout(resolve), {once: true});
            location.hash = address;
        })""",
        address if isinstance(address, str) else "#" + address.code(),
    )
