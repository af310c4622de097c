"""What holds for every stored kind. A new kind fails here until `USES` says how a player makes one."""

import gc
import json
import pkgutil
from importlib import import_module

import pytest

import trinketry.storage
from tests.challenges.solutions import earn_three_stars
from tests.features.clubs import clubs
from tests.features.pairing import pairing
from tests.support.driver import DictStore, Tab, hasty
from tests.support.network import World
from trinketry.app.screens import Screen, Subject
from trinketry.engine.coach.pack import pack
from trinketry.storage.kind import Kind
from trinketry.storage.kinds import identity, people
from trinketry.storage.kinds.deleted import DELETED
from trinketry.storage.registry import KINDS


def start_a_game(tab):
    tab.set_up("whatnot", ["person"], ["Ann"])


def finish_a_game(tab):
    start_a_game(tab)
    tab.play()


def begin_the_daily_deal(tab):
    tab.go("#/daily")
    tab.click("daily whatnot")


def solve_a_puzzle(tab):
    puzzle = pack("whatnot")[1][0]
    tab.go(f"#/puzzle/{puzzle.code}")
    tab.click(f"move {puzzle.solutions[0]}")


def import_a_box(tab):
    tab.paste(json.dumps({"format": "trinketry-box", "version": 1, "game": "whatnot", "name": "Mine"}))


def change_a_setting(tab):
    tab.click("open settings", "set theme dark", "close")


def play_a_lesson(tab):
    tab.go("#/lesson/whatnot")
    tab.play(1)


def mark_the_pad(tab):
    tab.go("#/pad")
    tab.click("pad tile 3")


def delete_a_game(tab):
    start_a_game(tab)
    tab.go("#/library")
    tab.click(*tab.offers("delete"))


def need_a_key(tab):
    identity.secret_of(tab.app.library.store, people.OWNER)
    tab.go("#/home")


def be_banned(tab):
    world = World()
    world.relay.refusal = "banned: no"
    phone = world.host(store=tab.store)
    tab.app, tab.model = phone.app, phone.model
    tab.go("#/home")


def enter_a_club_result(tab):
    tab.device = tab.device._replace(relays=["ws://unused.invalid"])
    tab.reload()
    clubs.start(tab)
    clubs.type_result(tab, Ann=1, Guest=0)


def pair_a_device(tab):
    world = World()
    phone = world.phone(store=tab.store)
    pairing.pair(phone)
    tab.app, tab.model = phone.app, phone.model
    tab.go("#/home")


USES = {
    "people": start_a_game,
    "box": import_a_box,
    "daily": begin_the_daily_deal,
    "result": finish_a_game,
    "puzzle": solve_a_puzzle,
    "stars": earn_three_stars,
    "game": start_a_game,
    "key": need_a_key,
    "settings": change_a_setting,
    "tips": finish_a_game,
    "lessons": play_a_lesson,
    "table": start_a_game,
    "pad": mark_the_pad,
    "relay-bans": be_banned,
    "club": enter_a_club_result,
    "club-history": enter_a_club_result,
    "pairing": pair_a_device,
    "deleted": delete_a_game,
}
every_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)


def used(kind, store=None):
    tab = Tab("#/home", store, thinker=hasty)
    USES[kind.name](tab)
    assert tab.app.library.store[kind].every()
    return tab


def test_every_kind_in_the_source_is_registered():
    for module in pkgutil.walk_packages(trinketry.storage.__path__, "trinketry.storage."):
        import_module(module.name)
    gc.unfreeze()  # or the kinds made before this run's tests would not be listed
    assert {thing for thing in gc.get_objects() if type(thing) is Kind} == set(KINDS)
    gc.freeze()
    assert [kind.name for kind in KINDS] == list(USES)


