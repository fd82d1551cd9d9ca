//! The small edits that might mend a solution. None can name a board, so none can special-case one.

mod guards;
mod marks;
mod operands;
mod squares;
mod statements;
mod templates;
mod words;

use std::collections::HashSet;
use std::ops::Range;

use super::edit::{Change, Edit, Gap};
use crate::code::names::Names;
use crate::code::{Code, Kind};

/// Added to the cost of an edit to what only reads the input. A judge's template wrote most of it.
const COST_OF_READING: u8 = 2;
const READERS: [&str; 9] =
    ["input", "cin", "scanf", "nextInt", "readLine", "readline", "getline", "stoi", "parseInt"];
const CALLED_UNSEEN: [&str; 6] =
    ["constructor", "compare", "compareTo", "run", "function", "operator"];
const TEMPLATE_HELPERS: [&str; 3] = ["ltrim", "rtrim", "split"];

/// How the solution is run and what its failure looks like, which makes some edits likelier.
#[derive(Clone, Default)]
pub struct Symptoms {
    /// The name that the judge calls, unless it is a program.
    pub function: Option<String>,
    /// The last square, if the judge has only one size.
    pub goal: Option<u64>,
    pub leaks: bool,
    pub crashes: bool,
    pub overruns: bool,
    pub runs_away: bool,
}

struct Editor<'a> {
    code: &'a Code,
    names: &'a Names<'a>,
    symptoms: &'a Symptoms,
    edits: Vec<Edit>,
}

/// The most natural first.
pub fn all(code: &Code, symptoms: &Symptoms) -> Vec<Edit> {
    let names = Names::new(code);
    let mut editor = Editor { code, names: &names, symptoms, edits: Vec::new() };
    let marks = editor.marks();
    for statement in 0..code.statements.len() {
        if !editor.is_run(statement) {
            continue;
        }
        let (tokens, before) = (code.statements[statement].tokens.clone(), editor.edits.len());
        let own_tokens = tokens.filter(|&at| code.statement_at(at) == statement);
        for at in own_tokens.clone().filter(|&at| !code.is_in_type(at)) {
            editor.change_word(at);
            editor.change_operand(at);
        }
        editor.change_statement(statement);
        editor.change_squares(statement);
        editor.follow_jumps(statement);
        editor.apply_templates(statement);
        editor.add_guards(statement, &marks);
        editor.add_new_marks(statement, &marks);
        if own_tokens.into_iter().any(|at| code.is(at, &READERS)) {
            editor.edits[before..].iter_mut().for_each(|edit| edit.cost += COST_OF_READING);
        }
    }
    let (mut edits, mut seen) = (editor.edits, HashSet::new());
    // Many an edit only switches something off, and to take it out says that more plainly.
    let shortens = |edit: &Edit| match &edit.changes[..] {
        [Change::Replace(old, new)] => new.len() < code.slice(old).len(),
        changes => matches!(changes, [Change::Remove(_)]),
    };
    edits.sort_by_key(|edit| (edit.cost, !shortens(edit)));
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    // A compiler tells of an unknown name only once, so each such edit would cost a build.
    if !code.language.is_script() {
        edits.retain(|edit| edit.changes.iter().all(|it| it.is_in_scope(code, &names)));
    }
    edits
}

