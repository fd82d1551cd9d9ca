//! The one table of words: what a name, a heading or a sentence says about the numbers beside it.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::game::Kind;
use crate::text::tokens::Vocabulary;
pub(super) use crate::text::tokens::Words;

/// Gives each meaning a constant, and the same name in patterns.
macro_rules! meanings {
    ($($name:ident = $bits:expr,)*) => {
        $(pub(super) const $name: u64 = $bits;)*
        pub(super) const VOCABULARY: Vocabulary =
            Vocabulary { meaning: Words::of, names: &[$((stringify!($name), $name)),*] };
    };
}

meanings! {
    LADDER = 1, SNAKE = 1 << 1, JUMP = 1 << 2, ANY_JUMP = LADDER | SNAKE | JUMP,
    // Names jumps in a game, and anything at all elsewhere.
    LINK = 1 << 3,
    START = 1 << 4, END = 1 << 5, TOP = 1 << 6, BOTTOM = 1 << 7, ANY_END = 0xf << 4,
    // A part that suggests the kind where nothing names it; the usual names for the ends.
    OF_SNAKE = 1 << 8, OF_LADDER = 1 << 9, USUAL = 1 << 10,
    SQUARE = 1 << 11, SQUARES = 1 << 12, BOARD = 1 << 13, SIZE = 1 << 14, SIDE = 1 << 15,
    LAST = 1 << 16, COUNT = 1 << 17, DISTANCE = 1 << 18, BACK = 1 << 19, PLAYER = 1 << 20,
    // Where a token is; where it may go or has been; a number for a turn or a player.
    POSITION = 1 << 21, TENTATIVE = 1 << 22, TURN = 1 << 23,
    ROLL = 1 << 24, RANDOM = 1 << 25, WIN = 1 << 26, EXACT = 1 << 27, BOUNCE = 1 << 28,
    // A token that has set out; the story of a game; the game in which a snake eats and grows.
    ENTERED = 1 << 29, PAST = 1 << 30, ARCADE = 1 << 31,
    // Numbers that are not squares.
    MEASURE = 1 << 32, AXIS = 1 << 33, OTHER = MEASURE | AXIS, UNKNOWN = 1 << 34,
    // A program that works out odds; a unit test; a row of totals; past the end; at present.
    CHANCE = 1 << 35, TEST = 1 << 36, TOTAL = 1 << 37, BEYOND = 1 << 38, CURRENT = 1 << 39,
}

/// A plural in -s is found by its singular.
const TABLE: &[(u64, &str)] = &[
    (LADDER, "ladder lader lad stair leiter leitern escalera escada échelle echelle scala tangga"),
    (LADDER, "stige merdiven drabina лестница лестницы 사다리 梯子"),
    (SNAKE, "snake chute slide schlange schlangen serpiente serpent serpente serpenti cobra ular"),
    (SNAKE, "slang slange slangen yilan змея змеи 뱀 蛇"),
    (JUMP, "jump jumper hop portal teleport warp snl"),
    (LINK, "link move transition connection shortcut special obstacle scale"),
    (START | USUAL, "from start"),
    (BEYOND | UNKNOWN, "overshoot overshooting exceed exceeded beyond past"),
    (END | USUAL, "to end"),
    (START, "source src begin origin starting initial entry von desde inicio origen dari awal"),
    (END, "destination dest dst ending exit nach hasta fin destino ke akhir"),
    (END | LAST, "target finish"),
    (TOP, "top upper high atas"),
    (BOTTOM, "bottom lower low bot bawah"),
    (TOP | OF_SNAKE, "head mouth kepala cabeza"),
    (BOTTOM | OF_SNAKE, "tail ekor cola"),
    (BOTTOM | OF_LADDER, "foot feet base"),
    (OF_SNAKE | UNKNOWN, "s"),
    (OF_LADDER | UNKNOWN, "l"),
    (SQUARE, "square cell tile space field box spot casilla"),
    (SQUARE | POSITION, "position pos posi place location loc posicion posisi"),
    (SQUARES, "squares cells tiles spaces fields boxes casillas"),
    (BOARD, "board bord grid track game tablero"),
    (SIZE, "size n"),
    (SIDE, "row col column side face dimension dim"),
    (LAST, "goal max last final limit"),
    (LAST | WIN, "win winner winning won"),
    (WIN | UNKNOWN, "congratulations congrats victory"),
    (EXACT | UNKNOWN, "exact exactly need stay cannot"),
    (BOUNCE, "bounce bounced bouncing bounceback"),
    (ENTERED | UNKNOWN, "entered unlock unlocked locked"),
    (TENTATIVE, "new next temp tmp old prev previous"),
    (TURN | UNKNOWN, "turn index idx id active round"),
    (COUNT, "no num number count"),
    (COUNT | TOTAL, "total sum average"),
    (DISTANCE, "forward ahead advance distance offset delta step length len increase bonus"),
    (DISTANCE | BACK, "back backward decrease penalty"),
    (PLAYER, "player people kid children token pawn"),
    (ROLL, "die dice roll spin spinner throw dado dadu"),
    (PAST, "rolled moved went took got climbed"),
    (ARCADE | UNKNOWN, "food apple fruit"),
    (CHANCE | UNKNOWN, "probability probabilities prob markov"),
    (MEASURE | TEST, "assert expect testing"),
    (CURRENT | UNKNOWN, "current curr cur"),
    (AXIS, "x y"),
    (MEASURE, "coord coordinate pixel px color colour rgb rgba img image draw rect bounds axis"),
    (MEASURE, "width height screen window canvas font radius margin padding sprite sound angle"),
    (MEASURE, "surface icon rotate translate fill speed delay time duration opacity label button"),
    (MEASURE, "range min age year minute version page copyright slice substring"),
    (MEASURE | RANDOM, "random rand randi randint randrange rnd intn sample uniform"),
    (0, "a an the and or of on at is are as for goes go leads up down climb it where my"),
    (0, "int let var const val self this static private public list array map put add"),
];

