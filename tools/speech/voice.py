"""Speaks phonemes with Kokoro."""

import os
from dataclasses import dataclass

import numpy as np
import onnx
import onnxruntime
from kokoro_onnx.tokenizer import Tokenizer

from . import downloads
from .audio import Samples

STYLE_WIDTH = 256
STOPS_AND_FRICATIVES = "pbtdkɡʧʤfvθðszʃʒ"
SOFT_ENDING_SPEED = 1.1
FOLLOWER = " sˈA ɪt əɡˈɛn."  # "Say it again."
PAUSE_SPEED = 0.4
FOLLOWER_SPEEDS = [0.6, 1.5, *[3.0] * (len(FOLLOWER) - 2), 9.0]  # Hurried, as it is thrown away.
LENGTHS = "/encoder/Clip_output_0"  # The graph's own count of frames for each token.
SAMPLES_A_FRAME = 600


@dataclass(frozen=True)
class Take:
    """One way of saying a word, as speeds for its three parts.

    Kokoro fills spare time at either end of a lone word with a vowel, so that "ship" becomes
    "a ship" and "book" becomes "bucky". Only the middle may be slowed. Even then it drawls a last
    vowel, so that "no" becomes "now", unless another sentence follows.
    """

    lead_in: float  # The silence before the word.
    body: float
    release: float  # The last sound and the pause after it, if that sound is a stop or fricative.
    followed: bool = False  # Whether a sentence is said after the word, and then cut off.


@dataclass(frozen=True)
class Reading:
    """One way of saying a sentence, as speeds. Its ordered word is the slowest part."""

    lead_in: float
    body: float
    word: float


class Voice:
    def __init__(self) -> None:
        # The graph only divides each token's length by the speed, so widening that input gives a
        # speed for each token. kokoro-onnx's own `create` takes one for the whole utterance.
        model = onnx.load(downloads.kokoro_file())
        speed = next(each for each in model.graph.input if each.name == "speed")
        speed.type.tensor_type.shape.dim[0].dim_param = "tokens"
        lengths = onnx.helper.make_tensor_value_info(LENGTHS, onnx.TensorProto.FLOAT, None)
        model.graph.output.append(lengths)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 0))  # 0 is every core.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)
        self._tokenizer = Tokenizer()
        self._styles = np.frombuffer(downloads.voice_bytes(), "<f4").reshape(-1, 1, STYLE_WIDTH)

    def say(self, phonemes: str, take: Take) -> Samples:
        ending = phonemes[-1] if phonemes[-1] in "?!" else "."
        phonemes = phonemes.removesuffix(ending)
        text = phonemes + ending
        last = take.release if phonemes[-1] in STOPS_AND_FRICATIVES else SOFT_ENDING_SPEED
        speeds = [take.lead_in, *[take.body] * (len(phonemes) - 1), last]
        if not take.followed:
            return self._run(text, [*speeds, 1, 1])[0]
        speech, ends = self._run(text + FOLLOWER, [*speeds, PAUSE_SPEED, *FOLLOWER_SPEEDS])
        start, end = ends[len(phonemes)], ends[len(phonemes) + 1]
        frames = speech.reshape(-1, SAMPLES_A_FRAME)
        quietest = start + int(np.square(frames[start:end]).mean(axis=1).argmin())
        return frames[: quietest + 1].ravel()

    def read(self, parts: tuple[str, str, str], reading: Reading) -> Samples:
        """`parts` are the phonemes before a sentence's ordered word, of it, and after it."""
        paces = zip(parts, (reading.body, reading.word, reading.body), strict=True)
        speeds = [speed for part, speed in paces for _ in part]
        # As with a lone word, a slowed last sound would gain a vowel.
        return self._run("".join(parts), [reading.lead_in, *speeds[:-2], 1, 1, 1])[0]

    def _run(self, text: str, speeds: list[float]) -> tuple[Samples, list[int]]:
        """The speech, and the frame at which each token ends."""
        # Kokoro 1.0 writes the flap as T, and the glottal stop as t.
        text = text.replace("ɾ", "T").replace("ʔ", "t")
        if unknown := set(text) - set(self._tokenizer.vocab):
            raise ValueError(f"Kokoro has no sound for {sorted(unknown)} in {text}")
        tokens = self._tokenizer.tokenize(text)
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": self._styles[len(tokens) - 1],
            "speed": np.array(speeds, np.float32),
        }
        speech, lengths = self._session.run(None, inputs)
        return np.asarray(speech, np.float32).ravel(), np.cumsum(lengths).astype(int).tolist()
