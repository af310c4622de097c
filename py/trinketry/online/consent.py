"""Signing claims, asks and consents, and checking them. A signature is valid at one table alone."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from functools import lru_cache

from trinketry.engine.chain import commitment
from trinketry.engine.public_key import public_key, sign, verify
from trinketry.online import seats
from trinketry.online.keys import author
from trinketry.online.membership import Membership, derived
from trinketry.online.seats import Ask, Claim

Keys = Mapping[str, bytes]
"""This device's secret keys, by their public ids."""


def next_claim(ours: Membership, seat: int, now: int, person: str) -> Claim:
    """Return an unsigned claim that would replace the one that stands."""
    return Claim(seat, ours.next_number(seat), ours.next_time(now), person)


def own_claim(ours: Membership, game_id: str, seat: int, now: int, key: bytes) -> Claim:
    claim = next_claim(ours, seat, now, public_key(key))._replace(chain=commitment(key, game_id, seat))
    return signed(ours.secret, claim, key)


def own_ask(ours: Membership, game_id: str, seat: int, now: int, key: bytes, name: str) -> Ask:
    claim = own_claim(ours, game_id, seat, now, key)
    return Ask(seat, claim.number, claim.time, claim.person, claim.chain, name, claim.signature)


def signed(secret: str, claim: Claim, key: bytes) -> Claim:
    """Return a claim with its person's signature."""
    return claim._replace(signature=_signature(key, _digest("claim", secret, claim)))


def agreed(secret: str, claim: Claim, key: bytes) -> Claim:
    """Return a claim with this key's consent."""
    return claim._replace(giver=public_key(key), consent=_signature(key, _digest("consent", secret, claim)))


def seated_key(ours: Membership, keys: Keys) -> bytes | None:
    """Return the key with which this device consents, or None if it holds no seat."""
    people = (ours.holders[seat].person for seat in sorted(ours.own_seats()))
    return next((keys[person] for person in people if person in keys), None)


def agreeing(ours: Membership, claim: Claim, keys: Keys) -> Membership:
    """Add a claim with this device's consent, if it can give one."""
    key = seated_key(ours, keys)
    return ours.with_rows([agreed(ours.secret, claim, key)]) if key else ours


def settling(ours: Membership, keys: Keys, *, even_own: bool = False) -> Membership:
    """Consent to the claims that stand with none, so that no rival can displace them with an earlier time.

    Its own need someone else's consent, since a rival may have been quicker, unless it sat down first.
    """
    for claim in [claim for claim in ours.holders.values() if not claim.giver]:
        first = min(ours.claims, key=lambda claim: claim.time)
        if even_own or ours.is_own(first.person) or not ours.is_own(claim.person):
            ours = agreeing(ours, claim, keys)
    return ours


def witnessing(ours: Membership, keys: Keys, *, is_full: bool) -> Membership:
    """Settle the claims that have just arrived, if this device's own seat is settled or no seat is free."""
    return settling(ours, keys) if is_full or ours.own & seats.members(ours.claims) else ours


def is_authentic(secret: str, claim: Claim) -> bool:
    """Whether each signature that a claim should have is right."""
    parts = (claim.person, "claim", claim.signature), (claim.giver, "consent", claim.consent)
    return all(_is_right(who, _digest(what, secret, claim), made) for who, what, made in parts if made)


def _digest(purpose: str, secret: str, claim: Claim) -> bytes:
    return bytes.fromhex(derived(purpose, "/".join(map(str, (author(secret), *claim.terms)))))


def _signature(key: bytes, digest: bytes) -> str:
    return b64encode(sign(key, digest)).decode().rstrip("=")


@lru_cache(maxsize=256)  # a stranger's rows come again with each post, and a claim again with its consent
def _is_right(person: str, digest: bytes, signature: str) -> bool:
    return verify(bytes.fromhex(person), digest, b64decode(f"{signature}=="))
