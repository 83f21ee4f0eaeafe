"""Adding the saves of another device, or of another time, to this one's. Nothing is taken away."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from playproof.core.errors import InputError
from playproof.core.versions import NewerError
from playproof.learning.items import fingerprint
from playproof.learning.record import journal, profiles
from playproof.learning.record.profiles import Profile, Profiles
from playproof.learning.sharing import lists, shelf
from playproof.learning.sharing.shelf import Shelf
from playproof.learning.storage.formats import Format
from playproof.learning.storage.saves import Save, set_aside
from playproof.learning.storage.store import Saves, Store, read_all
from playproof.learning.subject import Subject

Pairing = Mapping[int, int | None]
"""For each of their children, the number of ours who is the same child, if one is."""


def _marks(store: Store, child: Profile, subjects: Sequence[Subject]) -> set[str]:
    """A profile of format 1 has none, and is known by all that it holds."""
    saves = "".join(read_all(store, child.key("")).values())
    marks = set(Profiles(store).marks(child) or [fingerprint(f"{child} {saves}")])
    for subject in subjects:
        with suppress(ValueError):
            text = store.read(journal.key_of(child, subject.game)) or ""
            marks |= journal.FORMAT.loads(text).ledgers.keys()
    return marks


def likely_pairing(ours: Saves, theirs: Saves, subjects: Sequence[Subject]) -> Pairing:
    """Children are the same if they share a history, or a name, or have none and one avatar."""
    here, there = Store.of(ours), Store.of(theirs)
    local, foreign = Profiles(here), Profiles(there)
    marks = {child: _marks(here, child, subjects) for child in local.all + local.removed}
    incoming = {child: _marks(there, child, subjects) for child in foreign.all}
    tests: list[Callable[[Profile, Profile], object]] = [
        lambda their, our: incoming[their] & marks[our],
        lambda their, our: our in local.all and their.name and their.name == our.name,
        lambda their, our: our in local.all and their[1:] == our[1:],
        lambda their, our: our in local.all and local.is_vacant,
    ]
    pairing: dict[int, int | None] = dict.fromkeys(child.number for child in incoming)
    for test in [] if foreign.is_vacant else tests:
        for their in (child for child in incoming if pairing[child.number] is None):
            free = (our for our in marks if our.number not in pairing.values() or test is tests[0])
            pairing[their.number] = next((our.number for our in free if test(their, our)), None)
    return {} if foreign.is_vacant else pairing


def _merge_save(
    store: Store, key: str, text: str, form: Format[Any], merge: Callable[[Any, Any], object]
) -> None:
    try:
        theirs = form.loads(text)
    except NewerError:
        raise
    except ValueError:
        if store.read(key) in (None, text):
            store.write(key, text)  # Its game then tells the child, and sets it aside.
        else:
            set_aside(store, key, text)
        return
    save = Save(store, key, form)
    save.update(lambda ours: merge(ours, theirs))
    save.update(lambda ours: vars(ours).update(vars(theirs) | vars(ours)))  # Unknown fields too.
    if save.trouble == "newer":
        raise NewerError


def _is_past(store: Store, key: str, text: str) -> bool:
    """Whether this device has gone on from their journal."""
    with suppress(ValueError):
        ours, theirs = (journal.FORMAT.loads(each) for each in (store.read(key) or "", text))
        return ours.has_all_of(theirs) and not theirs.has_all_of(ours)
    return False


def _merge_key(
    store: Store, key: str, text: str, subjects: Sequence[Subject], today: int, *, is_past: bool
) -> None:
    name = key.partition(".")[2] if profiles.number_in(key) else ""
    for subject in subjects:
        if name == subject.game:
            return _merge_save(
                store, key, text, subject.results, lambda a, b: a.merge(b, is_past=is_past)
            )
        if name == f"{subject.game}.journal":
            return _merge_save(store, key, text, journal.FORMAT, lambda a, b: a.merge(b, today))
    if key.startswith(shelf.PREFIX):
        with suppress(InputError):
            Shelf(store).add(lists.loads(text), is_news=False)
            return None
    if ".damaged-" in key:
        set_aside(store, key.partition(".damaged-")[0], text)
    # Of two rounds or drafts, the one on this device goes on. One that it has finished stays so.
    elif store.read(key) is None and not is_past:
        store.write(key, text)
    return None


def add_saves(
    store: Store, theirs: Saves, numbers: Mapping[int, int], subjects: Sequence[Subject], today: int
) -> None:
    """All but the profiles. `numbers` has ours for each of their children that is numbered anew.

    It raises `NewerError` if a save of either side is of a later release.
    """

    def renumbered(key: str) -> str:
        number = profiles.number_in(key)
        return (
            Profile(numbers.get(number, number), "").key(key.partition(".")[2]) if number else key
        )

    journals = (key for key in theirs if key.endswith(".journal"))
    past = tuple(
        k.removesuffix(".journal") for k in journals if _is_past(store, renumbered(k), theirs[k])
    )
    for key, text in sorted(theirs.items()):
        if key != profiles.KEY:
            _merge_key(store, renumbered(key), text, subjects, today, is_past=key.startswith(past))


def merged(
    ours: Saves, theirs: Saves, pairing: Pairing, subjects: Sequence[Subject], today: int
) -> Saves:
    store, there, numbers = Store.of(ours), Store.of(theirs), {}
    local, foreign = Profiles(store), Profiles(there)
    if "newer" in (local.save.trouble, foreign.save.trouble):
        raise NewerError
    stand_in = local.all[0] if local.is_vacant else None
    for their in sorted(foreign.all, key=lambda child: not pairing.get(child.number)):
        if their.number not in pairing:
            continue
        marks = foreign.marks(their) or sorted(_marks(there, their, ()))
        for removed in (each for each in local.removed if each.number == pairing[their.number]):
            local.bring_back(removed)
        if our := local.find(pairing[their.number] or 0):
            avatar = their.avatar if our == stand_in else our.avatar
            local.keep(Profile(our.number, avatar, our.name or their.name), marks)
        else:
            our = local.add(their.avatar, their.name, marks)
        numbers[their.number] = our.number
    wanted = {k: text for k, text in theirs.items() if profiles.number_in(k) in (None, *numbers)}
    add_saves(store, wanted, numbers, subjects, today)
    return store.saves()
