"""The village song, the sounds behind it and the effects, as notes."""

from collections.abc import Mapping, Sequence
from random import Random

from playproof.core.theatre import Loop, Tone
from playproof.games.village.ui.notation import hz, notes

# Eight bars of eight quavers.
_MELODY = """
    E5 -  G5 -  A5 -  G5 -  | E5 -  D5 C5 D5 -  -  .
    C5 -  D5 E5 G5 -  E5 D5 | E5 -  -  -  -  -  .  .
    E5 -  G5 -  A5 -  C6 A5 | G5 -  E5 G5 D5 -  -  .
    C5 -  A4 C5 D5 -  E5 D5 | C5 -  -  -  -  -  .  .
"""
_BASS = """
    C3 - G3 - E3 - G3 - | G2 - D3 - B2 - D3 - | A2 - E3 - C3 - E3 - | E3 - B2 - G2 - B2 -
    F2 - C3 - A2 - C3 - | C3 - G3 - G2 - D3 - | F2 - C3 - G2 - D3 - | C3 - G2 - C3 - . .
"""
QUAVER_MS = 280
_HUMMED_QUAVER_MS = 340
_QUAVERS = 64


def _tune() -> Loop:
    tones = [Tone(at * QUAVER_MS, f, n * QUAVER_MS, "square", 0.05) for at, f, n in notes(_MELODY)]
    tones += [Tone(at * QUAVER_MS, f, n * QUAVER_MS, "triangle", 0.2) for at, f, n in notes(_BASS)]
    return Loop(_QUAVERS * QUAVER_MS, tones)


def _hum() -> Loop:
    """The same tune, low, slow and a little out, with a pot's lid in the middle."""
    rng, tones = Random(1), []
    for at, pitch, length in notes(_MELODY):
        sung = pitch * rng.randrange(985, 1008) // 2000
        start = at * _HUMMED_QUAVER_MS + rng.randrange(50)
        lasting = (length + 1) * _HUMMED_QUAVER_MS
        tones.append(Tone(start, sung, lasting, "sine", 0.22, sung * 99 // 100))
        tones.append(Tone(start, sung, lasting, "triangle", 0.05))
    tones += [
        Tone(7_000 + late, f, 90, "triangle", 0.04) for late in (0, 110) for f in (1730, 2610)
    ]
    return Loop(_QUAVERS * _HUMMED_QUAVER_MS, tones)


def _birdsong() -> Loop:
    """One bird calls, and its twin repeats it exactly."""
    call = ((0, 2600, 3300), (110, 2900, 3600), (220, 3500, 2500))
    starts = (400, 1_100, 4_300, 5_000)
    tones = [Tone(at + late, f, 70, "sine", 0.035, to) for at in starts for late, f, to in call]
    return Loop(7_000, tones)


def _sparrow() -> Loop:
    chirps = (300, 1_900, 2_150, 5_200)
    return Loop(8_000, [Tone(at, 4300 - at // 9, 45, "triangle", 0.04, 3100) for at in chirps])


def _rain() -> Loop:
    rng = Random(2)
    drops = [(rng.randrange(2_950), rng.randrange(900, 5_200)) for _ in range(150)]
    return Loop(3_000, [Tone(at, f, 12, "sine", 0.022, f * 3 // 2) for at, f in drops])


def loops() -> dict[str, Loop]:
    return {
        "on": _tune(),
        "birds": _birdsong(),
        "rain": _rain(),
        "hum": _hum(),
        "sparrow": _sparrow(),
    }


def _struck(pitch: int, ms: int, gain: float, at_ms: int = 0) -> list[Tone]:
    partials = ((100, 1), (200, 0.5), (276, 0.3), (540, 0.1))
    return [Tone(at_ms, pitch * part // 100, ms, "sine", gain * share) for part, share in partials]


EFFECTS: Mapping[str, Sequence[Tone]] = {
    "ding": [Tone(n * 90, hz(note), 260, "triangle", 0.14) for n, note in enumerate(("G5", "E6"))],
    "bell": [tone for at in (0, 1_300, 2_600) for tone in _struck(hz("G3"), 1_800, 0.16, at)],
    "pulse": [Tone(at, 988, 120, "sine", 0.13) for at in (0, 900)],
    "glint": [Tone(0, 1976, 700, "sine", 0.04), Tone(0, 2010, 700, "sine", 0.04)],
    "splash": [Tone(0, 320, 110, "sine", 0.25, 900)],
    "tap": [Tone(0, 1320, 50, "sine", 0.08), Tone(0, 1980, 50, "sine", 0.05)],
    # The low ones each have a part above the bass, which a small speaker plays and the song spares.
    "gulp": [
        Tone(0, 260, 160, "sine", 0.2, 90),
        Tone(190, 120, 140, "sine", 0.16, 240),
        Tone(190, 330, 140, "sine", 0.22, 480),
    ],
    "stare": [
        Tone(0, pitch, 2_200, "triangle", gain, swell_ms=900)
        for pitch, gain in ((82, 0.07), (87, 0.07), (116, 0.07), (1_865, 0.014), (1_976, 0.014))
    ],
    "step": [
        *(Tone(at, 96, 130, "triangle", 0.18, 48) for at in (0, 25)),
        Tone(0, 2_100, 35, "triangle", 0.1, 1_700),
    ],
    "scratch": [Tone(n * 70, 1_500 + n % 2 * 600, 55, "square", 0.04, 900) for n in range(5)],
    "pat": [Tone(0, 170, 70, "triangle", 0.18, 70), Tone(0, 2_700, 25, "triangle", 0.1, 2_300)],
    "knock": [Tone(0, 210, 90, "triangle", 0.24, 120), Tone(0, 2_300, 25, "triangle", 0.1, 1_900)],
    "knock-far": [
        Tone(0, 330, 80, "triangle", 0.16, 200),
        Tone(0, 2_900, 25, "triangle", 0.08, 2_500),
    ],
    "chime-red": _struck(hz("E5"), 800, 0.1),
    "chime-yellow": _struck(hz("G5"), 800, 0.1),
    "chime-blue": _struck(hz("A5"), 800, 0.1),
}
_VOICES = {"afu": 150, "yuanyuan": 700, "dabao": 330, "mimi": 880, "doctor": 440, "turtle": 110}


def blip(portrait: str) -> Tone:
    """Each resident speaks at a pitch of their own."""
    return Tone(0, _VOICES.get(portrait, 520), 28, "square", 0.022)
