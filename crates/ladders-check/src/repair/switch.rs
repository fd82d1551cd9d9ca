//! Puts many candidates into one text, so that a compiled language is built once for them all.
//!
//! Each change is made in a copy of the smallest statement or expression that holds it, and
//! flags choose among the copies at run time. A copy has a line to itself, so the compiler's
//! complaints show which to leave out.

use std::collections::BTreeMap;
use std::ops::Range;

use super::edit::{Change, Edit, Gap};
use crate::code::splice::{Splice, overlap, spliced};
use crate::code::{Code, Kind};
use crate::submission::Language;

/// Begins the line of a copy, and is followed by its edit's number.
const MARK: &str = "/*ladders ";

/// Bytes that can be swapped whole. Those that hold others come first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Unit {
    start: usize,
    end: std::cmp::Reverse<usize>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// Of a new name. It does no harm, so it is always made.
    Declaration,
    Statement,
    Test,
    Value,
}

impl Unit {
    fn new(bytes: Range<usize>, role: Role) -> Self {
        Self { start: bytes.start, end: std::cmp::Reverse(bytes.end), role }
    }
}

/// Flag `n + 1` chooses edit `n`. A unit's own flag comes after those, and says that some edit of
/// it is chosen, so that a run need not ask each.
pub struct Switched {
    /// For each edit, its copies; none if it needs a build of its own.
    copies: Vec<Vec<(Unit, String)>>,
    flags: BTreeMap<Unit, usize>,
}

fn units(code: &Code) -> Vec<Unit> {
    let mut units = Vec::new();
    for (index, statement) in code.statements.iter().enumerate() {
        if code.inside(index, Kind::Function).is_none()
            || code.is(statement.tokens.start, &["case", "default"])
        {
            continue;
        }
        let mut expressions = Vec::new();
        if code.is_declaration(&statement.tokens) {
            if statement.blocks.is_empty() {
                expressions.extend(values(code, statement.tokens.clone()));
            }
        } else if statement.tokens.clone().all(|at| code.get(at) != "#") {
            units.push(Unit::new(code.bytes(&statement.tokens), Role::Statement));
        }
        for block in statement.blocks.iter().map(|&block| &code.blocks[block]) {
            // Java has to see that `while (true)` never ends.
            let test = code.condition(block).filter(|test| code.slice(test) != "true");
            let test =
                test.filter(|it| !code.is_declaration(it) || code.is(it.start + 1, &["and", "or"]));
            units.extend(test.map(|it| Unit::new(code.bytes(&it), Role::Test)));
            if code.get(block.head.start) == "for" {
                let first = code.split(block.head.start + 2..block.head.end - 1, &[";"]).remove(0);
                expressions.extend(values(code, first));
            }
        }
        let is_whole = |tokens: &Range<usize>| !tokens.is_empty() && code.get(tokens.start) != "{";
        units.extend(
            expressions
                .iter()
                .filter(|it| is_whole(it))
                .map(|it| Unit::new(code.bytes(it), Role::Value)),
        );
        // An `else` that joins two statements needs both.
        let siblings = &code.blocks[statement.block].statements;
        let last =
            siblings.iter().rfind(|&&other| other < index).map(|&it| &code.statements[it].tokens);
        if let Some(last) = last
            .filter(|last| [last.start, statement.tokens.start].map(|at| code.get(at)) == ["if"; 2])
        {
            units.push(Unit::new(code.bytes(&(last.start..statement.tokens.end)), Role::Statement));
        }
    }
    units
}

