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


@dataclass(frozen=True)
class Take:
    """One way of saying a word, as speeds for its three parts.

    Kokoro fills spare time at either end of a lone word with a vowel, so that "ship" becomes
    "a ship" and "book" becomes "bucky". Only the middle may be slowed.
    """

    lead_in: float  # The silence before the word.
    body: float
    release: float  # The last sound and the pause after it, if that sound is a stop or fricative.


class Voice:
    def __init__(self) -> None:
        # The graph only divides each token's length by the speed, so widening that input gives a
        # speed for each token. kokoro-onnx's own `create` takes one for the whole utterance.
        model = onnx.load(downloads.kokoro_file())
        speed = next(each for each in model.graph.input if each.name == "speed")
        speed.type.tensor_type.shape.dim[0].dim_param = "tokens"
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS", 0))  # 0 is every core.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)
        self._tokenizer = Tokenizer()
        self._styles = np.frombuffer(downloads.voice_bytes(), "<f4").reshape(-1, 1, STYLE_WIDTH)

    def say(self, phonemes: str, take: Take) -> Samples:
        ending = phonemes[-1] if phonemes[-1] in "?!" else "."
        phonemes = phonemes.removesuffix(ending)
        # Kokoro 1.0 writes the flap as T, and the glottal stop as t.
        text = phonemes.replace("ɾ", "T").replace("ʔ", "t") + ending
        if unknown := set(text) - set(self._tokenizer.vocab):
            raise ValueError(f"Kokoro has no sound for {sorted(unknown)} in {phonemes}")
        tokens = self._tokenizer.tokenize(text)
        last = take.release if phonemes[-1] in STOPS_AND_FRICATIVES else SOFT_ENDING_SPEED
        speeds = [take.lead_in, *[take.body] * (len(phonemes) - 1), last, 1, 1]
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": self._styles[len(tokens) - 1],
            "speed": np.array(speeds, np.float32),
        }
        return np.asarray(self._session.run(None, inputs)[0], np.float32).ravel()
