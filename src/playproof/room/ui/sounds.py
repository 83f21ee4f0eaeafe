"""The room's few sounds. A wrong answer gets no buzzer: the whole class is watching."""

from playproof.core.page import Tone

_G4, _C5, _E5, _G5, _C6 = 392, 523, 659, 784, 1047


def _run(*notes: int, step: int, ms: int) -> list[Tone]:
    return [Tone(n * step, hz, ms, "triangle") for n, hz in enumerate(notes)]


RIGHT = _run(_C5, _E5, _G5, _C6, step=70, ms=180)
WRONG = _run(_C5, _G4, step=140, ms=220)
NEXT_WORD = _run(_G5, _E5, step=180, ms=320)
FANFARE = [
    *_run(_G4, _G4, _G4, _C5, _E5, _C5, _E5, step=140, ms=180),
    *(Tone(1050, hz, 1200, "triangle", 0.08) for hz in (_C5, _E5, _G5, _C6)),
]
