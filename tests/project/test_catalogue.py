"""The translations, the tool that keeps them in step with the source, and Korean particles."""

import ast
import re
from string import Formatter

import pytest

from tools import catalogue
from trinketry import i18n
from trinketry.app.names import BIRDS
from trinketry.games.wunderkammer.ui.deck import CATEGORY_FACES, ITEM_FACES
from trinketry.i18n import _, ngettext, pgettext

REMEDY = "run `python -m tools.catalogue`, and translate what it lists"
HEADER = """# A note.
msgid ""
msgstr ""
"Language: ko\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=1; plural=0;\\n"
"""


def key(message):
    return message.context, *catalogue.forms(message.id)


def gaps(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def in_source():
    return {key(message) for message in catalogue.messages()}


@pytest.fixture(scope="module", params=sorted(i18n.LANGUAGES.keys() - {"en"}))
def translations(request):
    return catalogue.read(catalogue.PACKAGE / f"locale/{request.param}/LC_MESSAGES/trinketry.po")


@pytest.fixture
def korean():
    before = i18n.current()
    i18n.use("ko")
    yield
    i18n.use(before)


def test_every_message_is_translated(in_source, translations):
    done = {key(entry) for entry in translations if all(catalogue.forms(entry.string)) and not entry.fuzzy}
    assert in_source
    assert in_source - done == set(), REMEDY


def test_no_message_escapes_extraction(in_source):
    """Babel passes over a message that is an f-string and, before Python 3.12, one that is inside one."""
    known = {text for parts in in_source for text in parts}
    firsts = [
        node.args[0]
        for path in catalogue.PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in catalogue.KEYWORDS
    ]
    assert [ast.unparse(first) for first in firsts if isinstance(first, ast.JoinedStr)] == []
    assert {first.value for first in firsts if isinstance(first, ast.Constant)} - known == set()


def test_no_entry_is_stale(in_source, translations):
    assert {key(entry) for entry in translations if entry.id} - in_source == set(), REMEDY
    assert not translations.obsolete, REMEDY


def test_translations_have_the_gaps_of_the_english(translations):
    wrong = [
        text
        for entry in translations
        for text in catalogue.forms(entry.string)
        if entry.id and text and gaps(text) != gaps(catalogue.forms(entry.id)[-1])
    ]
    assert wrong == []


def test_the_catalogue_leaves_particles_after_gaps_to_be_chosen(translations):
    chosen = r"\}(" + "|".join(map(re.escape, i18n.PARTICLES)) + ")"
    fixed = r"\}[’”]?(으로|이에요|예요|[이가을를은는와과로])\b"
    neutral = r"\((이|가|을|를|은|는|와|과|으)\)"
    texts = [text for entry in translations for text in catalogue.forms(entry.string)]
    assert [text for text in texts if re.search(f"{fixed}|{neutral}", re.sub(chosen, "} ", text))] == []


@pytest.mark.usefixtures("korean")
class TestKorean:
    @pytest.mark.parametrize(
        ("value", "forms"),
        [
            *((value, "가 를 는 와 로") for value in ("까치", "가", "하나", 2, 4, 5, 9, "1+2", "지우!")),
            *((value, "이 을 은 과 로") for value in ("가로줄", 1, 7, 8, "0.1", "까치 (1)")),
            *((value, "이 을 은 과 으로") for value in ("3점", "힣", "닭", 0, 3, 6, 10, 20, "2,000")),
            *((value, "이(가) 을(를) 은(는) 와(과) (으)로") for value in ("Ann", "🦊", "太郎", "?", "")),
        ],
    )
    def test_a_particle_follows_the_last_sound(self, value, forms):
        filled = [_("{gap}" + particle, gap=value) for particle in i18n.PARTICLES]
        assert filled == [f"{value}{form}" for form in forms.split()]

    def test_the_player_reads_well_alone_and_in_a_sentence(self):
        you = _("You")
        assert you == "나"
        assert _("{name} chose path {number}.", name=you, number=3) == "내가 3번 길을 골랐어요."
        assert _("{name}은(는) {name}이(가)", name=you) == "나는 내가"

    @pytest.mark.parametrize("name", ["곰이(가) 곰", "{name}을(를) 곰", "{0} {", r"\1 곰"])
    def test_a_players_text_is_left_alone(self, name):
        assert _("{name} went first.", name=name).startswith(name)

    def test_plurals_and_contexts_are_looked_up(self):
        assert [ngettext("{n} point", "{n} points", n) for n in (1, 2)] == ["1점", "2점"]
        assert pgettext("short", "Row") == "가로"

    def test_the_bots_pawns_bear_different_initials(self):
        assert len({_(name)[0] for name in (*BIRDS, "You")}) == len(BIRDS) + 1

    def test_items_have_names_of_their_own_that_fit_a_small_card(self):
        names = [_(face.name) for face in (*ITEM_FACES.values(), *CATEGORY_FACES)]
        assert len(set(names)) == len(names)
        assert [name for name in names if len(name) > 9 or max(map(len, name.split())) > 5] == []


def test_the_tool_keeps_what_is_sure_and_drops_the_rest(tmp_path):
    (tmp_path / "words.py").write_text(
        '_("Kept"), N_("Kept too"), _("Guessed"), ngettext("{n} cat", "{n} cats", 2), '
        'pgettext("short", "Kept")'
    )
    path = tmp_path / "ko.po"
    entries = [
        'msgid "Kept"\nmsgstr "그대로"',
        '#, fuzzy\nmsgid "Guessed"\nmsgstr "짐작"',
        'msgid "Gone"\nmsgstr "없음"',
    ]
    path.write_text(HEADER + "\n" + "\n\n".join(entries), encoding="utf-8")

    missing = catalogue.update(path, catalogue.messages(tmp_path))
    written = path.read_text(encoding="utf-8")

    assert [*map(key, missing)] == [
        (None, "Kept too"),
        (None, "Guessed"),
        (None, "{n} cat", "{n} cats"),
        ("short", "Kept"),
    ]
    assert written.startswith(HEADER + '\n#: words.py\nmsgid "Kept"\nmsgstr "그대로"\n')
    assert not re.search("Gone|짐작|fuzzy", written)
    catalogue.update(path, catalogue.messages(tmp_path))
    assert path.read_text(encoding="utf-8") == written
