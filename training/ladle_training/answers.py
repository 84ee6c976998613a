"""Trains the adapter that finds the answer to a kitchen question, or to a hazard in passing."""

import argparse
import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from safetensors.torch import save
from torch import nn
from torch.nn import functional
from transformers import AutoTokenizer

from ladle.food_files import load_foods
from ladle_mcp.knowledge.entries import ADAPTER, NO_ANSWER, SHARPNESS, load_entries
from ladle_training.fitting import fit
from ladle_training.lessons import Lesson, Lessons
from ladle_training.messages import fingerprint
from ladle_training.network import BASE, adaptable_base

_BATCH, _SEED, _RANK, _RATE = 64, 1, 32, 1.5e-3
_MOST_TOKENS = 96
_DOUBT = 0.02


class Network(nn.Module):
    """A text's label is the one whose centre is nearest to its meaning."""

    def __init__(self, labels: Sequence[str], first_guesses: Sequence[str]) -> None:
        super().__init__()
        self.base = adaptable_base(_RANK, torch.bfloat16)
        self.tokenizer = AutoTokenizer.from_pretrained(BASE)
        self.places = {label: place for place, label in enumerate(labels)}
        with torch.no_grad():
            self.centres = nn.Parameter(self.meanings(self.pieces(first_guesses)))

    def pieces(self, texts: Sequence[str]) -> list[list[int]]:
        return self.tokenizer([*texts], truncation=True, max_length=_MOST_TOKENS)["input_ids"]

    def meanings(self, pieces: Sequence[list[int]]) -> torch.Tensor:
        ids = nn.utils.rnn.pad_sequence([*map(torch.tensor, pieces)], batch_first=True)
        with torch.autocast("cpu", torch.bfloat16):
            tokens = self.base(ids, ids != 0).last_hidden_state
        return functional.normalize((tokens.float() * (ids != 0)[..., None]).sum(1))

    def loss(self, batch: Sequence[tuple[list[int], str]]) -> torch.Tensor:
        meanings = self.meanings([pieces for pieces, _ in batch])
        logits = SHARPNESS * meanings @ functional.normalize(self.centres).T
        wanted = torch.tensor([self.places[label] for _, label in batch])
        return functional.cross_entropy(logits, wanted, label_smoothing=_DOUBT)

    def batches(
        self, lessons: Sequence[Lesson], chance: random.Random
    ) -> list[list[tuple[list[int], str]]]:
        """Each of about one length, so that little is spent on padding."""
        pieces = self.pieces([f"{each.said} ; {each.hints}" for each in lessons])
        rows = [*zip(pieces, (each.label for each in lessons), strict=True)]
        rows.sort(key=lambda row: len(row[0]) + 3 * chance.random())
        batches = [rows[at : at + _BATCH] for at in range(0, len(rows), _BATCH)]
        return chance.sample(batches, len(batches))


def train(network: Network, lessons: Lessons, epochs: int, chance: random.Random) -> None:
    trained = [each for each in network.parameters() if each.requires_grad]
    steps = math.ceil(len(lessons.varied()) / _BATCH)

    def losses() -> Iterator[torch.Tensor]:
        return map(network.loss, network.batches(lessons.varied(), chance))

    fit([(trained, _RATE)], losses, epochs, steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--output", type=Path, default=ADAPTER)
    options = parser.parse_args()
    torch.manual_seed(_SEED)
    chance, entries, examples = random.Random(_SEED), load_entries(), fingerprint()
    labels = [*(entry.id for entry in entries), *NO_ANSWER]
    network = Network(labels, [*(" ".join(entry.asks[:8]) for entry in entries), *NO_ANSWER])
    train(network, Lessons(entries, load_foods(), chance), options.epochs, chance)
    weights = {name: each for name, each in network.base.named_parameters() if each.requires_grad}
    weights["centres"] = functional.normalize(network.centres)
    halved = {name: each.detach().half().contiguous() for name, each in weights.items()}
    options.output.write_bytes(save(halved, {"examples": examples, "labels": " ".join(labels)}))


if __name__ == "__main__":
    main()
