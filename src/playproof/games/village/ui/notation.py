"""Music written as text, and the instruments that play it."""

from collections.abc import Callable, Iterable, Iterator

from playproof.core.theatre import Tone

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}

Instrument = Callable[[int, int, int], Iterable[Tone]]
"""From a note's start, pitch and length, the tones that sound it."""


def hz(note: str) -> int:
    """Of a name such as `A4`, `F#5` or `Bb3`."""
    semitone = _SEMITONES[note[0]] + note.count("#") - note.count("b")
    return round(440 * 2 ** ((semitone - 9) / 12 + int(note[-1]) - 4))


def _marks(stave: str) -> list[str]:
    return stave.replace("|", " ").split()


def steps(stave: str) -> int:
    return len(_marks(stave))


def notes(stave: str) -> Iterator[tuple[int, int, int]]:
    """Each note's first step, its pitch, and its length in steps.

    A mark is one step. A dash holds the note before it, a dot is a rest, and `+` joins a chord.
    """
    marks = _marks(stave)
    for at, mark in enumerate(marks):
        if mark not in "-.":
            held = next(n for n, later in enumerate([*marks[at + 1 :], "."]) if later != "-")
            yield from ((at, hz(note), held + 1) for note in mark.split("+"))


def played(stave: str, step_ms: int, instrument: Instrument) -> list[Tone]:
    return [
        tone
        for at, pitch, length in notes(stave)
        for tone in instrument(at * step_ms, pitch, length * step_ms)
    ]
