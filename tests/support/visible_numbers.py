"""Lists the numbers that a player can see in the window, in digits or in English words."""

import re

_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred twice"
)
_NUMBER = re.compile(rf"\d+(?:[.,]\d+)*|\b(?:{'|'.join(_WORDS.split())})\b", re.IGNORECASE)

# Each word is measured by itself, since a line clamp or the window's edge may hide only part of a text.
_VISIBLE_WORDS = """() => {
    const isSeen = (element, box) => {
        if (!element.checkVisibility({opacityProperty: true, visibilityProperty: true})) return false;
        let [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
        let [right, bottom] = [Math.min(box.right, innerWidth), Math.min(box.bottom, innerHeight)];
        for (let outer = element; outer !== document.body; outer = outer.parentElement) {
            const style = getComputedStyle(outer), room = outer.getBoundingClientRect();
            if (style.clipPath === "inset(50%)") return false;
            if (style.overflow === "visible" || style.display === "contents") continue;
            [left, top] = [Math.max(left, room.left), Math.max(top, room.top)];
            [right, bottom] = [Math.min(right, room.right), Math.min(bottom, room.bottom)];
        }
        return right - left > 1 && bottom - top > 1;
    };
    const withBox = element =>
        getComputedStyle(element).display === "contents" ? withBox(element.parentElement) : element;

    const words = [], range = new Range();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); )
        for (const word of node.data.matchAll(/\\S+/g)) {
            range.setStart(node, word.index), range.setEnd(node, word.index + word[0].length);
            if (isSeen(withBox(node.parentElement), range.getBoundingClientRect())) words.push(word[0]);
        }
    for (const element of document.body.querySelectorAll("*")) {
        if (!isSeen(element, element.getBoundingClientRect())) continue;
        if (element.matches("input:not([type=range], [type=checkbox], [type=radio]), textarea"))
            words.push(element.value || element.placeholder);
        const own = getComputedStyle(element);
        if (own.display === "list-item" && own.listStyleType === "decimal") words.push("0");
        for (const part of ["::before", "::after"]) {
            const {content, display} = getComputedStyle(element, part);
            if (display === "none" || ["none", "normal"].includes(content)) continue;
            words.push(content.split(" / ")[0].replace(/counters?\\(.*?\\)/g, " 0 "));
        }
    }
    return words;
}"""


def visible_numbers(page):
    """Return each number in view, SVG text and generated content included. A CSS counter is listed as "0"."""
    return _NUMBER.findall(" ".join(page.evaluate(_VISIBLE_WORDS)))
