use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let (n, goal) = (board.len(), board.len().pow(2));
        print!("side {n}");
        let mut rolls = vec![-1; goal + 1];
        rolls[1] = 0;
        let mut queue = VecDeque::from([1]);
        while let Some(square) = queue.pop_front() {
            for landing in square + 1..=goal.min(square + 6) {
                let (row, column) = ((landing - 1) / n, (landing - 1) % n);
                let end = board[n - 1 - row][if row % 2 == 1 { n - 1 - column } else { column }];
                let rest = if end == -1 { landing } else { end as usize };
                if rolls[rest] < 0 {
                    rolls[rest] = rolls[square] + 1;
                    queue.push_back(rest);
                }
            }
        }
        rolls[goal]
    }
}
