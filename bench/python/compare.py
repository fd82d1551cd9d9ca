"""Times the Python package beside SciPy and NumPy in one run. See docs/python.md.

Each side starts from the same array of jumps and ends with the answer, and the answers must agree.
"""

import json
import platform
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import orjson
import scipy
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

import ladders

Jumps = NDArray[np.int64]

JUMPS = 1_000_000
FACES = 6
RUNS = 7
SIDES = range(2, 101)


def ladders_rolls(size: int, jumps: Jumps, is_optional: bool) -> int | None:
    if is_optional:
        return ladders.Board(size, jumps, start=1, jump_rule="optional", chain=True).fewest_rolls()
    return ladders.Board(size, jumps, start=1).fewest_rolls()


def scipy_forced(size: int, jumps: Jumps) -> int | None:
    """Breadth-first search, on a matrix that is laid out directly and so needs no sorting."""
    rest = np.minimum(np.arange(size + FACES + 1, dtype=np.int32), size)
    rest[jumps[:, 0]] = jumps[:, 1]
    ends = sliding_window_view(rest[1:], FACES).ravel()
    rows = np.arange(0, len(ends) + 1, FACES, dtype=np.int32)
    graph = csr_array((np.ones(len(ends)), ends, rows), shape=(size + 1, size + 1))
    _, before = csgraph.breadth_first_order(graph, 1)
    square, rolls = size, 0
    while square > 1:
        square, rolls = before.item(square), rolls + 1
    return rolls if square == 1 else None


def scipy_optional(size: int, jumps: Jumps) -> int | None:
    """Dijkstra's method, where a roll costs 1 and a jump 0. Each row has its rolls first."""
    shape = (size + 1, size + 1)
    free = csr_array((np.zeros(len(jumps)), (jumps[:, 0], jumps[:, 1])), shape=shape)
    squares = np.arange(size + 1, dtype=np.int32)
    rows = (free.indptr + FACES * np.arange(size + 2)).astype(np.int32)
    is_roll = np.ones(rows[-1], dtype=bool)
    is_roll[np.arange(free.nnz) + FACES * (np.repeat(squares, np.diff(free.indptr)) + 1)] = False
    ends = np.empty(rows[-1], dtype=np.int32)
    ends[is_roll] = np.minimum(
        squares[:, None] + np.arange(1, FACES + 1, dtype=np.int32), size
    ).flat
    ends[~is_roll] = free.indices
    graph = csr_array((is_roll.astype(float), ends, rows), shape=shape)
    rolls = csgraph.dijkstra(graph, indices=[1])[0, size]
    return int(rolls) if np.isfinite(rolls) else None


def boards() -> Iterator[tuple[str, int, Jumps, bool]]:
    """Jumps in no order. Far ones give a short route, and near ones a long one or none."""
    random = np.random.default_rng(1)
    for is_optional, size in [(True, 1_000_000), (False, 2_000_000), (False, 10_000_000)]:
        inner = np.arange(2, size)
        starts = random.choice(inner, JUMPS, replace=is_optional)
        near = np.clip(starts + random.integers(-20, 21, JUMPS), 2, size - 1)
        for reach, ends in [("anywhere", random.choice(inner, JUMPS)), ("within 20", near)]:
            rule = "optional, chained" if is_optional else "forced"
            yield f"{rule} | {size:,} | {reach}", size, np.column_stack([starts, ends]), is_optional


def ladders_sweep() -> list[float | None]:
    classic = ladders.read("@classic")
    return [classic.replace(die=f"d{sides}").odds().mean_rolls for sides in SIDES]


