"""The village song, arranged for four places.

Each ends on a breath, so that no note is cut off where the loop begins again.
"""

from collections.abc import Callable, Iterator, Mapping

from playproof.core.theatre import Loop, Tone
from playproof.games.village.ui.notation import played, steps

# A boat song in 6/8 and F major: a flute over a harp that rocks like the water.
_LAKE_QUAVER_MS = 310
_LAKE_FLUTE = """
    .  . . .  . .  | .  . . .  . .
    A4 - - C5 - -  | D5 - - C5 - -  | A4 - - G4 - F4 | G4 - - - - .
    F4 - - G4 - A4 | C5 - - A4 - G4 | A4 - - -  - -  | .  . . . . .
    A4 - - C5 - -  | D5 - - F5 - D5 | C5 - - A4 - C5 | G4 - - - - .
    F4 - - D4 - F4 | G4 - - A4 - G4 | F4 - - -  - -  | .  . . . . .
    .  . . .  . .  | .  . . .  . .
"""
_LAKE_HARP = """
    F2  C3 A3  G4 A3  C3 | F2  D3 Bb3 F4 Bb3 D3
    F2  C3 A3  F4 A3  C3 | Bb2 F3 A3  D4 A3  F3 | D3 A3 C4 F4 C4 A3 | C3 G3 C4  E4 C4  G3
    D3  A3 D4  F4 D4  A3 | A2  E3 G3  C4 G3  E3 | F2 C3 A3 E4 A3 C3 | C3 G3 Bb3 E4 G4  C5
    F2  C3 A3  F4 A3  C3 | Bb2 F3 Bb3 D4 Bb3 F3 | A2 E3 A3 C4 A3 E3 | G2 D3 Bb3 F4 Bb3 D3
    Bb2 F3 Bb3 D4 Bb3 F3 | C3  G3 Bb3 E4 Bb3 G3 | F2 C3 A3 C4 A3 C3 | F2 D3 Bb3 D4 F4  Bb4
    F2  C3 A3  C4 G4  A4 | F3+C4+F5 - . . . .
"""
# Light on the water answers the flute wherever it breathes.
_LAKE_GLINTS = """
    . . . . . . | . . . . .  .
    . . . . . . | . . . . .  . | . . . . .  .  | .  . .  D6 C6 G5
    . . . . . . | . . . . .  . | . . . . A5 C6 | D6 - C6 G5 -  .
    . . . . . . | . . . . .  . | . . . . .  .  | .  . .  F6 D6 Bb5
    . . . . . . | . . . . .  . | . . . . A5 C6 | D6 - -  C6 -  .
    A5 - - G5 - . | . . . . . .
"""

# In 5/4 and A minor: a zither, whose every note comes back twice from the bottom of the well.
_WELL_QUAVER_MS = 470
_WELL_ZITHER = """
    C4 - - E4 F4 -  E4 -  - . | C4 - B3 A3 B3 - - - . .
    A3 - B3 C4 E4 - C4 B3 - . | C4 - -  -  -  . . . . .
    C4 - - E4 F4 -  A4 F4 - . | E4 - C4 E4 B3 - - - . .
    A3 - F3 A3 B3 - C4 B3 - . | A3 - -  -  .  . . . . .
    .  . . .  .  .  .  .  . .
"""
_WELL_DRONE = """
    A2+E3 - - - - - - - - - | - - - - - - - - . . | F2+C3 - - - - - - - - - | - - - - - - - - . .
    D3+A3 - - - - - - - - . | E2+B2 - - - - - - - - . | F2+D3 - - - E2+E3 - - - - .
    A2+E3 - - - - - - - - - | - - - - . . . . . .
"""
_WELL_DRIPS = ((8_400, 1320), (16_300, 1760), (17_450, 1175), (27_200, 1568), (38_900, 1320))

# A music box's waltz in G major. Played again, it has only the clock and the ward's monitor under
# it, and it stops one note short. The monitor's B is the tune's own first note.
_CLINIC_BEAT_MS = 333
_CLINIC_TUNE = """
    B5 - D6 | E6 .  D6 | B5 A5 G5 | A5 - . | G5 A5 B5 | D6 B5 A5 | B5 - - | . . .
    B5 - D6 | E6 G6 E6 | D6 B5 D6 | A5 - . | G5 E5 G5 | A5 B5 A5 |
"""
_CLINIC_BOX = f"{_CLINIC_TUNE} G5 - - | . . . {_CLINIC_TUNE} . . . | . . ."
_CLINIC_WALTZ = """
    G3 B4+D5 B4+D5 | C4 G4+E5 G4+E5 | G3 B4+D5 B4+D5 | D4 A4+F#5 A4+F#5
    E4 G4+B4 G4+B4 | B3 F#4+D5 F#4+D5 | G3 B4+D5 B4+D5 | D4 F#4 A4
    G3 B4+D5 B4+D5 | C4 G4+E5 G4+E5 | B3 G4+D5 G4+D5 | A3 E4+C5 E4+C5
    C4 G4+C5 G4+C5 | D4 F#4+C5 F#4+C5 | G3 B4+D5 B4+D5 | G4 . .
"""
_CLINIC_MONITOR = ". . . " * 16 + "B5 . . " * 16
_CLINIC_CLOCK = ". . G7 | . . D7 " * 16

