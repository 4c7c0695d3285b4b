"""Scenes for the sheets and layout tests, made with the longest names and words that the app accepts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from signaltable import deck
from signaltable.core.players import AVATARS, LONGEST_NAME
from signaltable.deck.words import MAX_LENGTH
from signaltable.shell.models import ConfirmModel, NoticeModel
from signaltable.storage.party import Party, Person
from signaltable.storage.word_lists import WordList
from signaltable.ui.screen import guide
from signaltable.ui.spectator import spectator_page
from tools.headless import HeadlessApp

# By language, its widest letters and some others. Any other language uses the English ones.
_LETTERS = {"en": ("WM", "ABCDEFGHKLNOPQRSTUVXYZ"), "ru": ("ЖШ", "АБВГДЕЗИКЛМНОПРСТУФХЦЧ")}


@dataclass(frozen=True)
class Scene:
    name: str
    html: str
    still: bool = False  # it must fit a tablet without scrolling
    spectator: bool = False  # it is styled as the big screen
    shows: str = ""  # the name of the type of its place, question or notice


class SceneBuilder(HeadlessApp):
    def __init__(self, language: str, seed: int = 1) -> None:
        super().__init__(seed=seed, language=language)

    def send(self, action: str, arg: object = "", content: str | bytes = "") -> None:
        self.settle()
        super().send(action, arg, content)

    def longest(self, length: int, number: int) -> str:
        """A text of the widest letters, unlike that of any other number. Odd ones have spaces."""
        wide, alphabet = _LETTERS.get(self.language, _LETTERS["en"])
        turns, letter = divmod(number, len(alphabet))
        text = (wide * length)[: length - 2] + alphabet[turns] + alphabet[letter]
        third = length // 3
        return (
            f"{text[: third - 1]} {text[third : 2 * third]} {text[2 * third + 1 :]}" if number % 2 else text
        )

    def with_long_names(self, player_count: int, length: int = LONGEST_NAME) -> Self:
        people = (Person(self.longest(length, n), AVATARS[n], typed=True) for n in range(player_count))
        self.stores.save_party(Party(tuple(people)).with_ids(Random(0)))
        return self

    def with_long_cards(self, count: int) -> Self:
        """The next deal draws on the `count` cards with the longest words, as all others have been seen."""

        def longest_word(card: str) -> int:
            return max(map(len, deck.card_name(card, self.language).split()))

        self.stores.save_seen(tuple(sorted(deck.card_ids(), key=longest_word)[:-count]))
        return self

    def with_own_words(self, game: str, words: Sequence[str] = ()) -> Self:
        words = words or [self.longest(MAX_LENGTH, n).capitalize() for n in range(30)]
        stores, kept = self.stores, WordList(self.longest(LONGEST_NAME, 0), tuple(words), "own")
        stores.save_word_lists(stores.word_lists.with_list(kept))
        stores.save_profile(replace(stores.evening.profile(game), word_list=kept.id))
        return self

    def wait_for(self, action: str) -> Self:
        """Let bots play, and go past their results, until the screen offers this tap."""
        self.settle()
        while action not in (offered := dict(self.controls())):
            self.tap("continue") if "continue" in offered else self.wait(1000)
            self.settle()
        return self

    def without_hints(self) -> Self:
        self.send("hints", "off")
        return self

    def shot(self, name: str, *, still: bool = False, fits: bool = True) -> Scene:
        """Whatever has a running clock must fit a tablet, unless `fits` is False."""
        self.settle()
        timed = fits and self.in_match and self.model().seconds is not None
        content = self.shell.page_model().content
        shown = content[0] if isinstance(content, ConfirmModel | NoticeModel) else self.shell.place
        return Scene(name, self.html, still or (timed and not self.model().tab), shows=type(shown).__name__)

    def big_screen(self, name: str) -> Scene:
        page = spectator_page(self.model(public=True), self.language)
        return Scene(name, page.html, spectator=True)

    def rules(self, game: str) -> Iterator[Scene]:
        self.send("rules", game)
        for number in range(len(guide(game).rules())):
            self.send("page", f"{game}:{number}")
            yield self.shot(f"rules-{number + 1}")
        self.send("back")

    def end_early(self) -> None:
        for action, arg in (("menu", ""), ("ask", "end:"), ("agree", "")):
            self.tap(action, arg)

    def replay(self) -> None:
        """From a finished match to its replay."""
        for action in ("home", "archive", "watch"):
            self.tap(action)
