//! Calls a Rust solution's function for `ladders check`. This file is not part of the crate: it is
//! compiled beside the solution, which gains a last line that hands its function to one below.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

#[rustfmt::skip]
mod submitted;

// For a file from a repository of solutions, which says `use super::Solution`.
use supplied::Solution;

/// What the judge declares unasked.
mod supplied {
    pub struct Solution;
}

/// A type that a solution may want its argument in.
trait Argument {
    fn from(size: i64, rows: &[&[i64]]) -> Self;
}

/// A type that it may want a row of the matrix, or one connection, in.
trait Row {
    fn from(cells: &[i64]) -> Self;
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn from(size: i64, _: &[&[i64]]) -> Self {
                size as Self
            }
        }

        impl Row for Vec<$integer> {
            fn from(cells: &[i64]) -> Self {
                cells.iter().map(|&cell| cell as $integer).collect()
            }
        }

        impl Row for [$integer; 2] {
            fn from(cells: &[i64]) -> Self {
                [cells[0] as $integer, cells[1] as $integer]
            }
        }

        impl Row for ($integer, $integer) {
            fn from(cells: &[i64]) -> Self {
                (cells[0] as $integer, cells[1] as $integer)
            }
        }
    )*};
}

integers!(i32, i64, u32, u64, usize);

impl<R: Row> Argument for Vec<R> {
    fn from(_: i64, rows: &[&[i64]]) -> Self {
        rows.iter().map(|cells| R::from(cells)).collect()
    }
}

// A borrowed argument is leaked. A process sees one large board or a thousand small ones.
macro_rules! borrowed {
    ($($borrow:ty),*) => {$(
        impl<R: Row + 'static> Argument for $borrow {
            fn from(size: i64, rows: &[&[i64]]) -> Self {
                let owned: &'static mut Vec<R> = Box::leak(Box::new(Argument::from(size, rows)));
                owned
            }
        }
    )*};
}

borrowed!(&Vec<R>, &mut Vec<R>, &[R], &mut [R]);

fn reply(words: impl Display) {
    println!("\x01ladders:{words}");
    io::stdout().flush().unwrap();
}

fn serve(mut call: impl FnMut(i64, &[&[i64]])) {
    reply("ready");
    for line in io::stdin().lock().lines() {
        let numbers: Vec<i64> =
            line.unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
        call(numbers[0], &numbers[3..].chunks(numbers[2] as usize).collect::<Vec<_>>());
    }
}

fn leetcode<A: Argument, T: Display>(function: impl Fn(A) -> T) {
    serve(|size, rows| {
        let board = A::from(size, rows);
        reply("called");
        reply(function(board));
    });
}

fn ludo<A: Argument, B: Argument, T: Display>(function: impl Fn(A, B) -> T) {
    serve(|size, rows| {
        let (first, second) = (A::from(size, rows), B::from(size, rows));
        reply("called");
        reply(function(first, second));
    });
}

fn main() {
    submitted::ladders_serve();
}
