"""Schedules paired samples and estimates their ratios. Sites are numbered, and the base is 0."""

import itertools
import math
import random
import statistics
from collections.abc import Iterator

Batch = dict[int, float]  # Samples taken one straight after another, by site. Each batch has the base.
Tables = Iterator[tuple[str, list[Batch]]]  # Each with its title.

FEWEST_PAIRS = 6  # With fewer, even all on one side of 1 is not significant at 95%.


def batches(sites: int, rounds: int, others: int) -> Iterator[list[int]]:
    """Yield the running order of each batch: the base, and at most `others` more.

    A round has every other site once. The base takes each place by turns, and the rest are shuffled so
    that none always follows the same one.
    """
    chooser = random.Random(0)
    for number in range(rounds):
        shuffled = chooser.sample(range(1, sites), sites - 1)
        for start in range(0, len(shuffled), others):
            order = shuffled[start : start + others]
            order.insert(number % (len(order) + 1), 0)
            yield order


def ratio(ratios: list[float]) -> str:
    """Return the Hodges-Lehmann estimate with Wilcoxon's 95% interval, which a stray sample hardly moves."""
    pairs = itertools.combinations_with_replacement(ratios, 2)
    means = sorted(math.sqrt(first * second) for first, second in pairs)
    estimate, count = f"{statistics.median(means):.3f}", len(ratios)
    if count < FEWEST_PAIRS:
        return f"{estimate} (too few rounds for an interval)"
    deviation = math.sqrt(count * (count + 1) * (2 * count + 1) / 24)
    outside = max(0, math.floor(len(means) / 2 - 1.96 * deviation - 0.5))
    return f"{estimate} ({means[outside]:.3f} to {means[-1 - outside]:.3f})"


def middle_and_tail(samples: list[float]) -> tuple[float, float]:
    """Return the median and the 95th percentile."""
    tail = statistics.quantiles(samples, n=20, method="inclusive")[-1] if len(samples) > 1 else samples[0]
    return statistics.median(samples), tail


def table(title: str, names: list[str], results: list[Batch]) -> str:
    """Return each site's figures, and their ratios to the base's in the same batches, as Markdown."""
    lines = [
        f"| {title} | samples | median | 95th percentile | paired ratio (95% interval) |",
        "|---" * 5 + "|",
    ]
    for site, name in enumerate(names):
        own = [batch for batch in results if site in batch]
        ours, base = (middle_and_tail([batch[each] for batch in own]) for each in (site, 0))
        figures = [f"{a:.1f}" + (f" ({a / b:.2f})" if site else "") for a, b in zip(ours, base, strict=True)]
        against = ratio([batch[site] / batch[0] for batch in own]) if site else "base"
        lines.append(f"| {name} | {len(own)} | {' | '.join(figures)} | {against} |")
    return "\n".join(lines)
