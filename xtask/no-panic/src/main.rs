//! A program that links only if `robot-core` needs no `std` and no allocator, and cannot panic.
//!
//! Its panic handler calls a function that does not exist, so the optimiser must have removed every
//! way to get there. That covers only what is called below: call each new public function too.
#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box as any;

use robot_core::{Cell, Direction, Encoding, Event, Grid, Map, Parser, Policy, Slot};

#[link(name = "c")]
unsafe extern "C" {
    safe fn robot_core_can_panic() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    robot_core_can_panic()
}

struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        any(text);
        any(Ok(()))
    }
}

fn print(value: impl fmt::Display) {
    any(write!(Sink, "{value}").is_ok());
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let mut cells = [Direction::North; 9];
    let mut parser = any(Parser::new(any(Policy::Strict)));
    if any(false) {
        parser.close();
    }
    match parser.feed(&mut any(&b""[..]), any(&mut cells[..])) {
        Ok(Event::Grid(grid)) => use_grid(grid),
        Ok(_) => {}
        Err(fault) => {
            let at = fault.position();
            any((fault.kind().name(), fault.grid(), at.line(), at.column(), at.offset()));
            print(fault);
            print(fault.cause());
        }
    }
    match Grid::new(any(&[]), any(0), any(0)) {
        Ok(grid) => use_grid(grid),
        Err(error) => print(error),
    }
    any(Encoding::of(any(b"")));
    any(Direction::from_letter(any('N')).map(Direction::opposite).map(Direction::letter));
    0
}

fn use_grid(grid: Grid<'_>) {
    let (grid, cell) = any((grid, Cell { row: 0, col: 0 }));
    any((grid.rows(), grid.cols(), grid.entry(), grid.cells(), grid.get(cell), grid.step(cell)));
    any((grid.outcome().visited(), grid.outcome_from(cell)));
    any((grid.path().len(), grid.path().last(), grid.path_from(cell).map(Iterator::last)));
    any(cell.neighbour(any(Direction::North)));
    print(grid);
    print(grid.outcome());
    if let Some(map) = any(Map::new(grid, any(&mut [Slot::default(); 9][..]))) {
        any((map.outcome_from(cell), map.loop_from(cell), map.iter().last(), map.loops().last()));
    }
    #[cfg(feature = "planted")]
    any(grid.cells()[cell.col]);
}
