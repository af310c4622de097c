"""Relays on the tests' clock: the policies of public ones, in front of a store in memory or a real relay."""

import json
from collections import Counter
from functools import lru_cache
from hashlib import sha256

from websockets.sync.client import connect

from trinketry.engine.public_key import public_key, verify

MOST_EVENTS = 500  # in one answer, as strfry has it
PATIENCE = 30  # real seconds, which only bound a failure

_verify = lru_cache(verify)


class PlainCipher:
    """It hides nothing, and is quick. A text opens only with its read key, and only as it was signed."""

    def sign(self, key, event):
        fields = json.loads(event) | {"pubkey": public_key(bytes.fromhex(key))}
        return json.dumps(fields | {"id": self._id(fields), "sig": self._id(fields) * 2})

    def verify(self, event):
        fields = json.loads(event)
        signed = (bytes.fromhex(text) for text in (fields["pubkey"], fields["id"], fields["sig"]))
        return fields["sig"] == self._id(fields) * 2 or _verify(*signed)  # a club's rows are really signed

    def seal(self, post_key, read_key, event):
        fields = json.loads(event)
        return self.sign(post_key, json.dumps(fields | {"content": read_key[:8] + fields["content"]}))

    def open(self, read_key, event):
        fields = json.loads(event)
        is_sound = fields["id"] == self._id(fields) and fields["content"].startswith(read_key[:8])
        return fields["content"][8:] if is_sound else ""

    def _id(self, fields):
        signed = [fields[name] for name in ("pubkey", "created_at", "kind", "tags", "content")]
        return sha256(json.dumps(signed).encode()).hexdigest()


def matches(wanted, event):
    fields = {"kinds": "kind", "authors": "pubkey", "ids": "id"}
    is_named = all(event[field] in wanted[name] for name, field in fields.items() if name in wanted)
    return is_named and event["created_at"] <= wanted.get("until", event["created_at"])


class Relay:
    """It keeps the latest event in each slot. Of two from one second it keeps the first, and accepts both.

    Its limits count all phones together, as they do for phones at one address.
    """

    def __init__(self, world):
        self.world, self.events, self.lines = world, {}, []
        self.is_up = True
        self.per_minute = None
        self.refusal = ""  # its answer to every post
        self.closing = ""  # its answer to every request
        self.discards = False  # it accepts posts, and stores none
        self.echoes = True  # it sends a post back to the connection that made it
        self.max_content = None
        self.delay = 0  # before it deals with a post
        self.dialled, self.taken = [], []  # each dial's phone and time; each accepted post's time
        self.posts, self.refused = Counter(), 0  # by phone; in all

    @property
    def dials(self):
        return len(self.dialled)

    def demand_auth(self):
        self.refusal, self.closing = "auth-required: members only", "ERROR: auth-required: members only"

    def stop(self):
        self.is_up, self.events = False, {}
        for line in self.lines[:]:
            line.later(line.lose)
            self.leave(line)

    def start(self):
        self.is_up = True

    def fall_silent(self):
        """The open connections carry nothing more, and neither end is told."""
        for line in self.lines:
            line.is_dead = True

    def join(self, line):
        self.lines.append(line)

    def leave(self, line):
        self.lines.remove(line)

    def hear(self, line, frame):
        match json.loads(frame):
            case ["REQ", name, _] if self.closing:
                line.tell(["CLOSED", name, self.closing])
            case ["REQ", name, wanted]:
                line.requests[name] = wanted
                self.request(line, name, wanted)
            case ["CLOSE", name]:
                line.requests.pop(name, None)
                self.close(line, name)
            case ["EVENT", event] if self.delay:
                self.world.at(self.world.time + self.delay, lambda: self._judge(line, event))
            case ["EVENT", event]:
                self._judge(line, event)

    def _judge(self, line, event):
        self.posts[line.phone] += 1
        reason = self.refusal
        if self.per_minute and sum(time > self.world.time - 60 for time in self.taken) >= self.per_minute:
            reason = "rate-limited: slow down"
        if self.max_content and len(event["content"]) > self.max_content:
            reason = "invalid: too large"
        if reason or self.discards:
            self.refused += bool(reason)
            line.tell(["OK", event["id"], not reason, reason])
        else:
            self.taken.append(self.world.time)
            self.accept(line, event)

    def subscribers(self, event):
        return [(line, name) for line in self.lines for name, f in line.requests.items() if matches(f, event)]

    def request(self, line, name, wanted):
        found = [event for event in self.events.values() if matches(wanted, event)]
        if len(found) > (limit := min(wanted.get("limit", MOST_EVENTS), MOST_EVENTS)):
            found = sorted(found, key=lambda event: -event["created_at"])[:limit]
        for event in found:
            line.tell(["EVENT", name, event])
        line.tell(["EOSE", name])

    def close(self, line, name):
        pass

    def accept(self, line, event):
        line.tell(["OK", event["id"], True, ""])
        self.store(event, skipping=None if self.echoes else line)

    def store(self, event, skipping=None):
        slot = event["pubkey"], event["tags"][0][1]
        if slot not in self.events or event["created_at"] > self.events[slot]["created_at"]:
            self.events[slot] = event
            for line, name in self.subscribers(event):
                if line is not skipping:
                    line.tell(["EVENT", name, event])


class RealRelay(Relay):
    """The same policies, in front of a relay on loopback that checks, stores and sends the events.

    Each line has a real socket. The tests' clock stands still while the relay answers.
    """

    def __init__(self, world, url):
        super().__init__(world)
        self.url, self._sockets = url, {}

    def join(self, line):
        super().join(line)
        self._sockets[line] = connect(self.url, proxy=None, close_timeout=0).__enter__()

    def leave(self, line):
        super().leave(line)
        self._sockets.pop(line).close()

    def request(self, line, name, wanted):
        self._sockets[line].send(json.dumps(["REQ", name, wanted]))
        self._pass_on(line, until=lambda frame: frame[:2] == ["EOSE", name])

    def close(self, line, name):
        self._sockets[line].send(json.dumps(["CLOSE", name]))

    def accept(self, line, event):
        self._sockets[line].send(json.dumps(["EVENT", event]))
        frames = self._pass_on(line, until=lambda frame: frame[0] == "OK")
        assert frames[-1][2], frames[-1]
        for reader, name in self.subscribers(event):
            wanted = ["EVENT", name, event]
            if not (reader is line and wanted in frames):
                self._pass_on(reader, until=wanted.__eq__)

    def _pass_on(self, line, until):
        frames = []
        while not (frames and until(frames[-1])):
            frames.append(json.loads(self._sockets[line].recv(PATIENCE)))
            line.tell(frames[-1])
        return frames
