"""The words of the bank's questions: each one's category, and the words that it is offered with."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from playproof.games.poetry.rules.question import Question

GENERAL = "字词"
"""The category of a word that the bank does not have."""
DOUBLED = "叠词"
_KEPT = 24


def groups_of(question: Question) -> Iterator[tuple[str, str, Sequence[str]]]:
    """Each answer, with its category and its own distractors: the bank gives each as many."""
    categories = question.category.split("、")
    share = len(question.distractors) // len(question.answers)
    for slot, answer in enumerate(question.answers):
        own = question.distractors[slot * share : (slot + 1) * share]
        yield answer, categories[slot % len(categories)], own


class Lexicon:
    def __init__(self, questions: Iterable[Question]) -> None:
        self.uses: Counter[str] = Counter()
        self._groups: dict[str, list[tuple[str, Sequence[str]]]] = defaultdict(list)
        for question in questions:
            self.uses.update(question.words)
            for answer, category, distractors in groups_of(question):
                group = category, (answer, *distractors)
                for word in group[1]:
                    self._groups[word].append(group)
        self._categories = {
            word: Counter(category for category, _ in groups).most_common(1)[0][0]
            for word, groups in self._groups.items()
        }
        self._kinds: dict[tuple[str, int], list[str]] = defaultdict(list)
        self._pairs: dict[tuple[int, str], list[str]] = defaultdict(list)
        for word, _ in self.uses.most_common():
            self._kinds[self._categories[word], len(word)].append(word)
            for place, character in enumerate(word if len(word) == 2 else ""):
                self._pairs[place, character].append(word)
        self._alike: dict[str, list[str]] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._categories

    def category(self, word: str) -> str:
        is_doubled = len(word) == 2 and word[0] == word[1]
        return self._categories.get(word, DOUBLED if is_doubled else GENERAL)

    def alike(self, word: str) -> Sequence[str]:
        """Words of its length that could pass for it, the likeliest first; or none."""
        if word not in self._alike:
            found = self._of_known(word) if word in self else self._of_unknown(word)
            self._alike[word] = [each for each in dict.fromkeys(found) if each != word][:_KEPT]
        return self._alike[word]

    def _companions(self, word: str, category: str) -> Counter[str]:
        groups = self._groups[word]
        return Counter(each for kind, words in groups if kind == category for each in words)

    def _swaps(self, character: str) -> Counter[str]:
        """船 may stand for 舟, because 渔船 is offered beside 渔舟."""
        return Counter(
            other[place]
            for place in (0, 1)
            for pair in self._pairs[place, character]
            for other in self._companions(pair, self.category(pair))
            if other[1 - place] == pair[1 - place]
        )

    def _of_known(self, word: str) -> list[str]:
        """A category is wide. Nearest are those offered beside it, and those that end alike."""
        category = self.category(word)
        near = self._companions(word, category)
        scores = Counter({each: 10 + 5 * min(count, 3) for each, count in near.items()})
        onward = Counter(other for each in near for other in self._companions(each, category))
        scores.update({each: min(count, 5) for each, count in onward.items()})
        if len(word) == 1:
            scores.update({each: 15 + 3 * count for each, count in self._swaps(word).items()})
        elif len(word) == 2:
            scores.update({each: 15 + min(self.uses[each], 4) for each in self._pairs[1, word[1]]})
        ranked = [each for each, _ in scores.most_common() if self.category(each) == category]
        return [*ranked, *self._kinds[category, len(word)][:_KEPT]]

    def _of_unknown(self, word: str) -> list[str]:
        if self.category(word) == DOUBLED:
            return self._kinds[DOUBLED, 2]
        if len(word) == 1:
            return [each for each, _ in self._swaps(word).most_common()]
        # The last character of a compound says what it is: 寒江 and 秋江 are both rivers.
        kin = self._pairs[1, word[1]] if len(word) == 2 else []
        if not kin:
            return []
        category = Counter(map(self.category, kin)).most_common(1)[0][0]
        kin = [each for each in kin if self.category(each) == category]
        return [*kin, *self.alike(kin[0])]
