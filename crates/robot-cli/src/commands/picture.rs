//! What `show` and `map` have in common: which grids are drawn, and where to.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use robot_core::Grid;
use robot_kit::draw::svg::{self, Figure};
use robot_kit::draw::terminal::Charset;
use robot_kit::error::{Error, Result};
use robot_kit::{draw, message, text};

use crate::message::{Lang, locale, warn};
use crate::save::{Content, Destination};
use crate::source;

#[derive(clap::Args)]
pub struct Options {
    /// The input file; `-` means standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Draw only grid K; the first grid is 1
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    grid: Option<u64>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Also save the picture as an SVG file; with `-`, print the SVG instead of the text
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,
    /// Print one JSON object for each grid, instead of the text
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    lang: Lang,
}

/// One grid to draw.
pub struct ChosenGrid<'a> {
    pub number: u64,
    pub grid: Grid<'a>,
    /// Whether the SVG file wants a figure for it.
    pub wants_figure: bool,
}

/// Where the text goes. If a pipe is closed early, as by `head`, an SVG file is still written.
pub struct Screen {
    out: Box<dyn Write>,
    has_file_to_write: bool,
    is_pipe_closed: bool,
}

impl Screen {
    fn attempt(&mut self, action: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        match action(&mut self.out) {
            Err(error) if self.has_file_to_write && error.kind() == io::ErrorKind::BrokenPipe => {
                self.out = Box::new(io::sink());
                self.is_pipe_closed = true;
                Ok(())
            }
            result => result,
        }
    }
}

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|out| out.write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|out| out.flush())
    }
}

impl Options {
    pub fn charset(&self) -> Charset {
        if self.ascii { Charset::Ascii } else { Charset::Unicode }
    }

    /// Has `draw` print each chosen grid, and saves the figures that it gives.
    pub fn each_grid(
        &self,
        mut draw: impl FnMut(&mut BufWriter<Screen>, ChosenGrid<'_>) -> Result<Option<Figure>>,
    ) -> Result<u8> {
        self.lang.apply();
        let svg_file = self.svg.as_deref().map(|path| self.svg_file(path)).transpose()?;
        let mut reader = source::reader(&self.file)?;
        let mut out = BufWriter::with_capacity(1 << 16, self.screen());
        let (mut figures, mut drawn) = (Vec::new(), 0);
        for number in 1..=self.grid.unwrap_or(u64::MAX) {
            let Some(grid) = reader.next_grid(&mut out)? else { break };
            if self.grid.is_some_and(|chosen| chosen != number) {
                continue;
            }
            if drawn > 0 && !self.json {
                writeln!(out)?;
            }
            let has_room = figures.len() < svg::MAX_FIGURES;
            let wants_figure = self.svg.is_some() && has_room && draw::fits(grid, svg::MAX_SIDE);
            figures.extend(draw(&mut out, ChosenGrid { number, grid, wants_figure })?);
            drawn += 1;
            if !has_room && out.get_ref().is_pipe_closed {
                break;
            }
        }
        out.flush()?;

        if let (Some(chosen), 0) = (self.grid, drawn) {
            let (name, grids) = (&*reader.source.name, reader.grids() as usize);
            return Err(Error::refused(message!(
                "draw-no-such-grid",
                chosen = chosen.to_string(),
                name = name,
                grids = grids
            )));
        }
        if let Some(file) = &svg_file {
            save_figures(file, &figures, drawn)?;
        }
        Ok(0)
    }

    fn prints_svg(&self) -> bool {
        self.svg.as_deref() == Some(Path::new("-"))
    }

    fn screen(&self) -> Screen {
        let out: Box<dyn Write> = if self.prints_svg() {
            Box::new(io::sink())
        } else if self.json {
            // JSON has no colour to be filtered out.
            Box::new(io::stdout())
        } else {
            Box::new(anstream::stdout())
        };
        Screen { out, has_file_to_write: self.svg.is_some(), is_pipe_closed: false }
    }

    fn svg_file(&self, path: &Path) -> Result<Destination> {
        if self.prints_svg() && self.json {
            return Err(Error::refused(message!("draw-svg-and-json")));
        }
        let file = Destination::new(path, Content::Picture, [&self.file])?;
        if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
            warn(&message!("draw-other-extension", path = text::path(path)));
        }
        Ok(file)
    }
}

fn save_figures(file: &Destination, figures: &[Figure], grids: usize) -> Result<()> {
    if figures.len() < grids {
        let (most, side) = (svg::MAX_FIGURES, svg::MAX_SIDE);
        warn(&message!("draw-left-out", grids = grids - figures.len(), most = most, side = side));
    }
    if figures.is_empty() {
        warn(&message!("draw-nothing", path = text::path(&file.path)));
        return Ok(());
    }
    file.write(svg::file(figures, locale()).as_bytes())
}