/// The copies that make this edit, or `None` if it needs a build of its own.
fn copies(code: &Code, units: &[Unit], edit: &Edit) -> Option<Vec<(Unit, String)>> {
    let mut by_unit = BTreeMap::<Unit, Vec<Splice>>::new();
    for change in &edit.changes {
        let (bytes, new) = match change {
            Change::Replace(tokens, new) => (code.bytes(tokens), new.clone()),
            Change::Remove(statement)
                if code.is_declaration(&code.statements[*statement].tokens) =>
            {
                return None;
            }
            Change::Remove(statement) => {
                (code.bytes(&code.statements[*statement].tokens), ";".into())
            }
            Change::Insert(gap, new) => {
                let inserted = Code::new(code.language, new.clone());
                let declares = inserted.is_declaration(&(0..inserted.len()));
                let role = if declares { Role::Declaration } else { Role::Statement };
                let bytes = code.bytes(&code.statements[gap.statement()].tokens);
                let at = if matches!(gap, Gap::Before(_)) { bytes.start } else { bytes.end };
                by_unit.entry(Unit::new(at..at, role)).or_default().push((at..at, new.clone()));
                continue;
            }
        };
        let holding =
            units.iter().filter(|unit| unit.start <= bytes.start && bytes.end <= unit.end.0);
        let unit = holding.min_by_key(|unit| unit.end.0 - unit.start)?;
        by_unit.entry(unit.clone()).or_default().push((bytes, new));
    }
    let is_nested =
        |pair: [&Unit; 2]| pair[1].start < pair[0].end.0 && pair[1].start < pair[1].end.0;
    let units: Vec<&Unit> = by_unit.keys().collect();
    if units.array_windows().any(|&pair| is_nested(pair)) {
        return None;
    }
    let copy = |(unit, splices): (Unit, Vec<Splice>)| {
        let shifted =
            splices.into_iter().map(|(it, new)| (it.start - unit.start..it.end - unit.start, new));
        let text = spliced(&code.text[unit.start..unit.end.0], shifted.collect());
        (unit, on_one_line(code.language, text))
    };
    Some(by_unit.into_iter().map(copy).collect())
}

impl Switched {
    pub fn new(code: &Code, edits: &[Edit]) -> Self {
        let units = units(code);
        let copies: Vec<_> =
            edits.iter().map(|edit| copies(code, &units, edit).unwrap_or_default()).collect();
        let mut flags = BTreeMap::new();
        for (unit, _) in copies.iter().flatten() {
            let next = edits.len() + 1 + flags.len();
            flags.entry(unit.clone()).or_insert(next);
        }
        Self { copies, flags }
    }

    pub fn can_make(&self, edit: usize) -> bool {
        !self.copies[edit].is_empty()
    }

    /// Only one copy of a unit runs, and it holds no copies of the units inside it.
    pub fn agree(&self, one: usize, other: usize) -> bool {
        let clash =
            |a: &Unit, b: &Unit| a == b || overlap(&(a.start..a.end.0), &(b.start..b.end.0));
        self.copies[one].iter().all(|a| self.copies[other].iter().all(|b| !clash(&a.0, &b.0)))
    }

    pub fn flags(&self, edits: &[usize]) -> Vec<usize> {
        let units = edits.iter().flat_map(|&edit| &self.copies[edit]).map(|it| self.flags[&it.0]);
        edits.iter().map(|edit| edit + 1).chain(units).collect()
    }

    /// The edits of the units that begin on these lines of a switched text, or else end there.
    pub fn edits_around(&self, text: &str, lines: &[usize]) -> Vec<usize> {
        let all: Vec<&str> = text.lines().collect();
        let mut blamed = Vec::new();
        for &line in lines.iter().filter(|&&line| edits_on(text, &[line]).is_empty()) {
            let Some(said) = all.get(line.wrapping_sub(1)) else { continue };
            let before = blamed.len();
            let begins = |(_, flag): &(&Unit, &usize)| said.contains(&format!("on[{flag}]"));
            blamed.extend(self.flags.iter().filter(begins).map(|it| it.0));
            if blamed.len() == before {
                let above = edits_on(text, &[line - 1]);
                blamed.extend(above.iter().flat_map(|&edit| &self.copies[edit]).map(|it| &it.0));
            }
        }
        let is_blamed = |&edit: &usize| self.copies[edit].iter().any(|it| blamed.contains(&&it.0));
        (0..self.copies.len()).filter(is_blamed).collect()
    }

