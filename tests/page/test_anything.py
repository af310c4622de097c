"""Whatever is typed, imported, stored or clicked, the page answers and never raises."""

import json
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.driver import TODAY, DictStore, Tab, hasty
from tests.support.games import each_game, entry, finished, link, played, seated
from tests.support.keys import DAILY_PREFIX, GAME_PREFIX, LESSONS_KEY, RESUME_KEY, SETTINGS_KEY
from trinketry import Match
from trinketry.app.screens import Screen
from trinketry.engine import link as frame
from trinketry.storage.kinds.daily_results import DAILY_RESULTS, DailyResult
from trinketry.storage.kinds.save import SAVES
from trinketry.storage.store import write_object

pytestmark = pytest.mark.slow

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)

MATCH = played(seated("wunderkammer", ("person", "person", "easy"), id="0123456789ab", by_link=True), 5)
KEY = MATCH.record.id
STORED = entry(MATCH, daily=str(TODAY)) | {
    RESUME_KEY: KEY,
    SETTINGS_KEY: '{"version":1,"language":"en","theme":"dark","pace":"instant"}',
    LESSONS_KEY: '{"version":1,"wunderkammer":1}',
    f"{DAILY_PREFIX}wunderkammer/{TODAY}": write_object(
        DAILY_RESULTS.to_json(DailyResult(KEY, 1, False, 12, 2, 15))
    ),
}
FILE = Tab("#/home", DictStore(STORED)).export()
PAYLOAD = frame.unwrap(MATCH.code())
SCREENS = [screen.path for screen in Screen]

texts = st.text(st.characters(codec=None), max_size=40)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 6) | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)


@st.composite
def spliced(draw, whole, pieces):
    start = draw(st.integers(0, len(whole)))
    return whole[:start] + draw(pieces) + whole[start + draw(st.integers(0, 3)) :]


@st.composite
def mutated(draw, value):
    """A JSON value with one part, at any depth, replaced by junk."""
    if not (isinstance(value, dict | list) and value and draw(st.integers(0, 7))):
        return draw(junk)
    copy = value.copy()
    part = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy[part] = draw(mutated(value[part]))
    return copy


codes = spliced(MATCH.code(), texts) | spliced(PAYLOAD[1:], st.binary(max_size=2)).map(
    lambda rest: frame.wrap(PAYLOAD[:1] + rest)
)
parts = st.sampled_from([KEY, *each_game, "", "3", "-1", "99999", "٣", "²"]) | texts | codes
routes = st.builds("#/{}/{}/{}".format, st.sampled_from(SCREENS) | texts, parts, parts)


@seeded
@given(texts | codes)
def test_any_pasted_text_gives_a_game_or_a_message(text):
    tab = Tab("#/home", DictStore(STORED), thinker=hasty, holding=True)
    tab.fill("paste", text)
    assert tab.code or (tab.notices and tab.store.data == STORED)


@seeded
@given(routes | codes.map("#{}".format))
def test_any_address_gives_a_screen_or_a_message(address):
    tab = Tab(address, DictStore(STORED), thinker=hasty, holding=True)
    assert tab.screen != "home" or tab.notices or address.startswith("#/home")


@seeded
@given(
    st.binary(max_size=40)
    | spliced(FILE, st.binary(max_size=4))
    | mutated(json.loads(FILE)).map(lambda value: json.dumps(value).encode())
)
def test_any_file_gives_games_that_open_or_a_message(data):
    tab = Tab("#/library", thinker=hasty)
    tab.import_file(data)
    assert tab.notices
    assert tab.stored[SAVES].unreadable() == {}
    tab.holding = True
    for save in tab.saves:
        tab.go(f"#/game/{save.key}")
        assert tab.code
    tab.go("#/daily")


