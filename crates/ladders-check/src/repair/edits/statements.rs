//! Edits that drop or move a statement, or change how a block is entered.

use super::Editor;
use super::squares::JOINERS;
use crate::code::Kind;
use crate::repair::edit::{Change, Gap, unindented};
use crate::tokens::is_word;

/// A longer statement is not moved or dropped, since that would be no small edit.
const MOST_LINES: usize = 4;

impl Editor<'_> {
    pub(super) fn change_statement(&mut self, own: usize) {
        let code = self.code;
        let statement = &code.statements[own];
        statement.blocks.iter().for_each(|&block| self.change_head(own, block));
        let is_definition =
            |&block: &usize| matches!(code.blocks[block].kind, Kind::Function | Kind::Outer);
        let lines =
            code.slice(&statement.tokens).lines().filter(|line| line.contains(is_word)).count();
        if lines > MOST_LINES
            || statement.blocks.iter().any(is_definition)
            || !self.has_room(Gap::Before(own))
        {
            return;
        }
        // A compiler would refuse it on some other line, and so spoil the whole build.
        let ends_function =
            code.get(statement.tokens.start) == "return" && is_definition(&statement.block);
        if ends_function && !code.language.is_script() {
            return;
        }
        let quote = self.quote(own);
        if !code.is_declaration(&statement.tokens) {
            self.add(2, [Change::Remove(own)], format!("{quote} should not be there."));
        }
        let block = &code.blocks[statement.block];
        let place = block.statements.iter().position(|&it| it == own).unwrap_or(0);
        let beside = |step| block.statements.get(place.wrapping_add_signed(step)).copied();
        let mut moves: Vec<(u8, Option<Gap>, String)> = Vec::new();
        if let Some(owner) = block.owner
            && !is_definition(&statement.block)
        {
            let why = format!("{quote} belongs outside {}.", self.quote(owner));
            moves.push((
                if beside(1).is_none() { 2 } else { 4 },
                Some(Gap::After(owner)),
                why.clone(),
            ));
            moves.push((4, Some(Gap::Before(owner)), why));
            // It may belong in another branch, of its own `if` or of one beside that.
            let may_cross = block.kind != Kind::Loop && statement.blocks.is_empty();
            let beside_owner = code.blocks[code.statements[owner].block].statements.iter();
            for &other in beside_owner.flat_map(|&it| &code.statements[it].blocks) {
                let branch = &code.blocks[other];
                if may_cross
                    && other != statement.block
                    && matches!(branch.kind, Kind::If | Kind::Else)
                {
                    let head = code.slice(&branch.head).trim_end_matches(':');
                    moves.push((
                        6,
                        self.start_of(other),
                        format!("{quote} belongs under `{head}`."),
                    ));
                }
            }
        }
        for (step, other) in
            [-3, -2, -1, 1, 2, 3].into_iter().filter_map(|step| Some((step, beside(step)?)))
        {
            let (gap, side) = if step < 0 {
                (Gap::Before(other), "before")
            } else {
                (Gap::After(other), "after")
            };
            moves.push((
                3 + step.unsigned_abs().min(2) as u8,
                Some(gap),
                format!("{quote} must come {side} {}.", self.quote(other)),
            ));
            for &inner in code.statements[other].blocks.iter().filter(|block| !is_definition(block))
            {
                let why = format!("{quote} belongs inside {}.", self.quote(other));
                let is_likely = step == -1 || self.symptoms.leaks;
                let gap = if step < 0 { self.end_of(inner) } else { self.start_of(inner) };
                moves.push((if is_likely { 2 } else { 5 }, gap, why));
            }
        }
        for (cost, gap, why) in moves {
            if let Some(inserted) = gap.and_then(|gap| self.inserted(gap, unindented(code, own))) {
                self.add(cost, [Change::Remove(own), inserted], why);
            }
        }
    }

    fn change_head(&mut self, own: usize, index: usize) {
        let code = self.code;
        let (block, statement) = (&code.blocks[index], &code.statements[own]);
        let first = block.head.start..block.head.start + 1;
        match code.slice(&first) {
            "while" => self.replace(
                2,
                first,
                "if",
                "`while` does again and again what must be done only once.".into(),
            ),
            "elif" => self.replace(
                2,
                first,
                "if",
                "This test must be made even when the one before it holds.".into(),
            ),
            "else" if block.kind == Kind::If => {
                self.replace(
                    2,
                    first.start..first.start + 2,
                    "if",
                    "This test must be made even when the one before it holds.".into(),
                );
            }
            "if" => {
                if statement.blocks.len() == 1 {
                    self.replace(
                        4,
                        first.clone(),
                        "while",
                        "`if` does once what must be done for as long as the test holds.".into(),
                    );
                }
                if let Some(last) = self.open_if_before(own) {
                    let why =
                        format!("This must not happen as well when {} holds.", self.quote(last));
                    let both = code.statements[last].tokens.end - 1..first.end;
                    let new = format!(
                        "{}{}",
                        code.slice(&both).trim_end_matches("if"),
                        code.either("elif", "else if")
                    );
                    self.replace(2, both, new, why);
                }
            }
            _ => {}
        }
        if (block.kind == Kind::If || code.get(block.head.start) == "try")
            && code.inside(own, Kind::Loop).is_some()
            && let Some(end) = self.end_of(index)
        {
            self.insert(
                3,
                end,
                "continue",
                "The rest of the loop's pass must be skipped here.".into(),
            );
        }
        let Some(test) = code.condition(block) else { return };
        if block.kind == Kind::If
            && statement.blocks.len() == 1
            && (1..=3).contains(&block.statements.len())
        {
            let body = ladders::words::joined(
                block.statements.iter().map(|&it| unindented(code, it)),
                "\n",
            );
            let line_end = [code.line_end(), code.indent(statement.tokens.start)].concat();
            let why = format!("The test `{}` should not be there.", code.slice(&test));
            if self.has_room(Gap::Before(own)) && body.lines().count() <= MOST_LINES {
                self.replace(2, statement.tokens.clone(), body.replace('\n', &line_end), why);
            }
        }
        let parts = code.split(test.clone(), &JOINERS);
        for pair in parts.windows(2) {
            for (kept, dropped) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
                let why = format!("The test `{}` should not be there.", code.slice(dropped));
                self.replace(3, pair[0].start..pair[1].end, code.slice(kept), why);
            }
            let (one, other) = (code.slice(&pair[0]), code.slice(&pair[1]));
            let changes = [
                Change::Replace(pair[0].clone(), other.into()),
                Change::Replace(pair[1].clone(), one.into()),
            ];
            self.add(
                if self.symptoms.crashes { 2 } else { 5 },
                changes,
                format!("`{other}` must be tested before `{one}`."),
            );
        }
        if test.len() == 1
            || code.partner(test.end - 1) == test.start + 1
            || code.is(test.start + 1, &["%", "&", "."]) && parts.len() == 1
        {
            let old = code.slice(&test);
            let new = match code.either("not ", "!") {
                not if test.len() == 1 || code.is_python() => format!("{not}{old}"),
                not => format!("{not}({old})"),
            };
            self.replace(4, test, new, "The test is the wrong way round.".into());
        }
    }

    /// The statement before this one, if it is an `if` with no `else`.
    fn open_if_before(&self, own: usize) -> Option<usize> {
        let code = self.code;
        let siblings = &code.blocks[code.statements[own].block].statements;
        let last = *siblings.iter().rfind(|&&other| other < own)?;
        (code.blocks[*code.statements[last].blocks.last()?].kind == Kind::If).then_some(last)
    }
}
