"""Whisper's forward pass in numpy. The weights keep the names that they have in the file."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from safetensors import safe_open

from appliance.speech.hearing.samples import Floats
from appliance.speech.hearing.spectrogram import log_mel

Tokens = tuple[int, ...]
Memory = tuple[Floats, Floats]  # an attention layer's keys and values

END_OF_TEXT = 50257  # the tokens after this one are not text
PROMPT = (50258, 50259, 50359, 50363)  # start, English, transcribe, no timestamps
_ROWS_AT_ONCE = 4096


class Whisper:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self.layers: int = config["decoder_layers"]
        self._encoder_layers: int = config["encoder_layers"]
        self._heads: int = config["encoder_attention_heads"]
        self.weights = _read_weights(folder / "model.safetensors")

    def encode(self, sound: Floats) -> Floats:
        state = self._convolve(log_mel(sound), "encoder.conv1", stride=1)
        state = self._convolve(state, "encoder.conv2", stride=2)
        state += self.weights["encoder.embed_positions.weight"][: len(state)]
        for number in range(self._encoder_layers):
            layer = f"encoder.layers.{number}"
            name = f"{layer}.self_attn"
            normal = self.normalise(state, f"{name}_layer_norm")
            state += self.attend(normal, name, self.memory(normal, name))
            state += self.feed_forward(state, layer)
        return self.normalise(state, "encoder.layer_norm")

    def normalise(self, state: Floats, name: str) -> Floats:
        centred: Floats = state - state.mean(-1, keepdims=True)
        centred /= np.sqrt((centred * centred).mean(-1, keepdims=True) + 1e-5)
        return centred * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def memory(self, state: Floats, name: str) -> Memory:
        keys, values = (self._linear(state, f"{name}.{part}_proj") for part in "kv")
        return self._by_head(keys), self._by_head(values)

    def attend(
        self, state: Floats, name: str, memory: Memory, mask: Floats | None = None
    ) -> Floats:
        keys, values = memory
        queries = self._by_head(self._linear(state, f"{name}.q_proj"))
        shares = queries @ keys.transpose(0, 2, 1)
        shares *= queries.shape[-1] ** -0.5
        if mask is not None:
            shares += mask
        shares = np.exp(shares - shares.max(-1, keepdims=True))
        shares /= shares.sum(-1, keepdims=True)
        mixed = (shares @ values).transpose(1, 0, 2).reshape(len(state), -1)
        return self._linear(mixed, f"{name}.out_proj")

    def feed_forward(self, state: Floats, layer: str) -> Floats:
        normal = self.normalise(state, f"{layer}.final_layer_norm")
        return self._linear(_gelu(self._linear(normal, f"{layer}.fc1")), f"{layer}.fc2")

    def _linear(self, state: Floats, name: str) -> Floats:
        weight = self.weights[f"{name}.weight"]
        result = (weight.reshape(len(weight), -1) @ state.T).T  # the quicker way round in OpenBLAS
        if (bias := self.weights.get(f"{name}.bias")) is not None:
            result += bias
        return result

    def _convolve(self, state: Floats, name: str, stride: int) -> Floats:
        windows = sliding_window_view(np.pad(state, ((1, 1), (0, 0))), 3, axis=0)[::stride]
        return _gelu(self._linear(np.ascontiguousarray(windows).reshape(len(windows), -1), name))

    def _by_head(self, state: Floats) -> Floats:
        return np.ascontiguousarray(state.reshape(len(state), self._heads, -1).transpose(1, 0, 2))


class Decoding:
    """The decoder, over one sound. Texts that begin alike share the work on their beginning."""

    def __init__(self, model: Whisper, sound: Floats, known_start: Tokens = ()) -> None:
        self._model, self._prompt = model, PROMPT + known_start
        encoded = model.encode(sound)
        self._layers = [f"decoder.layers.{number}" for number in range(model.layers)]
        self._sound = {name: model.memory(encoded, f"{name}.encoder_attn") for name in self._layers}
        self._text: dict[str, Memory] = {}
        self._places: dict[Tokens, int] = {}  # where each text's last token is in `_text`
        self._next: dict[Tokens, Floats] = {}

    def next_tokens(self, texts: Sequence[Tokens]) -> list[Floats]:
        """For each text, the log-probability of every token that could follow.

        Ask for the empty text first and alone, and for any other only after its beginnings.
        """
        if new := [text for text in texts if text not in self._next]:
            self._next.update(zip(new, self._predict(new), strict=True))
        return [self._next[text] for text in texts]

    def _predict(self, texts: Sequence[Tokens]) -> Floats:
        prompt = self._prompt
        if self._places:
            state = self._decode([prompt + text for text in texts])
        else:
            state = self._decode([prompt[: end + 1] for end in range(len(prompt))])[-1:]
        vocabulary = self._model.weights["decoder.embed_tokens.weight"][: END_OF_TEXT + 1]
        logits: Floats = np.ascontiguousarray((vocabulary @ state.T).T)
        logits -= logits.max(-1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(-1, keepdims=True))
        return logits

    def _decode(self, texts: Sequence[Tokens]) -> Floats:
        model, mask = self._model, self._place(texts)
        state = model.weights["decoder.embed_tokens.weight"][[text[-1] for text in texts]]
        state += model.weights["decoder.embed_positions.weight"][[len(text) - 1 for text in texts]]
        for layer in self._layers:
            name = f"{layer}.self_attn"
            normal = model.normalise(state, f"{name}_layer_norm")
            keys, values = model.memory(normal, name)
            if earlier := self._text.get(layer):
                keys, values = np.hstack([earlier[0], keys]), np.hstack([earlier[1], values])
            self._text[layer] = keys, values
            state += model.attend(normal, name, (keys, values), mask)
            normal = model.normalise(state, f"{layer}.encoder_attn_layer_norm")
            state += model.attend(normal, f"{layer}.encoder_attn", self._sound[layer])
            state += model.feed_forward(state, layer)
        return model.normalise(state, "decoder.layer_norm")

    def _place(self, texts: Sequence[Tokens]) -> Floats:
        """Gives each text a place, and returns a mask that lets it see only its own tokens."""
        for text in texts:
            self._places[text] = len(self._places)
        mask = np.full((len(texts), len(self._places)), -np.inf, np.float32)
        for row, text in enumerate(texts):
            mask[row, [self._places[text[: end + 1]] for end in range(len(text))]] = 0
        return mask


def _gelu(state: Floats) -> Floats:
    """The tanh approximation, since numpy has no error function."""
    curve = np.tanh(state * (0.7978845608 + 0.0356774081 * state * state))
    return np.asarray(0.5 * state * (1 + curve), np.float32)


def _read_weights(path: Path) -> dict[str, Floats]:
    with safe_open(path, "np") as file:
        shapes = {name: file.get_slice(name).get_shape() for name in file.keys()}  # noqa: SIM118
    weights = {}
    for name, shape in shapes.items():
        weight = weights[name.removeprefix("model.")] = np.empty(shape, np.float32)
        for start in range(0, len(weight), _ROWS_AT_ONCE):
            rows = slice(start, min(start + _ROWS_AT_ONCE, len(weight)))
            # An open file keeps what was read of it in memory, which would double the peak.
            with safe_open(path, "np") as file:
                weight[rows] = file.get_slice(name)[rows]
    return weights
