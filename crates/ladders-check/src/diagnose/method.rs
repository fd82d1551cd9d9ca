//! What kind of method a solution's text shows. Unlike methods can give the same answers, and this
//! tells which of them the solution could be using.

use ladders::learn::Mistake;
use ladders::learn::mistakes::{
    DEPTH_FIRST, DEPTH_FIRST_LOW, ONE_PASS_DP, ONE_PASS_MEMO, ONE_PASS_WITH_SNAKES, STACK_HIGH,
    STACK_LOW,
};

use crate::code::{Code, Kind};
use crate::submission::Submission;

const QUEUE_WORDS: [&str; 7] = ["queue", "deque", "popleft", "bfs", "heap", "poll", "shift"];

/// `None` where the text does not show.
#[derive(Clone, Copy, Default)]
pub(super) struct Method {
    pub has_queue: Option<bool>,
    pub recurses: Option<bool>,
    loops: Option<bool>,
    pops: bool,
}

impl Method {
    pub fn of(submission: &Submission) -> Self {
        let says = |parts: &[&str]| {
            submission
                .words()
                .any(|word| parts.iter().any(|part| word.to_lowercase().contains(part)))
        };
        let named = Self {
            has_queue: says(&QUEUE_WORDS).then_some(true),
            pops: says(&["pop", "stack"]),
            ..Self::default()
        };
        let Some(language) = submission.language else { return named };
        let code = Code::new(language, submission.text.clone());
        let calls_itself = |head: &std::ops::Range<usize>, end: usize| {
            let name = head.clone().find(|&at| {
                code.is_word(at) && code.is(at + 1, &["(", "="]) && !code.is_in_type(at)
            });
            name.is_some_and(|name| {
                (head.end..end).any(|at| code.get(at) == code.get(name) && code.get(at + 1) == "(")
            })
        };
        let recurses =
            code.blocks.iter().filter(|block| block.kind == Kind::Function).any(|block| {
                block.statements.last().is_some_and(|&last| {
                    calls_itself(&block.head, code.statements[last].tokens.end)
                })
            });
        // A list that a loop goes through while it grows is a queue by another name.
        let may_queue = says(&["append", "push", "add", "while"]);
        Self {
            has_queue: named.has_queue.or((!may_queue).then_some(false)),
            recurses: Some(recurses),
            loops: Some(says(&["for", "while", "map", "goto", "rep"])),
            ..named
        }
    }

    pub fn could_make(self, mistake: Mistake) -> bool {
        let (may_recurse, lacks_queue) =
            (self.recurses != Some(false), self.has_queue != Some(true));
        if mistake.other_game().is_some() {
            true
        } else if self.loops == Some(false) && !may_recurse {
            false
        } else if [DEPTH_FIRST, DEPTH_FIRST_LOW, STACK_HIGH, STACK_LOW].contains(&mistake) {
            lacks_queue && (may_recurse || self.pops)
        } else if mistake == ONE_PASS_MEMO {
            lacks_queue && may_recurse
        } else if [ONE_PASS_DP, ONE_PASS_WITH_SNAKES].contains(&mistake) {
            lacks_queue && self.recurses != Some(true)
        } else if mistake.has_queue() {
            self.has_queue != Some(false) && (!lacks_queue || self.recurses != Some(true))
        } else {
            lacks_queue
        }
    }
}

#[cfg(test)]
mod tests {
    use ladders::learn::mistakes::{GREEDY, QUEUES_BOTH_ENDS};

    use super::*;
    use crate::Language;

    fn method(language: Option<Language>, text: &str) -> Method {
        Method::of(&Submission { language, ..Submission::of_function(text) })
    }

    #[test]
    fn only_a_call_of_its_own_name_is_recursion() {
        for (language, text, recurses) in [
            (Language::Python, "def go(at):\n    return go(at + 1)\n", true),
            (Language::Python, "def go(at):\n    return min(at, 1)\n", false),
            (Language::Python, "def go(at):\n    go = at\n    return go\n", false),
            (Language::Cpp, "int go(int at) { return go(at + 1); }", true),
            (Language::Cpp, "int go(int at) { return int(at); }", false),
            (Language::JavaScript, "const go = (at) => { return go(at + 1); };", true),
        ] {
            assert_eq!(method(Some(language), text).recurses, Some(recurses), "{text}");
        }
    }

    #[test]
    fn a_text_rules_out_the_mistakes_of_other_methods() {
        let all = [QUEUES_BOTH_ENDS, DEPTH_FIRST, ONE_PASS_MEMO, ONE_PASS_DP, GREEDY];
        let rows: [(&str, &[Mistake]); 7] = [
            ("return 3", &[]),
            ("while queue: pass", &[QUEUES_BOTH_ENDS]),
            ("for at in queue: go(at)", &[QUEUES_BOTH_ENDS]),
            ("for at in board: pass", &[ONE_PASS_DP, GREEDY]),
            ("while todo: todo.pop()", &[QUEUES_BOTH_ENDS, DEPTH_FIRST, ONE_PASS_DP, GREEDY]),
            ("return go(board)", &[DEPTH_FIRST, ONE_PASS_MEMO, GREEDY]),
            ("while board: go(board)", &[DEPTH_FIRST, ONE_PASS_MEMO, GREEDY]),
        ];
        for (body, possible) in rows {
            let method = method(Some(Language::Python), &format!("def go(board):\n    {body}\n"));
            let found: Vec<_> = all.into_iter().filter(|&it| method.could_make(it)).collect();
            assert_eq!(found, possible, "{body}");
        }
        assert!(all.into_iter().all(|mistake| method(None, "go").could_make(mistake)));
    }
}
