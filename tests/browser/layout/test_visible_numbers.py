"""The counter of numbers on the screen sees what a player sees."""

from tests.support.visible_numbers import visible_numbers

SAMPLE = """
<style>.made::before { content: "+" attr(data-n); }</style>
<p>Round 1 of 12: take Two, someone. <span style="display: contents">−0.5</span></p>
<svg><text y="20">7</text></svg> <span class="made" data-n="8"></span>
<p hidden>20</p> <p style="opacity: 0">21</p> <p style="clip-path: inset(50%)">22</p>
<p style="height: 20px; line-height: 20px; overflow: hidden">9<br>23</p>
<p style="margin-top: 200vh">24</p>
"""


def test_digits_words_and_generated_content_count_only_while_in_view(browser):
    with browser.new_page() as page:
        page.set_content(SAMPLE)
        assert visible_numbers(page) == ["1", "12", "Two", "0.5", "7", "9", "8"]
