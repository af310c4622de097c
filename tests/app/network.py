"""Relays in memory, and phones that talk to them, on a clock that only the test moves."""

import heapq
import json
from hashlib import sha256
from itertools import count
from random import Random

from trinketry.app import effects as fx
from trinketry.app.online_messages import BotOverdue, Heard, OnlineCommand
from trinketry.online.nostr import Conversation
from trinketry.online.traffic import Alarm, Dial, HangUp, Letter, Lost

from .driver import DictStore, Tab, hasty

START = 1_800_000_000


class PlainCipher:
    """It hides nothing, but a text opens only with the key that sealed it."""

    def public_key(self, key):
        return sha256(key.encode()).hexdigest()

    def seal(self, key, event):
        fields = json.loads(event)
        fields |= {"pubkey": self.public_key(key), "content": key[:8] + fields["content"]}
        return json.dumps(fields | {"id": sha256(json.dumps(fields).encode()).hexdigest()})

    def open(self, key, content):
        return content[8:] if content.startswith(key[:8]) else ""


CIPHER = PlainCipher()


class Relay:
    """It keeps the latest event in each slot. Of two from one second it keeps the first, and accepts both."""

    def __init__(self, world):
        self.world, self.events, self.lines, self.taken = world, {}, [], []
        self.is_up, self.per_minute, self.refusal = True, None, ""
        self.dials = 0

    def stop(self):
        self.is_up, self.events = False, {}
        for line in self.lines:
            line.later(line.lose)
        self.lines = []

    def start(self):
        self.is_up = True

    def hear(self, line, frame):
        match json.loads(frame):
            case ["REQ", _, wanted]:
                line.authors = wanted["authors"]
                for event in self.events.values():
                    self.offer(line, event)
                line.tell(["EOSE", "t"])
            case ["EVENT", event]:
                recent = sum(time > self.world.time - 60 for time in self.taken)
                is_limited = self.per_minute is not None and recent >= self.per_minute
                reason = "rate-limited: slow down" if is_limited else self.refusal
                line.tell(["OK", event["id"], not reason, reason])
                if not reason:
                    self.taken.append(self.world.time)
                    self.store(event)

    def store(self, event):
        slot = event["pubkey"], event["tags"][0][1]
        if slot not in self.events or event["created_at"] > self.events[slot]["created_at"]:
            self.events[slot] = event
            for line in self.lines:
                self.offer(line, event)

    def offer(self, line, event):
        if event["pubkey"] in line.authors:
            line.tell(["EVENT", "t", event])


class Connection:
    def __init__(self, phone, dial):
        self.phone, self.number, self.relay = phone, dial.line, phone.world.relays[dial.relay]
        self.conversation, self.authors, self.busy_until = Conversation(dial, CIPHER), [], 0
        self.relay.dials += 1
        self.is_dead = False  # without either end being told
        if self.relay.is_up and phone.has_signal:
            self.relay.lines.append(self)
            self.say(self.conversation.request())
        else:
            self.later(self.lose)

    def later(self, job):
        """After a delay, and in order."""
        world = self.phone.world
        self.busy_until = max(self.busy_until, world.time + world.dice.uniform(0.01, world.lag))
        world.at(self.busy_until, lambda: self.is_dead or job())

    def say(self, frame):
        self.later(lambda: self in self.relay.lines and self.relay.hear(self, frame))

    def tell(self, frame):
        self.later(lambda: self.report(self.conversation.read(json.dumps(frame))))

    def lose(self):
        self.report(Lost(self.number))

    def report(self, report):
        if report and self.phone.lines.get(self.number) is self:
            self.phone.send(Heard((report,)))


class Phone(Tab):
    def __init__(self, world, address="", store=None, clock_error=0, **settings):
        self.world, self.clock_error = world, clock_error
        self.lines, self.life, self.has_signal = {}, 0, True
        super().__init__(address, store, **{"thinker": hasty, "relays": list(world.relays), **settings})

    now = property(lambda self: int(self.world.time + self.clock_error), lambda self, _value: None)

    def reload(self):
        self.close()
        super().reload()

    def close(self):
        self.life += 1
        for line in list(self.lines):
            self._hang_up(line)

    def lose_signal(self):
        self.has_signal = False
        for line in self.lines.values():
            line.is_dead = True

    def find_signal(self):
        self.has_signal = True
        self.send(OnlineCommand.WAKE)

    def _hang_up(self, number):
        line = self.lines.pop(number, None)
        if line and line in line.relay.lines:
            line.relay.lines.remove(line)

    def _after(self, seconds, message):
        life = self.life
        self.world.at(self.world.time + seconds, lambda: life == self.life and self.send(message))

    def _carry_out(self, command):
        match command:
            case fx.Wait(milliseconds, BotOverdue() as reply):
                self._after(milliseconds / 1000, reply)
            case fx.Relay(orders):
                for order in orders:
                    self._obey(order)
            case _:
                super()._carry_out(command)

    def _obey(self, order):
        match order:
            case Dial():
                self.lines[order.line] = Connection(self, order)
            case HangUp(line):
                self._hang_up(line)
            case Letter():
                line = self.lines[order.line]
                line.say(line.conversation.event(order))
            case Alarm():
                self._after(order.seconds, Heard((order,)))

    @property
    def invitation(self):
        if "copy invitation" not in self.offers():
            self.click("open online")
        self.click("copy invitation")
        self.send("close")
        self.send("dismiss")
        return self.clipboard

    def take(self, seat, name=""):
        if name:
            self.fill("own-name", name)
        self.click(f"sit {seat}")


class World:
    def __init__(self, relays=1, seed=0, lag=0.05):
        self.time, self.dice, self.lag = float(START), Random(seed), lag
        self.relays = {f"ws://relay-{number}.invalid": Relay(self) for number in range(relays)}
        self.relay = next(iter(self.relays.values()))
        self._due, self._order = [], count()

    def at(self, time, job):
        heapq.heappush(self._due, (time, next(self._order), job))

    def wait(self, seconds=0.5):
        end = self.time + seconds
        while self._due and self._due[0][0] <= end:
            self.time, _, job = heapq.heappop(self._due)
            job()
        self.time = end

    def phone(self, address="", store=None, **settings):
        phone = Phone(self, address, store or DictStore(), **settings)
        self.wait()
        return phone

    def host(self, game="whatnot", players=2, name="Ann", **settings):
        phone = self.phone(**settings)
        phone.click(f"#/invite/{game}", f"form players {players}")
        phone.fill("own-name", name)
        phone.click("invite")
        self.wait()
        return phone

    def table(self, game="whatnot", players=2, **settings):
        """A phone for each seat, all seated."""
        phones = [self.host(game, players, **settings)]
        for seat, name in enumerate(["Bob", "Cat", "Dan", "Eve"][: players - 1], 1):
            phones.append(self.phone(phones[0].invitation, **settings))
            phones[-1].take(seat, name)
            self.wait()
        return phones

    def play(self, phones, moves=1000, pause=0.5, patience=200):
        """Whoever can makes a random move, until so many are made or all see the end."""
        idle = 0
        while moves and not all(phone.scores for phone in phones):
            mover = next((phone for phone in phones if phone.moves()), None)
            if mover:
                mover.click(f"move {self.dice.choice(mover.moves())}")
            moves, idle = moves - bool(mover), 0 if mover else idle + 1
            assert idle < patience, "the game is stuck"
            self.wait(pause)
