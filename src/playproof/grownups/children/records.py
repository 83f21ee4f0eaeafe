"""A child's record in a few words: enough to tell whose it is, and what would go with it."""

from playproof.core.page import Storage
from playproof.learning.record.journal import Journal
from playproof.learning.record.profiles import Profile
from playproof.learning.storage.saves import Save
from playproof.learning.subject import every_subject


def record_of(storage: Storage, child: Profile) -> str:
    facts, days, answers = list[str](), set[int](), 0
    for subject in every_subject():
        facts.append(Save(storage, child.key(subject.game), subject.results).data.in_words())
        played = Journal(storage, child, subject.game).days()
        days |= played.keys()
        answers += sum(day.answers for day in played.values())
    facts += [f"玩过 {len(days)} 天" if days else "", f"答过 {answers} 次" if answers else ""]
    return "，".join(filter(None, facts)) or "还没有记录"
