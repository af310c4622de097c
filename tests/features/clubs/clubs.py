"""Clubs for tests and benchmarks: phones that start and join one, and histories that nobody had to play."""

import json
import re
from html import unescape
from random import Random

from tests.support.network import START
from trinketry.online.club import rows
from trinketry.online.club.ledger import Ledger
from trinketry.online.club.rows import ClubResult, Finish
from trinketry.online.nostr import Conversation
from trinketry.online.traffic import Letter
from trinketry.storage.kinds.clubs import CLUBS, HISTORIES

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve")


def start(phone, name="Ann", title=""):
    """Start a club, and return its link."""
    phone.go("#/clubs")
    phone.fill("member-name", name)
    phone.fill("club-name", title)
    phone.click("start-club")
    return link_of(phone)


def join(phone, link, name):
    phone.go(link)
    phone.fill("member-name", name)
    phone.click("join-club")
    return phone


def founded(world, count=2):
    """Return phones that are in one club, all showing it."""
    phones = [world.phone()]
    link = start(phones[0])
    world.wait(1)
    for name in NAMES[1:count]:
        phones.append(join(world.phone(), link, name))
        world.wait(1)
    return phones


def link_of(phone):
    return "#" + re.search(r'data-club="(\w+)"', phone.html)[1]


def club_of(phone):
    return phone.model.listing.clubs[0]


def show(phone):
    phone.go(f"#/club/{club_of(phone).id}")


def standings(phone):
    """The games and wins in each row of the all-time standings, by name."""
    found = re.findall(r'data-member="([^"]*)" data-games="(\d+)" data-wins="(\d+)"', phone.html)
    return {unescape(name): (int(games), int(wins)) for name, games, wins in found}


def open_tables(phone):
    return [c.attributes["href"] for c in phone.controls() if "data-open-table" in c.attributes]


def type_result(phone, **scores):
    """Enter a cardboard game, with each member's score by name."""
    phone.click("club-type-result", f"club-result players 0 {len(scores)}")
    for seat, (name, score) in enumerate(scores.items()):
        phone.fill(f"result-person-{seat}", phone.options(f"result-person-{seat}")[name])
        phone.fill(f"result-score-{seat}", str(score))
    phone.click("club-enter")


def made_up_results(people, count, seed=0, latest=START):
    """Return the rows of so many tables' results, an hour apart, among the members with these refs."""
    dice, made = Random(seed), []
    for number in range(count):
        players = dice.sample(people, min(4, len(people)))
        seats = tuple(Finish(person, 60 - 7 * place, place) for place, person in enumerate(players, 1))
        game_id, game = dice.randbytes(6).hex(), dice.choice(["whatnot", "wunderkammer"])
        made.append(rows.written(ClubResult("", game_id, latest - 3600 * number, game, 90, 0, number, seats)))
    return made


def give_history(storage, count, **more):
    """Store so many made-up results for each club in a `Storage`, and have the next start post them."""
    for club in list(storage[CLUBS].every().values()):
        storage[HISTORIES].put(club.id, Ledger().joined(made_up_results(list(club.members()), count, **more)))
        storage[CLUBS].put(club.id, club._replace(checked=0))


def put_on_relay(world, secret, slot, text, ahead=0):
    """Store a page on the first relay, as a program that has the link could."""
    letter = Letter(1, secret, slot, int(world.time) + ahead, text)
    world.relay.store(json.loads(*Conversation(1, world.cipher).write(letter))[1])
