"""Deciding how much of a post to believe, from who signed it and its claims. See docs/online.md, "Merging".

A key that has lost its seat can sign anything and date it earlier, so no signature shows when it was made.
Instead the seat's new holder answers for it: the key gave only the consents that are in that holder's posts.
"""

from dataclasses import replace
from typing import NamedTuple

from trinketry.engine.record import Record, Setting
from trinketry.online import seats
from trinketry.online.consent import is_authentic
from trinketry.online.membership import Membership
from trinketry.online.post import BadPostError, Post
from trinketry.online.seats import Ask, Claim, Claims


class PostVerdict(NamedTuple):
    """What a player's post does to the seating here."""

    claims: Claims  # to add
    void: Claims = frozenset()  # those here whose consent no longer counts
    retired: frozenset[str] = frozenset()  # the keys that are no longer to be heard
    is_partial: bool = False  # the post has consents that may count once their giver has been agreed to

    def applied(self, ours: Membership, moves: int) -> Membership:
        """Return the membership with this verdict carried out, after so many moves."""
        bare = [claim.without_consent() for claim in self.void if claim.chain]  # its key may have made moves
        retired = {**dict.fromkeys(self.retired, moves), **ours.retired}
        return ours._replace(claims=ours.claims - self.void, retired=retired).with_rows(
            [*bare, *self.claims - self.void]
        )


def judge(ours: Membership, record: Record, post: Post, signer: str) -> PostVerdict | None:
    """Return a post's verdict, or None if its signer is no player here. Raises BadPostError at a forgery."""
    answered, entrants = _answered_for(ours, post, signer), _entrants(ours, record, post)
    claims, waiting = ours.claims, post.claims - ours.claims
    while True:
        heard = seats.members(claims) - (ours.retired.keys() - seats.seated(claims))
        givers = heard | (answered if signer in heard else set())
        known = {(claim.seat, claim.number) for claim in claims} | {(c.seat, 0) for c in waiting}
        taken = {claim for claim in waiting if _counts(ours, claim, known, givers, entrants)}
        if not taken:
            break
        claims, waiting = claims | taken, waiting - taken
    if signer not in heard and not any(c.person == signer for c in _entries(ours, record, post)):
        return None
    bare = {claim.without_consent() for claim in waiting if claim.chain}
    new = seats.joined_claims([*claims, *bare]) - ours.claims
    if not all(is_authentic(ours.secret, claim) for claim in sorted(new, key=lambda claim: not claim.giver)):
        raise BadPostError
    retired = frozenset(answered if signer in heard else ())
    upheld = {claim.terms for claim in post.claims if claim.consent}
    void = frozenset(claim for claim in claims if claim.giver in retired and claim.terms not in upheld)
    is_partial = any(claim.consent and claim.giver not in ours.retired for claim in waiting)
    return PostVerdict(new, _with_dependents(claims, void, post), retired, is_partial)


def _counts(
    ours: Membership, claim: Claim, known: set[tuple[int, int]], givers: set[str], entrants: set[str]
) -> bool:
    """Whether a claim that is new here is taken as it stands, given those that already have been."""
    if claim.giver and not claim.consent:  # from release 5871e02
        return not any(other.seat == claim.seat and other.consent for other in ours.claims)
    is_given = claim.giver in givers or (claim.giver in entrants and seats.is_open(ours.claims, claim.seat))
    return (claim.seat, claim.number - 1) in known and (is_given or not claim.giver)


def _entries(ours: Membership, record: Record, post: Post) -> list[Claim]:
    """Return the post's claims to a person's seat that is open here."""
    places = {*record.people(), *(claim.seat for claim in ours.claims if claim.is_unsigned)}
    agreed = {
        seat: seats.last_agreed(ours.claims, seat) for seat in places if seats.is_open(ours.claims, seat)
    }
    after = {seat: claim.number if claim else 0 for seat, claim in agreed.items()}
    return [c for c in post.claims if c.chain and c.seat in after and c.number > after[c.seat]]


def _entrants(ours: Membership, record: Record, post: Post) -> set[str]:
    """Return who may consent at an open seat, though nobody is known to have consented to them.

    A device that knows no player yet must believe anyone. One that has sat down believes nobody, since it
    can give consent itself, and a stranger could otherwise forestall a consent that is on its way.
    """
    if not seats.members(ours.claims):
        return {claim.person for claim in post.claims if claim.chain}
    has_sat_down = any(claim.person in ours.own for claim in ours.claims)
    return set() if has_sat_down else {claim.person for claim in _entries(ours, record, post)}


def _answered_for(ours: Membership, post: Post, signer: str) -> set[str]:
    """Return the former keys whose last seat, by the post's own account, is its signer's or no person's."""
    holders, seated = seats.holders(post.claims), seats.seated(post.claims)
    if not any(claim.person == signer and claim.consent for claim in holders.values()):
        return set()
    found, terms = set(), {claim.terms for claim in post.claims}
    for key in seats.members(post.claims) - seated:
        last = max((c for c in post.claims if c.person == key and c.consent), key=lambda c: (c.time, c))
        is_stale = any(
            c.person == key and c.giver not in ("", key) and c.terms not in terms for c in ours.claims
        )
        if holders[last.seat].person in (signer, seats.NOBODY, seats.BOT) and not is_stale:
            found.add(key)
    return found


