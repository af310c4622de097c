"""The page without a browser: a store in a dict, and a tab that carries out commands as the shell does."""

import json
import re
from collections import deque
from datetime import date
from functools import lru_cache
from html import unescape
from importlib import import_module
from itertools import starmap
from pathlib import Path
from random import Random
from typing import NamedTuple

import trinketry
from tests.support.keys import SETTINGS_KEY
from trinketry import Match
from trinketry.app import effects as fx
from trinketry.app import wire
from trinketry.app.context import App, Clock
from trinketry.app.model import Device
from trinketry.app.names import person_name
from trinketry.engine import codec
from trinketry.engine.coach import jobs
from trinketry.engine.coach.answers import Advice, Grade, kinds_in
from trinketry.features.library.messages import Import
from trinketry.features.online.messages import Heard
from trinketry.features.review.messages import ReviewCommand, Studied
from trinketry.features.review.schedule import Background
from trinketry.page.messages import Address, PageCommand, Stored
from trinketry.page.presentation import commands_for, present
from trinketry.page.update import update
from trinketry.storage.kinds import people
from trinketry.storage.library import Library
from trinketry.storage.store import StoreError

# A test may send a message's text before any view has imported its class.
_SOURCE = Path(trinketry.__file__).parents[1]
MESSAGE_MODULES = [
    import_module(".".join(path.relative_to(_SOURCE).with_suffix("").parts))
    for path in sorted((_SOURCE / "trinketry").rglob("messages.py"))
]

SITE = "https://example.org/games/"
TODAY = date(2027, 3, 14)

_CONTROL = re.compile(r"<(button|a|input|select)\b([^>]*)>")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')


class DictStore:
    """localStorage. Give one to two tabs, and they share it."""

    def __init__(self, data=(), *, blocked=False, quota=None):
        self.data, self.blocked, self.quota = dict(data), blocked, quota
        self.changes = []  # each key that was written or removed
        self.keys_read = []

    def size(self):
        return sum(len(key) + len(text) for key, text in self.data.items())

    def fill(self):
        """From now on, nothing more fits."""
        self.quota = self.size()

    def get(self, key):
        self.keys_read.append(key)
        return None if self.blocked else self.data.get(key)

    def set(self, key, text):
        growth = len(text) - len(self.data[key]) if key in self.data else len(key) + len(text)
        if self.blocked or (self.quota is not None and growth > 0 and self.size() + growth > self.quota):
            raise StoreError(blocked=self.blocked)
        self.data[key] = text
        self.changes.append(key)

    def remove(self, key):
        if not self.blocked and self.data.pop(key, None) is not None:
            self.changes.append(key)

    def items(self, prefix):
        found = {key: text for key, text in self.data.items() if key.startswith(prefix) and not self.blocked}
        self.keys_read += found
        return found


class Control(NamedTuple):
    """Something on the page that can be clicked or filled in."""

    tag: str
    attributes: dict

    @property
    def message(self):
        """What a click sends, or for a link its address."""
        get = self.attributes.get
        return f"move {get('data-move')}" if get("data-move") else get("data-do") or get("href", "")


@lru_cache(maxsize=16)
def _controls_in(html):
    found = _CONTROL.findall(html, max(html.find("<dialog"), 0))
    return list(filter(None, starmap(_enabled_control, found)))


@lru_cache(maxsize=2000)
def _enabled_control(tag, rest):
    attributes = {name: unescape(value) for name, value in _ATTRIBUTE.findall(rest)}
    return None if attributes.keys() & {"disabled", "hidden"} else Control(tag, attributes)


_opened = lru_cache(maxsize=16)(Match.open)


def _snapshot(model):
    """The model without its clock, with a copy of each part that handlers change in place."""
    return vars(model) | {
        "listing": model.listing._replace(now=0),
        "settings": dict(model.settings),
        "notices": list(model.notices),
        "state": repr(model.state),
        "form": model.form and object(),  # these two are never taken to be unchanged
        "review": model.review and object(),
    }


@lru_cache(maxsize=16)
def _last_seen(game, players, options, seed, game_id):
    """A list that holds the position of this game that was last asked about, if any."""
    return []


def _continued(code):
    """Open a code, replaying only the moves made since that game was last opened here."""
    record = codec.decode(code)
    last = _last_seen(record.game, len(record.seats), repr(record.options), record.seed, record.id)
    last[:] = [last[0].with_record(record) if last else Match(record)]
    return last[0].copy()