@seeded
@given(st.data())
def test_any_junk_under_our_keys_leaves_every_screen_working(data):
    key = data.draw(st.sampled_from([*STORED, GAME_PREFIX + KEY, GAME_PREFIX + KEY]))
    spoilt = texts if key == RESUME_KEY else texts | mutated(json.loads(STORED[key])).map(json.dumps)
    strays = st.dictionaries(
        st.builds(str.__add__, st.sampled_from([GAME_PREFIX, DAILY_PREFIX]), texts),
        st.sampled_from(list(STORED.values())),
        max_size=1,
    )
    store = DictStore(STORED | {key: data.draw(spoilt)} | data.draw(strays))
    tab = Tab("", store, thinker=hasty, holding=True)
    for address in ("#/home", "#/record", "#/daily", "#/lesson/wunderkammer", link(MATCH)):
        tab.go(address)
    assert tab.code
    assert json.loads(tab.export())["games"]


def monkey(seed, steps):
    """Two tabs of one browser, used at random. Returns the screens and dialogs that were reached."""
    dice = Random(seed)
    game = each_game[seed % len(each_game)]
    whole = finished(game, ("person", "person", "easy"))
    links = [
        link(whole.rewound(moves), by_link=by_link, purpose=purpose)
        for moves in (3, 20, whole.moves_made - 2)
        for by_link in (False, True)
        for purpose in (0, 0, 1, 2)
    ]
    store = DictStore(entry(finished(game)), blocked=seed % 7 == 6)
    options = {"thinker": hasty, "holding": True, "pace": dice.choice(["instant", "brisk"])}
    tabs = [Tab(dice.choice(links), store, can_share=bool(n), **options) for n in range(2)]
    tab, reached, visited = tabs[0], set(), ["#/home"]
    for _ in range(steps):
        luck = dice.random()
        if tab.pending and luck < 0.5:
            tab.release(dice.randrange(len(tab.pending)))
        elif luck < 0.88:
            _use_a_control(tab, dice)
        elif luck < 0.93:
            tab = dice.choice(tabs)
            tab.hear() if dice.random() < 0.7 else tab.go(tabs[0].address)
        elif luck < 0.98:
            tab.go(dice.choice([dice.choice(links), dice.choice(visited), tab.clipboard]))
        elif luck < 0.99:
            tab.reload()
        else:
            store.quota = None if store.quota else store.size()
        visited.append(tab.address)
        reached |= {tab.screen, tab.model.dialog and str(tab.model.dialog.kind)}
        assert tab.screen not in ("game", "lesson") or tab.model.dialog or tab.moves() or _is_waiting(tab)
    assert tab.stored[SAVES].unreadable() == {}
    assert all(Match.open(save.code).to_move == save.summary.to_move for save in tab.saves)
    return reached


def _is_waiting(tab):
    """Whether a table with no move to make has a reason for it."""
    table = tab.model.table
    is_elsewhere = table.match.to_move not in table.save.mine and not table.waits_for_bot
    return tab.pending or is_elsewhere or table.lesson


def _use_a_control(tab, dice):
    # The kind of control is drawn first, or the moves would drown everything else.
    kinds = {}
    for control in tab.controls():
        message = control.attributes.get("data-field") or control.message
        if message and (control.tag != "a" or message.startswith("#")):
            kind = (
                message.split("/")[1]
                if message[0] == "#"
                else message.split()[: 1 + message.startswith("open")]
            )
            kinds.setdefault(str(kind), []).append(control)
    control = dice.choice(
        dice.choice([*kinds.values(), *[kinds.get("['move']")] * 4 * ("['move']" in kinds)])
    )
    if "data-field" not in control.attributes:
        tab.click(control.message)
    elif control.tag == "select":
        values = [value for value in tab.options(control.attributes["id"]).values() if value != "expert"]
        tab.fill(control.attributes["id"], dice.choice(values))
    elif "max" in control.attributes:
        tab.fill(control.attributes["id"], str(dice.randint(0, int(control.attributes["max"]))))
    else:
        tab.fill(control.attributes["id"], dice.choice(["", " ", "Ann", "<b>", "민수", "x" * 41]))


def test_a_monkey_finds_no_exception_and_no_table_that_is_stuck():
    reached = set().union(*(monkey(seed, 150) for seed in range(7)))
    assert reached >= {"home", "game", "library", "menu", "share"}
    assert len(reached) >= 15
