use serde_json::json;

use crate::{SAMPLE, folder, read, robot, robot_in};

#[test]
fn show_numbers_each_step_and_brackets_the_loop() {
    let picture = "\
grid 1: 2 rows, 3 columns, enters at column 1
       1      2      3
       v
 1    1E  > [2E] > [3S]
              ^      v
 2     N    [5N] < [4W]
step 5 leads back to step 2, at row 1, column 2; [ ] marks the loop
1 step(s) before a loop of 4 step(s)
";
    assert_eq!(robot("show --ascii", "2 3 1 EES NNW").status(0).out, picture);
}

#[test]
fn show_json_gives_each_visited_cell_once() {
    let output = robot("show --json --grid 2 --from 4,1", SAMPLE).status(0);
    let path = [[4, 1], [4, 2]];
    assert_eq!(
        output.json(),
        [json!({"grid": 2, "outcome": "loop", "before": 0, "length": 2, "path": path})]
    );
    let output = robot("show --json", "1 2 1 ES").status(0);
    assert_eq!(
        output.json(),
        [json!({"grid": 1, "outcome": "exit", "steps": 2, "path": [[1, 1], [1, 2]]})]
    );
}

#[test]
fn map_counts_cells_and_takes_the_first_longest_walk() {
    let looping = |before| json!({"outcome": "loop", "before": before, "length": 2});
    let expected = json!({
        "grid": 1, "rows": 2, "cols": 3, "exiting": 1, "trapped": 5, "loops": 1,
        "longest": {"row": 2, "col": 1, "cells": 4},
        "entries": [looping(1), looping(0), looping(0)],
    });
    assert_eq!(robot("map --json", "2 3 1 EEW NSN").status(0).json(), [expected]);
    let tie = robot("map --json", "1 4 1 EWEW").json().remove(0);
    assert_eq!(
        (&tie["loops"], &tie["longest"]),
        (&json!(2), &json!({"row": 1, "col": 1, "cells": 2}))
    );
    let text = robot("map --ascii", "2 3 1 EEW NSN").status(0);
    assert!(
        text.says(&["1> [1>][1<]", "loop 1: 2 steps", "fed by 3 cells", "entry 3: 0 step"])
            .out
            .is_ascii()
    );
}

#[test]
fn a_grid_or_cell_that_is_not_there_is_refused() {
    robot("show --grid 3", SAMPLE).status(2).says(&["no grid 3", "has 2 grids"]);
    robot("map --grid 0", SAMPLE).status(2);
    robot("show --from 4,1", SAMPLE).status(2).says(&["outside grid 1"]);
    robot("show --from 0,1", SAMPLE).status(2).says(&["counted from 1"]);
}

#[test]
fn a_large_grid_gets_a_summary_and_no_flood() {
    let input = robot("gen --rows 300 --cols 300 --shape snake --seed 1", "").out;
    let files = folder(&[]);
    for (command, summary) in [("show", "90000 step(s) to exit"), ("map", "90000 exiting")] {
        let output = robot_in(&files, &format!("{command} --svg a.svg"), &input).status(0);
        assert!(output.says(&["too large", "--json", summary, "not written"]).out.len() < 500);
    }
    assert!(!files.path().join("a.svg").exists());
}

#[test]
fn an_svg_has_every_grid_and_appears_whole_or_not_at_all() {
    let files = folder(&[("a.svg", "")]);
    for command in ["show --svg a.svg", "map --svg a.svg"] {
        let old = read(&files, "a.svg");
        robot_in(&files, command, "1 1 1 N 1 1 1 X").status(1);
        assert_eq!(read(&files, "a.svg"), old);
        robot_in(&files, command, SAMPLE).status(0);
        let svg = read(&files, "a.svg");
        assert!(
            svg != old
                && svg.contains("grid 1:")
                && svg.contains("grid 2:")
                && svg.ends_with("</svg>\n")
        );
    }
    robot_in(&files, "show --svg no/a.svg", SAMPLE).status(2).says(&["cannot write no/a.svg"]);
    assert_eq!(files.path().read_dir().unwrap().count(), 1);
}
