"""The browser tests' `Tablet` on the headless app, so that the same players can tap their way through it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from html.parser import HTMLParser
from random import Random

from e2e.tablet import TAP_GUARD, Tablet
from tools.headless import HeadlessApp, controls_in

_VOID = {"br", "hr", "img", "input", "wbr"}
_INLINE = {"b", "bdi", "em", "i", "small", "span", "strong"}


@dataclass
class Element:
    tag: str
    attributes: dict
    parent: "Element | None"
    text: str = ""

    def matches(self, steps):
        """`steps` are the parts of a selector: tags, classes and attributes, with spaces and `>` between."""
        *outer, own = steps
        for kind, name, value in re.findall(r'([.\[]?)([\w-]+)(?:="(.*?)")?\]?', own):
            if not {
                "": name == self.tag,
                ".": name in (self.attributes.get("class") or "").split(),
                "[": name in self.attributes and value in ("", self.attributes[name]),
            }[kind]:
                return False
        if outer[-1:] == [">"]:
            return self.parent.matches(outer[:-1])
        return not outer or any(each.matches(outer) for each in list(self.with_ancestors())[1:])

    def with_ancestors(self):
        yield self
        if self.parent:
            yield from self.parent.with_ancestors()


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], Element("", {}, None)
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.handle_data("" if tag in _INLINE else "\n")
        self.elements.append(Element(tag, dict(attributes), self._open))
        if tag not in _VOID:
            self._open = self.elements[-1]

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self._open = self._open.parent

    def handle_data(self, data):
        for each in self._open.with_ancestors():
            each.text += data

    def select(self, selector):
        return [each for each in self.elements if each.matches(selector.split())]


_parsed = lru_cache(maxsize=8)(Document)


class _App(HeadlessApp):
    def chance(self):
        """As in the browser tests, it depends only on the saved moves, so a reload changes nothing."""
        logs = (text for key, text in self.storage.texts.items() if key.startswith("signaltable.save."))
        return Random(sum(len(re.findall(r'"is":(?!"pause")', log, re.IGNORECASE)) for log in logs))


class HeadlessTablet(Tablet):
    def __init__(self, language="en"):
        self.app = _App(language=language)

    def reload(self):
        self.app.reload()
        return self

    @property
    def screen(self):
        return self.app.screen

    @property
    def seat(self):
        return self.app.seat

    @property
    def text(self):
        return self.texts("main")[0]

    @property
    def html(self):
        return self.app.html

    def has(self, action, arg=None):
        return f'data-action="{action}"' + ("" if arg is None else f' data-arg="{arg}"') in self.html

    def texts(self, selector):
        return [each.text.strip() for each in _parsed(self.html).select(selector)]

    def attributes(self, selector, name):
        return [each.attributes.get(name) for each in _parsed(self.html).select(selector)]

    def wait(self, milliseconds):
        self.app.wait(milliseconds)

    def tap(self, action, arg=None, content=""):
        def offered():
            wanted = [each for name, each in controls_in(self.html) if name == action]
            return [each for each in wanted if arg is None or each == str(arg)]

        if not (found := offered()):
            self.wait(TAP_GUARD)
            found = offered()
        assert found, f"{self.screen} does not offer {action} {arg}"
        self.app.send(action, found[0], content)

    type = tap

    def hide(self):
        self.app.shell.look_away(hold=True)
        self.app.shell.look_back()

    def stored(self, key):
        return self.app.storage.get(f"signaltable.{key}")

    def store(self, key, text):
        self.app.storage.set(f"signaltable.{key}", text)
