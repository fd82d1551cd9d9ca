"""A right program for HackerRank's The Quickest Way Up, for bugs.toml to spoil."""

jumps: dict[int, int] = {}
for _ in range(int(input())):
    jumps.clear()
    for _ in range(2):
        for _ in range(int(input())):
            start, end = map(int, input().split())
            jumps[start] = end
    rolls = {1: 0}
    queue = [1]
    for square in queue:
        for landing in range(square + 1, min(square + 6, 100) + 1):
            rest = jumps.get(landing, landing)
            if rest not in rolls:
                rolls[rest] = rolls[square] + 1
                queue.append(rest)
    print(rolls.get(100, -1))
