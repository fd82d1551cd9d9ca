//! Saved boards keep opening.
//!
//! The snapshot may gain lines. Losing or changing one breaks users' files, and the files in
//! `saved/` are never edited.

use std::collections::BTreeSet;
use std::fs;

use ladders::{Format, Reader};

#[test]
fn saved_boards_open_whole() {
    let mut boards = String::new();
    let mut formats = BTreeSet::new();
    let paths = fs::read_dir("tests/saved").unwrap().map(|entry| entry.unwrap().path());
    for path in paths.collect::<BTreeSet<_>>() {
        let name = path.file_name().unwrap().to_str().unwrap();
        let (stem, extension) = name.split_once('.').unwrap();
        let format: Format = if extension == "txt" { stem } else { extension }.parse().unwrap();
        formats.insert(format.name());
        for board in Reader::new().format(format).read(fs::File::open(&path).unwrap()).unwrap() {
            let board = board.unwrap();
            let jumps: Vec<String> = board.jumps().iter().map(ToString::to_string).collect();
            boards += &format!("{name}: {board}\n  {}\n", jumps.join(", "));
        }
    }
    assert_eq!(formats.len(), Format::ALL.len(), "each format needs a saved file");
    insta::assert_snapshot!(boards);
}