def numpy_sweep(jumps: Jumps, is_vectorised: bool) -> list[float]:
    rest = np.arange(101)
    rest[jumps[:, 0]] = jumps[:, 1]
    means, squares, rest_list = [], np.arange(100)[:, None], rest.tolist()
    for sides in SIDES:
        if is_vectorised:
            landings = squares + np.arange(1, sides + 1)
            ends = np.where(landings > 100, squares, rest[np.minimum(landings, 100)])
            counts = np.bincount((101 * squares + ends).ravel(), minlength=100 * 101)
            chances = counts.reshape(100, 101) / sides
        else:
            chances = np.zeros((100, 101))
            for square in range(100):
                for landing in range(square + 1, square + sides + 1):
                    chances[square, square if landing > 100 else rest_list[landing]] += 1 / sides
        means.append(float(np.linalg.solve(np.eye(100) - chances[:, :100], np.ones(100))[0]))
    return means


def matrix_text() -> bytes:
    """LeetCode's matrix, with 4 million squares and a million jumps."""
    random, cells = np.random.default_rng(1), np.full(2000 * 2000, -1)
    cells[random.choice(np.arange(2000, len(cells) - 2000), JUMPS, replace=False)] = (
        random.integers(2, len(cells), JUMPS)
    )
    return json.dumps(cells.reshape(2000, 2000).tolist(), separators=(",", ":")).encode()


CALLS: dict[str, Callable[[ladders.Board], object]] = {
    "read(to_text())": lambda board: ladders.read(board.to_text()),
    "solve()": lambda board: board.solve(),
    "odds().mean_rolls": lambda board: board.odds().mean_rolls,
    "odds().distribution()": lambda board: board.odds().distribution(),
    "odds(4).seat_wins": lambda board: board.odds(4).seat_wins,
    "square_arrays()": lambda board: board.square_arrays(),
    "transition_matrix(sparse=True)": lambda board: board.transition_matrix(sparse=True),
    "draw().svg()": lambda board: board.draw().svg(),
    "draw().pdf()": lambda board: board.draw().pdf(),
    "draw().png()": lambda board: board.draw().png(),
}


def playable(size: int) -> ladders.Board:
    """A short jump on every tenth square."""
    return ladders.Board(
        size, {at: at + (3 if at % 20 < 10 else -7) for at in range(12, size - 9, 10)}
    )


def agreeing_race(name: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    answers = [np.array(side(), dtype=float) for side in (ours, theirs)]
    np.testing.assert_allclose(answers[0], answers[1], rtol=1e-9, err_msg=name)
    race(name, ours, theirs)


def race(name: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
    """Prints a row with the median times of runs that take turns."""
    times: list[list[float]] = [[], []]
    for _ in range(RUNS):
        for side, seconds in zip((ours, theirs), times, strict=True):
            began = time.perf_counter()
            side()
            seconds.append(time.perf_counter() - began)
    our_ms, their_ms = (1000 * statistics.median(seconds) for seconds in times)
    cells = [name, f"{our_ms:.3g} ms", f"{their_ms:.3g} ms", f"{their_ms / our_ms:.1f}×"]
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    print(f"Python {platform.python_version()}, NumPy {np.__version__}, SciPy {scipy.__version__}")
    print("\n| jumps | squares | ends | Ladders | SciPy | ratio |\n|---|---|---|---|---|---|")
    for name, size, jumps, is_optional in boards():
        theirs = scipy_optional if is_optional else scipy_forced
        agreeing_race(
            name, partial(ladders_rolls, size, jumps, is_optional), partial(theirs, size, jumps)
        )
    print("\n| NumPy fills its matrix | Ladders | NumPy | ratio |\n|---|---|---|---|")
    classic = ladders.read("@classic").jump_array()
    agreeing_race("in two loops", ladders_sweep, partial(numpy_sweep, classic, False))
    agreeing_race("with `bincount`", ladders_sweep, partial(numpy_sweep, classic, True))
    print("\n| text | Ladders reads and solves | orjson parses | ratio |\n|---|---|---|---|")
    text = matrix_text()
    race("LeetCode's matrix", lambda: ladders.read(text).fewest_rolls(), lambda: orjson.loads(text))
    print("\n| call | 100 squares | 1,000 squares | ratio |\n|---|---|---|---|")
    for name, call in CALLS.items():
        race(f"`{name}`", partial(call, playable(100)), partial(call, playable(1000)))


if __name__ == "__main__":
    main()
