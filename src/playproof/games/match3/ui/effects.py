"""The sound effects. They are short and soft, so that none masks a word; none is a buzzer."""

from collections.abc import Sequence

from playproof.core.messages import Ended, Event, Scored
from playproof.core.page import Tone
from playproof.games.match3.rules import events as did

# C major pentatonic: any of these sound well together.
_C4, _E4, _G4, _A4 = 262, 330, 392, 440
_C5, _D5, _E5, _G5, _A5, _C6, _E6, _G6 = 523, 587, 659, 784, 880, 1047, 1319, 1568
_CHAIN = (_C5, _D5, _E5, _G5, _A5, _C6)


def _run(*notes: int, step: int, ms: int, gain: float = 0.1) -> list[Tone]:
    return [Tone(n * step, hz, ms, "triangle", gain) for n, hz in enumerate(notes)]


SELECT = [Tone(0, _A5, 60, gain=0.07)]
NUDGE = [Tone(0, _C4, 70, "triangle"), Tone(90, _C4, 70, "triangle")]
HOPS = [Tone(900 + n * 300, hz, 130, gain=0.07, to_hz=hz * 2) for n, hz in enumerate(_CHAIN[:3])]
STICKER = _run(_G5, _C6, _E6, _G6, _E6, _G6, step=70, ms=180, gain=0.06)


def effect_of(event: Event) -> Sequence[Tone]:
    match event:
        case did.Swapped():
            return [Tone(0, _G4, 120, gain=0.08, to_hz=_E5)]
        case did.Bounced():
            return [Tone(0, _E4, 130, to_hz=_A4), Tone(160, _A4, 160, to_hz=_C4)]
        case did.Cleared(cause="line", chain=chain):
            hz = _CHAIN[min(chain, len(_CHAIN) - 1)]
            return [Tone(at, hz, 70, gain=0.07, to_hz=hz * 2) for at in (0, 45, 90)]
        case did.Cleared(cause="hammer"):
            return [Tone(0, 240, 140, "triangle", 0.25, to_hz=70), Tone(0, _G6, 40, gain=0.06)]
        case did.Cleared(cause="blast"):
            thump = Tone(0, 180, 380, "triangle", 0.3, to_hz=40)
            return [thump, *_run(_G6, _E6, _C6, _G5, step=55, ms=140, gain=0.06)]
        case did.SpecialMade():
            return _run(_G5, _C6, _E6, _G6, step=40, ms=120, gain=0.05)
        case did.Cleared(cause="rocket"):
            whistle = Tone(0, _C4, 240, gain=0.08, to_hz=_C6)
            bang = Tone(220, 200, 260, "triangle", 0.28, to_hz=50)
            crackle = enumerate((_G6, _E6, _G6, _C6, _E6, _A5))
            return [whistle, bang, *(Tone(280 + 60 * n, hz, 70, gain=0.05) for n, hz in crackle)]
        case did.Cleared(cause="rainbow"):
            harp = (_C4, _E4, _G4, _A4, *_CHAIN, _E6, _G6)
            return _run(*harp, step=65, ms=320, gain=0.06)
        case did.HalfFilled():
            return _run(_C6, _E6, step=50, ms=160, gain=0.04)
        case Scored():
            return _run(_C6, _E6, _G6, step=50, ms=160, gain=0.04)
        case did.Answered(purpose=purpose, right=right) if purpose != "order":
            return _run(*((_G5, _C6) if right else (_E4,)), step=70, ms=150, gain=0.06)
        case did.HammerWon() | did.MovesChanged(cause="continue"):
            return _run(_C5, _E5, _G5, _C6, step=60, ms=160, gain=0.07)
        case did.LockGrew():
            return [Tone(0, _C4, 110, "triangle", to_hz=_G4)]
        case did.Reshuffled():
            return _run(_C5, _G5, _D5, _A5, _E5, _C6, step=80, ms=110, gain=0.06)
        case did.ContinueOffered():
            return _run(_E5, _D5, _G5, step=130, ms=220, gain=0.08)
        case Ended(won=True):
            chord = [Tone(640, hz, 800, "triangle", 0.07) for hz in (_C5, _E5, _G5, _C6)]
            return [*_run(_G4, _C5, _E5, _G5, _E5, step=120, ms=200), *chord]
        case Ended():
            return _run(_G5, _E5, _D5, _E5, _C5, step=170, ms=320, gain=0.08)
    return ()
