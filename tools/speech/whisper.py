"""Runs Whisper's layers on a short clip, at a fraction of the usual cost.

Whisper always reads 30 seconds, and it babbles if it is given fewer. After a word nearly all of
that is silence, whose keys and values hardly depend on the word, so they are worked out once. The
decoder is stepped here rather than through `generate`, so that beams and candidates share the work
on what they have in common.
"""

from collections.abc import Iterable
from typing import Any

import torch

Tokens = tuple[int, ...]
Memory = list[tuple[torch.Tensor, torch.Tensor]]  # Each layer's keys and values, split by head.

MEL_FRAMES_A_POSITION = 2


class Encoder:
    def __init__(self, model: Any, typical: torch.Tensor) -> None:
        """`typical` is the 30-second spectrogram whose silence stands in for that of every clip."""
        self._encoder = model.encoder
        self._readers = [layer.encoder_attn for layer in model.decoder.layers]
        self._own: Memory = []
        state = self._embedded(typical)
        for layer in self._encoder.layers:
            normed = layer.self_attn_layer_norm(state)
            self._own.append(_remembered(layer.self_attn, normed))
            state = _fed(layer, state + _attend(layer.self_attn, normed, *self._own[-1]))
        sound = self._encoder.layer_norm(state)
        self._read = [_remembered(each, sound) for each in self._readers]

    def encode(self, spectrogram: torch.Tensor, frames: int) -> Memory:
        """What the decoder reads, with only the first `frames` frames worked out afresh."""
        positions = frames // MEL_FRAMES_A_POSITION
        # The convolutions look a little ahead.
        state = self._embedded(spectrogram[..., : frames + 8])[:, :positions]
        for layer, silence in zip(self._encoder.layers, self._own, strict=True):
            normed = layer.self_attn_layer_norm(state)
            memory = _spliced(_remembered(layer.self_attn, normed), silence)
            state = _fed(layer, state + _attend(layer.self_attn, normed, *memory))
        sound = self._encoder.layer_norm(state)
        return [
            _spliced(_remembered(each, sound), silence)
            for each, silence in zip(self._readers, self._read, strict=True)
        ]

    def _embedded(self, spectrogram: torch.Tensor) -> torch.Tensor:
        gelu = torch.nn.functional.gelu
        state = gelu(self._encoder.conv2(gelu(self._encoder.conv1(spectrogram)))).transpose(1, 2)
        return torch.as_tensor(state + self._encoder.embed_positions.weight[: state.shape[1]])


class Decoder:
    """The texts tried on one clip, as a tree with a position for each distinct prefix."""

    def __init__(self, whisper: Any, sound: Memory, prompt: Tokens) -> None:
        self._decoder, self._output = whisper.model.decoder, whisper.proj_out
        self._sound, self._prompt = sound, prompt
        self._nodes: list[Tokens] = []
        self._own: dict[int, tuple[torch.Tensor, torch.Tensor]] = {}
        self._following: dict[Tokens, torch.Tensor] = {}

    def following(self, texts: Iterable[Tokens]) -> dict[Tokens, torch.Tensor]:
        """Log probabilities of the token that follows each prefix of each text tried so far."""
        prompted = [self._prompt + text for text in texts]
        prefixes = {text[: index + 1] for text in prompted for index in range(len(text))}
        if new := sorted(prefixes - set(self._nodes)):
            self._grow(new)
        return self._following

    def _grow(self, new: list[Tokens]) -> None:
        self._nodes += new
        visible = torch.tensor([[x[: len(other)] == other for other in self._nodes] for x in new])
        state = self._decoder.embed_tokens(torch.tensor([[node[-1] for node in new]]))
        state = state + self._decoder.embed_positions.weight[[len(node) - 1 for node in new]]
        for index, layer in enumerate(self._decoder.layers):
            normed = layer.self_attn_layer_norm(state)
            keys, values = _remembered(layer.self_attn, normed)
            if old := self._own.get(index):
                keys, values = torch.cat([old[0], keys], 2), torch.cat([old[1], values], 2)
            self._own[index] = keys, values
            state = state + _attend(layer.self_attn, normed, keys, values, visible)
            normed = layer.encoder_attn_layer_norm(state)
            state = _fed(layer, state + _attend(layer.encoder_attn, normed, *self._sound[index]))
        rows = self._output(self._decoder.layer_norm(state))[0].log_softmax(-1)
        start = len(self._prompt)
        self._following |= {x[start:]: y for x, y in zip(new, rows, strict=True) if len(x) >= start}


def _by_head(attention: Any, state: torch.Tensor) -> torch.Tensor:
    return state.reshape(1, state.shape[1], attention.num_heads, -1).transpose(1, 2).contiguous()


def _remembered(attention: Any, state: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    keys, values = attention.k_proj(state), attention.v_proj(state)
    return _by_head(attention, keys), _by_head(attention, values)


def _spliced(
    fresh: tuple[torch.Tensor, torch.Tensor], silence: tuple[torch.Tensor, torch.Tensor]
) -> tuple[torch.Tensor, torch.Tensor]:
    keys, values = (
        torch.cat([start, rest[:, :, start.shape[2] :]], 2)
        for start, rest in zip(fresh, silence, strict=True)
    )
    return keys, values


def _attend(
    attention: Any,
    state: torch.Tensor,
    keys: torch.Tensor,
    values: torch.Tensor,
    visible: torch.Tensor | None = None,
) -> Any:
    queries = _by_head(attention, attention.q_proj(state))
    mixed = torch.nn.functional.scaled_dot_product_attention(queries, keys, values, visible)
    return attention.out_proj(mixed.transpose(1, 2).flatten(2))


def _fed(layer: Any, state: torch.Tensor) -> Any:
    return state + layer.fc2(layer.activation_fn(layer.fc1(layer.final_layer_norm(state))))
