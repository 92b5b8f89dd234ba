//! A program written against the released API. It must build and pass as it stands: add to it when
//! something becomes public, and change nothing.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::panic::{RefUnwindSafe, UnwindSafe};

use robot_core::Direction::{East, North, South, West};
use robot_core::{
    Cell, Direction, Event, Fault, FaultKind, Field, Grid, GridError, JUDGE_MAX_SIDE, MAX_CELLS,
    Map, Outcome, Parser, Path, Policy, Position, Slot, TERMINATOR,
};

/// Builds only if each type has the traits.
macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn has<T: $($bounds)+ + Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
            $(has::<$type>();)+
        };
    };
}

implement!(Cell, Direction, Grid<'_>, Outcome => Copy + Eq + Hash);
implement!(Event<'_>, FaultKind, Field, Policy, Position => Copy + Eq);
implement!(Fault, GridError => Copy + Eq + Error);
implement!(Grid<'_>, Outcome => Display);
implement!(Position, Slot => Copy + Default);
implement!(Cell => Ord);
implement!(Map<'_> => Copy);
implement!(Parser => Sized);
implement!(Path<'_> => Iterator<Item = Cell> + ExactSizeIterator + FusedIterator);
#[cfg(feature = "alloc")]
implement!(robot_core::GridBuf => Eq + Hash + for<'a> From<Grid<'a>>);
#[cfg(feature = "arbitrary")]
implement!(robot_core::GridBuf, Direction => for<'a> arbitrary::Arbitrary<'a>);

const GRID: Grid<'static> = match Grid::new(&[East, West, North, South], 2, 1) {
    Ok(grid) => grid,
    Err(_) => panic!("the cells fill two rows"),
};

#[test]
fn constants_and_const_functions() {
    const SIZE: (usize, usize, Cell) = (GRID.rows(), GRID.cols(), GRID.entry());
    const CELLS: &[Direction] = GRID.cells();
    const LETTER: char = North.opposite().letter();
    const ARROW: Option<Direction> = Direction::from_letter('W');
    const VISITED: usize = Outcome::Loop { before: 1, length: 2 }.visited();
    const NAME: &str = FaultKind::Crlf.name();
    const fn place(fault: Fault) -> (FaultKind, Option<u64>, [u64; 3]) {
        let at: Position = fault.position();
        (fault.kind(), fault.grid(), [at.line(), at.column(), at.offset()])
    }

    assert_eq!((MAX_CELLS, JUDGE_MAX_SIDE, TERMINATOR), (1_usize << 28, 10_usize, "0 0 0\n"));
    assert_eq!(Direction::ALL.map(|arrow| arrow as u8), *b"NSEW");
    assert_eq!((SIZE, CELLS.len()), ((2, 2, Cell { row: 0, col: 1 }), 4));
    assert_eq!((LETTER, ARROW, VISITED, NAME), ('S', Some(West), 3, "CRLF"));
    assert_eq!(size_of::<Slot>(), 8);
    let fault = Parser::new(Policy::Strict).feed(&mut &b"1 1 1\nX"[..], &mut [North]).unwrap_err();
    assert_eq!(place(fault), (FaultKind::BadLetter { found: 'X' }, Some(1), [2, 1, 6]));
}

#[test]
fn walks_and_maps() {
    let (corner, below) = (Cell { row: 0, col: 0 }, Cell { row: 1, col: 1 });
    let (pair, exit) = (Outcome::Loop { before: 0, length: 2 }, Outcome::Exit { steps: 1 });
    assert_eq!((GRID.get(corner), GRID.step(corner)), (Some(East), Some(GRID.entry())));
    assert_eq!((GRID.outcome(), GRID.outcome_from(below)), (pair, Some(exit)));
    let paths: (Path<'_>, Option<Path<'_>>) = (GRID.path(), GRID.path_from(below));
    assert_eq!((paths.0.len(), paths.1.unwrap().len()), (2, 1));
    assert_eq!(GRID.to_string(), "2 2 2\nEW\nNS\n");

    let mut slots = [Slot::default(); 4];
    let map: Map<'_> = Map::new(GRID, &mut slots).unwrap();
    assert_eq!((map.outcome_from(corner), map.loop_from(corner)), (Some(pair), Some(corner)));
    assert_eq!(map.iter().last(), Some((below, exit)));

    assert_eq!(Grid::new(&[North], 2, 0), Err(GridError::Shape));
    assert_eq!(Grid::new(&[North], 1, 1), Err(GridError::Entry));
    assert_ne!(GridError::TooLarge.to_string(), "");
}

#[cfg(feature = "alloc")]
#[test]
fn owned_grids() {
    let owned: Result<_, GridError> = robot_core::GridBuf::new(GRID.cells().to_vec(), 2, 1);
    assert_eq!(owned.unwrap().as_grid(), GRID);
}

#[test]
fn encodings_and_neighbours() {
    use robot_core::Encoding;
    const ENCODING: Encoding = Encoding::of(b"\xff\xfe");
    implement!(Encoding => Copy + Eq);
    let others = [Encoding::of(b"3"), Encoding::of(b"\x003")];
    assert_eq!((ENCODING, others), (Encoding::Utf16Le, [Encoding::Utf8, Encoding::Utf16Be]));
    assert_eq!(Cell { row: 0, col: 0 }.neighbour(West), Cell { row: 0, col: usize::MAX });
}

/// These enums can be matched without a wildcard, so they can gain no variant.
#[test]
fn closed_enums() {
    let mut parser = Parser::new(Policy::Tolerant);
    parser.close();
    let warning = match parser.feed(&mut &b""[..], &mut []).unwrap() {
        Event::Warning(fault) => Some(fault.kind()),
        Event::Grid(_) | Event::NeedInput | Event::NeedRoom | Event::End => None,
    };
    assert_eq!(warning, Some(FaultKind::Empty));
    let _: fn(Field, Direction, Outcome) =
        |(Field::Rows | Field::Cols | Field::Entry),
         (North | South | East | West),
         (Outcome::Exit { steps: _ } | Outcome::Loop { before: _, length: _ })| {};
}

#[test]
fn each_kind_of_fault_can_be_made_and_has_its_own_name() {
    use FaultKind as K;
    let (field, rows, cols) = (Field::Rows, 1_usize, 1_usize);
    let kinds = [
        K::NoHeader,
        K::HeaderLength { found: 1_usize },
        K::BadNumber { field, found: 'x' },
        K::Zero { field },
        K::TooLarge,
        K::Entry { entry: 1_u64, cols },
        K::BadLetter { found: 'x' },
        K::RowLength { row: 1_usize, found: Some(1_usize), rows, cols },
        K::MissingRows { found: 1_usize, rows },
        K::ExtraRow { rows, cols },
        K::NoGrid,
        K::Empty,
        K::Title,
        K::TextAfterEnd,
        K::OverJudgeLimit { field },
        K::LeadingZero,
        K::LowerCase,
        K::Bom,
        K::Crlf,
        K::Cr,
        K::Separator { found: 'x' },
        K::LeadingBlank,
        K::TrailingBlank,
        K::ExtraBlank,
        K::BlankInRow,
        K::BlankLine,
        K::SharedLine,
        K::SplitHeader,
        K::NoTerminator,
        K::NoFinalNewline,
    ];
    let names: std::collections::HashSet<_> = kinds.iter().map(|kind| kind.name()).collect();
    assert_eq!(names.len(), kinds.len());
}
