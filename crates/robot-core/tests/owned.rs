//! The conveniences of the `alloc` feature.
#![cfg(feature = "alloc")]

use robot_core::{Cell, Direction, FaultKind, GridBuf, GridError, Map, MapBuf, Slot, grids};

#[test]
fn grids_of_any_size_come_in_order_and_print_as_they_came() {
    let wide = format!("2 300 7\n{}\n{}\n", "E".repeat(300), "W".repeat(300));
    let text = format!("1 1 1\nN\n{wide}2 1 1\nS\nN\n");
    let read: Vec<_> = grids(&text).map(|grid| grid.unwrap().to_string()).collect();
    assert_eq!(read.len(), 3);
    assert_eq!(read.concat(), text);
}

#[test]
fn the_first_fault_is_the_last_item() {
    let mut items = grids(b"1 1 1 N 1 1 1 X 1 1 1 S");
    assert!(items.next().unwrap().is_ok());
    assert_eq!(items.next().unwrap().unwrap_err().kind(), FaultKind::BadLetter { found: 'X' });
    assert_eq!(items.next(), None);
}

#[test]
fn skipped_text_is_kept_as_warnings() {
    let mut items = grids("Input\n1 1 1 N\n0 0 0\n1 1 1 S");
    assert_eq!(items.by_ref().map(Result::unwrap).count(), 1);
    let kinds: Vec<_> = items.warnings().iter().map(|warning| warning.kind()).collect();
    assert_eq!(kinds, [FaultKind::Title, FaultKind::TextAfterEnd]);
}

#[test]
fn a_string_parses_only_if_it_is_one_grid() {
    for text in ["1 2 1\nEW", "Input\n1 2 1 ew\n0 0 0\n"] {
        assert_eq!(text.parse::<GridBuf>().unwrap().to_string(), "1 2 1\nEW\n");
    }
    for (text, message) in [
        ("", "line 1, column 1: the input has no grid in it"),
        ("0 0 0", "line 1, column 6: the input has no grid in it"),
        ("1 1 1\nN\n1 1 1\nS", "line 3, column 1: there should be one grid, but another follows"),
        ("1 1 1\nN\nx", "line 3, column 1: a header should be here"),
        ("1 1 1 N 0 0 0 x", "line 1, column 15: nothing may follow the zeros that end the input"),
    ] {
        assert_eq!(text.parse::<GridBuf>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_grid_changes_only_within_its_bounds() {
    let mut grid: GridBuf = "2 2 1 NN NN".parse().unwrap();
    assert_eq!(grid.set(Cell { row: 1, col: 0 }, Direction::East), Ok(()));
    assert_eq!(grid.set_entry(1), Ok(()));
    assert_eq!(grid.set(Cell { row: 0, col: 2 }, Direction::West), Err(GridError::Cell));
    assert_eq!(grid.set(Cell { row: 2, col: 0 }, Direction::West), Err(GridError::Cell));
    assert_eq!(grid.set_entry(2), Err(GridError::Entry));
    assert_eq!(grid.to_string(), "2 2 2\nNN\nEN\n");
}

#[test]
fn an_owning_map_is_the_same_as_a_lent_one() {
    let grid: GridBuf = "2 3 1 ESW NWE".parse().unwrap();
    let mut slots = [Slot::default(); 6];
    let lent = Map::new(grid.as_grid(), &mut slots).unwrap();
    let owned = MapBuf::new(grid.as_grid());
    assert!(owned.as_map().iter().eq(lent.iter()));
    assert_eq!(owned.as_map().loop_from(Cell { row: 0, col: 2 }), Some(Cell { row: 0, col: 0 }));
}
