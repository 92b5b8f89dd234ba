//! How many programs there are among some files, if nothing says that they are one solution.

use super::Candidates;
use super::candidate::{Behaviour, Candidate, folder, programs};

/// Each file is given by its name with its folders.
#[derive(Default)]
pub struct Programs {
    pub separate: Vec<SeparateProgram>,
    /// The sources that print grids.
    pub generators: Vec<String>,
    pub not_tried: Vec<String>,
}

pub struct SeparateProgram {
    pub start: String,
    /// Its helpers and its tests.
    pub related: Vec<String>,
}

impl Candidates {
    /// Each file that answers is a program. So is one that fails, if it is no test or helper, and
    /// lies in another folder or programs `may_share_a_folder`.
    pub fn programs(&self, may_share_a_folder: bool) -> Programs {
        let tried: Vec<_> = self.tried.iter().collect();
        let mut programs = programs(&tried);
        let is_rival = |it: &&Candidate| {
            let is_apart = |program: &&Candidate| {
                let is_elsewhere = folder(&it.file.name) != folder(&program.file.name);
                !it.is_related_to(program) && (may_share_a_folder || is_elsewhere)
            };
            it.behaviour >= Behaviour::Silent && programs.iter().all(is_apart)
        };
        let rivals: Vec<_> = self.tried.iter().filter(is_rival).collect();
        programs.extend(rivals);

        let name = |it: &Candidate| it.file.name.clone();
        let with_related = |program: &Candidate| {
            let related = self.tried.iter().filter(|it| it.is_related_to(program)).map(name);
            let related = related.chain(program.uses.clone()).collect();
            SeparateProgram { start: name(program), related }
        };
        let generators = self.tried.iter().filter(|it| it.behaviour == Behaviour::MakesGrids);
        Programs {
            separate: programs.into_iter().map(with_related).collect(),
            generators: generators.map(name).collect(),
            not_tried: self.sources[self.tried.len()..].to_vec(),
        }
    }
}
