//! Which files belong to the system or to a toolchain, and so may be read.

use std::fs;
use std::path::{Path, PathBuf};

/// Landlock itself closes the private parts of `/proc`, such as another process's environment.
const SYSTEM: [&str; 14] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/snap",
    "/proc",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/dev/random",
    "/dev/urandom",
];

/// How the names of runtimes' settings begin. The rest of `/etc` holds secrets too.
const SETTINGS: [&str; 12] = [
    "ld.so.",
    "ld-musl",
    "localtime",
    "timezone",
    "nsswitch",
    "passwd",
    "os-release",
    "crypto-policies",
    "java",
    "python",
    "php",
    "mono",
];

/// Beside a `bin` may also be a user's data and keys, as in `~/.local` and `~/.cargo`.
const INSTALLED: [&str; 7] = ["bin", "lib", "lib32", "lib64", "libexec", "include", "pyvenv.cfg"];

pub(super) fn system() -> impl Iterator<Item = PathBuf> {
    let is_setting = |path: &PathBuf| SETTINGS.iter().any(|start| name(path).starts_with(start));
    SYSTEM.into_iter().map(PathBuf::from).chain(entries(Path::new("/etc")).filter(is_setting))
}

pub fn on_path(program: impl AsRef<std::ffi::OsStr>) -> Option<PathBuf> {
    which::which(program).ok()
}

/// A program and what was installed with it, both where it is named and where its links lead.
pub fn installed_with(program: &Path) -> Vec<PathBuf> {
    let mut paths = vec![program.to_owned()];
    for place in [program.to_owned()].into_iter().chain(program.canonicalize()) {
        let folder = place.parent().unwrap_or(&place);
        let Some(root) = folder.parent() else { continue };
        // A cross compiler, as conda's is, keeps its headers under the name of its target.
        let is_installed =
            |path: &PathBuf| INSTALLED.contains(&name(path)) || name(path).ends_with("-linux-gnu");
        match name(folder) {
            "bin" => paths.extend(entries(root).filter(is_installed)),
            // A version manager, whose stand-ins choose among all that it has installed.
            "shims" => paths.push(root.to_owned()),
            _ => {}
        }
    }
    paths
}

/// Landlock can only allow, so a branch is left out by allowing all its siblings.
pub(super) fn without(path: PathBuf, hidden: Option<&Path>) -> Vec<PathBuf> {
    match hidden.filter(|hidden| hidden.starts_with(&path)) {
        None => vec![path],
        Some(hidden) if hidden == path => Vec::new(),
        Some(hidden) => entries(&path).filter(|entry| !hidden.starts_with(entry)).collect(),
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

#[test]
fn only_what_was_installed_is_readable() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().canonicalize().unwrap();
    for inner in ["bin", "lib", "share/keys", "src/class/student"] {
        fs::create_dir_all(root.join(inner)).unwrap();
    }
    let names = |mut paths: Vec<PathBuf>| {
        paths.sort();
        paths.iter().map(|path| name(path)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(names(installed_with(&root.join("bin/tool"))), "bin tool lib");
    let origin = root.join("src/class/student");
    assert_eq!(names(without(root.clone(), Some(&origin))), "bin lib share");
    assert_eq!(names(without(origin.clone(), Some(&origin))), "");
}
