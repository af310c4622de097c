"""Games to start a test from."""

from dataclasses import replace
from functools import cache
from random import Random

from tests.support.driver import SITE, DictStore, Tab
from tests.support.keys import GAME_PREFIX
from trinketry import Match
from trinketry.engine import codec
from trinketry.engine.record import PERSON, Record, Seat
from trinketry.games import GAMES
from trinketry.storage.kinds.save import Save
from trinketry.storage.store import write_object

each_game = list(GAMES)


def seated(game, kinds=(PERSON,) * 3, seed=1, names=(), **fields):
    seats = tuple(Seat(kind, names[n] if names else "") for n, kind in enumerate(kinds))
    return Match(Record(GAMES[game], seats, seed=seed, **fields))


def played(match, choices=2000, seed=0):
    """A copy after so many more random choices, with no forced move left to make."""
    match, dice = match.rewound(match.moves_made), Random(seed)
    while (moves := match.legal_moves()) and (choices or len(moves) == 1):
        choices -= len(moves) > 1
        match.play("pass" if "pass" in moves and dice.random() < 0.5 else dice.choice(moves))
    return match


def played_until(match, is_there):
    while not is_there(match):
        match = played(match, 1, match.moves_made)
    return match


@cache
def finished(game, kinds=(PERSON,) * 3, seed=1):
    return played(seated(game, kinds, seed))


def link(match, **changes):
    return f"{SITE}#{codec.encode(replace(match.record, **changes))}"


def entry(match, mine=(0,), **fields):
    """A match as it would be in the store."""
    save = Save.of(match, mine, 1_700_000_000)._replace(revision=1, **fields)
    return {GAME_PREFIX + save.key: write_object(save.to_json())}


def many(count):
    """The entries of so many different games."""
    record = seated("wunderkammer").record
    match = Match(record)
    summary, data = Save.of(match, (0,)), {}
    for number in range(count):
        key = f"{number:012x}"
        save = summary._replace(stored_code=codec.encode(replace(record, id=key)), played=number)
        data[GAME_PREFIX + key] = write_object(save.to_json())
    return data


def tab_at(match, mine=(0,), **options):
    """A tab at a game that was begun on this device."""
    return Tab(f"#/game/{match.record.id}", DictStore(entry(match, mine)), **options)


def games_in(store):
    return store.items(GAME_PREFIX)
