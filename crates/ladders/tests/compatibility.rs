//! The two promises: programs keep compiling, and saved boards keep opening.
//!
//! A snapshot here may gain lines. Losing or changing one breaks a promise, and the files in
//! `saved/` are never edited.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use ladders::{Format, Reader};
use quote::ToTokens;
use syn::{Attribute, ImplItem, Item, UseTree, Visibility};

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect()
}

#[test]
fn saved_boards_open_whole() {
    let mut boards = String::new();
    let mut formats = BTreeSet::new();
    for path in files_under(Path::new("tests/saved")) {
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

fn spelled(tokens: &impl ToTokens) -> String {
    let tight = [" (", "( ", " )", " <", "< ", " >", " ,", " :", "& ", " ]", "[ ", "# "];
    let text = tokens
        .to_token_stream()
        .to_string()
        .replace(" :: ", "::")
        .replace("-> ", "->\u{a0}")
        .replace(", (", ",\u{a0}(");
    let text = tight.iter().fold(text, |text, loose| text.replace(loose, loose.trim()));
    text.replace('\u{a0}', " ").replace(",)", ")").replace("(mut self", "(self")
}

fn promises(attributes: &[Attribute]) -> String {
    let kept = attributes.iter().filter(|attribute| {
        ["derive", "non_exhaustive", "cfg"].iter().any(|name| attribute.path().is_ident(name))
    });
    kept.map(|attribute| format!(" {}", spelled(attribute))).collect()
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn names_in(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => names_in(&path.tree),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(names_in).collect(),
        _ => panic!("exports are spelled out"),
    }
}

/// The name that an item belongs to, and the lines it adds to the API.
fn describe(item: &Item) -> Option<(String, Vec<String>)> {
    Some(match item {
        Item::Fn(item) if is_public(&item.vis) => {
            (item.sig.ident.to_string(), vec![spelled(&item.sig)])
        }
        Item::Type(item) if is_public(&item.vis) => {
            (item.ident.to_string(), vec![format!("type = {}", spelled(&item.ty))])
        }
        Item::Const(item) if is_public(&item.vis) => {
            (item.ident.to_string(), vec![format!("const: {}", spelled(&item.ty))])
        }
        Item::Struct(item) if is_public(&item.vis) => {
            assert!(
                !item.fields.iter().any(|field| is_public(&field.vis)),
                "{} has a public field",
                item.ident
            );
            (
                item.ident.to_string(),
                vec![format!("struct{}{}", spelled(&item.generics), promises(&item.attrs))],
            )
        }
        Item::Enum(item) if is_public(&item.vis) => {
            let variants = item.variants.iter().map(|variant| {
                let field = |field: &syn::Field| {
                    format!(" {}: {}", spelled(&field.ident), spelled(&field.ty))
                };
                format!(
                    "variant {}{}{}",
                    variant.ident,
                    variant.fields.iter().map(field).collect::<String>(),
                    promises(&variant.attrs)
                )
            });
            (
                item.ident.to_string(),
                variants.chain([format!("enum{}", promises(&item.attrs))]).collect(),
            )
        }
        Item::Impl(item) => {
            let members = item.items.iter().filter_map(|member| match member {
                ImplItem::Fn(member) if is_public(&member.vis) => {
                    Some(spelled(&member.sig) + &promises(&member.attrs))
                }
                ImplItem::Const(member) if is_public(&member.vis) => {
                    Some(format!("const {}: {}", member.ident, spelled(&member.ty)))
                }
                _ => None,
            });
            let implemented =
                item.trait_.as_ref().map(|implemented| format!("impl {}", spelled(&implemented.0)));
            (
                spelled(&item.self_ty).split('<').next()?.to_owned(),
                members.chain(implemented).collect(),
            )
        }
        Item::Macro(item) if item.ident.is_none() => {
            (spelled(&item.mac.tokens), vec![format!("{}!", spelled(&item.mac.path))])
        }
        _ => return None,
    })
}

#[test]
fn the_public_api() {
    let items = |path: &Path| syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items;
    let public_module = |item: Item| match item {
        Item::Mod(module) if is_public(&module.vis) => Some(module.ident.to_string()),
        _ => None,
    };
    let modules: Vec<String> =
        items(Path::new("src/lib.rs")).into_iter().filter_map(public_module).collect();
    let mut api = BTreeMap::<String, BTreeSet<String>>::new();
    let exports = |root: &str| -> BTreeSet<String> {
        let names = |item: &Item| match item {
            Item::Use(item) if promises(&item.attrs).contains("fuzzing") => Vec::new(),
            Item::Use(item) if is_public(&item.vis) => names_in(&item.tree),
            Item::Impl(_) | Item::Macro(_) => Vec::new(),
            other => Vec::from_iter(describe(other).map(|described| described.0)),
        };
        items(Path::new(root)).iter().flat_map(names).collect()
    };
    let top = exports("src/lib.rs");
    for path in files_under(Path::new("src"))
        .iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
    {
        let module = modules.iter().find(|module| path.starts_with(Path::new("src").join(module)));
        let own = module.map(|module| exports(&format!("src/{module}/mod.rs"))).unwrap_or_default();
        for (name, lines) in items(path).iter().filter_map(describe) {
            match module {
                Some(module) if own.contains(&name) => {
                    api.entry(format!("{module}::{name}")).or_default().extend(lines)
                }
                _ if top.contains(&name) => api.entry(name).or_default().extend(lines),
                _ => {}
            }
        }
    }
    let listing = api
        .iter()
        .flat_map(|(name, lines)| lines.iter().map(move |line| format!("{name}: {line}\n")));
    insta::assert_snapshot!(listing.collect::<String>());
}
