"""The frozen encoder, its low-rank adapter and the heads."""

from collections.abc import Iterator

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModel

from ladle_agent.reading.inputs import DISTANCES
from ladle_agent.reading.labels import Act, Role
from ladle_training.batches import IGNORED, Batch

BASE = "sentence-transformers/all-MiniLM-L6-v2"
_WIDTH, _RANK, _LINK_WIDTH = 384, 48, 64
_DOUBT = 0.02


class LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(frozen.in_features, rank) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(rank, frozen.out_features))

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        return self.frozen(values) + values @ self.down @ self.up


def adaptable_base(rank: int, precision: torch.dtype = torch.float32) -> nn.Module:
    """Frozen, but for a low-rank change to each linear layer."""
    base = AutoModel.from_pretrained(
        BASE, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
    ).requires_grad_(False)
    for name, layer in list(base.named_modules()):
        if isinstance(layer, nn.Linear):
            base.set_submodule(name, LowRank(layer.to(precision), rank))
    return base


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.base = adaptable_base(_RANK)
        # A message has no second sentence, so that embedding is free to mark foods.
        self.base.embeddings.token_type_embeddings.requires_grad_(True)
        widths = {"act": len(Act), "act_start": 1, "role": len(Role) + 1, "role_start": 1}
        widths |= {"owned": _LINK_WIDTH, "owner": _LINK_WIDTH}
        self.heads = nn.ModuleDict({name: nn.Linear(_WIDTH, n) for name, n in widths.items()})
        self.distance = nn.Parameter(torch.zeros(2 * DISTANCES + 1))

    def forward(self, batch: Batch) -> dict[str, torch.Tensor]:
        """Each head's logits for each token, and those of the batch's links."""
        ids = batch.padded("ids", 0)
        pieces = self.base(ids, ids != 0, batch.padded("kinds", 0)).last_hidden_state
        tokens = pieces[torch.arange(len(ids))[:, None], batch.padded("firsts", 0)]
        logits = {name: head(tokens) for name, head in self.heads.items()}
        row, owned, owner, step, _ = batch.links
        likeness = (logits["owned"][row, owned] * logits["owner"][row, owner]).mean(-1)
        return logits | {"link": likeness + self.distance[step]}

    def loss(self, batch: Batch) -> torch.Tensor:
        logits, acts = self(batch), batch.padded("acts")
        by_token = functional.cross_entropy(
            logits["act"].transpose(1, 2), acts, reduction="none", label_smoothing=_DOUBT
        )
        # A short message counts for as much as a long one.
        share = (acts != IGNORED) / (acts != IGNORED).sum(1, keepdim=True)
        # An act is read off its whole stretch, so each token also answers for that stretch's mean.
        together = (acts[:, :, None] == acts[:, None, :]).float()
        pooled = together @ logits["act"] / together.sum(-1, keepdim=True)
        by_stretch = functional.cross_entropy(
            pooled.transpose(1, 2), acts, reduction="none", label_smoothing=_DOUBT
        )
        loss = ((by_token + by_stretch) / 2 * share).sum(1).mean()
        loss += 2 * functional.cross_entropy(
            logits["role"].transpose(1, 2), batch.padded("roles"), label_smoothing=_DOUBT
        )
        for head in ("act_start", "role_start"):
            wanted = batch.padded(f"{head}s")
            loss += _yes_or_no(logits[head][..., 0][wanted != IGNORED], wanted[wanted != IGNORED])
        return loss + _yes_or_no(logits["link"], batch.links[-1])

    def trained(self) -> Iterator[tuple[str, torch.Tensor]]:
        named = self.named_parameters()
        return ((name.removeprefix("base."), each) for name, each in named if each.requires_grad)


def _yes_or_no(logits: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
    total = functional.binary_cross_entropy_with_logits(logits, wanted.float(), reduction="sum")
    # A batch with a link or two must not be ruled by them.
    return total / max(len(wanted), 32)
