"""A sheet of poems, as `playproof pack` shows it."""

from functools import cache

from playproof.games.poetry.authoring import poem_item, poems
from playproof.games.poetry.authoring.asks import NOWHERE, Ask
from playproof.games.poetry.authoring.proposals import Proposer
from playproof.games.poetry.proofreading import built_in_bank
from playproof.games.poetry.rules.question import filled
from playproof.grownups.lists.preview import Entry, Preview
from playproof.grownups.reading.sheet import Sheet


@cache
def _proposer() -> Proposer:
    return Proposer(built_in_bank())


def _question(ask: Ask) -> str:
    question = ask.blanked
    verse = filled(question.line1 + question.line2, [f"【{each}】" for each in ask.answers])
    mark = "" if ask.is_confirmed else "（建议）"
    return f"{mark}{verse}  干扰项：{'、'.join(ask.distractors) or '无'}"


def _poem(item: poem_item.Item) -> Entry:
    asks = [ask for ask in item.asks if ask.couplet != NOWHERE]
    data: dict[str, object] = {
        "title": item.title,
        "author": item.author,
        "text": item.text,
        "questions": [{**ask.blanked._asdict(), "proposed": not ask.is_confirmed} for ask in asks],
    }
    heading = f"{item.heading}  {''.join(item.text.splitlines())}"
    return Entry(item.row, [heading, *map(_question, asks)], data)


def preview(sheet: Sheet, name: str, _: None) -> Preview:
    read = poems.read_sheet(sheet, _proposer())
    entries, own = list(map(_poem, read.items)), read.result(name)
    size = f"{len(own.questions) if own else 0} 道题"
    return Preview(entries, read.remarks, read.problem_rows, own, size, read.unconfirmed > 0)
