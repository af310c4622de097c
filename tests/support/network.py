"""Phones that talk to relays, on a clock that only the test moves."""

import heapq
import json
import random
import time
from itertools import count
from random import Random

from tests.support.driver import DictStore, Tab, hasty
from tests.support.relay_models import PlainCipher, RealRelay, Relay
from trinketry.app import effects as fx
from trinketry.cli.cipher import SdkCipher
from trinketry.features.online.messages import BotOverdue, Heard, OnlineCommand, ReactionOver
from trinketry.features.pairing.messages import PairingCommand
from trinketry.features.shared_screen.messages import AtTable, ScreenCommand
from trinketry.online.nostr import Conversation
from trinketry.online.traffic import Alarm, Dial, HangUp, Letter, Lost, Opened
from trinketry.page.presentation import commands_for, present
from trinketry.page.update import update
from trinketry.storage.kinds import identity
from trinketry.ui import turns

START = 1_800_000_000
CIPHER = PlainCipher()
TIMED = BotOverdue | ReactionOver | AtTable | ScreenCommand | PairingCommand  # other waits end at once
DRAWN = fx.Show | fx.ReadOut | fx.Focus  # the effects that are part of a drawing, and no command


def mover_and_other(phones):
    mover = next(phone for phone in phones if phone.choices)
    return mover, next(phone for phone in phones if phone is not mover)


def finish_turn(phone):
    while phone.moves():
        phone.play(1)


class Connection:
    def __init__(self, phone, dial):
        self.phone, self.number, self.relay = phone, dial.line, phone.world.relays[dial.relay]
        self.conversation, self.requests, self.busy_until = Conversation(dial.line, phone.world.cipher), {}, 0
        self.relay.dialled.append((phone, phone.world.time))
        self.is_dead = False  # without either end being told
        if self.relay.is_up and phone.has_signal:
            self.relay.join(self)
            self.later(lambda: self.report(Opened(self.number, phone.world.cipher)))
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
    """A tab on the network. It draws the page only when a test looks at it, since most never are."""

    _undrawn = None  # the effects since the last drawing, while that is out of date

    def __init__(self, world, address="", store=None, clock_error=0, **settings):
        self.world, self.clock_error = world, clock_error
        self.lines, self.life, self.has_signal = {}, 0, True
        super().__init__(address, store, **{"thinker": hasty, "relays": list(world.relays), **settings})

    now = property(lambda self: int(self.world.time + self.clock_error), lambda self, _value: None)

    @property
    def shown(self):
        self._draw()
        return self._shown

    @shown.setter
    def shown(self, presentation):
        self._shown, self._undrawn = presentation, None

    @property
    def html(self):
        return self.shown.drawing.html

    @html.setter
    def html(self, _value):
        pass

    @property
    def spoken(self):
        self._draw()
        return self._spoken

    @spoken.setter
    def spoken(self, speech):
        self._spoken = speech

    def _draw(self):
        if self._undrawn is not None:
            frames = len(self.model.table.match.frames) if self.model.table else 0  # some may have gone since
            effects = [e for e in self._undrawn if not isinstance(e, fx.Show) or e.frames.stop <= frames]
            self.show(present(self.model, effects, self._shown))

    def _handle(self, message):
        self._unheard += self.store.changes[self._heard :]
        effects = update(self.app, message)
        self._heard = len(self.store.changes)
        if self._shown is None:
            self.show(present(self.model, effects, None))
            return
        commands = commands_for(self.model, effects, self._shown)
        waiting = frozenset(save.key for save in turns.waiting(self.model))
        self._shown = self._shown._replace(turns=waiting, is_live=turns.is_live(self.model))
        self._undrawn = [*(self._undrawn or ()), *(e for e in effects if isinstance(e, DRAWN))]
        self.commands += commands
        for command in commands:
            self._carry_out(command)

    @property
    def choices(self):
        """The moves that its table has buttons for, without drawing them."""
        is_at_table = self.screen == "game" and self.model.table and not self.model.dialog
        return list(self.model.table.live_moves()) if is_at_table else []

    @property
    def is_holding_back(self):
        return bool(self.choices) and bool(self.save.online) and self.save.online.held_from is not None

    @property
    def shows_the_end(self):
        return bool(self.model.table and self.save.is_finished and self.scores)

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
            line.relay.leave(line)

    def _after(self, seconds, message):
        life = self.life
        self.world.at(self.world.time + seconds, lambda: life == self.life and self.send(message))

    def _carry_out(self, command):
        match command:
            case fx.Wait(milliseconds, reply) if isinstance(reply, TIMED):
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
            case Alarm():
                self._after(order.seconds, Heard((order,)))
            case _:
                line = self.lines[order.line]
                for frame in line.conversation.write(order):
                    line.say(frame)

    @property
    def invitation(self):
        if "send copy invitation" not in self.offers():
            self.click("open online")
        self.click("send copy invitation")
        self.send("close")
        self.send("dismiss")
        return self.clipboard

    @property
    def key(self):
        return identity.by_public_id(self.stored)[self.save.online.signer]

    def take(self, seat, name=""):
        if name:
            self.fill("own-name", name)
        self.click(f"sit {seat}")

    def ask(self, seat, name=""):
        self.send("open seats")
        self.fill("asker", name)
        self.click(f"ask {seat}")
        self.world.wait()

    def agree(self):
        self.click(self.offers("answer 1")[0])
        self.world.wait()

    def give_to_bot(self, seat):
        verb = "resign" if seat in self.save.mine else "to-bot"
        self.click("open menu", "open seats", f"open {verb} {seat}", f"{verb} {seat}")


