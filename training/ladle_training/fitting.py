"""The training loop of both adapters: AdamW, in one cycle."""

import time
from collections.abc import Callable, Iterable, Sequence

import torch


def fit(
    groups: Sequence[tuple[list[torch.Tensor], float]],
    losses: Callable[[], Iterable[torch.Tensor]],
    epochs: int,
    steps: int,
) -> None:
    """A group is weights and their rate. `losses` lazily gives one epoch's, at most `steps`."""
    trained = [each for weights, _ in groups for each in weights]
    optimiser = torch.optim.AdamW([{"params": weights} for weights, _ in groups], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        [rate for _, rate in groups],
        total_steps=epochs * steps,
        pct_start=0.05,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    started = time.monotonic()
    for epoch in range(1, epochs + 1):
        seen = []
        for loss in losses():
            loss.backward()
            torch.nn.utils.clip_grad_norm_(trained, 2.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            seen.append(loss.item())
        spent = time.monotonic() - started
        print(f"Epoch {epoch}: loss {sum(seen) / len(seen):.3f}, {spent:.0f} s", flush=True)
