//! Calls a Rust solution's function. The replies are described in `worker.rs`.
//!
//! This file is not part of the crate: it is compiled beside the solution.

use std::fmt::Display;
use std::io::{self, BufRead};
use std::iter::Peekable;
use std::str::Bytes;
use std::time::Instant;

// With a path of its own, its modules are looked for beside it.
#[rustfmt::skip]
#[path = "submitted.rs"]
mod submitted;

// For a file from a repository of solutions, which says `use super::Solution`.
use supplied::Solution;

/// What a judge declares unasked.
mod supplied {
    pub struct Solution;
}

#[derive(Default)]
struct Value {
    number: i64,
    items: Vec<Value>,
}

impl Value {
    fn read(bytes: &mut Peekable<Bytes>) -> Self {
        let mut value = Self::default();
        if bytes.next_if_eq(&b'[').is_some() {
            while bytes.next_if_eq(&b']').is_none() {
                bytes.next_if_eq(&b',');
                value.items.push(Self::read(bytes));
            }
        } else {
            let sign = bytes.next_if_eq(&b'-').map_or(1, |_| -1);
            while let Some(digit) = bytes.next_if(u8::is_ascii_digit) {
                value.number = 10 * value.number + sign * i64::from(digit - b'0');
            }
        }
        value
    }
}

/// A type that a solution may want an argument in.
trait Argument {
    const DEPTH: u8;
    fn of(value: &Value) -> Self;
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            const DEPTH: u8 = 0;
            fn of(value: &Value) -> Self {
                value.number as Self
            }
        }
    )*};
}

integers!(i32, i64, isize, u32, u64, usize);

impl<A: Argument> Argument for Vec<A> {
    const DEPTH: u8 = A::DEPTH + 1;
    fn of(value: &Value) -> Self {
        value.items.iter().map(A::of).collect()
    }
}

impl<A: Argument> Argument for [A; 2] {
    const DEPTH: u8 = A::DEPTH + 1;
    fn of(value: &Value) -> Self {
        [A::of(&value.items[0]), A::of(&value.items[1])]
    }
}

impl<A: Argument> Argument for (A, A) {
    const DEPTH: u8 = A::DEPTH + 1;
    fn of(value: &Value) -> Self {
        <[A; 2]>::of(value).into()
    }
}

// A borrowed argument is leaked. A process sees one large board or some hundreds of small ones.
macro_rules! borrowed {
    ($($borrow:ty),*) => {$(
        impl<A: Argument + 'static> Argument for $borrow {
            const DEPTH: u8 = A::DEPTH + 1;
            fn of(value: &Value) -> Self {
                let owned: &'static mut Vec<A> = Box::leak(Box::new(Argument::of(value)));
                owned
            }
        }
    )*};
}

borrowed!(&Vec<A>, &mut Vec<A>, &[A], &mut [A]);

trait Function<Parameters> {
    const DEPTHS: &'static [u8];
    /// Makes the arguments, and returns what calls the function with them.
    fn prepare(&self, values: &[&Value]) -> impl FnOnce() -> String;
}

macro_rules! function {
    ($($kind:ident $at:tt),*) => {
        impl<$($kind: Argument,)* T: Display, F: Fn($($kind),*) -> T> Function<($($kind,)*)> for F {
            const DEPTHS: &'static [u8] = &[$($kind::DEPTH),*];
            fn prepare(&self, values: &[&Value]) -> impl FnOnce() -> String {
                let arguments = ($($kind::of(values[$at]),)*);
                move || self($(arguments.$at),*).to_string()
            }
        }
    };
}

function!(A 0);
function!(A 0, B 1);
function!(A 0, B 1, C 2);

/// Each parameter takes the next argument of its depth. Only numbers may be left over.
fn serve<Parameters, F: Function<Parameters>>(function: F, depths: &str) {
    let mut unused: Vec<Option<u8>> = depths.bytes().map(|depth| Some(depth - b'0')).collect();
    let take =
        |&depth: &u8| unused.iter_mut().position(|it| it.take_if(|it| *it == depth).is_some());
    let taken: Option<Vec<usize>> = F::DEPTHS.iter().map(take).collect();
    let has_every_list = unused.iter().flatten().all(|&depth| depth == 0);
    let (Some(taken), true) = (taken, has_every_list) else {
        return println!("\x01ladders:missing");
    };
    println!("\x01ladders:ready");
    for line in io::stdin().lock().lines() {
        let values = Value::read(&mut line.unwrap().bytes().peekable()).items;
        let values: Vec<&Value> = taken.iter().map(|&at| &values[at]).collect();
        let call = function.prepare(&values);
        println!("\x01ladders:called");
        let began = Instant::now();
        let answer = call();
        println!("\x01ladders:answer {} 0 {answer}", began.elapsed().as_secs_f64());
    }
}

fn main() {
    submitted::ladders_serve();
}
