use robot_core::{Direction, GridBuf, MapBuf};

use super::*;
use crate::draw::svg::file;
use crate::generate::{Generator, Shape};
use crate::locale::Locale;

fn grids() -> impl Iterator<Item = GridBuf> {
    Generator::new(1, 1..=12, 1..=12, Shape::Path).unwrap().take(50)
}

/// The elements of one class. Each is on a line of its own.
fn elements<'a>(svg: &'a str, class: &str) -> Vec<&'a str> {
    let attribute = format!("class='{class}'");
    svg.lines().filter(|line| line.contains(&attribute)).collect()
}

fn numbers(text: &str) -> Vec<i32> {
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

fn middle(cell: Cell) -> [i32; 2] {
    [cell.col, cell.row].map(|index| 100 * i32::try_from(index).unwrap() + 50)
}

#[test]
fn each_step_has_its_badge_its_arrow_and_its_number_in_its_own_cell() {
    for grid in grids() {
        let walk = Walk::from_entry(grid.as_grid());
        let svg = Figure::path(1, walk).inline();
        let labels = elements(&svg, "step");
        assert_eq!(labels.len(), walk.outcome.visited());
        for (step, label) in walk.steps().zip(labels) {
            let [x, y] = middle(step.from);
            let [label_x, baseline, size, number] = numbers(label)[..] else { panic!("{label}") };
            assert_eq!((label_x, number), (x, step.number.try_into().unwrap()));
            assert!(baseline - size < y && y < baseline, "{label}");

            let (part, badge) = if step.on_loop { ("loop", SQUARE) } else { ("lead-in", DISC) };
            let marks = elements(&svg, part).concat();
            assert!(marks.contains(&format!("M{x} {y}{badge}")));
            let passes = step.on_loop && matches!(walk.outcome, Outcome::Loop { length: 2, .. });
            let arrow = turned(if passes { SIDE_ARROW } else { STEP_ARROW }, step.arrow);
            assert!(marks.contains(&format!("M{x} {y}{arrow}")));
        }
    }
}

#[test]
fn an_arrows_tip_points_in_its_direction() {
    for (direction, tip) in [
        (Direction::North, [0, -66]),
        (Direction::South, [0, 66]),
        (Direction::East, [66, 0]),
        (Direction::West, [-66, 0]),
    ] {
        let moves = numbers(&turned(STEP_ARROW, direction));
        let fourth_corner =
            moves.chunks(2).take(4).fold([0, 0], |[x, y], by| [x + by[0], y + by[1]]);
        assert_eq!(fourth_corner, tip);
    }
}

#[test]
fn a_map_has_borders_loop_numbers_and_an_answer_for_each_entry() {
    let grid: GridBuf = "2 3 1 EWN NSS".parse().unwrap();
    let map = MapBuf::new(grid.as_grid());
    let svg = Figure::map(1, &Survey::new(grid.as_grid(), map.as_map())).inline();
    let borders = format!("'M250 50{WEST_SIDE}M150 150{NORTH_SIDE}M150 150{WEST_SIDE}'");
    assert!(elements(&svg, "border")[0].contains(&borders), "{svg}");
    assert_eq!(elements(&svg, "number").len(), 3);
    let answers = elements(&svg, "answer").concat();
    assert_eq!((answers.matches(">0+2<").count(), answers.matches(">1<").count()), (2, 1));
    assert!(elements(&svg, "longest")[0].contains(&format!("'M50 150{WHOLE_CELL}'")));
}

#[test]
fn the_frame_on_a_map_covers_no_number() {
    const HALF_THE_FRAME: i32 = 4;
    for grid in grids() {
        let map = MapBuf::new(grid.as_grid());
        let svg = Figure::map(1, &Survey::new(grid.as_grid(), map.as_map())).inline();
        for label in elements(&svg, "number") {
            let [x, baseline, size, number] = numbers(label)[..] else { panic!("{label}") };
            let digits = i32::try_from(number.to_string().len()).unwrap();
            assert!(x % 100 - digits * size / 3 >= HALF_THE_FRAME, "{label}");
            assert!(baseline % 100 - size * 3 / 4 >= HALF_THE_FRAME, "{label}");
        }
    }
}

#[test]
fn a_file_numbers_every_step_of_a_grid_that_is_too_large_for_a_page_to() {
    let grid = Generator::new(1, 40..=40, 40..=40, Shape::Snake).unwrap().next().unwrap();
    let figure = Figure::path(1, Walk::from_entry(grid.as_grid()));
    assert_eq!(elements(&figure.inline(), "step").len(), 0);
    assert_eq!(elements(&file(&[figure], Locale::default()), "step").len(), 1600);
}

#[test]
fn figures_lie_apart_and_within_the_file() {
    let figures: Vec<_> =
        grids().map(|grid| Figure::path(1, Walk::from_entry(grid.as_grid()))).collect();
    let svg = file(&figures, Locale::default());
    let lines: Vec<_> = svg.lines().collect();
    let [.., width, height] = numbers(lines[0])[..] else { panic!("{}", lines[0]) };
    let mut papers = Vec::<[i32; 4]>::new();
    for pair in lines.windows(2).filter(|pair| pair[1].contains("class='paper'")) {
        let [left, top, wide, high, _] = numbers(&pair.concat())[..] else { panic!("{pair:?}") };
        let (right, bottom) = (left + wide, top + high);
        assert!(right <= width && bottom <= height);
        let is_apart =
            |&[l, t, r, b]: &[i32; 4]| r <= left || right <= l || b <= top || bottom <= t;
        assert!(papers.iter().all(is_apart));
        papers.push([left, top, right, bottom]);
    }
    assert_eq!(papers.len(), figures.len());
}
