"""The step from storage as format 1 laid it out: every key began `playproof.`, for all sites alike.

Those keys are merged into this site's and removed. A page of that release which is still open
finds them gone and begins them afresh, so what it saves is merged in turn, and it harms nothing.
"""

import binascii
import json
import zlib
from collections.abc import Sequence
from contextlib import suppress

from playproof.catalog import LEARNING
from playproof.core.versions import NewerError
from playproof.learning import rounds
from playproof.learning.items import new_id
from playproof.learning.merging import add_saves
from playproof.learning.record import journal, profiles
from playproof.learning.record.profiles import Profile, Profiles
from playproof.learning.sharing import shelf
from playproof.learning.sharing.lists import OwnList
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.storage.formats import parse
from playproof.learning.storage.saves import Save, set_aside
from playproof.learning.storage.store import SHARED_SPARE, Saves, Store, read_all
from playproof.learning.subject import Subject

PREFIX = "playproof."
UPGRADED = "upgraded"
"""It names the games whose saves this site has taken over."""
COPY = f"{SHARED_SPARE}format-1"
"""What the first site to be upgraded found, for any other site that shared it."""
_LARGEST_COPY = 400_000


def _new_key(old: str) -> str:
    key = old.removeprefix(PREFIX)
    return f"child-1.{key}" if key.partition(".")[0] in LEARNING else key


def _is_for(key: str, subjects: Sequence[Subject]) -> bool:
    """A game's page has only its own subject, and leaves the other games' keys to theirs."""
    owners = [
        game
        for game, kind in LEARNING.items()
        if key.startswith(f"{shelf.PREFIX}{kind}-") or key.split(".")[1:2] == [game]
    ]
    return not owners or any(each.game in owners for each in subjects)


def _take_out_rounds(store: Store, subject: Subject, child: Profile) -> None:
    with suppress(ValueError, TypeError, AttributeError):  # Damage is found when it is read.
        data = parse(store.read(child.key(subject.game)) or "")
        for name, replay in subject.rounds_in_format_1(data).items():
            text = rounds.FORMAT.dumps(rounds.Round(replay))
            store.write(rounds.key_of(child, subject.game, name), text)


def rename_for(store: Store, own: OwnList, subject: Subject, today: int) -> None:
    """What children did with a list under format 1 was stored under other ids."""
    if own.versions[:1] != (own.id,) or not (ids := own.ids_since_format_1()):
        return
    # A word of that spelling in another list keeps what was learnt of it.
    in_use = {each for other in Shelf(store).all(own.kind).values() for each in other.ids()}
    known, ids = Profiles(store), {old: new for old, new in ids.items() if old not in in_use}
    for child in known.all + known.removed:
        if store.read(key := child.key(subject.game)):
            Save(store, key, subject.results).update(lambda results: results.rename(ids))
        if store.read(key := journal.key_of(child, subject.game)):
            Save(store, key, journal.FORMAT).update(lambda entries: entries.rename(ids, today))


def converted(
    old: Saves, subjects: Sequence[Subject], today: int, known: Shelf | None = None
) -> Saves:
    """Today's keys for a set of format 1's. `known` has more lists that they may speak of."""
    store = Store.of({_new_key(key): text for key, text in old.items()})
    numbers = {number for key in store.keys("") if (number := profiles.number_in(key))}
    for subject in subjects:
        for number in numbers:
            _take_out_rounds(store, subject, Profile(number, ""))
        for each in filter(None, (Shelf(store), known)):
            for own in each.all(LEARNING[subject.game]).values():
                rename_for(store, own, subject, today)
    return store.saves()


def _as_news(saves: Saves, games: Sequence[str]) -> Saves:
    """A journal of one day that is found after the upgrade is an old tab's, and no copy."""
    news = dict(saves)
    for key in (key for key in saves if key.endswith(tuple(f".{g}.journal" for g in games))):
        with suppress(ValueError):
            entries = journal.FORMAT.loads(saves[key])
            entries.ledgers = {
                name if len(ledger.days) > 1 else new_id(): ledger
                for name, ledger in entries.ledgers.items()
            }
            news[key] = journal.FORMAT.dumps(entries)
    return news


def _add(draft: Store, theirs: Saves, subjects: Sequence[Subject], today: int) -> None:
    """The children keep their numbers, and a name that was given since stays."""
    if text := theirs.get(profiles.KEY):
        try:
            old = profiles.FORMAT.loads(text)
        except ValueError:
            set_aside(draft, profiles.KEY, text)
        else:

            def add(roster: profiles.Roster) -> None:
                roster.children = old.children | roster.children
                roster.last, roster.issued = roster.last or old.last, max(roster.issued, old.issued)

            Save(draft, profiles.KEY, profiles.FORMAT).update(add)
    add_saves(draft, theirs, {}, subjects, today)


def _packed(saves: Saves) -> str:
    return binascii.b2a_base64(zlib.compress(json.dumps(saves).encode())).decode()


def _unpacked(text: str | None) -> Saves:
    with suppress(ValueError, zlib.error):
        saves = parse(zlib.decompress(binascii.a2b_base64(text or "")))
        return {key: each for key, each in saves.items() if isinstance(each, str)}
    return {}


def _leave_a_copy(store: Store, found: Saves) -> None:
    without_lists = {k: text for k, text in found.items() if shelf.PREFIX not in k}
    for saves in (found, without_lists):
        if len(text := _packed(saves)) <= _LARGEST_COPY:
            store.host.write(COPY, text)
            return


def _upgrade(store: Store, subjects: Sequence[Subject], today: int) -> None:
    def part(saves: Saves, wanted: Sequence[Subject]) -> Saves:
        return {key: text for key, text in saves.items() if _is_for(_new_key(key), wanted)}

    found, done = read_all(store.host, PREFIX), (store.read(UPGRADED) or "").split()
    due = [each for each in subjects if each.game not in done]
    shared = part(_unpacked(store.host.read(COPY)), due) if due else {}
    if not ((live := part(found, subjects)) or shared):
        return
    before = store.saves()
    draft = Store.of(before)
    for saves in (shared, live):
        theirs = converted(saves, subjects, today, Shelf(draft))
        _add(draft, _as_news(theirs, done) if saves is live else theirs, subjects, today)
    draft.write(UPGRADED, " ".join(sorted({*done, *(each.game for each in subjects)})))
    try:
        store.replace(before, draft.saves(), live)
    except OSError:  # The old keys stay, and the page has what they hold all the same.
        store.lend({k: text for k, text in draft.saves().items() if before.get(k) != text})
    else:
        if not done and store.host.read(COPY) is None:
            _leave_a_copy(store, found)


def upgrade(store: Store, subjects: Sequence[Subject], today: int) -> None:
    """It does nothing where storage is blocked, or a later release has been at work."""
    with suppress(OSError, NewerError):
        if not store.has_lent:  # Or the same old keys would be added again.
            _upgrade(store, subjects, today)
