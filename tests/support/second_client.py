"""A client written from docs/online.md with another Nostr library. It imports nothing from Trinketry."""

import json
import time
from hashlib import sha256

from nostr_sdk import (
    Event,
    EventBuilder,
    Keys,
    Kind,
    Nip44Version,
    Tag,
    Timestamp,
    nip44_decrypt,
    nip44_encrypt,
)
from websockets.sync.client import connect


class SecondClient:
    def __init__(self, relay, secret):
        self.relay = relay
        self.keys = Keys.parse(sha256(f"trinketry/1/key/{secret}".encode()).hexdigest())
        self.reader = Keys.parse(sha256(f"trinketry/1/read/{secret}".encode()).hexdigest())

    def read(self):
        wanted = {"kinds": [36417], "authors": [self.keys.public_key().to_hex()]}
        posts = []
        with connect(self.relay, proxy=None) as socket:
            socket.send(json.dumps(["REQ", "mine", wanted]))
            while (frame := json.loads(socket.recv(30)))[0] == "EVENT":
                assert Event.from_json(json.dumps(frame[2])).verify()
                text = nip44_decrypt(self.reader.secret_key(), self.reader.public_key(), frame[2]["content"])
                posts.append(json.loads(text))
        return posts

    def sealed(self, text):
        return nip44_encrypt(self.reader.secret_key(), self.reader.public_key(), text, Nip44Version.V2)

    def send(self, contents):
        """Each goes in a slot of its own."""
        with connect(self.relay, proxy=None) as socket:
            for number, content in enumerate(contents):
                builder = EventBuilder(Kind(36417), content).tags([Tag.identifier(f"{time.time()}/{number}")])
                event = builder.custom_created_at(Timestamp.now()).finalize(self.keys)
                socket.send(f'["EVENT",{event.as_json()}]')
                answer = json.loads(socket.recv(30))
                assert answer[2], answer

    def post(self, code, names, claims):
        post = {"version": 2, "code": code, "names": names, "claims": claims, "rematch": False, "moved": []}
        self.send([self.sealed(json.dumps(post | {"sent": int(time.time())}))])
