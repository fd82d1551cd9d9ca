//! Builds the whole graph and runs petgraph's Dijkstra to the goal.

use petgraph::algo::dijkstra;
use petgraph::graph::{DiGraph, NodeIndex};

fn main() -> std::io::Result<()> {
    ladders_peers::for_each_board(|size, connections| {
        let rolls =
            (1..size).flat_map(|from| (from + 1..=size.min(from + 6)).map(move |to| (from, to, 1)));
        let free = connections.iter().map(|&(from, to)| (from, to, 0));
        let graph = DiGraph::<(), u32>::from_edges(rolls.chain(free));
        let goal = NodeIndex::from(size);
        dijkstra(&graph, NodeIndex::from(1), Some(goal), |edge| *edge.weight())[&goal]
    })
}
