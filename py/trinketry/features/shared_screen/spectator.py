"""Watching one of a club's tables, in an app of its own that has no key and stores nothing on the device.

So it merges posts and plays them back as any watcher does, and can neither hold a seat nor see its secrets,
whoever owns the device. Dropping it frees all that it has read.
"""

from trinketry.app import router
from trinketry.app.context import App
from trinketry.app.effects import Effect, Show, Wait
from trinketry.app.message import Message
from trinketry.app.online_steps import member, with_member, with_seats
from trinketry.app.screens import Route, Screen
from trinketry.app.sync import keep
from trinketry.app.table import Table
from trinketry.engine.match import Match
from trinketry.features.online import relaying
from trinketry.features.shared_screen.messages import AtTable
from trinketry.online.club.club import Club
from trinketry.online.club.rows import Opening
from trinketry.online.mailbox import TableMail
from trinketry.online.membership import Membership
from trinketry.online.post import Post
from trinketry.online.traffic import Letter
from trinketry.storage.kinds.save import Save
from trinketry.storage.store import MemoryStore


class Spectator:
    def __init__(self, page: App, club: Club, opening: Opening) -> None:
        """Raises BadLink if the table needs a newer version."""
        match, now = Match(club.record_of(opening)), page.clock.now()
        self.game_id, self.secret = opening.id, club.table_secret(opening.id)
        self.active_at = 0  # when someone last sat down or moved
        self.is_shown = False
        self._page, self._app = page, App(MemoryStore(), page.model.device, page.clock)
        self.model = self._app.model
        self.model.route = Route(Screen.GAME, opening.id)
        ours = Membership.new(self.secret, opening.by)._replace(is_watching=True)
        keep(self._app, with_seats(with_member(Table.at_end(match, Save.of(match, (), now)), ours), {}))
        self.mail = TableMail(ours.device, Post(match.record), None, "", "", frozenset())  # it never posts

    @property
    def table(self) -> Table:
        assert self.model.table is not None
        return self.model.table

    def read(self, letter: Letter, is_live: bool) -> object:
        """Merge a letter. This is the table's `Reader`."""
        self._take_settings()
        before, now = self.table.save, self._page.clock.now()
        content = relaying.read(self._app, letter, is_live)
        if self.table.save.has_moved_on_from(before):
            ours = member(self.table)
            times = [move.time for move in ours.moved.values()] + [c.time for c in ours.holders.values()]
            # A live post's moves are dated by this device's clock, but its claims are not.
            latest = now if is_live and before.free_seats else min(max(times, default=0), now)
            self.active_at = max(self.active_at, latest)
        self._pass_on()
        return content

    def send(self, message: Message) -> None:
        self._take_settings()
        router.send(self._app, message)
        self._pass_on()

    def _take_settings(self) -> None:
        """Use the page's language and, in view, its pace. A table out of view skips its playback."""
        pace = self._page.model.settings["pace"] if self.is_shown else "instant"
        self.model.settings = self._page.model.settings | {"pace": pace, "figures": "few"}

    def _pass_on(self) -> None:
        """Give the page this table's timers and animations, and any notice that asks for an update."""
        effects: list[Effect] = []
        for effect in self._app.effects:
            if isinstance(effect, Wait):
                effects.append(Wait(effect.milliseconds, AtTable(self.game_id, effect.reply)))
            elif isinstance(effect, Show) and self.is_shown:
                effects.append(effect)
        self._page.effects += effects
        for notice in self.model.notices:
            if notice.is_problem and notice.actions:
                self._page.model.notices = [notice]
        self._app.effects, self.model.notices = [], []
