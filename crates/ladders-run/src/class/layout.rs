//! Whose work each file is, going by how the course site names things.

use std::collections::BTreeMap;
use std::path::Path;

use ladders_check::class::Site;

use super::files::{Entry, REPOSITORY_SIGNS, has_ending};
use crate::source::is_header;

/// Beside the students' files, these are the teacher's notes, lists and tests.
const NOTES: [&str; 8] = ["txt", "md", "csv", "xlsx", "json", "in", "out", "ans"];

/// All that one student handed in.
#[derive(Debug, Default)]
pub struct Handed {
    pub name: String,
    pub id: Option<String>,
    pub is_late: bool,
    /// Whether it is one file among those of classmates.
    pub is_loose: bool,
    /// Its first file or folder, by its path in the download.
    pub origin: String,
    /// By the student's own paths. Of two with one path, the later is the newer.
    pub entries: Vec<Entry>,
}

pub struct Layout {
    pub site: Site,
    pub students: Vec<Handed>,
    pub left_out: Vec<Entry>,
}

/// What the name of a file or folder at the top says.
#[derive(Debug, Default, PartialEq)]
struct Label {
    name: String,
    id: Option<String>,
    is_late: bool,
    /// Canvas numbers uploads as they come.
    upload: u64,
    /// The student's own name for it, if it is a file.
    file: String,
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `name[_LATE]_user_upload_file`, or `_text.html` or `_link.html` after the user. Under anonymous
/// grading it is `[LATE_]anon_id_upload_file`.
fn canvas(top: &str) -> Option<Label> {
    let parts: Vec<&str> = top.split('_').collect();
    let is_typed = |part: &str| ["text.html", "link.html"].contains(&part);
    let at = (1..parts.len().saturating_sub(1)).find(|&at| {
        (is_number(parts[at]) || parts[at - 1] == "anon")
            && (is_number(parts[at + 1]) && at + 2 < parts.len() || is_typed(parts[at + 1]))
    })?;
    let mut name = parts[..at].to_vec();
    name.retain(|&part| part != "LATE" && part != "late");
    let upload = parts[at + 1].parse().ok();
    let is_anonymous = name == ["anon"];
    Some(Label {
        is_late: name.len() < at,
        name: if is_anonymous { format!("anon {}", parts[at]) } else { name.join("_") },
        id: (!is_anonymous).then(|| parts[at].to_owned()),
        upload: upload.unwrap_or(0),
        file: parts[at + 1 + usize::from(upload.is_some())..].join("_"),
    })
}

/// `Full Name_participant_assignsubmission_plugin`, as a folder or before a file's name.
fn moodle(top: &str) -> Option<Label> {
    let (who, rest) = top.split_once("_assignsubmission_")?;
    let (name, id) = who.rsplit_once('_').filter(|it| is_number(it.1))?;
    let file = rest.split_once('_').map_or("", |it| it.1).to_owned();
    Some(Label { name: name.to_owned(), id: Some(id.to_owned()), file, ..Label::default() })
}

/// `gh classroom clone` makes `assignment-submissions/assignment-username`.
fn repository_prefix(root: &str, entries: &[Entry]) -> Option<String> {
    let is_sign = |it: &&Entry| it.path.len() == 2 && REPOSITORY_SIGNS.contains(&it.name());
    let named = root.strip_suffix("submissions").filter(|prefix| {
        prefix.ends_with('-') && entries.iter().any(|it| it.path[0].starts_with(prefix))
    });
    let shared = || {
        let mut names = entries.iter().filter(is_sign).map(|entry| entry.path[0].as_str());
        let first = names.next()?;
        let mut prefixes = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
        Some(prefixes.find(|prefix| names.clone().all(|it| it.starts_with(prefix))).unwrap_or(""))
    };
    named.or_else(shared).map(str::to_owned)
}

fn is_file_at_top(entry: &Entry) -> bool {
    entry.path.len() == 1 && !entry.is_folder
}

fn is_note(entry: &Entry) -> bool {
    is_file_at_top(entry)
        && (NOTES.iter().any(|it| has_ending(entry.name(), it))
            || is_header(Path::new(entry.name())))
}

/// Steps into a folder that holds the whole class, as zipping or unzipping often adds.
fn unwrap(root: &mut String, entries: &mut Vec<Entry>) {
    loop {
        entries.retain(|entry| !REPOSITORY_SIGNS.contains(&entry.path[0].as_str()));
        let is_stray = |entry: &Entry| is_note(entry) && canvas(entry.name()).is_none();
        let mut work = entries.iter().filter(|entry| !is_stray(entry));
        let Some(top) = work.clone().find(|it| it.path.len() > 1).map(|it| it.path[0].clone())
        else {
            return;
        };
        let is_one_student = moodle(&top).is_some() || repository_prefix(root, entries).is_some();
        if is_one_student || work.any(|entry| entry.path[0] != top) {
            return;
        }
        entries.retain(|entry| entry.path.len() > 1);
        entries.iter_mut().for_each(|entry| drop(entry.path.remove(0)));
        *root = top;
    }
}

impl Layout {
    /// `root` is the download's own name, without its ending.
    pub fn of(mut root: String, mut entries: Vec<Entry>) -> Self {
        unwrap(&mut root, &mut entries);
        let prefix = repository_prefix(&root, &entries);
        let work = || entries.iter().filter(|entry| !is_note(entry));
        let from_canvas = work().filter(|it| is_file_at_top(it) && canvas(it.name()).is_some());
        let site = if entries.iter().any(|entry| moodle(&entry.path[0]).is_some()) {
            Site::Moodle
        } else if 2 * from_canvas.count() > work().filter(|it| it.path.len() == 1).count() {
            Site::Canvas
        } else if prefix.is_some() {
            Site::GitHub
        } else {
            Site::Plain
        };
        let label = |entry: &Entry| match site {
            Site::Moodle => moodle(&entry.path[0]),
            Site::Canvas => canvas(&entry.path[0]),
            Site::GitHub if !is_file_at_top(entry) => {
                let user = entry.path[0].strip_prefix(prefix.as_deref()?)?.to_owned();
                Some(Label { name: user.clone(), id: Some(user), ..Label::default() })
            }
            _ => None,
        };
        let mut labelled: Vec<_> = entries.into_iter().map(|it| (label(&it), it)).collect();
        labelled.sort_by_key(|it| it.0.as_ref().map(|label| label.upload));
        let (mut students, mut left_out) = (BTreeMap::<_, Handed>::new(), Vec::new());
        for (label, mut entry) in labelled {
            if label.is_none() && is_note(&entry) {
                left_out.push(entry);
                continue;
            }
            let (top, is_file) = (entry.path[0].clone(), is_file_at_top(&entry));
            let is_loose = label.is_none() && is_file && !has_ending(&top, "zip");
            let key = label
                .as_ref()
                .map_or(top.clone(), |it| format!("/{}", it.id.as_ref().unwrap_or(&it.name)));
            let label = label.unwrap_or_else(|| {
                let stem = match top.rsplit_once('.') {
                    Some((stem, _)) if is_file => stem,
                    _ => &top,
                };
                Label { name: stem.to_owned(), file: top.clone(), ..Label::default() }
            });
            let depth = entry.origin.split('/').count() + 1 - entry.path.len();
            let origin = entry.origin.split('/').take(depth).collect::<Vec<_>>().join("/");
            let student = students.entry(key).or_insert(Handed { origin, ..Handed::default() });
            (student.name, student.id) = (label.name, label.id);
            (student.is_late, student.is_loose) = (label.is_late, is_loose);
            entry.path.remove(0);
            entry.path.extend(is_file.then(|| label.file.trim_start_matches('.').to_owned()));
            if !entry.is_folder && !entry.name().is_empty() {
                student.entries.push(entry);
            }
        }
        let mut students: Vec<Handed> = students.into_values().collect();
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        Self { site, students, left_out }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The site, and for each student `name|id|files`.
    fn laid_out(root: &str, paths: &[&str]) -> (Site, Vec<String>) {
        let entry = |path: &&str| Entry {
            path: path.trim_end_matches('/').split('/').map(str::to_owned).collect(),
            is_folder: path.ends_with('/'),
            origin: path.trim_end_matches('/').to_owned(),
            contents: None,
        };
        let layout = Layout::of(root.to_owned(), paths.iter().map(entry).collect());
        let row = |it: Handed| {
            let files = Vec::from_iter(it.entries.iter().map(|entry| entry.path.join("/")));
            format!("{}|{}|{}", it.name, it.id.unwrap_or_default(), files.join(" "))
        };
        (layout.site, layout.students.into_iter().map(row).collect())
    }

    #[test]
    fn each_sites_names_give_the_student() {
        let cases: [(&str, &[&str], Site, &[&str]); 5] = [
            (
                "submissions",
                &["a_LATE_1_10_my_2_3.py", "a_LATE_1_9_x.py", "b_2_text.html", "anon_k3Z_7_s.c"],
                Site::Canvas,
                &["a|1|x.py my_2_3.py", "anon k3Z||s.c", "b|2|text.html"],
            ),
            (
                "course",
                &["all/É A_7_assignsubmission_file_/d/s.py", "all/B_8_assignsubmission_file_s_1.c"],
                Site::Moodle,
                &["B|8|s_1.c", "É A|7|d/s.py"],
            ),
            (
                "hw-1-submissions",
                &["hw-1-user-a/s.py", "hw-1-user-b/"],
                Site::GitHub,
                &["user-a|user-a|s.py", "user-b|user-b|"],
            ),
            ("all", &["hw-a/.git/", "hw-b/.git/"], Site::GitHub, &["a|a|", "b|b|"]),
            (
                "class",
                &["a.py", "b/s.py", "c.zip", "d.pdf", "notes.txt"],
                Site::Plain,
                &["a||a.py", "b||s.py", "c||c.zip", "d||d.pdf"],
            ),
        ];
        for (root, paths, site, students) in cases {
            let found = laid_out(root, paths);
            assert!(found.0 == site && found.1 == students, "{found:?}");
        }
    }
}
