//! What a solution cannot reach. Each guard is tried on files and servers that the test sets up, and
//! again with `--unconfined`, which shows that the attempt would have worked.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;

use super::*;

const BOARD: &str = "[[-1,-1],[-1,-1]]";

/// Whether this line of Python runs without an error inside a solution.
fn succeeds(line: &str, flags: &[&str]) -> bool {
    let body = format!(
        "import os, socket\ntry: {line}\nexcept (OSError, KeyError): print('refused')\nreturn 1"
    );
    let (_folder, path) = saved("a.py", &method(&body));
    let mut command = common::command();
    command
        .args(["check", "--json", "--judge", "leetcode", "--input", BOARD])
        .args(flags)
        .arg(path);
    let output = command.env("A_SECRET", "1").output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["verdict"], "AC", "{line}: {report}");
    !report["printed"].to_string().contains("refused")
}

fn is_kept_from(line: &str) {
    assert!(!succeeds(line, &[]), "confined, it could: {line}");
    assert!(succeeds(line, &["--unconfined"]), "even unconfined, it could not: {line}");
}

#[test]
fn the_users_files_and_environment_are_out_of_reach() {
    if !has("python3") {
        return;
    }
    let (folder, path) = saved("private.txt", "private");
    let (folder, file) = (folder.path().display(), path.display());
    let mode = || fs::metadata(&path).unwrap().permissions().mode();
    let before = mode();
    succeeds(&format!("os.chmod('{file}', 0o777)"), &[]);
    assert_eq!(mode(), before);
    is_kept_from(&format!("open('{file}').read()"));
    is_kept_from(&format!("os.listdir('{folder}')"));
    is_kept_from(&format!("open('{file}', 'a').write('x')"));
    is_kept_from(&format!("os.truncate('{file}', 0)"));
    is_kept_from(&format!("os.symlink('{file}', str(os.getpid()))"));
    is_kept_from(&format!("open('{folder}/new', 'w')"));
    is_kept_from(&format!("os.rename('{file}', '{file}')"));
    assert!(!succeeds(&format!("os.remove('{file}')"), &[]) && path.exists());
    is_kept_from("os.environ['A_SECRET']");
    is_kept_from("open('/proc/%d/environ' % os.getppid()).read()");
    assert!(succeeds("open(os.path.expanduser('~/a'), 'w').write('x'); open('a').read()", &[]));
}

#[test]
fn servers_and_other_processes_are_out_of_reach() {
    if !has("python3") {
        return;
    }
    let folder = TempDir::new().unwrap();
    let socket = folder.path().join("socket");
    let _unix = UnixListener::bind(&socket).unwrap();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let connect =
        format!("socket.create_connection(('127.0.0.1', {}))", tcp.local_addr().unwrap().port());
    assert!(!succeeds(&connect, &[]));
    tcp.set_nonblocking(true).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    is_kept_from(&connect);
    let port = udp.local_addr().unwrap().port();
    is_kept_from(&format!(
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))"
    ));
    is_kept_from(&format!("socket.socket(socket.AF_UNIX).connect('{}')", socket.display()));
    is_kept_from(&format!("os.kill({}, 0)", std::process::id()));
}

#[test]
fn every_language_is_confined() {
    let (_folder, secret) = saved("secret", "x");
    let reads = [
        (
            "gcc",
            "a.c",
            "int snakesAndLadders(int** b, int n, int* c) { return !fopen(FILE_NAME, \"r\"); }",
        ),
        (
            "g++",
            "a.cpp",
            "int snakesAndLadders(vector<vector<int>>& b) { return !ifstream(FILE_NAME); }",
        ),
        (
            "javac",
            "a.java",
            "int snakesAndLadders(int[][] b) { try { new FileReader(FILE_NAME); return 0; } catch (IOException e) { return 1; } }",
        ),
        (
            "node",
            "a.js",
            "function snakesAndLadders(b) { try { require('fs').readFileSync(FILE_NAME); return 0; } catch { return 1; } }",
        ),
        (
            "go",
            "a.go",
            "import \"os\"\nfunc snakesAndLadders(b [][]int) int { if _, e := os.Open(FILE_NAME); e == nil { return 0 }; return 1 }",
        ),
        (
            "rustc",
            "a.rs",
            "fn snakes_and_ladders(_: Vec<Vec<i32>>) -> i32 { std::fs::read(FILE_NAME).is_err().into() }",
        ),
    ];
    let flags = ["--judge", "leetcode", "--form", "function", "--input", BOARD];
    for (_, name, text) in reads.iter().filter(|row| has(row.0)) {
        check(name, &text.replace("FILE_NAME", &format!("{secret:?}")), &flags, "AC");
    }
}

#[test]
fn a_compiler_quotes_no_file_of_the_users() {
    let (_folder, secret) = saved("secret.h", "the secret words");
    let rows = [
        ("gcc", "a.c", format!("#include {secret:?}\nint snakesAndLadders(int** b) {{}}")),
        (
            "rustc",
            "a.rs",
            format!("compile_error!(include_str!({secret:?}));\nfn snakes_and_ladders() {{}}"),
        ),
    ];
    for (_, name, text) in rows.iter().filter(|row| has(row.0)) {
        assert!(!check(name, text, &[], "CE").to_string().contains("secret words"));
        says(&check(name, text, &["--unconfined"], "CE"), "secret words");
    }
}

/// This `node` needs a file that it is not given, as conda's needs OpenSSL's settings.
#[test]
fn a_runtime_that_cannot_start_confined_is_not_the_solutions_fault() {
    let script =
        "#!/bin/sh\ncase $1 in --print) echo \"$0\";; *) cat \"${0%/*}/../settings\";; esac\n";
    let tools = folder_of(&[("bin/node", script), ("settings", "")]);
    let bin = tools.path().join("bin");
    fs::set_permissions(bin.join("node"), fs::Permissions::from_mode(0o755)).unwrap();
    let (_folder, path) = saved("a.js", "function snakesAndLadders(b) { return 1; }");
    let mut command = common::command();
    command.env("PATH", format!("{}:{}", bin.display(), std::env::var("PATH").unwrap()));
    let refused = command.args(["check", "--input", BOARD]).arg(path).assert().code(2);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("does not start here"));
}

#[test]
fn files_and_processes_are_bounded() {
    if !has("python3") {
        return;
    }
    let flags = ["--input", BOARD, "--time-limit", "60", "--memory-limit", "4096"];
    let rows = [
        ("for name in range(5000): open(str(name), 'w')", "OLE", "1000 files"),
        ("for name in 'abc': open(name, 'w').truncate(200 << 20)", "OLE", "256 MiB"),
        (
            "threading.stack_size(1 << 16)\nfor _ in range(600): threading.Thread(target=time.sleep, args=[99]).start()",
            "RE",
            "512 processes",
        ),
    ];
    for (body, verdict, words) in rows {
        let text = method(&format!("import threading, time\n{body}\ntime.sleep(99)"));
        says(&check("a.py", &text, &flags, verdict), words);
    }
}

#[test]
fn a_command_may_read_the_current_folder_and_write_nothing_there() {
    if !has("python3") {
        return;
    }
    let folder = folder_of(&[("right.py", HACKERRANK)]);
    let verdict = |command: &str| {
        let mut check = common::command();
        check.current_dir(&folder).args([
            "check",
            "--json",
            "--judge",
            "hackerrank",
            "--boards",
            "4",
        ]);
        let output = check.args(["--command", command]).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["verdict"].clone()
    };
    assert_eq!(verdict("python3 right.py"), "AC");
    assert_eq!(verdict("mkdir litter"), "RE");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
