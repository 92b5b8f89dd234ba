//! How many programs a folder or a zip has, if nothing says whose it is.

use rayon::prelude::*;
use robot_kit::error::Result;

use super::showing::{self, MAX_TRIED, Showing, Tried, folder};
use crate::build::Files;
use crate::download::{Contents, Programs, SeparateProgram};
use crate::program::Limits;

/// Each file that answers is a program. So is one that fails, if it lies in another folder and is
/// no test or helper. In the `whole_download`, it may as well lie in the same folder.
pub fn separate_programs(
    contents: &Contents,
    whole_download: bool,
    files: &Files,
    limits: Limits,
) -> Result<Programs> {
    let sources = showing::sources(contents);
    if sources.len() < 2 {
        return Ok(Programs::default());
    }
    let try_out = |&file| Tried::new(file, &showing::build(file, contents, files), limits);
    let tried = sources.par_iter().take(MAX_TRIED).map(try_out).collect::<Result<Vec<_>>>()?;

    let mut programs = showing::programs(&tried);
    let is_rival = |it: &&Tried<'_>| {
        let is_apart = |program: &&Tried<'_>| {
            let is_elsewhere = folder(&it.file.name) != folder(&program.file.name);
            !it.is_related_to(program) && (whole_download || is_elsewhere)
        };
        it.showing >= Showing::Silent && programs.iter().all(is_apart)
    };
    let rivals: Vec<_> = tried.iter().filter(is_rival).collect();
    programs.extend(rivals);

    let name = |it: &Tried<'_>| it.file.name.clone();
    let with_related = |program: &Tried<'_>| {
        let users = tried.iter().filter(|it| it.is_related_to(program)).map(name);
        SeparateProgram {
            start: name(program),
            related: users.chain(program.uses.clone()).collect(),
        }
    };
    Ok(Programs {
        separate: programs.into_iter().map(with_related).collect(),
        generators: tried.iter().filter(|it| it.showing == Showing::MakesGrids).map(name).collect(),
        not_tried: sources.iter().skip(MAX_TRIED).map(|file| file.name.clone()).collect(),
    })
}
