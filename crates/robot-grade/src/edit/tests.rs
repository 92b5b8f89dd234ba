use super::*;
use crate::explain::Slip;

fn edited(text: &str) -> Vec<String> {
    let source = Source::new(text);
    source.edits().map(|edit| source.with(&edit).trim_end().to_owned()).collect()
}

/// Each test says that some edit makes the first text into the second.
macro_rules! finds {
    ($($name:ident: $wrong:literal => $right:literal;)*) => {$(
        #[test]
        fn $name() {
            let edited = edited($wrong);
            assert!(edited.iter().any(|it| it == $right), "{edited:#?}");
        }
    )*};
}

finds! {
    a_comparison: "if (r > n) out();" => "if (r >= n) out();";
    both_comparisons_of_a_line: "if r > n or c > m:" => "if r >= n or c >= m:";
    and_for_or: "while (y2 != y && x2 != x);" => "while (y2 != y || x2 != x);";
    the_start_of_a_count: "int len = 1, pre = 1;" => "int len = 1, pre = 0;";
    an_entry_from_one: "int r = 0, c = entry;" => "int r = 0, c = entry - 1;";
    an_entry_from_zero: "y = k - 1" => "y = k";
    an_argument: "walk(0, entry, 0);" => "walk(0, entry - 1, 0);";
    bounds_from_one: "for (i = 0; i < n; i++)" => "for (i = 1; i <= n; i++)";
    a_number_in_a_stream: r#"cout << t - v[r][c] << " loop";"# => r#"cout << t - v[r][c] + 1 << " loop";"#;
    a_number_in_a_format: r#"print(f"{n} to exit")"# => r#"print(f"{n - 1} to exit")"#;
    a_number_that_is_joined: r#"say(a + " loop of " + b + " step");"# => r#"say(a + " loop of " + (b + 1) + " step");"#;
    the_order_of_the_numbers: r#"printf("%d loop %d", n - v[i], v[i]);"# => r#"printf("%d loop %d", v[i], n - v[i]);"#;
    all_steps_before_the_loop: r#"cout<<all<<" loop of "<<lap;"# => r#"cout<<all - lap<<" loop of "<<lap;"#;
    rows_for_columns: "int n, m;\nuse(m);\nok = r < n && c < n;" => "int n, m;\nuse(m);\nok = r < n && c < m;";
    two_indexes: "int x, y;\nc = g[y][x];" => "int x, y;\nc = g[x][y];";
    two_moves: "case 'N': x++; break;\ncase 'S': x--; break;" => "case 'N': x--; break;\ncase 'S': x++; break;";
    two_letters: "{'N': (1, 0), 'S': (-1, 0)}" => "{'S': (1, 0), 'N': (-1, 0)}";
    a_missing_else: "if (g[x] == 'N') x--;\nif (g[x] == 'S') x++;" => "if (g[x] == 'N') x--;\nelse if (g[x] == 'S') x++;";
    two_missing_breaks: "case 'N': x--;\ncase 'S': x++;" => "case 'N': x--; break;\ncase 'S': x++; break;";
    a_missing_break_below_its_case: "case 'N':\nx--;" => "case 'N':\nx--; break;";
    a_semicolon_for_a_body: "for (i = 0; i < n; i++);" => "for (i = 0; i < n; i++)";
    the_order_of_two_tests: "while (v[x][y] == 0 && ok(x, y)) {" => "while (ok(x, y) && v[x][y] == 0) {";
    zero_for_not_visited: "int at = 0;\nif (at > 0) f();" => "int at = -1;\nif (at >= 0) f();";
    rows_that_share_a_list: "seen = [[0] * m] * n" => "seen = [[0] * m for _ in range(n)]";
    a_line_end_as_a_cell: r#"scanf("%c", &g[i][j]);"# => r#"scanf(" %c", &g[i][j]);"#;
    a_line_end_as_a_row: "getline(cin, row);" => "getline(cin >> std::ws, row);";
}

#[test]
fn comments_texts_and_types_are_left_alone() {
    let text = "#include <a+1.h>\n// r > n\n/* r > n\n r < 0 */ puts(\"r > n - 1\");\nvector<vector<int>> v; # r = 0";
    assert_eq!(edited(text), [""; 0]);
}

#[test]
fn an_edit_knows_its_line_whatever_the_line_ends() {
    let edit = Source::new("// 注释\r\n\r\n\tok = r > n; // 出界\r\n").edits().next().unwrap();
    let [ChangedLine { number: 3, new, .. }] = &edit.0[..] else { panic!("{edit:?}") };
    assert_eq!(new, "\tok = r >= n; // 出界");
}

#[test]
fn a_reset_is_added_at_the_start_of_a_loop() {
    let source = Source::new("int seen[9][9], steps;\nwhile (cin >> n)\n{\n  walk();\n}");
    let added = |edit: &Edit| source.with(edit).lines().nth(3).unwrap().to_owned();
    let added: Vec<_> = source.resets().iter().map(added).collect();
    assert_eq!(added, ["  memset(seen, 0, sizeof seen);", "  steps = 0;"]);
}

#[test]
fn a_reset_is_added_at_the_start_of_a_function() {
    let source = Source::new("vector<int> path;\nvoid solve() {\n  walk();\n}");
    let edited: Vec<_> = source.resets().iter().map(|edit| source.with(edit)).collect();
    assert_eq!(edited, ["vector<int> path;\nvoid solve() {\n  path.clear();\n  walk();\n}\n"]);
}

#[test]
fn a_variable_that_is_read_is_not_unset() {
    let source = Source::new("int global;\n  int n, seen[9], found;\n  cin >> n;");
    let names: Vec<_> = source.unset_variables().into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["found", "seen"]);
}

#[test]
fn a_declaration_is_undone_but_a_parameter_stays() {
    let unhidden = |text| {
        let source = Source::new(text);
        let edit = source.repair(&Slip::HiddenVariable(vec!["n".into()]), &[1]);
        edit.map(|edit| source.with(&edit))
    };
    assert_eq!(unhidden("int main() { int m, n;").unwrap(), "int main() { int m, n_;\n");
    assert_eq!(unhidden("int n = f(1);").unwrap(), "int n_ = n = f(1);\n");
    assert_eq!(unhidden("void walk(int n, int m) {"), None);
}
