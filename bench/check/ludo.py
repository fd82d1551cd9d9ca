"""A right solution to Modified Ludo, for bugs.toml to spoil."""

from collections import deque


def modifiedLudo(connections: list[list[int]], n: int) -> int:
    ends: dict[int, list[int]] = {}
    for start, end in connections:
        ends.setdefault(start, []).append(end)
    rolls = [n] * (n + 1)
    rolls[1] = 0
    queue = deque([1])
    while queue:
        square = queue.popleft()
        here = rolls[square]
        for end in ends.get(square, ()):
            if here < rolls[end]:
                rolls[end] = here
                queue.appendleft(end)
        for landing in range(square + 1, min(square + 6, n) + 1):
            if here + 1 < rolls[landing]:
                rolls[landing] = here + 1
                queue.append(landing)
    return rolls[n]
