"""Building HTML, and finding what differs between two drawings."""

import pytest
from markupsafe import Markup

from trinketry.ui.cache import forget, remembered
from trinketry.ui.html import button, div, fragment, input_element, li, p, span, ul
from trinketry.ui.patches import Patch, between

HOSTILE = """<img src=x onerror="alert('&')">"""
SAFE = "&lt;img src=x onerror=&#34;alert(&#39;&amp;&#39;)&#34;&gt;"


@pytest.mark.parametrize(
    ("element", "html"),
    [
        (div("#a.b.c", data_spot=3), '<div id="a" class="b c" data-spot="3"></div>'),
        (span(class_=["a", "", "b"], title=None), '<span class="a b"></span>'),
        (div(".a", class_="b"), '<div class="a b"></div>'),
        (div("#x.a", class_=["b", False, "c"]), '<div id="x" class="a b c"></div>'),
        (span(class_=[""]), "<span></span>"),
        (button(disabled=True, hidden=False, tabindex=0), '<button disabled tabindex="0"></button>'),
        (input_element(type="text"), '<input type="text">'),
        (p["a", None, False, True, 0, ["b", (c for c in "cd")], span], "<p>a0bcd<span></span></p>"),
        (fragment[span["a"], fragment["b", span]], "<span>a</span>b<span></span>"),
        (p(title=HOSTILE, class_=[HOSTILE])[HOSTILE], f'<p title="{SAFE}" class="{SAFE}">{SAFE}</p>'),
        (p(title=Markup('"')), '<p title="&#34;"></p>'),
    ],
)
def test_what_is_written(element, html):
    assert str(element) == html


def test_two_ids_are_refused():
    with pytest.raises(ValueError, match="has an id already"):
        div("#a", id="b")


def test_text_is_escaped_even_after_equal_markup_was_not():
    assert str(p[Markup(HOSTILE)]) == f"<p>{HOSTILE}</p>"
    assert str(p[HOSTILE]) == f"<p>{SAFE}</p>"


def test_filling_an_element_leaves_it_as_it_was():
    box = div(".box")
    assert [str(box[word]) for word in "ab"] == ['<div class="box">a</div>', '<div class="box">b</div>']
    assert box == div(class_="box")


def test_a_part_is_drawn_once_until_it_is_forgotten():
    drawn = []
    part = remembered(lambda word: drawn.append(word) or p[word])
    assert [str(part(word)) for word in "aba"] == ["<p>a</p>", "<p>b</p>", "<p>a</p>"]
    forget()
    part("a")
    assert drawn == ["a", "b", "a"]


def listing(*names, **attributes):
    return fragment[p["Before"], ul(**attributes)[(li(data_spot=name)[name] for name in names)]]


def test_only_what_differs_is_patched():
    assert between(listing("a", "b"), listing("a", "b")) == []
    assert between(listing("a", role="list"), listing("a", title="<")) == [
        Patch((1,), "ul", "removeAttribute", ("role",)),
        Patch((1,), "ul", "setAttribute", ("title", "<")),
    ]
    assert between(listing("b", "c", "d"), listing("a", "b", "c")) == [
        Patch((1, 0), "li", "insertAdjacentHTML", ("beforebegin", '<li data-spot="a">a</li>')),
        Patch((1, 2), "li", "remove"),
    ]


def test_only_text_that_reads_the_same_as_html_skips_the_parser():
    assert between(li["a"], li["b"]) == [Patch((), "li", "replaceChildren", ("b",))]
    assert between(li["a"], li["<b> & c"]) == [
        Patch((), "li", "replaceChildren"),
        Patch((), "li", "insertAdjacentHTML", ("beforeend", "&lt;b&gt; &amp; c")),
    ]


def test_a_page_with_a_field_is_compared_with_the_dom_instead():
    form = fragment[input_element(value="a")]
    assert between(form, form) is None
    assert between(form, listing()) is None
    assert between(listing(), form) is None


def test_attributes_that_are_equal_in_python_are_not_mistaken_for_each_other():
    drawn = [div(data_seat=value).opening for value in (0, False, 1, True)]
    assert drawn == ['<div data-seat="0">', "<div>", '<div data-seat="1">', "<div data-seat>"]
