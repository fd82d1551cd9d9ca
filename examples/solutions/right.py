"""LeetCode 909 by breadth-first search over the squares that the token can rest on."""

from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        cells = [-1]
        for height, row in enumerate(reversed(board)):
            cells += row if height % 2 == 0 else row[::-1]
        goal = len(cells) - 1
        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for landing in range(square + 1, min(square + 6, goal) + 1):
                rest = landing if cells[landing] == -1 else cells[landing]
                if rest not in rolls:
                    rolls[rest] = rolls[square] + 1
                    queue.append(rest)
        return rolls.get(goal, -1)
