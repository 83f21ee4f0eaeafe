"""Making a poem's questions: from what the teacher wrote, or else as proposals."""

import re
from collections.abc import Iterator, Sequence

from playproof.games.poetry.authoring.asks import (
    MOST_BLANKS,
    NOWHERE,
    Ask,
    home_of,
    located,
    words_in,
)
from playproof.games.poetry.authoring.couplets import Couplet
from playproof.games.poetry.authoring.lexicon import GENERAL
from playproof.games.poetry.authoring.poem_item import GAP, Item
from playproof.games.poetry.authoring.proposals import Blank, Proposer


def asked(
    item: Item,
    couplet: Couplet,
    blanks: Sequence[Blank],
    proposer: Proposer,
    distractors: Sequence[str] = (),
) -> Ask:
    """With the teacher's distractors, or else with proposed ones."""
    categories = dict.fromkeys(proposer.category(blank.word) for blank in blanks)
    category = "、".join(categories) if len(categories) in (1, 2) else GENERAL
    if any(blank.word in category for blank in blanks):  # The game shows it.
        category = GENERAL
    ask = Ask(couplet, tuple(blanks), tuple(dict.fromkeys(distractors)), category)
    if distractors or couplet == NOWHERE or not 0 < len(blanks) <= MOST_BLANKS:
        return ask
    proposed = proposer.distractors(couplet, blanks, item.text)
    return ask._replace(distractors=proposed, origin="proposed", is_confirmed=not proposed)


def answered(
    item: Item,
    answers: Sequence[str],
    couplet: Couplet,
    proposer: Proposer,
    distractors: Sequence[str] = (),
) -> Ask:
    """In this couplet if it has the answers, or else wherever the poem has."""
    if answers and not located(answers, couplet):
        couplet = home_of(answers, item.couplets)
    blanks = located(answers, couplet) or [Blank(0, answer) for answer in answers]
    return asked(item, couplet, blanks, proposer, distractors)


def proposed(item: Item, couplet: Couplet, proposer: Proposer) -> Ask | None:
    """A question that the item does not have yet."""
    used = {word for ask in item.asks for word in ask.answers}
    for blanks, question in proposer.bank_questions(couplet):
        if not any(ask.couplet == couplet and ask.blanks == blanks for ask in item.asks):
            return Ask(couplet, blanks, question.distractors, question.category, "bank", False)
    for _, blank in proposer.blanks(couplet, item.heading):
        if blank.word not in used and (ask := asked(item, couplet, [blank], proposer)).distractors:
            return ask
    return None


def with_proposals(item: Item, couplets: Sequence[Couplet], proposer: Proposer) -> Item:
    for couplet in dict.fromkeys(couplets):
        if ask := proposed(item, couplet, proposer):
            item = item._replace(asks=(*item.asks, ask))
    return item


def for_distractors(item: Item, distractors: Sequence[str], proposer: Proposer) -> Ask:
    """The blank that they were most likely written for."""
    lexicon = proposer.lexicon
    kinds = set(map(lexicon.category, distractors))
    fitting = [
        (len(set(lexicon.alike(blank.word)) & set(distractors)), worth, couplet, blank)
        for couplet in item.couplets
        for worth, blank in proposer.blanks(couplet, "、".join(distractors))
        if len(blank.word) == len(distractors[0]) and lexicon.category(blank.word) in kinds
    ]
    if not fitting:
        return asked(item, NOWHERE, (), proposer, distractors)
    *_, couplet, blank = max(fitting)
    return asked(item, couplet, [blank], proposer, distractors)._replace(is_confirmed=False)


def as_written(
    item: Item, places: Sequence[tuple[Couplet, Blank]], cell: str, proposer: Proposer
) -> Item:
    """Two answers in a couplet make one question. Semicolons share the distractors out."""
    groups = [words for part in re.split("[;；|\n]", cell) if (words := words_in(part))]
    if len(groups) != len(places):
        every, lengths = words_in(cell), {len(blank.word) for _, blank in places}
        groups = [
            [each for each in every if len(each) == len(blank.word) or len(each) not in lengths]
            for _, blank in places
        ]
    shared: list[tuple[Couplet, list[Blank], list[str]]] = []
    for (couplet, blank), group in zip(places, groups, strict=True):
        for other, blanks, distractors in shared:
            first = blanks[0]
            is_apart = first.word != blank.word and not (
                first.start < blank.end and blank.start < first.end
            )
            is_like = bool(distractors) == bool(group)
            if other == couplet != NOWHERE and len(blanks) == 1 and is_apart and is_like:
                blanks.append(blank)
                distractors += group
                break
        else:
            shared.append((couplet, [blank], list(group)))
    asks = (asked(item, home, sorted(blanks), proposer, own) for home, blanks, own in shared)
    return item._replace(asks=tuple(asks))


def places_of(item: Item, answers: Sequence[str], gapped: str) -> Iterator[tuple[Couplet, Blank]]:
    """Where the teacher left a gap for each answer, or else where it stands."""
    befores = GAP.split(gapped)[:-1]
    whole = "".join(map("".join, item.couplets))
    for n, answer in enumerate(answers):
        couplet = home_of([answer], item.couplets)
        blank = (located([answer], couplet) or [Blank(0, answer)])[0]
        if befores:
            before = "".join(map("".join, zip(befores, answers[:n], strict=False))) + befores[n]
            starts = [found.start() for found in re.finditer(re.escape(answer), whole)]
            for start in starts[before.count(answer) :][:1]:
                for each in item.couplets:
                    if 0 <= start < len("".join(each)):
                        couplet, blank = each, Blank(start, answer)
                    start -= len("".join(each))
        yield couplet, blank


def in_order(item: Item) -> Item:
    places = {couplet: n for n, couplet in reversed(list(enumerate(item.couplets)))}
    asks = sorted(item.asks, key=lambda ask: places.get(ask.couplet, len(places)))
    return item._replace(asks=tuple(asks))
