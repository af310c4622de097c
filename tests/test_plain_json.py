"""JSON from files and pasted text: the value, or the cause in words."""

import pytest

from trinketry import plain_json

BOTH = pytest.mark.parametrize("parse", [plain_json.parse, plain_json.parse_pasted])


@BOTH
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_each_encoding_gives_the_value_and_has_its_depth_checked(parse, encoding):
    assert parse('\r\n{"a": ["우리 Zoë"]}\r\n'.encode(encoding)) == {"a": ["우리 Zoë"]}
    with pytest.raises(plain_json.BadJson, match="nested too deeply"):
        parse(('{"∀":' + "[" * 60 + "]" * 60 + "}").encode(encoding))


@BOTH
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b" \n", "it is empty"),
        (b'{"a": 1\n "b": 2}', "line 2, column 2: this is not JSON"),
        ("{“a”: 1}", "line 1, column 2: this is not JSON"),
        (b'{"a": [1, 2', "line 1, column 12: the text is cut short"),
        (b'{"a": "bc', "cut short"),
        (b'{"a": 1}, "b": 2}', "line 1, .*not JSON"),
        (b'"a": 1, "b": {"c": 2}}', "line 1, .*not JSON"),
        (b'{"a": 1}\n{"a": 2}', "line 2, .*not JSON"),
        ('{\n"a": "Zoë"}'.encode("cp1252"), "line 2: .*UTF-8"),
        (b'{"a": ' + b"9" * 5000 + b"}", "number in it is too long"),
    ],
    ids=range(10),
)
def test_a_refusal_gives_the_cause(parse, data, words):
    with pytest.raises(plain_json.BadJson, match=words):
        parse(data)


@BOTH
@pytest.mark.parametrize(
    ("text", "path"),
    [
        ('{"a": [0, {"b": 1, "c": 2, "c": 2}]}', ("a", 1, "c")),
        ('{"a": {"b": 1, "b": 2}, "a": 3}', ("a",)),
    ],
)
def test_a_repeated_key_is_refused_with_its_path(parse, text, path):
    with pytest.raises(plain_json.RepeatedKey, match=f'"{path[-1]}" is given twice') as refused:
        parse(text)
    assert refused.value.path == path


@pytest.mark.parametrize("around", ["```json\n%s\n```", 'Mum {12:03}: the "new" one\n%s\nenjoy :-}', "`%s`"])
def test_pasted_json_is_found_among_other_text(around):
    assert plain_json.parse_pasted(around % '{\n "a": {"b": "}```"}}') == {"a": {"b": "}```"}}
