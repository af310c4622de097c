"""A client written from docs/online.md with another Nostr library. It imports nothing from Trinketry."""

import json
import re
import time
from base64 import b64encode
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

from tests.support import second_reader


def secret_in(link):
    return second_reader.read(re.search("TKY1[0-9A-Za-z]+", link)[0])["secret"]


def digest(purpose, text):
    return sha256(f"trinketry/1/{purpose}/{text}".encode()).hexdigest()


class SecondClient:
    """`secret` is from an invitation, or from a watch link, with which it can only read."""

    def __init__(self, relay, secret, key=bytes([7]) * 32):
        self.relay, self.key, self.person = relay, key, Keys.parse(key.hex())
        if len(secret) == 32:
            self.keys = Keys.parse(digest("key", secret))
            secret = digest("read", secret) + self.keys.public_key().to_hex()
        self.reader, self.author = Keys.parse(secret[:64]), secret[64:]

    def read(self):
        """Each post, with its `signer` and with what its pages hold."""
        wanted = {"kinds": [36417], "authors": [self.author]}
        posts, pages = [], {}
        with connect(self.relay, proxy=None) as socket:
            socket.send(json.dumps(["REQ", "mine", wanted]))
            while (frame := json.loads(socket.recv(30)))[0] == "EVENT":
                assert Event.from_json(json.dumps(frame[2])).verify()
                text = nip44_decrypt(self.reader.secret_key(), self.reader.public_key(), frame[2]["content"])
                if (slot := frame[2]["tags"][0][1]) == "page-" + digest("page", text)[:32]:
                    pages[slot] = json.loads(text)
                    continue
                signer, signature, text = text[:64], text[64:192], text[192:]
                content = digest("signed", f"{self.author}/{text}")
                serialized = json.dumps([0, signer, 0, 26417, [], content], separators=(",", ":"))
                inner = {"id": sha256(serialized.encode()).hexdigest(), "pubkey": signer, "sig": signature}
                inner |= {"created_at": 0, "kind": 26417, "tags": [], "content": content}
                assert Event.from_json(json.dumps(inner)).verify()
                posts.append(json.loads(text) | {"signer": signer})
        for post in posts:
            while page := pages.get(post["earlier"]):
                post |= {part: page[part] + post[part] for part in ("claims", "code")}
                post["earlier"] = page["earlier"]
        return [post for post in posts if not post["earlier"]]

    def claim(self, game_id, seat, number=1):
        """A signed claim to a free seat, which commits to this key's chain."""
        value = bytes.fromhex(digest("chain", f"{self.key.hex()}/{game_id}/{seat}"))[:12]
        for _place in range(512):
            value = sha256(value).digest()[:12]
        terms = [seat, number, int(time.time()), self.person.public_key().to_hex(), value.hex(), 0]
        return [*terms, self._signature("claim", terms), "", ""]

    def consenting(self, claim):
        return [*claim[:7], self.person.public_key().to_hex(), self._signature("consent", claim[:6])]

    def _signature(self, purpose, terms):
        message = digest(purpose, "/".join(map(str, [self.author, *terms])))
        return b64encode(bytes.fromhex(self.person.sign_schnorr(bytes.fromhex(message)))).decode().rstrip("=")

    def signed(self, text):
        builder = EventBuilder(Kind(26417), digest("signed", f"{self.author}/{text}"))
        event = json.loads(builder.custom_created_at(Timestamp.from_secs(0)).finalize(self.person).as_json())
        return event["pubkey"] + event["sig"] + text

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
        post = {"version": 2, "code": code, "names": names, "claims": claims, "asks": [], "moved": []}
        post["earlier"] = ""
        self.send([self.sealed(self.signed(json.dumps(post | {"rematch": False, "sent": int(time.time())})))])
