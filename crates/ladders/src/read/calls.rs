//! A judge's arguments: as the whole text, or among other code.

use std::collections::HashSet;

use super::account::Account;
use super::question::Found;
use crate::formats::arguments::{fits, group_into_cases, is_named, name_of, read};
use crate::formats::draft::Draft;
use crate::judges::form::{Field, Form, Input, Parameter};
use crate::text::Section;
use crate::text::tree::{Entry, Item, Tree};
use crate::{Error, Format, Judge, Result};

/// Each judge's lists of parameters: those of its text, then those of its function.
fn signatures(
    formats: &[Format],
) -> impl Iterator<Item = (Format, Judge, &'static Form, &'static [Parameter])> {
    let judged = formats.iter().filter_map(|&format| Some((format, format.form()?)));
    let texts = judged.clone().filter_map(|(format, (judge, form))| match form.input {
        Input::Arguments { parameters, .. } => Some((format, judge, form, parameters)),
        Input::Numbers { .. } => None,
    });
    texts.chain(judged.filter_map(|(format, (judge, form))| {
        Some((format, judge, form, form.function?.parameters))
    }))
}

/// Whether a value can be told for this parameter's without being told the judge.
fn speaks_for_itself(
    entry: Entry,
    (names, field): Parameter,
    lists: usize,
    is_whole: bool,
) -> bool {
    let cells = || entry.descendants().filter(|cell| cell.is_number()).map(Entry::spelling);
    match (field, name_of(entry)) {
        (Field::Cells, _) => {
            let is_flat = entry.unwrapped().entries().all(Entry::is_number);
            let (plain, count) = (cells().filter(|&cell| cell == "-1").count(), cells().count());
            is_flat
                && if is_whole {
                    plain > 0
                        || count < 10
                            && entry.label().is_empty()
                            && cells().all(|cell| cell.parse().is_ok_and(|end: usize| end < count))
                } else {
                    3 * plain > count
                }
        }
        // A grid of different numbers is the squares' own numbering, or a list of pairs. Among
        // code, one without a -1 could be any table.
        (Field::Matrix, _) => {
            let rows = entry.unwrapped().entries().filter(|row| row.is_group());
            let is_table = rows.clone().all(|row| fits(row, Field::Cells));
            let (side, count) = (rows.count(), || cells().count());
            let has_repeats = || cells().collect::<HashSet<_>>().len() < count();
            is_table
                && (cells().any(|cell| cell == "-1")
                    || is_whole && side > 2 && count() == side * side && has_repeats())
        }
        (Field::Pairs(_), _)
            if fits(entry, Field::Cells) && !entry.entries().any(|value| value.label() == ":") =>
        {
            false
        }
        // Every program has its ladders and its snakes.
        (_, Some(_)) => is_named(entry, names) && !is_named(entry, &["ladders", "snakes"]),
        (_, None) => lists == 1 && entry.entries().all(Entry::is_group),
    }
}

/// The boards of a text that is nothing but a judge's arguments, or else the likeliest fault.
fn whole(
    root: Entry,
    formats: &[Format],
    is_detecting: bool,
) -> Option<(Format, Vec<Result<Draft>>)> {
    let values = root.entries().filter(|entry| entry.item != Item::Words);
    let mut misfit = None;
    for (format, judge, form, parameters) in signatures(formats) {
        // A matrix may have lost its outer brackets, or all of them.
        if let [(_, Field::Matrix)] = parameters
            && root.entries().all(|row| {
                row.item != Item::Words && row.label().is_empty() && !fits(row, Field::Matrix)
            })
        {
            let mut draft = Draft::of(judge, form, root.line);
            let side = draft.add_matrix(values.clone());
            let has_plain = root.descendants().any(|cell| cell.spelling() == "-1");
            if !is_detecting || has_plain && side.as_ref().is_ok_and(|&side| side > 1) {
                return Some((format, vec![side.map(|_| draft)]));
            }
        }
        let lists = parameters.iter().filter(|parameter| parameter.1.depth() > 0).count();
        let is_plain = |case: &Vec<Entry>| {
            case.iter()
                .zip(parameters)
                .all(|(&value, &parameter)| speaks_for_itself(value, parameter, lists, true))
        };
        match group_into_cases(values.clone(), parameters) {
            Ok(cases) if !is_detecting || cases.iter().take(9).all(is_plain) => {
                let drafts: Vec<_> =
                    cases.iter().map(|case| read(judge, form, parameters, case)).collect();
                if drafts[0].is_ok() {
                    return Some((format, drafts));
                }
                misfit.get_or_insert((format, drafts));
            }
            _ => {}
        }
    }
    misfit
}

