//! The small edits that might mend a solution. None can name a board, so none can special-case one.

mod guards;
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

/// What the failure looks like, which makes some edits likelier.
#[derive(Clone, Copy, Default)]
pub struct Symptoms {
    pub is_function: bool,
    pub leaks: bool,
    pub crashes: bool,
    pub overruns: bool,
    pub runs_away: bool,
}

struct Editor<'a> {
    code: &'a Code,
    names: &'a Names<'a>,
    symptoms: Symptoms,
    edits: Vec<Edit>,
}

/// The most natural first.
pub fn all(code: &Code, symptoms: Symptoms) -> Vec<Edit> {
    let mut editor = Editor { code, names: &Names::new(code), symptoms, edits: Vec::new() };
    let marks = editor.marks();
    for statement in 0..code.statements.len() {
        if !editor.is_run(statement) {
            continue;
        }
        let tokens = code.statements[statement].tokens.clone();
        for at in tokens.filter(|&at| code.statement_at(at) == statement && !code.is_in_type(at)) {
            editor.change_word(at);
            editor.change_operand(at);
        }
        editor.change_statement(statement);
        editor.change_squares(statement);
        editor.apply_templates(statement);
        editor.add_guards(statement, &marks);
        editor.add_new_marks(statement, &marks);
    }
    let (mut edits, mut seen) = (editor.edits, HashSet::new());
    // Many an edit only switches something off, and to take it out says that more plainly.
    let shortens = |edit: &Edit| match &edit.changes[..] {
        [Change::Replace(old, new)] => new.len() < code.slice(old).len(),
        changes => matches!(changes, [Change::Remove(_)]),
    };
    edits.sort_by_key(|edit| (edit.cost, !shortens(edit)));
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits
}

impl Editor<'_> {
    /// Not an import, nor the demonstration that comes with a function.
    fn is_run(&self, statement: usize) -> bool {
        let code = self.code;
        let first = code.statements[statement].tokens.start;
        let is_demonstration = |block: usize| {
            let block = &code.blocks[block];
            let name = if block.kind == Kind::Function { "main" } else { "__name__" };
            block.head.clone().any(|at| code.get(at) == name)
        };
        !(code.is(first, &["import", "from", "using", "package", "@", "global", "nonlocal"])
            || code.get(first) == "#" && code.get(first + 1) != "define"
            || self.symptoms.is_function && code.around(statement).any(is_demonstration))
    }

    fn add(&mut self, cost: u8, changes: impl Into<Vec<Change>>, why: String) {
        self.edits.push(Edit { changes: changes.into(), cost, why });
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
            && !(leaves && matches!(gap, Gap::After(_)))
            && (block.kind != Kind::Outer || block.owner.is_none() && code.language.is_script())
    }

    /// `new` lacks its last semicolon. A body with no braces is given them.
    fn insert(&mut self, cost: u8, gap: Gap, new: &str, why: String) {
        let (code, statement) = (self.code, &self.code.statements[gap.statement()]);
        let new = format!(
            "{new}{}",
            if code.is_python() || new.ends_with('}') && new.starts_with("if") { "" } else { ";" }
        );
        if self.has_room(gap) {
            self.add(cost, [Change::Insert(gap, new)], why);
        } else if !code.blocks[statement.block].is_open && !code.is_python() {
            let (old, new) = (code.slice(&statement.tokens), &new.replace('\n', " ")[..]);
            let [first, second] = if let Gap::Before(_) = gap { [new, old] } else { [old, new] };
            self.replace(cost, statement.tokens.clone(), format!("{{ {first} {second} }}"), why);
        }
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