@every_kind
@pytest.mark.parametrize(
    ("store", "cause"), [({"quota": 0}, "is full"), ({"blocked": True}, "blocks saving")]
)
def test_a_refused_write_is_reported_and_made_once_there_is_room(kind, store, cause):
    tab = used(kind, DictStore(**store))
    if kind is DELETED:
        assert "Undo works only until this page closes" in tab.notices
        return
    assert cause in tab.notices
    assert kind.label in tab.notices.partition("Not saved: ")[2].partition(".")[0]
    held = dict(tab.app.library.store[kind].every())
    tab.store.quota, tab.store.blocked = None, False
    Tab("#/home", tab.store).click("open settings", "set pace relaxed")
    tab.hear()
    assert "Not saved" not in tab.notices
    assert tab.stored[kind].every().keys() == held.keys()


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind.export], ids=lambda kind: kind.name)
def test_what_is_exported_comes_back_whole_in_a_fresh_profile(kind):
    tab, fresh = used(kind), Tab()
    file = tab.export()
    fresh.import_file(file)
    assert not fresh.model.notices[0].is_problem
    # The fresh profile has an owner of its own, so it knows the first by an id.
    owner, relabel = json.loads(file)["owner"], kind.export.with_ids or (lambda value, _here: value)
    before = [relabel(value, lambda key: key or owner) for value in tab.stored[kind].every().values()]
    after = [relabel(value, lambda key: key) for value in fresh.stored[kind].every().values()]
    assert [kind.to_json(value) | {"revision": 0} for value in after] == [
        kind.to_json(value) | {"revision": 0} for value in before
    ]


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind.export], ids=lambda kind: kind.name)
def test_an_import_calls_nothing_added_that_was_not_stored(kind):
    tab = Tab(store=DictStore(quota=0))
    tab.import_file(used(kind).export())
    assert tab.notices.startswith("Left out, as this browser’s storage is full: ")
    assert kind.export.counted(1) in tab.notices
    assert "Added" not in tab.notices
    assert not tab.app.library.store[kind].every()


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind.export], ids=lambda kind: kind.name)
def test_a_kind_can_be_exported_when_nothing_else_is_stored(kind):
    data = used(kind).store.items(kind.key())
    assert json.loads(Tab("", DictStore(data)).export())[kind.export.section]


@every_kind
def test_another_tabs_change_is_followed(kind):
    watching = Tab("#/library")
    assert not watching.app.library.store[kind].every()
    tab = used(kind, watching.store)
    watching.hear()
    assert watching.app.library.store[kind].every() == tab.stored[kind].every()


@every_kind
def test_unknown_fields_are_kept_when_an_entry_is_written_again(kind):
    tab = used(kind)
    [(key, value), *_rest] = tab.stored[kind].every().items()
    data = tab.store.data
    data[kind.key(key)] = json.dumps(json.loads(data[kind.key(key)]) | {"later": [1]})
    tab.stored[kind].put(key, value)
    assert json.loads(data[kind.key(key)])["later"] == [1]


def damaged(text):
    """Yield the entry cut short, from a newer version, and with each field of a wrong type or size."""
    data = json.loads(text)
    yield from (text[:-2], json.dumps(data | {"version": 99}))
    for name, value in data.items():
        yield json.dumps(data | {name: None})
        if isinstance(value, list):
            yield json.dumps(data | {name: value * 9})
        if isinstance(value, dict):
            yield json.dumps(
                data | {name: {k: v * 9 if isinstance(v, list) else v for k, v in value.items()}}
            )


@every_kind
@pytest.mark.slow
def test_one_damaged_entry_blocks_no_screen(kind):
    data = used(kind).store.data
    [(name, text), *_rest] = DictStore(data).items(kind.key()).items()
    subjects = {Subject.NOTHING: "", Subject.DAY: "", Subject.GAME: "whatnot"}
    for spoilt in damaged(text):
        tab = Tab("", DictStore(data | {name: spoilt}), thinker=hasty, relays=["ws://127.0.0.1:1"])
        for screen in (
            screen for screen in Screen if screen.subject in subjects and screen is not Screen.RULES
        ):
            tab.go(f"#/{screen.path}/{subjects[screen.subject]}")
            assert tab.model.route.screen is screen