    pub fn text(&self, code: &Code, edits: &[usize]) -> String {
        let is_java = code.language == Language::Java;
        let on = if is_java { "LaddersCandidates.on" } else { "ladders_on" };
        let old =
            |unit: &Unit| on_one_line(code.language, code.text[unit.start..unit.end.0].into());
        let mut by_unit = BTreeMap::<&Unit, String>::new();
        for &edit in edits {
            for (unit, copy) in &self.copies[edit] {
                let (flag, lines) = (edit + 1, by_unit.entry(unit).or_default());
                let line = match unit.role {
                    Role::Declaration if lines.is_empty() => copy.clone(),
                    Role::Declaration => continue,
                    Role::Statement => format!("if ({on}[{flag}]) {{ {copy} }} else"),
                    Role::Test => format!("{on}[{flag}] ? !!({copy}) :"),
                    Role::Value if is_java => format!("{on}[{flag}] ? ({copy}) :"),
                    // Each copy's type is checked by itself, so that all that are wrong show at once.
                    Role::Value => format!("{on}[{flag}] ? (1 ? ({copy}) : ({})) :", old(unit)),
                };
                *lines += &format!("\n{MARK}{edit}*/ {line}");
            }
        }
        let (mut splices, mut open) = (Vec::new(), Vec::<&Unit>::new());
        for (unit, copies) in by_unit {
            // Pairs of statements may overlap without one holding the other.
            open.retain(|outer| outer.end.0 > unit.start);
            let (start, end) = (unit.start, unit.end.0);
            if open.last().is_some_and(|outer| outer.end.0 < end) {
                continue;
            }
            open.push(unit);
            let is_off = format!("!{on}[{}]", self.flags[unit]);
            let never = if is_java { "throw new Error();" } else { "__builtin_trap();" };
            let (before, after) = match unit.role {
                Role::Declaration => (copies, "\n".to_owned()),
                Role::Statement => {
                    (format!("{{ if ({is_off}) {{"), format!("}} else{copies}\n{never} }}"))
                }
                Role::Test => (format!("({is_off} ? !!("), format!(") :{copies}\n1 < 0)")),
                Role::Value => (format!("({is_off} ? ("), format!(") :{copies}\n({}))", old(unit))),
            };
            // At one place: what closes, the innermost first; then what is inserted; then what opens.
            if start == end {
                splices.push(((start, 1, 0), before + &after));
            } else {
                splices.push(((start, 2, open.len()), before));
                splices.push(((end, 0, usize::MAX - open.len()), after));
            }
        }
        splices.extend(first_values(code).map(|(at, value)| ((at, 0, 0), value)));
        splices.sort();
        spliced(&code.text, splices.into_iter().map(|((at, ..), new)| (at..at, new)).collect())
    }
}

/// Java refuses a variable that some copy might leave without a value, so each is given one.
fn first_values(code: &Code) -> impl Iterator<Item = (usize, String)> {
    let is_local = move |&it: &usize| {
        let statement = &code.statements[it];
        code.language == Language::Java
            && statement.blocks.is_empty()
            && code.is_declaration(&statement.tokens)
            && code.inside(it, Kind::Function).is_some()
    };
    (0..code.statements.len()).filter(is_local).flat_map(move |it| {
        let tokens = code.statements[it].tokens.clone();
        let is_array = tokens.clone().any(|at| code.get(at) == "[" && code.get(at + 1) == "]");
        let value = match code.get(tokens.start) {
            "int" | "long" | "short" | "byte" | "char" | "double" if !is_array => "0",
            "boolean" if !is_array => "false",
            _ => "null",
        };
        let parts = code.split(tokens, &[",", ";"]).into_iter();
        let bare =
            parts.filter(move |it| !it.is_empty() && it.clone().all(|at| code.get(at) != "="));
        bare.map(move |part| (code.bytes(&part).end, format!(" = {value}")))
    })
}

/// The numbers of the edits whose copies are on these lines of a switched text.
pub fn edits_on(text: &str, lines: &[usize]) -> Vec<usize> {
    let all: Vec<&str> = text.lines().collect();
    let number = |&line: &usize| {
        all.get(line.checked_sub(1)?)?.strip_prefix(MARK)?.split_once('*')?.0.parse().ok()
    };
    lines.iter().filter_map(number).collect()
}

/// What a declaration gives its names: each value after `=`, or each argument of a constructor.
fn values(code: &Code, tokens: Range<usize>) -> Vec<Range<usize>> {
    let of_part = |part: Range<usize>| match &code.split(part.clone(), &["="])[..] {
        [_, value] => vec![value.clone()],
        _ if code.before(part.end) == ")" => {
            code.split(code.partner(part.end - 1) + 1..part.end - 1, &[","])
        }
        _ => Vec::new(),
    };
    code.split(tokens, &[",", ";"]).into_iter().flat_map(of_part).collect()
}

fn on_one_line(language: Language, text: String) -> String {
    if !text.contains('\n') {
        return text;
    }
    let code = Code::new(language, text);
    let is_joined =
        |at: usize| code.bytes(&(at..at + 1)).end == code.bytes(&(at + 1..at + 2)).start;
    (0..code.len()).flat_map(|at| [code.get(at), if is_joined(at) { "" } else { " " }]).collect()
}