def _with_dependents(claims: Claims, void: Claims, post: Post) -> Claims:
    """Add to some void consents those of anyone who had a seat only through them."""
    while void:
        upheld = frozenset(claim for claim in claims - void if claim.giver != claim.person)
        unseated = seats.members(void) - seats.members(upheld | post.claims)
        if not (more := {claim for claim in claims - void if claim.giver in unseated}):
            break
        void |= more
    return void


def exposing_claims(ours: Membership, post: Post) -> Claims | None:
    """Return a post's claims that descend from the table's maker, if they show the table here to be false.

    That is so if they fill every seat, and leave out someone whose consent has counted here. It happens
    because a device that knows no player believes its first post, which anyone with the invitation can write.
    """
    suspects = {claim.giver for claim in ours.claims if claim.consent} - seats.members(post.claims)
    if not (ours.maker and suspects):
        return None
    proof, descended = _descended(ours, post.claims), _descended(ours, ours.claims | post.claims)
    cleared = seats.members(descended) | {claim.giver for claim in descended}
    if suspects <= cleared or any(seats.is_open(proof, seat) for seat in post.record.people()):
        return None
    # Guests whom the maker never saw can give away the maker's seat, and that key must not then unseat them.
    is_maker_retired = any(key.startswith(ours.maker) for key in ours.retired)
    would_unseat = any(ours.holders[seat].person not in cleared for seat in ours.own_seats())
    return None if is_maker_retired and would_unseat else proof


def has_played_on(ours: Membership, record: Record, proof: Claims) -> bool:
    """Whether a bot plays the maker's seat here, and the maker's own claims leave this device no seat.

    A maker who was cut off can have begun another game with bots. Taking any of it would spoil this one.
    """
    makers = (seat for seat, claim in ours.holders.items() if claim.person.startswith(ours.maker))
    is_left_out = any(ours.holders[seat].person not in seats.members(proof) for seat in ours.own_seats())
    return is_left_out and any(record.seats[seat].is_bot for seat in makers)


def _descended(ours: Membership, claims: Claims) -> Claims:
    """Return the claims with consent from the maker, or from anyone whom such a claim has seated."""
    givers = {claim.giver for claim in claims if claim.giver.startswith(ours.maker)}
    while True:
        given = (claim for claim in claims if claim.consent and claim.giver in givers)
        found = frozenset(c for c in given if c in ours.claims or is_authentic(ours.secret, c))
        if seats.members(found) <= givers:
            return found
        givers |= seats.members(found)


def implied_asks(ours: Membership, post: Post, signer: str) -> frozenset[Ask]:
    """Return as asks the signer's claims that only a retired key has agreed to.

    Two players who are cut off can each give away the other's seat, and a lost key can stage that. No device
    can tell which it is, so the players are asked.
    """
    return frozenset(
        Ask(*claim[:5], post.record.seats[seat].name, claim.signature)
        for seat, claim in seats.holders(post.claims).items()
        if claim.person == signer and claim.giver in ours.retired and claim.chain and not claim.resigned
        if is_authentic(ours.secret, claim)
    )


def with_signed_resignations(ours: Record, theirs: Record, claims: Claims) -> Record:
    """Return their record without any new resignation that the seat's own player has not signed."""
    stamps = dict(theirs.stamps)
    for (setting, seat), stamp in theirs.stamps.items():
        if setting is Setting.RESIGNED and stamp > (known := ours.stamps.get((setting, seat), 0)):
            agreed = sorted((c for c in claims if c.seat == seat and c.consent), key=Claim.rank, reverse=True)
            stood = {claim.number: claim.person for claim in agreed}
            stamps[setting, seat] = max([known, *(c.resigned for c in agreed if stood[c.number] == c.person)])
    if stamps == theirs.stamps:
        return theirs
    return replace(theirs, stamps={key: stamp for key, stamp in stamps.items() if stamp})


def late_moves(ours: Membership, record: Record, theirs: Record, signer: str) -> Record:
    """Return our record with the moves that a retired key may have made before it knew of that.

    They must be its own, carry on from ours, and belong to the turn that was due when it was retired.
    """
    chains = {claim.chain for claim in ours.claims if claim.person == signer}
    places = {claim.seat for claim in ours.claims if claim.person == signer and claim.consent}
    successors = {claim.chain for claim in ours.holders.values() if claim.seat in places}
    has_gone_on = any(
        stir.commitment in successors or (move >= ours.retired[signer] and stir.commitment not in chains)
        for move, stir in record.stirs.items()
    )
    if has_gone_on or not theirs.continues(record):
        return record
    count = len(record.moves)
    while count in theirs.stirs and theirs.stirs[count].commitment in chains:
        count += 1
    return record.with_line_of(replace(theirs, moves=theirs.moves[:count]))