# A hymn in 2/2 for a reed organ. The bass walks down, and the last cadence borrows F minor.
_DUSK_CROTCHET_MS = 700
_DUSK_REED = """
    E5 - -  G5 | A5 - G5 -  | E5 - D5 C5 | D5 - - .
    C5 - D5 E5 | G5 - E5 D5 | E5 - -  -  | -  - . .
    E5 - -  G5 | A5 - C6 A5 | G5 - E5 G5 | D5 - - .
    C5 - A4 C5 | D5 - E5 D5 | C5 - -  -  | -  . . .
"""
_DUSK_CHORDS = """
    C3+G3+E4 - - - | F3+C4+E4 - - - | A2+E3+C4 - - - | G2+D4+B3 - - -
    F2+C4+A3 - - - | E2+B3+G3 - - - | A2+E4+C4 - - - | E3+B3+G#4 - - -
    A2+E4+A4 - - - | F3+C4+F4 - - - | E3+C4+G4 - - - | D3+A3+F4 - G2+B3+F4 -
    F2+C4+A3 - - - | F2+C4+Ab3 - - - | C3+G3+E4 - - - | - . . .
"""


def _lake() -> Loop:
    def flute(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, ms - 40, "triangle", 0.032, swell_ms=90)
        yield Tone(at, pitch * 2 + 1, ms - 40, "sine", 0.006, swell_ms=160)

    def harp(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, 900, "triangle", 0.080)

    def glint(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, 700, "square", 0.017)

    parts = ((_LAKE_FLUTE, flute), (_LAKE_HARP, harp), (_LAKE_GLINTS, glint))
    tones = [tone for stave, voice in parts for tone in played(stave, _LAKE_QUAVER_MS, voice)]
    return Loop(steps(_LAKE_FLUTE) * _LAKE_QUAVER_MS, tones)


def _well() -> Loop:
    def zither(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, 1_000 + ms // 2, "triangle", 0.130)
        yield Tone(at, pitch, 420, "square", 0.030)
        for echo, gain in ((1, 0.030), (2, 0.013)):
            # It comes back a little flat, and an octave higher.
            late = at + echo * _WELL_QUAVER_MS * 3 // 2
            yield Tone(late, pitch * 2, 800, "sine", gain, pitch * 199 // 100)

    def drone(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, ms, "triangle", 0.014, swell_ms=700)

    tones = played(_WELL_ZITHER, _WELL_QUAVER_MS, zither)
    tones += played(_WELL_DRONE, _WELL_QUAVER_MS, drone)
    tones += [
        Tone(at + late, pitch, 60, "sine", gain, pitch * 3 // 2)
        for at, pitch in _WELL_DRIPS
        for late, gain in ((0, 0.05), (350, 0.018))
    ]
    return Loop(steps(_WELL_ZITHER) * _WELL_QUAVER_MS, tones)


def _clinic() -> Loop:
    def tine(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, 800, "sine", 0.042)
        # A steel tine rings briefly, far above its note and out of tune with it.
        yield Tone(at, pitch * 627 // 100, 160, "sine", 0.012)

    def comb(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, 520 if pitch < 340 else 200, "triangle", 0.034)

    def monitor(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, 90, "sine", 0.009, swell_ms=10)

    def clock(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, 10, "square", 0.012)

    parts = (
        (_CLINIC_BOX, tine),
        (_CLINIC_WALTZ, comb),
        (_CLINIC_MONITOR, monitor),
        (_CLINIC_CLOCK, clock),
    )
    tones = [tone for stave, voice in parts for tone in played(stave, _CLINIC_BEAT_MS, voice)]
    return Loop(steps(_CLINIC_BOX) * _CLINIC_BEAT_MS, tones)


def _dusk() -> Loop:
    def reed(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, ms - 60, "triangle", 0.031, swell_ms=180)
        # A second reed, an octave down and a shade sharp, beats against the first.
        yield Tone(at, pitch // 2 + 1, ms - 60, "square", 0.008, swell_ms=240)

    def bellows(at: int, pitch: int, ms: int) -> Iterator[Tone]:
        yield Tone(at, pitch, ms - 100, "triangle", 0.022, swell_ms=450)

    tones = played(_DUSK_REED, _DUSK_CROTCHET_MS, reed)
    tones += played(_DUSK_CHORDS, _DUSK_CROTCHET_MS, bellows)
    return Loop(steps(_DUSK_REED) * _DUSK_CROTCHET_MS, tones)


ARRANGEMENTS: Mapping[str, Callable[[], Loop]] = {
    "lake": _lake,
    "well": _well,
    "clinic": _clinic,
    "dusk": _dusk,
}
"""By map, and for dusk."""