/// A board, and its first and last line.
type Placed = (Draft, [u32; 2]);

/// The boards that are passed to a judge's function, or kept under its parameters' names.
fn among_code(root: Entry, formats: &[Format]) -> Option<(Format, Vec<Placed>)> {
    signatures(formats).find_map(|(format, judge, form, parameters)| {
        let lists = parameters.iter().filter(|parameter| parameter.1.depth() > 0).count();
        let is_wanted = |&entry: &Entry| {
            let is_for = |&parameter: &Parameter| {
                let is_labelled = name_of(entry).is_some() || parameter.1 == Field::Matrix;
                fits(entry, parameter.1)
                    && is_labelled
                    && entry.unwrapped().line == entry.line
                    && speaks_for_itself(entry, parameter, lists, false)
            };
            parameters.iter().any(is_for)
        };
        // A call and the list inside it are one board.
        let (mut boards, mut seen) = (Vec::new(), HashSet::new());
        for group in
            std::iter::once(root).chain(root.descendants().filter(|entry| entry.is_group()))
        {
            let is_call = form.function.is_some_and(|function| {
                let name = name_of(group).unwrap_or_default().replace('_', "");
                group.is_call()
                    && function.parameters == parameters
                    && name.eq_ignore_ascii_case(function.name)
            });
            let values = group.entries().filter(|entry| is_call || is_wanted(entry));
            let mut cases = group_into_cases(values, parameters).unwrap_or_default();
            cases.retain(|case| seen.insert(case[0].unwrapped().label().as_ptr()));
            for case in cases {
                let last =
                    case.iter().flat_map(|value| value.descendants()).map(|entry| entry.line).max();
                let draft =
                    read(judge, form, parameters, &case).ok().filter(|draft| draft.board.size > 3);
                boards.extend(
                    draft.map(|draft| (draft, [case[0].line, last.unwrap_or(case[0].line)])),
                );
            }
        }
        (!boards.is_empty()).then_some((format, boards))
    })
}

/// The boards of a text that is a judge's arguments, or that passes them to a judge's function.
pub(super) fn arguments(
    text: Section,
    formats: &[Format],
    is_detecting: bool,
    is_whole: bool,
) -> Result<Option<Found>> {
    let tree = Tree::new(text)?;
    let root = tree.root();
    if is_whole && let Some((format, drafts)) = whole(root, formats, is_detecting) {
        return Ok(Some(Found::only(format, drafts, None)));
    }
    let Some((format, boards)) = among_code(root, formats) else {
        let fault = if is_detecting { None } else { missing_arguments(root, formats) };
        return fault.map_or(Ok(None), Err);
    };
    let mut account = Account::default();
    boards.iter().for_each(|&(_, lines)| account.read(lines));
    account.assume(format!("the rules of {}", format.judge().map_or("", Judge::name)));
    let drafts: Vec<Draft> = boards.into_iter().map(|(draft, _)| draft).collect();
    let account = account.finish(&drafts);
    Ok(Some(Found::only(format, drafts.into_iter().map(Ok).collect(), Some(account))))
}

/// Why the text is not the arguments of the judge that was asked for, if one was.
fn missing_arguments(root: Entry, formats: &[Format]) -> Option<Error> {
    let forms = formats.iter().filter_map(|format| format.form());
    let mut parameters = forms.filter_map(|(_, form)| match form.input {
        Input::Arguments { parameters, .. } => Some(parameters),
        Input::Numbers { .. } => Some(form.function?.parameters),
    });
    group_into_cases(root.entries(), parameters.next()?).err()
}
