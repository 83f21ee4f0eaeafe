"""Trims, levels, encodes and measures a clip. Levels are in dB below full scale."""

import subprocess
import tempfile
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]

RATE = 24_000
FRAME = RATE // 100
BITRATE = "56k"
LOUDNESS_DB = -18.0
PEAK_DB = -1.5
SILENCE_DB = -42  # Against the loudest frame, and low enough to keep a soft "f" or "th".
SPEECH_DB = -20  # Against the loudest frame. Quieter frames don't count towards loudness.
LEAD_FRAMES = 2
TAIL_FRAMES = 4


def master(speech: Samples) -> bytes:
    """Turn raw speech into the MP3 that the game plays."""
    speech = _trimmed(speech)
    gain_db = min(LOUDNESS_DB - loudness_db(speech), PEAK_DB - peak_db(speech))
    raw = (speech * 10 ** (gain_db / 20)).astype("<f4").tobytes()
    with tempfile.TemporaryDirectory() as folder:
        # Only a seekable output gets the header that lets players skip the encoder's delay.
        mp3 = Path(folder) / "clip.mp3"
        encoding = ["-c:a", "libmp3lame", "-b:a", BITRATE, "-id3v2_version", "0", "-bitexact"]
        _ffmpeg([*_raw_format(RATE), "-i", "-", *encoding, str(mp3)], raw)
        return mp3.read_bytes()


def decode(mp3: bytes, rate: int = RATE) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "clip.mp3"
        path.write_bytes(mp3)
        return np.frombuffer(_ffmpeg(["-i", str(path), *_raw_format(rate), "-"]), "<f4")


def duration_ms(samples: Samples) -> int:
    return round(1000 * len(samples) / RATE)


def loudness_db(samples: Samples) -> float:
    power = _frame_power(samples)
    return _decibels(float(power[power >= power.max() * 10 ** (SPEECH_DB / 10)].mean()))


def peak_db(samples: Samples) -> float:
    return _decibels(float(np.square(samples).max()))


def _trimmed(speech: Samples) -> Samples:
    power = _frame_power(speech)
    audible = np.flatnonzero(power >= power.max() * 10 ** (SILENCE_DB / 10))
    first, last = max(audible[0] - LEAD_FRAMES, 0), audible[-1] + 1 + TAIL_FRAMES
    kept = speech[first * FRAME : last * FRAME].copy()
    kept[:FRAME] *= np.linspace(0, 1, FRAME)
    kept[-TAIL_FRAMES * FRAME :] *= np.linspace(1, 0, TAIL_FRAMES * FRAME)
    return kept


def _frame_power(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return np.asarray(np.square(frames).mean(axis=1), np.float32)


def _decibels(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-12)))


def _raw_format(rate: int) -> list[str]:
    return ["-f", "f32le", "-ac", "1", "-ar", str(rate)]


def _ffmpeg(arguments: list[str], given: bytes = b"") -> bytes:
    done = subprocess.run(["ffmpeg", "-v", "error", *arguments], input=given, capture_output=True)
    if done.returncode:
        raise OSError(f"ffmpeg failed: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout
