//! What a solution can and cannot reach. Each program is right, but for one accident at its start.

use robot_kit::package::SOLUTION;

use crate::{Output, command, folder, run};

const HEADERS: &str = "#include <signal.h>\n#include <stdlib.h>\n#include <unistd.h>\n";

/// A right program in C that runs some statements first.
fn program(statements: &str) -> String {
    let start = "int rows, cols, entry;";
    assert!(SOLUTION.contains(start));
    format!("{HEADERS}{}", SOLUTION.replacen(start, &format!("{statements}\n{start}"), 1))
}

fn test(code: &str) -> Output {
    let files = folder(&[("a.c", code)]);
    let mut robot = command("test a.c --budget 0.1 --time-limit 60 --json");
    run(robot.current_dir(&files).env("TEACHERS_TOKEN", "secret"), "")
}

#[test]
fn a_solution_has_its_own_home_and_none_of_the_users_secrets() {
    let statements = r#"
        if (getenv("TEACHERS_TOKEN")) return 3;
        const char *names[] = {"HOME", "USERPROFILE", "PWD", "TMPDIR", "TMP", "TEMP"};
        char path[4096];
        int nth;
        for (nth = 0; nth < 6; nth++) {
            sprintf(path, "%s/%s", getenv(names[nth]), names[nth]);
            /* No earlier run has left the file, and it appears in the folder where this one is. */
            if (access(path, F_OK) == 0) return 4;
            fclose(fopen(path, "w"));
            if (access(names[nth], F_OK) != 0) return 5;
        }"#;
    test(&program(statements)).status(0);
}

#[test]
fn a_solution_cannot_fill_the_disk() {
    let log = r#"static char line[1 << 20]; FILE *log = fopen("log", "w"); int nth;
        for (nth = 0; nth < 64; nth++) fwrite(line, 1, sizeof line, log);"#;
    let ignores_the_signal = format!("\n#ifdef SIGXFSZ\nsignal(SIGXFSZ, SIG_IGN);\n#endif\n{log}");
    let many_files = r#"static char line[1 << 20]; char name[9]; int nth;
        for (nth = 0; nth < 64; nth++) {
            sprintf(name, "%d", nth);
            fwrite(line, 1, sizeof line, fopen(name, "w"));
        }"#;
    for statements in [log, &ignores_the_signal, many_files] {
        let report = test(&program(statements)).status(1).json().remove(0);
        assert!(report["message"].to_string().contains("16 MiB"), "{report:#}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_locks_folders_costs_no_mark_and_leaves_nothing() {
    use std::os::unix::fs::PermissionsExt;

    let locks = program(
        r#"mkdir("in", 0700); fclose(fopen("in/log", "w"));
        chmod("in", 0); chmod("../..", 0); chmod("..", 0); chmod(".", 0);"#,
    );
    let files = folder(&[("a.c", &format!("#include <sys/stat.h>\n{locks}")), ("b.c", SOLUTION)]);
    let temp = folder(&[]);
    let mode = || temp.path().metadata().unwrap().permissions().mode();
    let before = mode();
    let mut robot = command("test a.c b.c --budget 0.1");
    run(robot.current_dir(&files).env("TMPDIR", temp.path()), "").status(0);
    assert_eq!((mode(), temp.path().read_dir().unwrap().count()), (before, 0));
}

#[cfg(unix)]
#[test]
fn a_command_of_the_users_own_is_not_confined() {
    let files = folder(&[]);
    let line = "TOKEN=mine robot test --budget 0.1 -- sh -c 'echo $TOKEN > log; exec robot'";
    crate::shell(&files, line).status(0);
    assert_eq!(crate::read(&files, "log"), "mine\n");
}

#[cfg(target_os = "linux")]
mod landlock {
    use std::io::ErrorKind;
    use std::net::TcpListener;

    use super::*;
    use crate::read;

    #[test]
    #[ignore = "needs Linux 6.2 with Landlock"]
    fn a_solution_changes_nothing_outside_its_folder() {
        assert!(robot_run::is_confined());
        let teacher = folder(&[("grades.csv", "ann,7\n")]);
        let statements = format!(
            r#"if (chdir("{}")) return 3;
            if (fopen("grades.csv", "w") || fopen("new.csv", "w")) return 4;
            if (!truncate("grades.csv", 0) || !remove("grades.csv")) return 5;
            if (fopen("/dev/stdin", "w") || fopen(__FILE__, "w")) return 6;
            char own[4096] = "";
            if (readlink("/proc/self/exe", own, sizeof own) < 0 || !remove(own)) return 7;"#,
            teacher.path().display()
        );
        test(&program(&statements)).status(0);
        assert_eq!(read(&teacher, "grades.csv"), "ann,7\n");
        assert_eq!(teacher.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn the_standard_devices_stay_open_to_it() {
        let statements = r#"
            if (!freopen("/dev/stdin", "r", stdin) || !freopen("/dev/stdout", "w", stdout)) return 3;
            if (!fopen("/dev/stderr", "w") || !fopen("/dev/null", "w")) return 4;"#;
        test(&program(statements)).status(0);
    }

    #[test]
    #[ignore = "needs Linux 6.12 with Landlock"]
    fn a_solution_reaches_no_server_and_no_other_process() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let statements = format!(
            r"struct sockaddr_in to = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};
            int line = socket(AF_INET, SOCK_STREAM, 0);
            if (!connect(line, (struct sockaddr *) &to, sizeof to)) return 3;
            /* Signal 0 only asks whether a signal would be allowed. */
            if (!kill(getppid(), 0)) return 4;"
        );
        test(&format!("#include <arpa/inet.h>\n{}", program(&statements))).status(0);
        listener.set_nonblocking(true).unwrap();
        assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    }
}