def hasty(request):
    """A stand-in for the bots that costs next to nothing."""
    job, code, moves, _others = json.loads(request)
    match = _continued(code)
    if job == "grade":
        frame = match.frames[match.frame_after(moves) + 1]
        best, played = match.rewound(moves).legal_moves()[0], match.game.moves[frame.step]
        loss = 0.0 if best == played else 1 + moves / 100
        losses = dict.fromkeys(match.rewound(moves).legal_moves(), loss) | {best: 0}
        return json.dumps(Grade(frame.actor, played, best, loss, moves, frame.state.scores(), losses))
    if job in ("advice", "compare"):
        return json.dumps(Advice(match.rewound(moves).legal_moves()[0]))
    if job == "goal advice":
        return json.dumps(Advice(match.legal_moves()[0]))
    if job == "study":
        return json.dumps([dict.fromkeys(kinds_in(match.game.name), moves + 1.0), []])
    if job == "solve":
        return json.dumps([code, match.legal_moves()[:1], 1.0])
    if job == "explain":
        return json.dumps(Advice(match.game.moves[moves]))
    if job in ("move", "rival"):
        return match.legal_moves()[0]
    match.play(match.legal_moves()[0])
    return match.code()


class Tab:
    """One tab. Thinking and pauses finish at once, unless `holding` keeps them for `release`.

    Another tab's writes arrive only at `hear`, so that a test can be as stale as it likes.
    """

    def __init__(
        self, address="", store=None, *, pace="instant", thinker=jobs.answer, holding=False, **device
    ):
        self.store = DictStore() if store is None else store
        self.thinker, self.holding = thinker, holding
        self.today, self.now = device.pop("today", TODAY), device.pop("now", 1_800_000_000)
        self.device = Device(SITE, ["en"], False)._replace(**device)
        self.pace, self.address = pace, "".join(address.partition("#")[1:])
        self.clipboard = ""
        self.closes_share_sheet = False
        self.commands = []  # all that the shell has been asked to do
        self.spoken = []
        self.reload()

    def reload(self):
        """Lose all but the store and the address, as when a tab dies."""
        self.app = App(self.store, self.device, Clock(lambda: self.now, lambda: self.today))
        self.model, self.shown = self.app.model, None
        if SETTINGS_KEY not in self.store.data:
            self.model.settings["pace"] = self.pace
        self.pending = deque()
        self._unheard, self._heard = [], len(self.store.changes)
        self.send(Address(self.address))
        self.keys_read_to_start = list(self.store.keys_read)
        self.send(PageCommand.READY)

    def go(self, address, from_outside=False):
        """Put a fragment or a whole link in the address bar."""
        self.address = "".join(address.partition("#")[1:])
        self.send(Address(self.address, from_outside))

    def send(self, message, value=""):
        """A message, or the text of one as a button would have it."""
        self._handle(wire.read(message, value) if type(message) is str else message)
        while self.pending and not self.holding:
            self.release()

    def release(self, index=0):
        """Let one held thought or pause finish."""
        command = self.pending[index]
        del self.pending[index]
        if isinstance(command, fx.Think):
            self._handle(command.reply(command.request, self.thinker(command.request.to_json())))
        else:
            self._handle(command.reply)

    def settle(self):
        """Stop holding, and let everything finish."""
        self.holding = False
        while self.pending:
            self.release()

    def rest(self, games=None):
        """Leave the page alone until it has reviewed so many games in the background, or all that it will."""
        self.send(ReviewCommand.STUDY)
        if self.app.work[Background].is_study_due:  # a table came between, so the wait began again
            self.send(ReviewCommand.STUDY)
        while (request := self.app.work[Background].studying) and games != 0:
            assert fx.ThinkInBackground(request, Studied) in self.commands
            self.send(Studied(request, self.thinker(request.to_json())))
            games = games and games - 1

    def hear(self):
        """Take the storage events of other tabs."""
        keys = [*self._unheard, *self.store.changes[self._heard :]]
        self._unheard, self._heard = [], len(self.store.changes)
        for key in keys:
            self.send(Stored(key))

    def _handle(self, message):
        self._unheard += self.store.changes[self._heard :]
        before = _snapshot(self.model) if isinstance(message, Heard | Stored) else None
        effects = update(self.app, message)
        self._heard = len(self.store.changes)
        is_unchanged = before is not None and before == _snapshot(self.model)
        if is_unchanged and commands_for(self.model, effects, self.shown) == effects:
            # Most news from relays and other tabs changes nothing, so the drawing would be the same again.
            self.show(self.shown._replace(commands=effects, speech="", flights=[], sounds=()))
        else:
            self.show(present(self.model, effects, self.shown))

    def show(self, presentation):
        self.shown = presentation
        self.html = self.shown.drawing.html
        self.commands += self.shown.commands
        if self.shown.speech:
            self.spoken.append(self.shown.speech)
        for command in self.shown.commands:
            self._carry_out(command)

    def _carry_out(self, command):
        match command:
            case fx.Navigate(address, _):
                self.address = address
            case fx.Think() | fx.Wait():
                self.pending.append(command)
            case fx.Copy(text, replies):
                self.clipboard = text
                for reply in replies:
                    self._handle(reply)
            case fx.Share(replies=replies) if not self.closes_share_sheet:
                for reply in replies:
                    self._handle(reply)

    def controls(self):
        """All that is enabled. An open dialog puts the rest out of reach."""
        return list(_controls_in(self.html))

    def offers(self, start=""):
        """The messages and addresses that a click can reach, of those that start so."""
        messages = (control.message for control in self.controls())
        return [message for message in messages if message and message.startswith(start)]

    def click(self, *messages):
        """Click in turn the buttons that send these messages, or the links to these addresses."""
        for message in messages:
            assert message in self.offers(), f"{message!r} is not among {self.offers()}"
            self.send(f"go {message}" if message.startswith("#") else message)

    def fill(self, field, value):
        """Type into the field with this id, or choose in it."""
        control = next(control for control in self.controls() if control.attributes.get("id") == field)
        self.send(control.attributes.get("data-field") or control.attributes["data-enter"], value)

    def options(self, field):
        """A menu's values, by their labels."""
        menu = re.search(rf'<select id="{field}".*?</select>', self.html)[0]
        found = re.findall(r'<option value(?:="([^"]*)")?[^>]*>([^<]*)', menu)
        return {text: unescape(value) for value, text in found}

    def paste(self, text):
        self.go("#/more")
        self.fill("paste", text)

    def visit(self, address):
        """Go to one of the places that are a tap deeper than Home."""
        self.go("#/more")
        self.click(address)

    def play_daily(self, game):
        """Begin or resume today's deal."""
        self.visit("#/daily")
        self.click(f"daily {game}")

    def set_up(self, game, kinds, names=()):
        """Start a game through the form. A kind is "person", "friend" or a bot's level."""
        self.go(f"#/{'by-link' if 'friend' in kinds else 'new'}/{game}")
        self.click(f"form players {len(kinds)}")
        for seat, kind in enumerate(kinds):
            self.fill(f"kind-{seat}", kind)
        for seat, name in enumerate(names):
            self.fill(f"name-{seat}", name)
        self.click("start")

    def person(self, name):
        """The id of the person whom the page calls this."""
        known = people.load(self.stored)
        [key] = (
            key
            for key in {"": None, **known.known()}
            if person_name(known, key) == name and known.meant_by(key) == key
        )
        return key

    def moves(self):
        return [message.removeprefix("move ") for message in self.offers("move ")]

    def play(self, count=2000, seed=0):
        """Make random moves until there is none to make, or so many are made."""
        dice = Random(seed)
        while count and (moves := self.moves()):
            self.send(f"move {dice.choice(moves)}")
            count -= 1

    def copy_link(self):
        """Take the game's link from the Copy button, wherever that is."""
        if "send copy game" not in self.offers():
            self.click("open share game")
        self.click("send copy game")
        if self.model.dialog:
            self.click("close")
        return self.clipboard

    def export(self):
        self.go("#/library")
        self.click("export")
        return self.commands[-1].text.encode()

    def import_file(self, data):
        self.go("#/library")
        self.click("choose-file")
        self.send(Import(data))

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def notices(self):
        assert all(" ".join(text.split()) in self.text for text in self.shown.notices), (
            "a notice is not shown"
        )
        return " ".join(self.shown.notices)

    @property
    def code(self):
        found = re.search(r'data-code="(\w+)"', self.html)
        return found and found[1]

    @property
    def match(self):
        return _opened(self.code).copy()

    @property
    def scores(self):
        return [int(score) for score in re.findall(r'data-score="(\d+)"', self.html)]

    @property
    def screen(self):
        return self.model.route.screen.path

    @property
    def save(self):
        return self.model.table.save

    @property
    def stored(self):
        """The collections as a fresh tab would find them."""
        return Library(self.store).store

    @property
    def saves(self):
        """The library as a fresh tab would find it."""
        return Library(self.store).saves()
