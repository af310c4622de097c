"""Signing and encryption by nostr-sdk, as `js/cipher.js` does them in the page."""

import json

from nostr_sdk import (
    Event,
    EventBuilder,
    Keys,
    Kind,
    Nip44Version,
    NostrSdkError,
    Tag,
    Timestamp,
    nip44_decrypt,
    nip44_encrypt,
)


class SdkCipher:
    """An implementation of `online.nostr.Cipher`."""

    def sign(self, key: str, event: str) -> str:
        fields = json.loads(event)
        tags = [Tag.parse(tag) for tag in fields["tags"]]
        builder = EventBuilder(Kind(fields["kind"]), fields["content"]).tags(tags)
        dated = builder.custom_created_at(Timestamp.from_secs(fields["created_at"]))
        return str(dated.finalize(Keys.parse(key)).as_json())

    def verify(self, event: str) -> bool:
        try:
            return bool(Event.from_json(event).verify())
        except NostrSdkError:
            return False

    def seal(self, post_key: str, read_key: str, event: str) -> str:
        fields, reader = json.loads(event), Keys.parse(read_key)
        content = nip44_encrypt(reader.secret_key(), reader.public_key(), fields["content"], Nip44Version.V2)
        return self.sign(post_key, json.dumps(fields | {"content": content}))

    def open(self, read_key: str, event: str) -> str:
        reader = Keys.parse(read_key)
        try:
            signed = Event.from_json(event)
            if not signed.verify():
                return ""
            return str(nip44_decrypt(reader.secret_key(), reader.public_key(), signed.content()))
        except NostrSdkError:
            return ""
