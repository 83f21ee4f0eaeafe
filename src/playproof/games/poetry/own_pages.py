"""A teacher's poem that the library lacks gets a plain page, so it can be recited and sealed."""

from playproof.games.poetry.bank import Bank, Poem
from playproof.games.poetry.library import SEAL_LENGTHS, Commentary
from playproof.games.poetry.own import OWN, OwnPoem, key_of
from playproof.games.poetry.rules.clauses import bare, clauses

_LONGEST_CLAUSE = 20
"""Its tiles must fit on a phone."""


def _can_be_recited(poem: Poem) -> bool:
    lengths = [len(bare(each)) for line in poem.lines for each in clauses(line)]
    is_verse = all(bare(line).isalnum() for line in poem.lines)
    return is_verse and max(lengths) <= _LONGEST_CLAUSE and sum(lengths) >= SEAL_LENGTHS[0]


def page_of(bank: Bank, key: str) -> Commentary | None:
    """Its seal is its title if that fits, or else the first blanked word, or else its start."""
    if not (key.startswith(OWN) and key in bank.poems and _can_be_recited(poem := bank.poems[key])):
        return None
    entries = (each for each in bank.entries.values() if each.poem == key)
    blanked = (answer for each in entries for answer in each.question.answers)
    start = bare("".join(poem.lines))[: SEAL_LENGTHS[-1]]
    title = "" if poem.title == "无题" else poem.title
    seal = next(x for x in map(bare, (title, *blanked, start)) if len(x) in SEAL_LENGTHS)
    return Commentary("", "", "", (), (), {}, seal)


def to_recite(bank: Bank, poems: list[OwnPoem]) -> list[str]:
    """The ids of their pages. One whose text the library has is the library's poem."""
    ours = {bare("".join(x.lines)): key for key, x in bank.poems.items() if not key.startswith(OWN)}
    keys = []
    for poem in poems:
        text, key = bare("".join(poem.lines)), key_of(poem.lines)
        is_own = text not in ours and key in bank.poems and _can_be_recited(bank.poems[key])
        keys.append(
            key if is_own else ours.get(text) or next((ours[x] for x in ours if text in x), "")
        )
    return list(dict.fromkeys(filter(None, keys)))
