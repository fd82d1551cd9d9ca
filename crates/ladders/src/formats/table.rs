//! Rows and cells from CSV, TSV, a Markdown table or lines of words.

use crate::error::quote;
use crate::text::{Number, Section};
use crate::{Error, Result};

pub(super) struct Row<'a> {
    pub line: u32,
    pub cells: Vec<&'a str>,
}

/// Visits each row that is neither empty nor a comment.
pub(super) fn for_each_row(
    section: Section,
    mut visit: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    let mut visit = |line, cells: Vec<&str>| {
        let is_rule = |cell: &&str| cell.chars().all(|c| "-:=#".contains(c));
        // A header may begin with `#` too: as a column of row numbers, or commented out.
        let opens_comment =
            |cell: &&str| *cell != "#" && without_comment(cell).is_empty() && !cell.is_empty();
        let is_comment = cells.first().is_some_and(opens_comment)
            && !cells.iter().any(|cell| ["from", "start"].contains(&cell.to_lowercase().as_str()));
        if is_comment || cells.iter().all(is_rule) { Ok(()) } else { visit(Row { line, cells }) }
    };
    let Some(delimiter) = delimiter(section.text) else {
        for (text, line) in section.text.lines().zip(section.first_line..) {
            visit(line, words(text))?;
        }
        return Ok(());
    };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(section.text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut offset, mut line) = (0, section.first_line);
    while reader.read_record(&mut record).map_err(|cause| Error::syntax(line, cause.to_string()))? {
        let end = reader.position().byte() as usize;
        let raw = section.text.get(offset..end).unwrap_or_default();
        let blank_lines = raw.bytes().take_while(|&byte| byte == b'\n').count() as u32;
        // A quote that never closes would swallow the rows after it.
        if raw.matches('"').count() % 2 == 1 && raw.trim().contains('\n') {
            return Err(Error::syntax(line + blank_lines, "a quote opens here and never closes"));
        }
        let cells = record.iter().map(bare_cell);
        visit(
            line + blank_lines,
            if record.len() == 1 { words(&record[0]) } else { cells.collect() },
        )?;
        (offset, line) = (end, line + raw.matches('\n').count() as u32);
    }
    Ok(())
}

/// What comes before `#` or `//`. A spreadsheet's `#REF!` or `###` stands for a lost number, so
/// it is kept, to be reported.
fn without_comment(text: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| {
        let word = text[at + 1..].split([' ', '\t', ',', ';']).next().unwrap_or_default();
        let shouts = word.ends_with(['!', '?']) && !word.contains(char::is_lowercase);
        let overflows = word.starts_with('#') && !text.contains(char::is_alphabetic);
        !(shouts || overflows || word == "N/A" || text[..at].ends_with('#'))
    };
    let hash = text.match_indices('#').take(8).find(is_comment).map(|(at, _)| at);
    &text[..hash.into_iter().chain(text.find("//")).min().unwrap_or(text.len())]
}

/// A cell without a comment after it, or the brackets of `(4, 14)`.
fn bare_cell(cell: &str) -> &str {
    let bare = without_comment(cell).trim().trim_matches(['"', '(', ')']);
    if is_numeric(bare) { bare } else { cell.trim().trim_matches('"') }
}

fn words(line: &str) -> Vec<&str> {
    let pieces = without_comment(line).split("->").flat_map(|piece| piece.split("=>"));
    let words = pieces.flat_map(|piece| {
        let keeps_commas = is_grouped(piece);
        piece.split(move |c: char| {
            c.is_whitespace() || ";:>".contains(c) || c == ',' && !keeps_commas
        })
    });
    // A dash after a digit joins two squares; before one it is a sign.
    let words = words.flat_map(|word| match word.split_once('-') {
        Some((from, to)) if is_numeric(from) => [from, to],
        _ => [word, ""],
    });
    let words = words.map(|word| word.trim_matches(['"', '(', ')', ',']));
    words.filter(|word| !matches!(*word, "" | "-" | "*" | "•")).collect()
}

/// Whether a comma here may be part of a number such as 1,000.
fn is_grouped(text: &str) -> bool {
    text.as_bytes()
        .array_windows()
        .any(|[a, comma, b]| a.is_ascii_digit() && *comma == b',' && b.is_ascii_digit())
}

/// The separator that most of the first lines with numbers on them have.
fn delimiter(text: &str) -> Option<u8> {
    let lines = text.lines().map(without_comment);
    let lines: Vec<&str> =
        lines.filter(|line| line.contains(|c: char| c.is_ascii_digit())).take(50).collect();
    let is_arrow = |line: &str| {
        line.split_once("->").is_some_and(|(from, _)| !from.contains([',', ';', '\t', '|']))
    };
    let count = |delimiter: u8| {
        let separates = |line: &str| {
            line.trim().trim_end_matches(',').contains(char::from(delimiter)) && !is_arrow(line)
        };
        lines.iter().filter(|line| separates(line)).count()
    };
    // The last of equals wins, and a comma is the likeliest to be part of a cell.
    let best = b",|;\t".iter().copied().max_by_key(|&delimiter| count(delimiter))?;
    (count(best) * 2 >= lines.len().max(1)).then_some(best)
}

/// Whether a cell is meant as a number, well formed or not.
pub(super) fn is_numeric(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['-', '+', '\'', '=', '"']);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && (digits.chars().all(|c| c.is_ascii_digit() || " .,'_\"".contains(c))
            || digits.parse::<f64>().is_ok())
}

/// A whole number as a spreadsheet may show it: `14`, `14.00`, `1.4E+01`, `1 000` or `1,000,000`.
pub(super) fn cell_number(cell: &str, line: u32, what: &str) -> Result<Number> {
    Number::parse(cell, line, what).or_else(|error| {
        let bare = cell.trim_start_matches(['\'', '=']).trim_matches('"');
        if let Some((mantissa, exponent)) = bare.split_once(['e', 'E']) {
            return scientific(mantissa, exponent)
                .map_or(Err(error), |digits| Number::parse(&digits, line, what));
        }
        let groups: Vec<&str> = bare.split([' ', '\'', '_', '.', ',']).collect();
        let groups = match groups[..] {
            [_, thousands] if thousands.len() == 3 && bare.contains(['.', ',']) => {
                return Err(Error::syntax(
                    line,
                    format!("{} could be thousands or a decimal", quote(cell)),
                )
                .with_help("write it in digits only"));
            }
            [ref whole @ .., zeros]
                if zeros.len() != 3
                    && !whole.is_empty()
                    && zeros.bytes().all(|byte| byte == b'0') =>
            {
                let has_point = bare[..bare.len() - zeros.len()].ends_with(['.', ',']);
                if has_point { whole } else { &groups[..] }
            }
            _ => &groups[..],
        };
        if groups[1..].iter().any(|group| group.len() != 3) {
            return Err(error);
        }
        Number::parse(&groups.concat(), line, what).map_err(|_| error)
    })
}

/// The digits of `1.40E+01` or `1e9`. Not of `1.23E+11`, which a spreadsheet has rounded.
fn scientific(mantissa: &str, exponent: &str) -> Option<String> {
    let shift = usize::from(exponent.parse::<u8>().ok()?);
    let Some((whole, fraction)) = mantissa.split_once(['.', ',']) else {
        return Some(format!("{mantissa}{}", "0".repeat(shift)));
    };
    let (moved, rest) = fraction.split_at_checked(shift)?;
    rest.bytes().all(|byte| byte == b'0').then(|| format!("{whole}{moved}"))
}
