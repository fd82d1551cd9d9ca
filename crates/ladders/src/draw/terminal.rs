//! The board as text. Every fact is in the characters, and colour only repeats it.

use super::content::Content;
use crate::words::{counted, joined};
use crate::{Board, Jump, Square, Word};

/// A square with more jumps than this has them listed under the board.
const JUMPS_IN_A_CELL: usize = 3;

/// A board's own word stands in its cell if it is no longer than this, and else under the board.
const LONGEST_IN_A_CELL: usize = 5;

// Cyan and red differ in lightness, and for every common kind of colour blindness.
const LADDER: &str = "36";
const SNAKE: &str = "31";
const ROUTE: &str = "1;7";
const STRONG: &str = "1";
const FAINT: &str = "2";
const WARM: &str = "33";
const PLAIN: &str = "";

/// One line of a cell, and its ANSI style.
type Line = (String, &'static str);

/// A cell has the same sections in the same order, so that each lines up along a row.
type Cell = [Vec<Line>; 4];

pub(super) fn render(content: &Content, colour: bool) -> String {
    let places = content.places;
    let cells = cells(content);
    let widest = cells.iter().flatten().flatten().map(|line| line.0.chars().count()).max();
    let widest = widest.unwrap_or(0);
    // Cells get a margin when the board still fits 80 columns.
    let padding = if (widest + 2) * places.columns() as usize + 5 <= 80 { 1 } else { 0 };
    let mut page = Page { text: String::new(), colour, width: widest + padding };

    if let Some(title) = content.board.title() {
        page.line(&format!("  {}", page.styled(title, STRONG)));
    }
    let columns = places.columns() as usize;
    let mut above = vec![false; columns];
    for row in 0..places.rows + u64::from(places.has_zero) {
        let off_board = row == places.rows;
        let square = |column| {
            if off_board {
                (column == 0).then_some(Square(0))
            } else {
                places.square_at(column, row)
            }
        };
        let row_cells: Vec<Option<&Cell>> =
            (0..places.columns()).map(|column| Some(&cells[square(column)?.index()])).collect();
        let filled: Vec<bool> = row_cells.iter().map(Option::is_some).collect();
        page.rule(&above, &filled);
        page.row(&row_cells, (!off_board).then(|| places.runs_right(row)));
        above = filled;
    }
    page.rule(&above, &vec![false; columns]);
    page.key(content);
    page.text
}

/// The cells of squares 0 to the last.
fn cells(content: &Content) -> Vec<Cell> {
    let board = content.board;
    let mut reached_on = vec![Vec::new(); board.size() as usize + 1];
    for hop in content.route.iter().flat_map(|walk| &walk.hops) {
        reached_on[hop.to.index()].push(hop.rolls_so_far);
    }
    reached_on.iter_mut().for_each(Vec::dedup);
    let cell = |square: Square| {
        let rolls = &reached_on[square.index()];
        let number = (square.to_string(), if rolls.is_empty() { STRONG } else { ROUTE });
        let mut marks = jump_lines(board.jumps_from(square));
        let roles = [
            (square == board.start(), tag(board, Word::Start), STRONG),
            (square == board.goal(), tag(board, Word::Goal), STRONG),
            (board.loses_turn(square), tag(board, Word::Miss), WARM),
            (board.label(square).is_some(), "note", PLAIN),
        ];
        let roles = roles.into_iter().filter(|role| role.0 && !role.1.is_empty());
        marks.extend(roles.map(|(_, role, style)| (role.to_owned(), style)));
        marks.extend(rolls.iter().map(|roll| (format!("[{roll}]"), ROUTE)));
        let fewest = content.fewest.iter().map(|fewest| match fewest[square.index()] {
            Some(rolls) => (format!("({rolls})"), PLAIN),
            None => ("(-)".to_owned(), FAINT),
        });
        let heat = content.heat.iter().flat_map(|heat| {
            let shade = ["░", "▒", "▓", "█"][((heat.share(square) * 4.0) as usize).min(3)];
            let bar = if heat.share(square) > 0.0 { shade.repeat(4) } else { String::new() };
            [(heat.label(square), PLAIN), (bar, WARM)]
        });
        [vec![number], marks, fewest.collect(), heat.collect()]
    };
    (0..=board.size()).map(Square).map(cell).collect()
}

/// What stands for a word in a cell. Only letters of one column's width keep the cells in line.
fn tag(board: &Board, word: Word) -> &str {
    let is_narrow = |letter| matches!(letter, ' '..='\u{2ff}' | '\u{370}'..='\u{482}');
    let fits = |own: &&str| own.chars().count() <= LONGEST_IN_A_CELL && own.chars().all(is_narrow);
    board.word(word).filter(fits).unwrap_or(word.name())
}

fn jump_lines(jumps: &[Jump]) -> Vec<Line> {
    if jumps.len() > JUMPS_IN_A_CELL {
        return vec![(format!("*{}", jumps.len()), PLAIN)];
    }
    jumps.iter().map(|&jump| jump_line(jump)).collect()
}

fn jump_line(jump: Jump) -> Line {
    let (arrow, style) = if jump.is_ladder() { ('▲', LADDER) } else { ('▼', SNAKE) };
    (format!("{arrow}{}", jump.to), style)
}

struct Page {
    text: String,
    colour: bool,
    /// Of a cell, between its borders.
    width: usize,
}

impl Page {
    fn styled(&self, text: &str, style: &str) -> String {
        let is_styled = self.colour && !style.is_empty() && !text.is_empty();
        if is_styled { format!("\x1b[{style}m{text}\x1b[0m") } else { text.to_owned() }
    }

    fn line(&mut self, line: &str) {
        self.text += line.trim_end();
        self.text.push('\n');
    }

    /// The border between two rows, given which places of each hold a square.
    fn rule(&mut self, above: &[bool], below: &[bool]) {
        const JOINTS: [char; 16] =
            [' ', '┘', '└', '┴', '┐', '┤', '┼', '┼', '┌', '┼', '├', '┼', '┬', '┼', '┼', '┼'];
        let mut rule = String::new();
        for edge in 0..=above.len() {
            let has = |row: &[bool], column: usize| usize::from(row.get(column) == Some(&true));
            let sides = |row: &[bool]| has(row, edge.wrapping_sub(1)) | has(row, edge) << 1;
            rule.push(JOINTS[sides(above) | sides(below) << 2]);
            let drawn = has(above, edge) + has(below, edge) > 0;
            rule += &if drawn { "─" } else { " " }.repeat(self.width);
        }
        self.line(&format!("  {}", self.styled(rule.trim_end(), FAINT)));
    }

    /// An arrow on the side where the row begins shows which way it runs.
    fn row(&mut self, cells: &[Option<&Cell>], runs_right: Option<bool>) {
        let border = self.styled("│", FAINT);
        for section in 0..4 {
            let height = cells.iter().flatten().map(|cell| cell[section].len()).max().unwrap_or(0);
            for index in 0..height.max(usize::from(section == 1)) {
                let arrow = if section == 0 { runs_right } else { None };
                let mut line = String::from(if arrow == Some(true) { "→ " } else { "  " });
                let mut after_cell = false;
                for cell in cells {
                    line += if after_cell || cell.is_some() { &border } else { " " };
                    let (text, style) = cell
                        .and_then(|cell| cell[section].get(index))
                        .map_or(("", PLAIN), |(text, style)| (text, style));
                    let spare = self.width - text.chars().count();
                    let right = usize::from(spare > 0 && self.width > 5);
                    line += &" ".repeat(spare - right);
                    line += &(self.styled(text, style) + &" ".repeat(right));
                    after_cell = cell.is_some();
                }
                line += if after_cell { &border } else { " " };
                self.line(&(line + if arrow == Some(false) { " ←" } else { "" }));
            }
        }
    }

    fn key(&mut self, content: &Content) {
        let board = content.board;
        let mut keys = Vec::new();
        if board.ladders().next().is_some() {
            keys.push(format!("{} ladder up to N", self.styled("▲N", LADDER)));
        }
        if board.snakes().next().is_some() {
            keys.push(format!("{} snake down to N", self.styled("▼N", SNAKE)));
        }
        if !board.miss().is_empty() && board.word(Word::Miss).is_none() {
            keys.push(format!("{} lose a turn", self.styled("miss", WARM)));
        }
        if !keys.is_empty() {
            self.line(&format!("  {}", keys.join("   ")));
        }
        if let Some(walk) = &content.route {
            let (mark, rolls) = (self.styled("[N]", ROUTE), counted(walk.rolls, "roll"));
            self.line(&format!("  {mark} reached on roll N of the route, which takes {rolls}"));
        }
        if content.fewest.is_some() {
            self.line("  (N) the fewest rolls that reach the square   (-) none do");
        }
        if content.heat.is_some() {
            let scale = self.styled("░▒▓█", WARM);
            self.line(&format!("  {scale} mean visits in a game, from fewest to most"));
        }
        for (word, own) in board.words() {
            if matches!(word, Word::Start | Word::Goal | Word::Miss) && tag(board, word) != own {
                self.line(&format!("  {}: {own}", word.name()));
            }
        }
        for (square, words) in board.labels() {
            self.line(&format!("  note on {square}: {words}"));
        }
        let by_square = board.jumps().chunk_by(|a, b| a.from == b.from);
        for jumps in by_square.filter(|jumps| jumps.len() > JUMPS_IN_A_CELL) {
            let ends = jumps.iter().map(|&jump| jump_line(jump));
            let ends = joined(ends.map(|(text, style)| self.styled(&text, style)), " ");
            self.line(&format!("  * {} jumps from {}: {ends}", jumps.len(), jumps[0].from));
        }
    }
}
