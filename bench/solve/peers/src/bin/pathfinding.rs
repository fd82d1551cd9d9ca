//! Runs pathfinding's Dijkstra with the moves made on demand.

use pathfinding::directed::dijkstra::dijkstra;

fn main() -> std::io::Result<()> {
    ladders_peers::for_each_board(|size, connections| {
        let mut ends = vec![Vec::new(); size as usize + 1];
        for &(from, to) in connections {
            ends[from as usize].push(to);
        }
        let moves = |&from: &u32| {
            let rolls = (from + 1..=size.min(from + 6)).map(|to| (to, 1));
            rolls.chain(ends[from as usize].iter().map(|&to| (to, 0)))
        };
        dijkstra(&1, moves, |&square| square == size).expect("rolls alone reach the goal").1
    })
}