static MEANINGS: LazyLock<HashMap<&str, u64>> = LazyLock::new(|| {
    TABLE.iter().flat_map(|&(bits, words)| words.split(' ').map(move |it| (it, bits))).collect()
});

impl Words {
    /// What the words of `text` mean, in `camelCase`, `snake_case` or `runtogether`.
    pub(super) fn of(text: &str) -> Self {
        match text.trim_matches(|c: char| !c.is_alphanumeric()) {
            "L" => return Self(LADDER),
            "S" | "C" => return Self(SNAKE),
            "nextInt" | "gen_range" => return Self(MEASURE | RANDOM),
            _ => {}
        }
        let (mut words, mut word, mut after_small) = (0, String::new(), false);
        for character in text.chars().chain([' ']) {
            let is_letter = character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER;
            if !word.is_empty() && (!is_letter || after_small && character.is_uppercase()) {
                words |= meaning(&std::mem::take(&mut word));
            }
            if is_letter {
                word.extend(character.to_lowercase());
            }
            after_small = character.is_lowercase();
        }
        Self(words)
    }

    /// The kind that it names, if it names just one.
    pub(super) fn kind(self) -> Kind {
        match self.0 & (LADDER | SNAKE) {
            LADDER => Kind::Ladder,
            SNAKE => Kind::Snake,
            _ => Kind::Either,
        }
    }

    pub(super) fn suggested_kind(self) -> Kind {
        let as_kind = |part, kind| if self.has(part) { kind } else { 0 };
        Self(as_kind(OF_LADDER, LADDER) | as_kind(OF_SNAKE, SNAKE)).kind()
    }

    /// Which end of a jump it names.
    pub(super) fn end(self) -> Option<u64> {
        let ends = self.0 & ANY_END;
        if self.has(OTHER | DISTANCE) || ends & (START | END) == START | END {
            return None;
        } else if ends == TOP | BOTTOM {
            // A list of both kinds has `head/foot` and `tail/top`; `top/bottom` says nothing.
            return self.has(OF_SNAKE).then_some(if self.has(OF_LADDER) { START } else { END });
        }
        [START, END, TOP, BOTTOM].into_iter().find(|end| ends & end != 0)
    }
}

fn meaning(word: &str) -> u64 {
    let known = |word: &str| MEANINGS.get(word).or_else(|| MEANINGS.get(word.strip_suffix('s')?));
    // `snakehead` is split where it begins or ends with a long word that is known.
    let telling = |part: &str| {
        let is_long = part.len() > 4 || ["pos", "dice", "roll"].contains(&part);
        known(part)
            .filter(|&bits| is_long && bits & (ANY_JUMP | SQUARE | BOARD | PLAYER | ROLL) != 0)
    };
    let split = |at: usize| {
        let (first, second) = word.split_at_checked(at)?;
        let (bits, rest) = telling(first).zip(Some(second)).or(telling(second).zip(Some(first)))?;
        Some(bits | known(rest).or(telling(rest)).copied().unwrap_or_else(|| meaning(rest)))
            .filter(|all| bits & ANY_JUMP != 0 || all & UNKNOWN == 0)
    };
    let parts = || (1..word.len() * usize::from(word.len() < 24)).rev().find_map(split);
    known(word).copied().or_else(parts).unwrap_or(UNKNOWN)
}
