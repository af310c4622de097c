"""The stored three-star games, and a short way through one in the page."""

import json
from functools import cache

from tools.challenges import SOLUTIONS
from trinketry.engine.challenges import find
from trinketry.engine.coach import jobs

SOLVED = json.loads(SOLUTIONS.read_text())
SHORT = "late-arrival"  # it has few moves left to make, an opening, and the usual box


@cache
def solution(name):
    """The stored game. Copy it before changing it."""
    match = find(name).new_match().rewound(0)
    for move in SOLVED[name]["moves"].split(", "):
        match.play(move)
    return match


def own_moves(name):
    """The player's choices in the stored game, after the opening."""
    match, opening = solution(name), len(find(name).start.moves)
    chosen = (frame for frame in match.frames if frame.had_choice and frame.moves > opening)
    return [match.game.moves[frame.step] for frame in chosen if frame.actor == 0]


def begin(tab, name=SHORT):
    tab.go(f"#/challenge/{name}")
    tab.click("begin-challenge")


def play(tab, moves):
    """A large bid has no button until its cards are tapped, so the moves are sent without one."""
    for move in moves:
        assert move in tab.model.table.live_moves()
        tab.send(f"move {move}")


def earn_three_stars(tab, name=SHORT):
    """The rivals think for themselves, whatever stand-in the tab has for other bots."""
    thinker, tab.thinker = tab.thinker, jobs.answer
    begin(tab, name)
    play(tab, own_moves(name))
    tab.thinker = thinker
