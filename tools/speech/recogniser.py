"""Listens to a clip with Whisper: a free transcription, and a score for each candidate word.

The decoder is stepped here rather than through `generate`, which would repeat the costly work on
the audio for every beam and candidate.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from . import downloads
from .audio import Samples

RATE = 16_000
BEAMS = 8
MOST_TOKENS = 8
LEAD_IN = RATE // 5
PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
WORD_ENDS = [".", "!", "?", ",", "<|endoftext|>"]

Tokens = tuple[int, ...]
Memory = list[tuple[torch.Tensor, torch.Tensor]]  # Each decoder layer's keys and values.


@dataclass(frozen=True)
class Hearing:
    transcriptions: list[str]  # Likeliest first.
    scores: dict[str, float]  # Natural log of each candidate's probability.


class Recogniser:
    def __init__(self) -> None:
        folder = downloads.whisper_folder()
        processor: Any = WhisperProcessor.from_pretrained(
            folder, clean_up_tokenization_spaces=False
        )
        whisper: Any = WhisperForConditionalGeneration.from_pretrained(folder)
        self._features, self._tokenizer = processor.feature_extractor, processor.tokenizer
        self._encoder = whisper.model.encoder
        self._decoder, self._output = whisper.model.decoder, whisper.proj_out
        self._prompt: Tokens = tuple(self._tokenizer.convert_tokens_to_ids(PROMPT))
        self._word_ends: list[int] = self._tokenizer.convert_tokens_to_ids(WORD_ENDS)
        self._end: int = self._tokenizer.eos_token_id

    def hear(self, samples: Samples, candidates: Sequence[str]) -> Hearing:
        with torch.inference_mode():
            memory = self._encode(samples)
            return Hearing(self._transcribe(memory), self._score(memory, candidates))

    def _encode(self, samples: Samples) -> Memory:
        padded = torch.cat([torch.zeros(LEAD_IN), torch.tensor(samples)]).numpy()
        features = self._features(padded, sampling_rate=RATE, return_tensors="pt").input_features
        sound = self._encoder(features).last_hidden_state
        attentions = [layer.encoder_attn for layer in self._decoder.layers]
        return [(each.k_proj(sound), each.v_proj(sound)) for each in attentions]

    def _transcribe(self, memory: Memory) -> list[str]:
        """Beam search. No text token is suppressed, so swearing is written as it is heard."""
        beams: list[tuple[float, Tokens]] = [(0.0, ())]
        for _ in range(MOST_TOKENS):
            unfinished = [(score, text) for score, text in beams if self._end not in text]
            if not unfinished:
                break
            following = self._next_token(memory, [text for _, text in unfinished])
            beams = [beam for beam in beams if beam not in unfinished]
            for score, text in unfinished:
                # The ids above the end of text are control tokens.
                gains, tokens = following[text][: self._end + 1].topk(BEAMS)
                for gain, token in zip(gains.tolist(), tokens.tolist(), strict=True):
                    beams.append((score + gain, (*text, token)))
            beams = sorted(beams, reverse=True)[:BEAMS]
        return [self._tokenizer.decode(text, skip_special_tokens=True).strip() for _, text in beams]

    def _score(self, memory: Memory, candidates: Sequence[str]) -> dict[str, float]:
        """Score each word as the whole utterance, summed over its capitalisations."""
        spellings = {word: self._spellings(word) for word in candidates}
        following = self._next_token(memory, [text for each in spellings.values() for text in each])

        def score(text: Tokens) -> torch.Tensor:
            steps = [following[text[:index]][token] for index, token in enumerate(text)]
            return torch.stack([*steps, following[text][self._word_ends].logsumexp(0)]).sum()

        return {
            word: float(torch.stack([score(text) for text in texts]).logsumexp(0))
            for word, texts in spellings.items()
        }

    def _spellings(self, word: str) -> list[Tokens]:
        forms = sorted({word, word.lower(), word.capitalize(), word.title()})
        return [tuple(self._tokenizer.encode(f" {x}", add_special_tokens=False)) for x in forms]

    def _next_token(self, memory: Memory, texts: list[Tokens]) -> dict[Tokens, torch.Tensor]:
        """Log probabilities of the token that follows each prefix of each text.

        The texts go through as one tree: a position for each distinct prefix, which sees only the
        prefixes of itself.
        """
        prompted = [self._prompt + text for text in texts]
        nodes = sorted({text[: index + 1] for text in prompted for index in range(len(text))})
        visible = torch.tensor([[node[: len(other)] == other for other in nodes] for node in nodes])
        state = self._decoder.embed_tokens(torch.tensor([[node[-1] for node in nodes]]))
        state = state + self._decoder.embed_positions.weight[[len(node) - 1 for node in nodes]]
        for layer, (keys, values) in zip(self._decoder.layers, memory, strict=True):
            own, normed = layer.self_attn, layer.self_attn_layer_norm(state)
            state = state + _attend(own, normed, own.k_proj(normed), own.v_proj(normed), visible)
            normed = layer.encoder_attn_layer_norm(state)
            state = state + _attend(layer.encoder_attn, normed, keys, values, None)
            state = state + layer.fc2(layer.activation_fn(layer.fc1(layer.final_layer_norm(state))))
        rows = self._output(self._decoder.layer_norm(state))[0].log_softmax(-1)
        start = len(self._prompt)
        return {x[start:]: row for x, row in zip(nodes, rows, strict=True) if len(x) >= start}


def _attend(
    attention: Any,
    state: torch.Tensor,
    keys: torch.Tensor,
    values: torch.Tensor,
    visible: torch.Tensor | None,
) -> Any:
    queries, keys, values = (
        each.unflatten(-1, (attention.num_heads, -1)).transpose(1, 2)
        for each in (attention.q_proj(state), keys, values)
    )
    mixed = torch.nn.functional.scaled_dot_product_attention(queries, keys, values, visible)
    return attention.out_proj(mixed.transpose(1, 2).flatten(2))
