"""A class: its pupils, and the key that opens their receipts."""

import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple, Self

from playproof.grownups.classes import roster
from playproof.grownups.classes.roster import Entry
from playproof.homework.assignment import KEY_BYTES
from playproof.learning.items import fingerprint, new_id
from playproof.learning.storage.formats import Format
from playproof.learning.storage.shapes import Count, Rule, between

UNKNOWN, NOBODY = 0, 1
"""In place of a pupil's id: a receipt that awaits the teacher's word, or that is not to count."""
ID_BITS = 24

_PupilId = Annotated[int, between(NOBODY + 1, 2**ID_BITS - 1)]


class Pupil(NamedTuple):
    id: _PupilId
    """It outlasts a change of name or number."""
    name: str
    number: str = ""
    has_left: bool = False
    """They are off the list, and what they handed in is kept."""

    @property
    def entry(self) -> Entry:
        return Entry(self.name, self.number)

    @property
    def label(self) -> str:
        return self.entry.label


def _new_pupil(entry: Entry, taken: Collection[int]) -> Pupil:
    """Two devices that add the same pupil give them the same id."""
    key = int(fingerprint(entry.label)[:8], 16) % 2**ID_BITS
    while key in taken or key <= NOBODY:
        key = (key + 1) % 2**ID_BITS
    return Pupil(key, *entry)


@dataclass(frozen=True)
class Classroom:
    id: Annotated[str, Rule(re.compile("[0-9a-f]{12}").fullmatch, "不是合适的编号")]
    name: str
    secret: Annotated[str, Rule(re.compile("[0-9a-f]{64}").fullmatch, "不是合适的钥匙")]
    pupils: tuple[Pupil, ...] = ()
    signatures: Mapping[str, _PupilId] = field(default_factory=dict)
    """Names that are not on the list, and whose the teacher has said that they are."""
    revision: Count = 0

    @classmethod
    def new(cls) -> Self:
        return cls(new_id(), "", os.urandom(KEY_BYTES).hex())

    @property
    def key(self) -> bytes:
        return bytes.fromhex(self.secret)

    @property
    def listed(self) -> list[Pupil]:
        return [each for each in self.pupils if not each.has_left]

    def _changed(self, pupils: Sequence[Pupil], signatures: Mapping[str, int]) -> Self:
        changed = replace(
            self, pupils=tuple(pupils), signatures=signatures, revision=self.revision + 1
        )
        vars(changed).update(vars(self) | vars(changed))  # A later release's fields too.
        return changed

    def candidates(self, signed: str) -> list[Pupil]:
        listed = self.listed
        found = [listed[n] for n in roster.candidates(signed, [each.entry for each in listed])]
        said = self.signatures.get(roster.folded(signed) or signed)
        return found or [each for each in listed if each.id == said]

    def signer(self, signed: str) -> int:
        found = self.candidates(signed)
        return found[0].id if len(found) == 1 else UNKNOWN

    def knowing(self, signed: str, pupil: int) -> Self:
        """A name that two pupils share says nothing about the next receipt, and is not kept."""
        if roster.candidates(signed, [each.entry for each in self.listed]):
            return self
        said = {roster.folded(signed) or signed: pupil}
        return self._changed(self.pupils, {**self.signatures, **said})

    def joined_by(self, entry: Entry) -> Self:
        pupil = _new_pupil(entry, {each.id for each in self.pupils})
        return self._changed([*self.pupils, pupil], self.signatures)

    def _recognised(self, entries: Sequence[Entry]) -> dict[int, Pupil]:
        tests: list[Callable[[Entry, Pupil], bool]] = [
            lambda entry, pupil: entry == pupil.entry,
            lambda entry, pupil: roster.folded(entry.name) == roster.folded(pupil.name),
        ]
        known, free = dict[int, Pupil](), sorted(self.pupils, key=lambda each: each.has_left)
        for test in tests:
            for place, entry in enumerate(entries):
                if place not in known and (same := next((p for p in free if test(entry, p)), None)):
                    known[place] = same
                    free.remove(same)
        return known

    def replaced_by(self, entries: Sequence[Entry]) -> dict[int, Pupil]:
        """By its place, each new name that may be a correction of a pupil's who would leave."""
        known = self._recognised(entries)
        leaving = [each for each in self.listed if each not in known.values()]
        coming = [place for place in range(len(entries)) if place not in known]
        if len(leaving) == len(coming) == 1:
            return {coming[0]: leaving[0]}
        numbered = {each.number: each for each in leaving if each.number}
        return {n: numbered.pop(entries[n].number) for n in coming if entries[n].number in numbered}

    def with_list(self, name: str, entries: Sequence[Entry], renamed: Mapping[int, Pupil]) -> Self:
        known, pupils = self._recognised(entries) | dict(renamed), list[Pupil]()
        for place, entry in enumerate(entries):
            taken = {each.id for each in (*self.pupils, *pupils)}
            pupils.append(
                Pupil(known[place].id, *entry) if place in known else _new_pupil(entry, taken)
            )
        left = [each._replace(has_left=True) for each in self.pupils if each not in known.values()]
        changed = self._changed([*pupils, *left], self.signatures)
        vars(changed)["name"] = name
        return changed

    def merged(self, other: Self) -> Self:
        """The one that was edited more often decides, and the other adds whoever it lacks."""
        later, earlier = (other, self) if other.revision > self.revision else (self, other)
        known = {each.id for each in later.pupils}
        pupils = (*later.pupils, *(each for each in earlier.pupils if each.id not in known))
        signatures = {**earlier.signatures, **later.signatures}
        is_same = (pupils, signatures) == (later.pupils, later.signatures)
        return later if is_same else later._changed(pupils, signatures)


FORMAT = Format(Classroom)
