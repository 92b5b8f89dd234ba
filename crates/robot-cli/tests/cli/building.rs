//! Which files a program needs, what help it gets, and whose fault a failed build is.

use robot_kit::package::SOLUTION;
use serde_json::Value;

use crate::{folder, read, robot_in, shell};

const PYTHON: &str = include_str!("../solutions/languages/right.py");
const JAVA: &str = include_str!("../solutions/languages/right.java");
const GO: &str = include_str!("../solutions/languages/right.go");
const PASCAL: &str = include_str!("../solutions/languages/right.pas");

/// Tests `path` among some files, and checks the verdict and which file was tested.
#[track_caller]
fn test(files: &[(&str, &str)], path: &str, verdict: &str, program: &str) -> Value {
    let files = folder(files);
    let output = robot_in(&files, &format!("test {path} --json --budget 0.1"), "");
    let report = output.status((verdict != "AC").into()).json().remove(0);
    assert!(report["verdict"] == verdict && report["program"] == program, "{report:#}");
    report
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
    robot_in(&files, "test a.c --budget 0.1", "").status(0).says(&["`void main`", "`%I64d`"]);
    assert_eq!((read(&files, "a.c"), files.path().read_dir().unwrap().count()), (old, 1));
}

#[test]
fn a_broken_toolchain_is_not_the_solutions_fault() {
    let files =
        folder(&[("a.c", SOLUTION), ("stub.sh", "echo 'install the tools first' >&2; exit 1")]);
    let output = shell(&files, r#"CC="sh $PWD/stub.sh" robot test a.c --json"#).status(2);
    assert_eq!(output.says(&["install the tools first"]).out, "");
    shell(&files, "CC=true robot test a.c").status(2);
}

#[test]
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
fn java_finds_its_classes_and_an_old_java_is_not_blamed_on_them() {
    let main = JAVA.replace("before >= 0", "Rule.isLoop(before)");
    let helper =
        "package contest; class Rule { static boolean isLoop(int at) { return at >= 0; } }";
    test(&[("x/a.java", &main), ("x/b.java", helper)], "x", "AC", "x/a.java");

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
    let homeless = "env -u HOME -u GOCACHE -u XDG_CACHE_HOME robot test x";
    let module = folder(&files);
    shell(&module, homeless).status(2).says(&["GOCACHE"]);

    let main = PASCAL.replacen("var", "uses rules;\nvar", 1);
    let unit = "unit Rules; interface implementation end.";
    test(&[("a.pp", &main), ("Rules.pas", unit)], "a.pp", "AC", "a.pp");
}
