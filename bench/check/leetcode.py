"""A right solution to LeetCode 909, for bugs.toml to spoil."""

from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)
        goal = n * n

        def cell(square: int) -> int:
            row, column = divmod(square - 1, n)
            if row % 2 == 1:
                column = n - 1 - column
            return board[n - 1 - row][column]

        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, rolls = queue.popleft()
            if square == goal:
                return rolls
            for landing in range(square + 1, min(square + 6, goal) + 1):
                end = cell(landing)
                rest = landing if end == -1 else end
                if rest not in seen:
                    seen.add(rest)
                    queue.append((rest, rolls + 1))
        return -1
