//! Which files a program needs, what help it gets, and whose fault a failed build is.

use std::fs;
use std::path::Path;

use robot_kit::package::SOLUTION;
use serde_json::Value;

#[cfg(unix)]
use crate::shell;
use crate::{command, folder, read, robot_in, run};

const RIGHT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions/right");
const JAVASCRIPT: &str = include_str!("../solutions/languages/right.js");
const RUST: &str = include_str!("../solutions/languages/right.rs");
const PYTHON: &str = include_str!("../solutions/languages/right.py");
const JAVA: &str = include_str!("../solutions/languages/right.java");
const GO: &str = include_str!("../solutions/languages/right.go");
const PASCAL: &str = include_str!("../solutions/languages/right.pas");

/// Tests `path` among some files, and checks the verdict and which file was tested.
#[track_caller]
fn test(files: &[(&str, &str)], path: &str, verdict: &str, program: &str) -> Value {
    let files = folder(files);
    test_in(&files, path, verdict, program)
}

#[track_caller]
fn test_in(folder: impl AsRef<Path>, path: &str, verdict: &str, program: &str) -> Value {
    let output = run(command("test --json --budget 0.1").arg(path).current_dir(folder), "");
    let report = output.status((verdict != "AC").into()).json().remove(0);
    let tested = report["program"].as_str().map(Path::new);
    assert!(report["verdict"] == verdict && tested == Some(Path::new(program)), "{report:#}");
    report
}

