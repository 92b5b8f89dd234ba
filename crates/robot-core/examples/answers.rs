//! Answers the grids on standard input, with 100 bytes of storage and no allocation of its own.
//!
//! ```sh
//! cargo run -p robot-core --example answers < docs/examples/sample.in
//! ```

use std::error::Error;
use std::io::{self, Read};

use robot_core::{Direction, Event, JUDGE_MAX_SIDE, Parser, Policy};

fn main() -> Result<(), Box<dyn Error>> {
    let mut parser = Parser::new(Policy::Tolerant);
    let mut cells = [Direction::North; JUDGE_MAX_SIDE * JUDGE_MAX_SIDE];
    let mut buffer = [0; 256];
    let mut input = &buffer[..0];
    loop {
        match parser.feed(&mut input, &mut cells)? {
            Event::Grid(grid) => println!("{}", grid.outcome()),
            Event::Warning(warning) => eprintln!("warning: {warning}"),
            Event::NeedInput => {
                let count = io::stdin().read(&mut buffer)?;
                input = &buffer[..count];
                if count == 0 {
                    parser.close();
                }
            }
            Event::NeedRoom => return Err("a grid has more than 100 cells".into()),
            Event::End => return Ok(()),
        }
    }
}