impl Editor<'_> {
    /// Not an import, a function that nothing calls, nor the demonstration that comes with a function.
    fn is_run(&self, statement: usize) -> bool {
        let (code, entry) = (self.code, self.symptoms.function.as_deref());
        let first = code.statements[statement].tokens.start;
        let is_idle = |block: usize| {
            let block = &code.blocks[block];
            if block.kind != Kind::Function {
                return entry.is_some() && block.head.clone().any(|at| code.get(at) == "__name__");
            }
            let Some(open) = block.head.clone().find(|&at| code.get(at) == "(") else {
                return false;
            };
            let name = code.before(open);
            let is_named = |at| code.get(at) == name && at + 1 != open;
            let is_plain = code.is_word(open.wrapping_sub(1)) && !name.starts_with("__");
            match name {
                _ if name == entry.unwrap_or("main") => false,
                "main" => true,
                _ if TEMPLATE_HELPERS.contains(&name) => true,
                _ => is_plain && !(0..code.len()).any(is_named) && !CALLED_UNSEEN.contains(&name),
            }
        };
        let own = &code.statements[statement];
        let is_definition =
            |&it: &usize| matches!(code.blocks[it].kind, Kind::Function | Kind::Outer);
        let definitions = code.blocks[0].statements.iter().map(|&it| &code.statements[it]);
        let mut definitions = definitions.filter(|it| it.blocks.iter().any(is_definition));
        let is_demonstration = entry.is_some()
            && code.language.is_script()
            && code.inside(statement, Kind::Function).is_none()
            && definitions.next_back().is_some_and(|last| last.tokens.end <= first);
        !(code.is(first, &["import", "from", "using", "package", "@", "global", "nonlocal"])
            || code.get(first) == "#" && code.get(first + 1) != "define"
            || is_demonstration
            || code.around(statement).chain(own.blocks.iter().copied()).any(is_idle))
    }

    fn add(&mut self, cost: u8, changes: impl Into<Vec<Change>>, why: String) {
        self.edits.push(Edit { changes: changes.into(), cost, is_safeguard: false, why });
    }

    fn replace(&mut self, cost: u8, tokens: Range<usize>, new: impl Into<String>, why: String) {
        let new = new.into();
        if new != self.code.slice(&tokens) {
            self.add(cost, [Change::Replace(tokens, new)], why);
        }
    }

    /// The usual reason: one thing stands where another should.
    fn swap(&mut self, cost: u8, tokens: Range<usize>, new: &str) {
        let why = format!("It has `{}` where it needs `{new}`.", self.code.slice(&tokens));
        self.replace(cost, tokens, new, why);
    }

    fn has_room(&self, gap: Gap) -> bool {
        let (code, statement) = (self.code, &self.code.statements[gap.statement()]);
        let block = &code.blocks[statement.block];
        let leaves = code.is(statement.tokens.start, &["return", "break", "continue"]);
        block.is_open
            && code.get(statement.tokens.start) != "#"
            && !(leaves && matches!(gap, Gap::After(_)))
            && (block.kind != Kind::Outer || block.owner.is_none() && code.language.is_script())
    }

    /// `new` lacks its last semicolon.
    fn insert(&mut self, cost: u8, gap: Gap, new: &str, why: String) {
        let is_whole = self.code.is_python() || new.ends_with('}') && new.starts_with("if");
        if let Some(change) =
            self.inserted(gap, format!("{new}{}", if is_whole { "" } else { ";" }))
        {
            self.add(cost, [change], why);
        }
    }

    /// A body with no braces is given them.
    fn inserted(&self, gap: Gap, new: String) -> Option<Change> {
        let (code, statement) = (self.code, &self.code.statements[gap.statement()]);
        if self.has_room(gap) {
            return Some(Change::Insert(gap, new));
        } else if code.blocks[statement.block].is_open || code.is_python() {
            return None;
        }
        let (old, new) = (code.slice(&statement.tokens), &new.replace('\n', " ")[..]);
        let [first, second] = if let Gap::Before(_) = gap { [new, old] } else { [old, new] };
        Some(Change::Replace(statement.tokens.clone(), format!("{{ {first} {second} }}")))
    }

    /// `if test: actions`, as the language spells it.
    fn guarded(&self, test: &str, actions: &[&str]) -> String {
        let step = if self.code.text.contains("\n\t") { "\n\t" } else { "\n    " };
        match actions {
            _ if self.code.is_python() => format!("if {test}:{step}{}", actions.join(step)),
            [action] => format!("if ({test}) {action}"),
            _ => format!("if ({test}) {{ {}; }}", actions.join("; ")),
        }
    }

    fn is_in_test(&self, at: usize) -> bool {
        let code = self.code;
        let blocks = code.statements[code.statement_at(at)].blocks.iter();
        blocks.filter_map(|&block| code.condition(&code.blocks[block])).any(|it| it.contains(&at))
    }

    fn start_of(&self, block: usize) -> Option<Gap> {
        self.code.blocks[block].statements.first().copied().map(Gap::Before)
    }

    fn end_of(&self, block: usize) -> Option<Gap> {
        self.code.blocks[block].statements.last().copied().map(Gap::After)
    }

    /// A statement's first line, short enough to quote.
    fn quote(&self, statement: usize) -> String {
        let text = self.code.slice(&self.code.statements[statement].tokens);
        let line = text.lines().next().unwrap_or_default().trim_end_matches([';', '{', ':', ' ']);
        format!("`{line}`")
    }
}
