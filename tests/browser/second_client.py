"""A client written from docs/online.md with another Nostr library. It imports nothing from Trinketry."""

import json
import time
from hashlib import sha256

from nostr_sdk import EventBuilder, Keys, Kind, Nip44Version, Tag, Timestamp, nip44_decrypt, nip44_encrypt
from websockets.sync.client import connect


class SecondClient:
    def __init__(self, relay, secret):
        self.relay = relay
        self.keys = Keys.parse(sha256(f"trinketry/1/key/{secret}".encode()).hexdigest())

    def read(self):
        wanted = {"kinds": [30078], "authors": [self.keys.public_key().to_hex()]}
        posts = []
        with connect(self.relay, proxy=None) as socket:
            socket.send(json.dumps(["REQ", "mine", wanted]))
            while (frame := json.loads(socket.recv(30)))[0] == "EVENT":
                text = nip44_decrypt(self.keys.secret_key(), self.keys.public_key(), frame[2]["content"])
                posts.append(json.loads(text))
        return posts

    def sealed(self, text):
        return nip44_encrypt(self.keys.secret_key(), self.keys.public_key(), text, Nip44Version.V2)

    def send(self, contents):
        """Each goes in a slot of its own."""
        with connect(self.relay, proxy=None) as socket:
            for number, content in enumerate(contents):
                builder = EventBuilder(Kind(30078), content).tags([Tag.identifier(f"{time.time()}/{number}")])
                event = builder.custom_created_at(Timestamp.now()).finalize(self.keys)
                socket.send(f'["EVENT",{event.as_json()}]')
                answer = json.loads(socket.recv(30))
                assert answer[2], answer

    def post(self, code, claims):
        post = {"version": 1, "code": code, "claims": claims, "rematch": False, "moved": []}
        self.send([self.sealed(json.dumps(post | {"sent": int(time.time())}))])