/// The help that a report's one warning about it names.
#[track_caller]
fn help(report: &Value) -> Option<&str> {
    let warnings = report["warnings"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let about_help: Vec<_> = warnings.filter(|it| it.contains("needed help")).collect();
    assert!(about_help.len() <= 1, "{report:#}");
    Some(about_help.first()?.split_once(": ")?.1.trim_end_matches('.'))
}

#[test]
fn the_compiler_finds_the_helpers() {
    let dead = format!("#if 0\n#include \"other.h\"\n#endif\n{SOLUTION}");
    test(&[("a.c", &dead), ("other.h", ""), ("other.c", "broken")], "a.c", "AC", "a.c");
    let calling = format!("int is_loop(int);\n{}", SOLUTION.replace("met > 0", "is_loop(met)"));
    let helper = "int is_loop(int met) { return met > 0; }";
    test(&[("x/a.c", &calling), ("x/src/b.c", helper), ("x/old.c", "broken")], "x", "AC", "x/a.c");
}

#[test]
fn a_void_main_and_a_wide_format_get_help_and_the_users_file_stays() {
    let old = SOLUTION
        .replace("int main", "void main")
        .replace("return 0;", "")
        .replace("return 1;", "return;");
    let old = old
        .replace("%d step(s) to exit\\n\", steps", "%I64d step(s) to exit\\n\", (long long)steps");
    let files = folder(&[("a.c", &old)]);
    robot_in(&files, "test a.c --budget 0.1", "").status(0).says(if cfg!(windows) {
        &["`void main`"]
    } else {
        &["`void main`", "`%I64d`"]
    });
    assert_eq!((read(&files, "a.c"), files.path().read_dir().unwrap().count()), (old, 1));
}

#[test]
#[cfg(unix)]
fn a_broken_toolchain_is_not_the_solutions_fault() {
    let files =
        folder(&[("a.c", SOLUTION), ("stub.sh", "echo 'install the tools first' >&2; exit 1")]);
    let output = shell(&files, r#"CC="sh $PWD/stub.sh" robot test a.c --json"#).status(2);
    assert_eq!(output.says(&["`sh stub.sh`", "install the tools first"]).out, "");
    shell(&files, "CC=true robot test a.c").status(2);
}

#[test]
#[cfg(unix)]
fn a_program_may_empty_its_folder_and_the_temporary_one_may_be_a_link() {
    let tidy = format!(
        "#include <stdlib.h>\n{}",
        SOLUTION.replace("return 0;", "return system(\"rm -f ./*\");")
    );
    test(&[("a.c", &tidy)], "a.c", "AC", "a.c");
    let files = folder(&[("x/a.c", "\nint main( {"), ("real/empty", "")]);
    let output = shell(&files, "ln -s real link; TMPDIR=$PWD/link robot test x").status(1);
    assert!(!output.says(&["| x/a.c:2:"]).out.contains("robot-"));
}

#[test]
fn files_are_plain_names_in_the_programs_own_folder() {
    let reading = SOLUTION.replace("int rows,", "freopen(\"in.txt\", \"r\", stdin); int rows,");
    let files = folder(&[("a.c", &reading), ("in.txt", "mine")]);
    robot_in(&files, "test a.c --budget 0.1", "").status(1).says(&["`--files in.txt,-`"]);
    robot_in(&files, "test a.c --budget 0.1 --files in.txt,-", "").status(0);
    #[cfg(unix)]
    shell(&files, "cc a.c && robot test --budget 0.1 --files in.txt,- -- ./a.out").status(0);
    assert_eq!(read(&files, "in.txt"), "mine");
    for refused in [
        "--files ../a,b",
        "--files a",
        "--files a,a",
        "--skip all",
        "--skip exits --skip loops --skip start-on-loop",
    ] {
        robot_in(&files, &format!("test a.c {refused}"), "").status(2);
    }
}

#[test]
#[ignore = "needs Python"]
fn python_finds_its_own_modules_and_the_standard_ones() {
    let neighbours = ["random.py", "re.py", "types.py"].map(|name| (name, "print('old')"));
    test(&[&neighbours[..], &[("a.py", PYTHON)]].concat(), "a.py", "AC", "a.py");
    let relative = format!("from . import rules\n{PYTHON}");
    test(&[("x/m/__main__.py", &relative), ("x/m/rules.py", "")], "x", "AC", "x/m/__main__.py");
    test(
        &[("string.py", &format!("import string\nstring.digits\n{PYTHON}"))],
        "string.py",
        "AC",
        "string.py",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_finds_its_classes() {
    let main = JAVA.replace("before >= 0", "Rule.isLoop(before)");
    let helper =
        "package contest; class Rule { static boolean isLoop(int at) { return at >= 0; } }";
    test(&[("x/a.java", &main), ("x/b.java", helper)], "x", "AC", "x/a.java");
    let project = [("src/module-info.java", "module m {}"), ("src/contest/AnyName.java", JAVA)];
    test(&project, "src", "AC", "src/contest/AnyName.java");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a JDK"]
fn an_old_java_is_not_blamed_on_the_solution() {
    let files = folder(&[
        ("A.java", JAVA),
        ("bin/java", "#!/bin/sh\necho 'UnsupportedClassVersionError' >&2; exit 1"),
    ]);
    let line = "chmod +x bin/java; PATH=$PWD/bin:$PATH robot test A.java";
    shell(&files, line).status(2).says(&["UnsupportedClassVersionError"]);
}

#[test]
#[ignore = "needs Go and Free Pascal"]
fn a_go_module_and_a_pascal_unit_are_found() {
    let main = GO.replace("before >= 0", "rule.IsLoop(before)").replacen(
        "import",
        "import \"m/rule\"\nimport",
        1,
    );
    let rule = "package rule\nfunc IsLoop(at int) bool { return at >= 0 }";
    let files = [("x/go.mod", "module m\ngo 1.16"), ("x/main.go", &main), ("x/rule/rule.go", rule)];
    test(&files, "x", "AC", "x/main.go");
    test(&files, "x/main.go", "AC", "x/main.go");
    #[cfg(unix)]
    {
        let module = folder(&files);
        shell(&module, "env -u HOME -u GOCACHE -u XDG_CACHE_HOME robot test x")
            .status(2)
            .says(&["GOCACHE"]);
    }

    let main = PASCAL.replacen("var", "uses rules;\nvar", 1);
    let unit = "unit Rules; interface implementation end.";
    test(&[("a.pp", &main), ("Rules.pas", unit)], "a.pp", "AC", "a.pp");
}

/// A right program in any dialect passes, with one warning if it `needed` help.
#[track_caller]
fn right(path: &str, program: &str, needed: Option<&str>) {
    let report = test_in(RIGHT, path, "AC", if program.is_empty() { path } else { program });
    assert_eq!(help(&report).is_some(), needed.is_some(), "{report:#}");
    assert!(help(&report).unwrap_or_default().contains(needed.unwrap_or_default()), "{report:#}");
}

tests! {
    old_borland: right("old-borland.cpp", "", Some("`iostream.h`"));
    visual_studio: right("visual-studio.cpp", "", Some("`stdafx.h`"));
    old_names: right("old-names.cpp", "", Some(""));
    no_namespace: right("no-namespace.cpp", "", Some("`using namespace std;`"));
    pasted_from_a_page: right("pasted-from-a-page.c", "", Some("pasted"));
    void_main_in_namespace: right("void-main-in-namespace.cpp", "", None);
    // Whether these two need help depends on the compiler's age.
    c23_bool: test_in(RIGHT, "c23-bool.c", "AC", "c23-bool.c");
    range_for: test_in(RIGHT, "range-for.cpp", "AC", "range-for.cpp");
    #[ignore = "needs a JDK"]
    text_block: right("text-block.java", "", None);
    #[ignore = "needs a JDK"]
    two_classes_as_a_folder: right("two-classes", "two-classes/Main.java", None);
    #[ignore = "needs a JDK"]
    two_classes_as_a_file: right("two-classes/Main.java", "", None);
    #[ignore = "needs a JDK"]
    constant_as_a_folder: right("constant-like-a-neighbour", "constant-like-a-neighbour/Main.java", None);
    #[ignore = "needs a JDK"]
    constant_as_a_file: right("constant-like-a-neighbour/Main.java", "", None);
    #[ignore = "needs Python"]
    two_modules_as_a_folder: right("two-modules", "two-modules/main.py", None);
    #[ignore = "needs Python"]
    two_modules_as_a_file: right("two-modules/main.py", "", None);
    #[ignore = "needs Python"]
    with_unit_tests: right("with-unit-tests", "with-unit-tests/robot.py", None);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn python_2_is_used_or_asked_for() {
    let files = folder(&[("a.py", include_str!("../solutions/right/python-2.py"))]);
    let has_python_2 = shell(&files, "python2 -c '' || python2.7 -c '' || pypy -c ''").status == 0;
    robot_in(&files, "test a.py --budget 1", "")
        .status(if has_python_2 { 0 } else { 2 })
        .says(&["Python 2"]);
}

/// The warning names only the help that was needed.
#[track_caller]
fn needs(name: &str, code: impl AsRef<[u8]>, needed: &str) {
    let files = folder(&[]);
    fs::write(files.path().join(name), code).unwrap();
    assert_eq!(help(&test_in(&files, name, "AC", name)), Some(needed));
}

fn in_utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn with_a_gbk_blank(text: &str) -> Vec<u8> {
    let (before, after) = text.split_once("int rows").unwrap();
    [before.as_bytes(), b"\xa1\xa1/* \xd0\xd0 */ int rows", after.as_bytes()].concat()
}

tests! {
    help_for_utf16: needs("a.c", in_utf16(SOLUTION), "turning the file into plain UTF-8");
    help_for_a_gbk_blank: needs("a.c", with_a_gbk_blank(SOLUTION),
        "cleaning out what was pasted from a page (such as no-break spaces)");
    help_for_a_missing_line: needs("a.cpp", SOLUTION.replace("#include <string.h>", ""),
        "the missing line `#include <string.h>`");
    help_for_a_newer_keyword: needs("a.cpp", format!("int nullptr;\n{SOLUTION}"), "C++98");
    help_for_narrowing: needs("a.cpp", format!("char wide[] = {{300}};\n{SOLUTION}"),
        "the looser rules of an old compiler");
    help_for_a_loop_variable: needs("a.cpp", SOLUTION.replace("memset", "i = 0; memset"),
        "a loop's variable that outlives its `for`");
    help_for_cpp_named_as_c: needs("a.c", format!("#include <cstdio>\n{SOLUTION}"),
        "a C++ compiler for a file that is named as C");
}

#[test]
#[cfg(unix)]
fn a_student_with_several_files_is_built_once() {
    let main = format!("#include \"rule.h\"\n{}", SOLUTION.replace("met > 0", "is_loop(met)"));
    let files = folder(&[
        ("class/ann/main.c", &main),
        ("class/ann/rule.h", "int is_loop(int met);"),
        ("class/ann/rule.c", "int is_loop(int met) { return met > 0; }"),
        ("cc.sh", r#"echo "$@" >> "$0.log"; cc "$@""#),
    ]);
    shell(&files, r#"CC="sh $PWD/cc.sh" robot test --class class --budget 0.1"#).status(0);
    assert_eq!(read(&files, "cc.sh.log").lines().count(), 7);
}

#[test]
#[cfg(unix)]
fn a_compiler_that_builds_nothing_gives_way_to_the_next() {
    let files =
        folder(&[("a.c", SOLUTION), ("b.c", "int main( {"), ("bin/cc", "#!/bin/sh\nexit 1")]);
    let line = "chmod +x bin/cc; unset CC; PATH=$PWD/bin:$PATH robot test a.c b.c --budget 0.1";
    shell(&files, line).status(1).says(&["a.c: AC", "b.c: CE", "b.c:1:"]);
}

#[test]
fn words_in_the_source_are_not_the_compilers() {
    test(&[("a.c", r#"int main() { puts("memory exhausted") 1; }"#)], "a.c", "CE", "a.c");
}

#[test]
#[cfg(unix)]
fn a_misspelt_name_costs_four_builds_and_gets_the_plain_builds_message() {
    let misspelt = SOLUTION.replace("++steps", "++stpes");
    let files = folder(&[("a.cpp", &misspelt), ("cc.sh", r#"echo "$@" >> "$0.log"; c++ "$@""#)]);
    let report = shell(&files, r#"CXX="sh $PWD/cc.sh" robot test a.cpp --json"#).status(1).json();
    assert_eq!(read(&files, "cc.sh.log").matches("/a.cpp").count(), 4);
    assert_eq!(report[0]["message"], shell(&files, "LC_ALL=C c++ a.cpp").err);
}

#[test]
fn a_mistake_behind_a_missing_header_is_shown_too() {
    let code = format!("#include \"stdafx.h\"\n{}", SOLUTION.replace("++steps", "++stpes"));
    let message = test(&[("a.c", &code)], "a.c", "CE", "a.c")["message"].to_string();
    assert!(message.contains("stdafx.h") && message.contains("stpes"), "{message}");
    let message = test(&[("a.c", "int mian;")], "a.c", "CE", "a.c")["message"].to_string();
    assert!(message.contains("no place to start"), "{message}");
}

#[test]
fn an_odd_folder_changes_nothing() {
    let odd = if cfg!(windows) { "作业; 1" } else { "作业: 1" };
    let main = format!("#include \"lib/rule.h\"\n{}", SOLUTION.replace("met > 0", "is_loop(met)"));
    let [program, header, helper, broken] =
        ["机器人.c", "lib/rule.h", "lib/rule.c", "错.c"].map(|name| format!("{odd}/{name}"));
    let files = folder(&[
        (&program, &main),
        (&header, "int is_loop(int met);"),
        (&helper, "int is_loop(int met) { return met > 0; }"),
        (&broken, "\nint main( {"),
    ]);
    test_in(&files, &program, "AC", &program);
    test_in(&files, odd, "AC", &program);
    let report = test_in(&files, &broken, "CE", &broken);
    assert!(report["message"].as_str().unwrap().contains("错.c:2:"), "{report:#}");

    let mut robot = command("test --budget 0.1");
    robot.envs(["TMPDIR", "TMP"].map(|name| (name, files.path().join(odd))));
    run(robot.arg(&program).current_dir(&files), "").status(0);
}

#[test]
#[ignore = "needs a JDK, Python, Go and Free Pascal"]
fn a_files_name_never_decides_its_verdict() {
    for (name, code) in [
        ("Übung/Main.java", JAVA),
        ("robot_test.go", GO),
        ("_robot.go", GO),
        ("keyword.py", &format!("import dataclasses\n{PYTHON}")),
        ("math.pas", &format!("uses math;\n{PASCAL}")),
    ] {
        let mut robot = command("test --budget 0.1");
        let files = folder(&[(name, code)]);
        run(robot.arg(name).env("LC_ALL", "C").current_dir(&files), "").status(0);
    }
}

#[test]
#[ignore = "needs Python, Node.js, a JDK, Go and Free Pascal"]
fn a_missing_library_is_named_and_gets_no_verdict() {
    for (name, code, library) in [
        ("a.py", "import numpie.linalg", "`numpie`"),
        ("a.js", "require('readline-sink')", "`readline-sink`"),
        ("A.java", "import org.gone.Pair; class A {}", "`org.gone`"),
        ("a.rs", "use gone::Rng;\nfn main() {}", "`gone`"),
        ("a.go", "package main\nimport \"gone.example/a\"\nfunc main() {}", "`gone.example/a`"),
        ("a.pas", "uses gone; begin end.", "`gone`"),
    ] {
        let files = folder(&[(name, code)]);
        let output = robot_in(&files, &format!("test {name}"), "");
        output.status(2).says(&["not tested", library, "spelt"]);
    }
    for (name, code, verdict) in [
        ("a.py", "import json.pth", "RE"),
        ("a.js", "require('./gone')", "RE"),
        ("A.java", "import java.utils.*; class A {}", "CE"),
        ("a.rs", "fn main() { io::stdin(); }", "CE"),
    ] {
        test(&[(name, code)], name, verdict, name);
    }
}

#[test]
#[ignore = "needs Python, Node.js, a JDK and Free Pascal"]
fn each_toolchain_tells_which_files_it_has_used() {
    let java = JAVA.replace("package contest;", "").replace("before >= 0", "before >= Rule.ZERO");
    for (extension, main, helper) in [
        ("c", format!("#include \"rule.c\"\n{SOLUTION}"), ""),
        ("py", format!("import rule\n{PYTHON}"), ""),
        ("js", format!("require('./rule.js');\n{JAVASCRIPT}"), ""),
        (
            "mjs",
            format!(
                "import './rule.mjs'; import fs from 'fs';\n{}",
                JAVASCRIPT.replace(r#"require("fs")"#, "fs")
            ),
            "",
        ),
        ("rs", format!("{RUST}\nmod rule;"), ""),
        ("java", java.replace("Rule", "rule"), "class rule { static final int ZERO = 0; }"),
        ("pas", format!("uses rule;\n{PASCAL}"), "unit rule; interface implementation end."),
    ] {
        let [program, rule, spare] =
            ["main", "rule", "spare"].map(|name| format!("x/{name}.{extension}"));
        let report =
            test(&[(&program, &main), (&rule, helper), (&spare, ")")], "x", "AC", &program);
        let warnings = report["warnings"].to_string();
        assert!(warnings.contains("spare") && !warnings.contains("rule."), "{report:#}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn a_message_holds_no_path_under_the_home() {
    let files = folder(&[("x/a.py", "import tool"), ("home/lib/tool.py", "1 / 0")]);
    let real = "$(python3 -c 'import sys; print(sys.prefix)')/bin";
    let line = format!("PATH={real}:$PATH HOME=$PWD/home PYTHONPATH=$PWD/home/lib robot test x");
    let output = shell(files.path().canonicalize().unwrap(), &line).status(1);
    assert!(!output.says(&["\"x/a.py\", line 1", "\".../tool.py\""]).out.contains("home"));
}
