//! The input handling that both peers share, as a Rust contestant would write it.

use std::io::{self, Read};

/// Prints what `solve` makes of each board: its size and its connections.
pub fn for_each_board(solve: impl Fn(u32, &[(u32, u32)]) -> u32) -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut numbers = text.split_ascii_whitespace().map(str::parse::<u32>);
    let mut next = || numbers.next().expect("another number").expect("a number");
    for _ in 0..next() {
        let size = next();
        let connections: Vec<(u32, u32)> = (0..next()).map(|_| (next(), next())).collect();
        println!("{}", solve(size, &connections));
    }
    Ok(())
}
