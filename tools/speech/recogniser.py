"""Listens to a clip with Whisper: a free transcription, and a score for each candidate word."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from . import downloads
from .audio import Samples
from .whisper import Decoder, Encoder, Tokens

RATE = 16_000
BEAMS = 8
MOST_TOKENS = 8  # Of a transcription, unless a candidate needs more.
LEAD_IN = RATE // 5
TAIL = RATE * 2 // 5  # The silence after the clip that is encoded with it.
SAMPLES_A_FRAME = 160
PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
WORD_ENDS = [".", "!", "?", ",", "<|endoftext|>"]


@dataclass(frozen=True)
class Hearing:
    transcriptions: list[str]  # Likeliest first.
    scores: dict[str, float]  # Natural log of each candidate's probability.


class Recogniser:
    def __init__(self, typical: Samples) -> None:
        """The silence after `typical`, a short word, stands in for the silence after each clip."""
        folder = downloads.whisper_folder()
        processor: Any = WhisperProcessor.from_pretrained(
            folder, clean_up_tokenization_spaces=False
        )
        self._whisper: Any = WhisperForConditionalGeneration.from_pretrained(folder)
        self._features, self._tokenizer = processor.feature_extractor, processor.tokenizer
        self._prompt: Tokens = tuple(self._tokenizer.convert_tokens_to_ids(PROMPT))
        self._word_ends: list[int] = self._tokenizer.convert_tokens_to_ids(WORD_ENDS)
        self._end: int = self._tokenizer.eos_token_id
        with torch.inference_mode():
            self._encoder = Encoder(self._whisper.model, self._spectrogram(typical))

    def hear(
        self, samples: Samples, candidates: Mapping[str, Sequence[str]], *, any_case: bool
    ) -> Hearing:
        """`candidates` has the ways of writing each word or sentence that the clip may be."""
        with torch.inference_mode():
            frames = (LEAD_IN + len(samples) + TAIL) // SAMPLES_A_FRAME
            sound = self._encoder.encode(self._spectrogram(samples), frames)
            decoder = Decoder(self._whisper, sound, self._prompt)
            spellings = {key: self._spellings(each, any_case) for key, each in candidates.items()}
            scores = self._score(decoder, spellings)
            longest = max(len(text) for each in spellings.values() for text in each)
            return Hearing(self._transcribe(decoder, max(MOST_TOKENS, longest + 2)), scores)

    def _spectrogram(self, samples: Samples) -> Any:
        padded = torch.cat([torch.zeros(LEAD_IN), torch.tensor(samples)]).numpy()
        return self._features(padded, sampling_rate=RATE, return_tensors="pt").input_features

    def _transcribe(self, decoder: Decoder, most_tokens: int) -> list[str]:
        """Beam search. No text token is suppressed, so swearing is written as it is heard."""
        beams: list[tuple[float, Tokens]] = [(0.0, ())]
        for _ in range(most_tokens):
            unfinished = [(score, text) for score, text in beams if self._end not in text]
            if not unfinished:
                break
            following = decoder.following(text for _, text in unfinished)
            beams = [beam for beam in beams if beam not in unfinished]
            for score, text in unfinished:
                # The ids above the end of text are control tokens.
                gains, tokens = following[text][: self._end + 1].topk(BEAMS)
                for gain, token in zip(gains.tolist(), tokens.tolist(), strict=True):
                    beams.append((score + gain, (*text, token)))
            beams = sorted(beams, reverse=True)[:BEAMS]
        return [self._tokenizer.decode(text, skip_special_tokens=True).strip() for _, text in beams]

    def _score(self, decoder: Decoder, spellings: dict[str, list[Tokens]]) -> dict[str, float]:
        """Score each word as the whole utterance, summed over its spellings."""
        following = decoder.following(text for each in spellings.values() for text in each)

        def score(text: Tokens) -> torch.Tensor:
            steps = [following[text[:index]][token] for index, token in enumerate(text)]
            return torch.stack([*steps, following[text][self._word_ends].logsumexp(0)]).sum()

        return {
            word: float(torch.stack([score(text) for text in texts]).logsumexp(0))
            for word, texts in spellings.items()
        }

    def _spellings(self, written: Sequence[str], any_case: bool) -> list[Tokens]:
        cases = (str, str.lower, str.capitalize, str.title) if any_case else (str,)
        forms = sorted({case(each) for each in written for case in cases})
        return [tuple(self._tokenizer.encode(f" {x}", add_special_tokens=False)) for x in forms]
