"""Pinyin for a teacher's verse. How the bank reads a character comes before a dictionary."""

from collections import Counter, defaultdict

from playproof.games.poetry.authoring.couplets import bare
from playproof.games.poetry.bank import Bank
from playproof.grownups.lists.script import Script


class Readings:
    def __init__(self, bank: Bank, script: Script) -> None:
        self._script, self.couplets = script, dict[str, str]()
        seen: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        for entry in bank.entries.values():
            self.couplets[bare("".join(entry.question.lines))] = " ".join(entry.pinyin)
        for text, pinyin in self.couplets.items():
            for at, syllable in enumerate(pinyin.split()[: len(text)]):
                for context in self._contexts(text, at):
                    seen[context][syllable] += 1
        self._usual = {context: each.most_common(1)[0][0] for context, each in seen.items()}

    @staticmethod
    def _contexts(text: str, at: int) -> tuple[tuple[str, int], ...]:
        """With the character before it, with the one after, and alone."""
        return (text[max(at - 1, 0) : at + 1], 1), (text[at : at + 2], 0), (text[at], 2)

    def of(self, verse: str) -> str:
        """It is empty if a character has no known reading."""
        if (text := self._script.simplified(bare(verse))) in self.couplets:
            return self.couplets[text]
        syllables = [
            next(filter(None, map(self._usual.get, self._contexts(text, at))), None)
            or self._script.readings.get(each, "")
            for at, each in enumerate(text)
        ]
        return " ".join(syllables) if all(syllables) else ""
