"""Trains the reader's adapter on the labelled examples."""

import argparse
import math
import random
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from transformers import AutoTokenizer

from ladle.food_files import load_foods
from ladle_agent.reading.labels import ADAPTER
from ladle_training.batches import as_row, batches
from ladle_training.examples import Example, fingerprint, is_held_out, read_examples
from ladle_training.fitting import fit
from ladle_training.network import BASE, Network
from ladle_training.variation import Variation

_BATCH, _SEED = 24, 1
_ADAPTER_RATE, _HEAD_RATE = 1.5e-3, 6e-3
# A touch-up goes gently, and sees each new line this often among the rest.
_TOUCH_UP_PACE, _REPEATS = 0.15, 6


def train(network: Network, examples: Sequence[Example], epochs: int, pace: float = 1) -> None:
    chance, foods = random.Random(_SEED), load_foods()
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    word_pieces = cache(lambda word: tokenizer.encode(str(word), add_special_tokens=False))
    variation = Variation(examples, foods, chance)
    adapter = [each for each in network.base.parameters() if each.requires_grad]
    heads = [*network.heads.parameters(), network.distance]

    def losses() -> Iterator[torch.Tensor]:
        rows = [as_row(variation.of(example), foods, word_pieces) for example in examples]
        return map(network.loss, batches([row for row in rows if row.firsts], _BATCH, chance))

    groups = [(adapter, pace * _ADAPTER_RATE), (heads, pace * _HEAD_RATE)]
    fit(groups, losses, epochs, math.ceil(len(examples) / _BATCH))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=7)
    parser.add_argument("--output", type=Path, default=ADAPTER)
    parser.add_argument("--hold-out", action="store_true", help="leave a tenth out, to measure on")
    parser.add_argument(
        "--touch-up",
        type=Path,
        metavar="FOLDER",
        help="go on from the shipped adapter for one epoch, stressing the new lines in FOLDER",
    )
    options = parser.parse_args()
    examples = [each for each in read_examples() if not (options.hold_out and is_held_out(each))]
    torch.manual_seed(_SEED)
    network = Network().train()
    if options.touch_up:
        new = list(read_examples(options.touch_up))
        if not {*new} <= {*examples}:
            parser.error("add the new lines to training/examples too")
        shipped = load_file(ADAPTER)
        for name, weights in network.trained():
            weights.data.copy_(shipped[name])
        train(network, [*examples, *new * (_REPEATS - 1)], 1, _TOUCH_UP_PACE)
    else:
        train(network, examples, options.epochs)
    weights = {name: each.detach().half().contiguous() for name, each in network.trained()}
    options.output.write_bytes(save(weights, metadata={"examples": fingerprint(examples)}))


if __name__ == "__main__":
    main()