class World:
    def __init__(self, relays=1, seed=0, lag=0.05, real=()):
        """`real` has the addresses of relays on loopback, which stand behind the first of these."""
        random.seed(seed)  # for the courier's jitter
        self.time, self.dice, self.lag = time.time() if real else float(START), Random(seed), lag
        self.cipher = SdkCipher() if real else CIPHER
        made = [*(RealRelay(self, url) for url in real), *(Relay(self) for _ in range(relays - len(real)))]
        self.relays = {f"ws://relay-{number}.invalid": relay for number, relay in enumerate(made)}
        self.relay = next(iter(self.relays.values()))
        self._due, self._order = [], count()

    def at(self, moment, job):
        heapq.heappush(self._due, (moment, next(self._order), job))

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

    def take_over(self, seat, friend, name=""):
        """A new phone, which has asked for a seat and been let in by a friend."""
        phone = self.phone(friend.invitation)
        phone.ask(seat, name)
        friend.agree()
        phone.click("understood")
        return phone

    def post(self, phone, text, key=None, slot="program"):
        """Put a text on the relay as a program would, signed with this key or else with the phone's."""
        member = phone.save.online
        key = phone.key if key is None else key
        letter = Letter(1, member.secret, slot, int(self.time), text, key.hex())
        self.relay.store(json.loads(*Conversation(1, self.cipher).write(letter))[1])
        self.wait(1.1)

    def play(self, phones, moves=1000, pause=0.5, patience=200):
        """Make so many moves, or play until all see the end. Then play on until no step is held back."""
        while not all(phone.shows_the_end for phone in phones):
            if moves <= 0 and not any(phone.is_holding_back for phone in phones):
                break
            self.step(phones, pause, patience)
            moves -= 1

    def step(self, phones, pause=0.5, patience=200):
        """Wait until someone can move, and have them make a random move."""
        for _wait in range(patience):
            mover = next((phone for phone in phones if phone.choices), None)
            if mover:
                mover.send(f"move {self.dice.choice(mover.choices)}")
            self.wait(pause)
            if mover or all(phone.shows_the_end for phone in phones):
                return
        raise AssertionError("the game is stuck")
