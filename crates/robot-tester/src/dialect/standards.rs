//! C and C++ that other compilers took.
//!
//! After the plain build, three standards are tried. A header or a name that the compiler misses
//! gets a stand-in on the way. Once it builds, each aid is left out again if it can be, so that the
//! warning names only what was needed.

use robot_kit::error::Result;

use super::edits;
use super::stand_ins::{self, StandIn};
use crate::build::{Attempt, Compiler, Help, Workspace};

pub struct Standards {
    /// As the prelude and the option `-x` name it.
    language: &'static str,
    /// Flags that forgive what old compilers did.
    loose: &'static str,
    /// What most code is written in.
    common: Standard,
    /// The start of a macro that shows a standard of about that age, or a later one.
    is_modern: &'static str,
    /// With the newest first, by the names that the first compilers to have them knew.
    newer: &'static [&'static str],
    /// Each standard takes new names, such as `next` and `move`, that older code has for its own.
    oldest: Standard,
}

struct Standard {
    name: &'static str,
    flags: &'static str,
}

/// Help that is given by flags.
#[derive(Clone)]
struct Aid {
    help: Help,
    flags: Vec<String>,
}

/// The builds of one program.
struct Trial<'a> {
    standards: &'a Standards,
    workspace: &'a mut Workspace,
    compiler: &'a mut Compiler,
    /// The standard, and the loose rules.
    rules: Vec<Aid>,
    stand_ins: Vec<Aid>,
}

impl Aid {
    fn new(help: Help, flags: &str) -> Self {
        Self { help, flags: flags.split_whitespace().map(Into::into).collect() }
    }
}

impl Standard {
    fn aid(&self) -> Aid {
        Aid::new(Help::Standard(self.name), self.flags)
    }
}

impl Standards {
    pub const C: Self = Self {
        language: "c",
        loose: "-fgnu89-inline -fcommon -Wno-implicit-function-declaration -Wno-implicit-int \
                -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type \
                -Wno-return-mismatch",
        common: Standard { name: "C11", flags: "-std=gnu11" },
        is_modern: "__STDC_VERSION__",
        newer: &["-std=gnu2x", "-std=gnu11"],
        oldest: Standard { name: "C89", flags: "-std=gnu89 -fno-asm" },
    };

    pub const CPP: Self = Self {
        language: "c++",
        loose: "-fpermissive -Wno-narrowing -Wno-register",
        common: Standard { name: "C++11", flags: "-std=gnu++11" },
        is_modern: "__cplusplus 20",
        newer: &["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++1z", "-std=gnu++1y"],
        oldest: Standard { name: "C++98", flags: "-std=gnu++98" },
    };

    /// Goes on from the plain build, and leaves the compiler with the flags that worked.
    pub fn build(
        &self,
        workspace: &mut Workspace,
        compiler: &mut Compiler,
        plain: Attempt,
    ) -> Result<Attempt> {
        let (rules, stand_ins) = (Vec::new(), Vec::new());
        let mut trial = Trial { standards: self, workspace, compiler, rules, stand_ins };
        let usual = trial.follow_up(plain.clone())?;
        if has_compiled(&usual) {
            return trial.finish(usual);
        }
        // A compiler whose usual standard is C++98 or C89 finds errors in any code of today. Its
        // second build is the one whose message is shown, so that one is strict.
        let is_dated = trial.macros("")?.is_some_and(|it| !it.contains(self.is_modern));
        let loose = Aid::new(Help::LooseRules, self.loose);
        let mut rules = vec![self.common.aid()];
        rules.extend((!is_dated).then(|| loose.clone()));
        let common = trial.build_with(rules)?;
        if has_compiled(&common) {
            return trial.finish(common);
        }
        for standard in trial.newest()?.into_iter().chain([self.oldest.aid()]) {
            let attempt = trial.build_with(vec![standard, loose.clone()])?;
            if has_compiled(&attempt) {
                return trial.finish(attempt);
            }
        }
        let helped = if is_dated { common } else { usual };
        Ok(match stand_ins::missing_header(&plain.messages) {
            // The plain build has stopped there, before it came to the mistake.
            Some(name) if stand_ins::missing_header(&helped.messages) != Some(name) => {
                Attempt { messages: plain.messages.clone() + &helped.messages, ..plain }
            }
            _ if is_dated => helped,
            _ => plain,
        })
    }
}

fn has_compiled(attempt: &Attempt) -> bool {
    attempt.succeeded || Compiler::lacks_main(attempt)
}

impl Trial<'_> {
    /// The macros that the compiler defines under some flags, if it takes those.
    fn macros(&mut self, flags: &str) -> Result<Option<String>> {
        let question = self.compiler.program.clone().flags(flags).flags("-dM -E -x");
        let answer = self.workspace.compile(&question.args([self.standards.language, "-"]))?;
        Ok(answer.succeeded.then_some(answer.messages))
    }

    /// The newest standard that the compiler has.
    fn newest(&mut self) -> Result<Option<Aid>> {
        for flag in self.standards.newer {
            if self.macros(flag)?.is_some() {
                return Ok(Some(Aid::new(Help::NewerStandard, flag)));
            }
        }
        Ok(None)
    }

    fn build_with(&mut self, rules: Vec<Aid>) -> Result<Attempt> {
        self.rules = rules;
        let attempt = self.build()?;
        self.follow_up(attempt)
    }

    fn build(&mut self) -> Result<Attempt> {
        self.compiler.flags = flags_of(&[&self.stand_ins[..], &self.rules].concat());
        self.compiler.build(self.workspace)
    }

    /// Builds again for as long as an attempt calls for something new.
    fn follow_up(&mut self, mut attempt: Attempt) -> Result<Attempt> {
        loop {
            let Attempt { succeeded, messages } = &attempt;
            let mut changed = edits::wrap_void_main(self.workspace, messages)?;
            if *succeeded {
                changed |= edits::replace_wide_formats(self.workspace)?;
            } else {
                changed |= stand_ins::supply_header(self.workspace, messages)?;
                changed |= edits::declare_loop_variable(self.workspace, messages)?;
                changed |= self.supply_names(messages)?;
            }
            if !changed {
                return Ok(attempt);
            }
            attempt = self.build()?;
        }
    }

    fn supply_names(&mut self, errors: &str) -> Result<bool> {
        let in_use = |help: &Help| self.stand_ins.iter().any(|aid| aid.help == *help);
        let new = StandIn::called_for(errors, self.standards.language, in_use);
        for StandIn { help, code, .. } in &new {
            let file = self.workspace.write(format!("prelude-{}.h", self.stand_ins.len()), code)?;
            let flags = vec!["-include".into(), file.to_string_lossy().into()];
            self.stand_ins.push(Aid { help: help.clone(), flags });
        }
        Ok(!new.is_empty())
    }

    /// Leaves out each aid that the program builds without, and notes the others.
    fn finish(self, attempt: Attempt) -> Result<Attempt> {
        let mut aids = [self.stand_ins, self.rules].concat();
        for index in (0..aids.len()).rev().filter(|_| attempt.succeeded) {
            let aid = aids.remove(index);
            self.compiler.flags = flags_of(&aids);
            if !self.compiler.link(self.workspace)?.succeeded {
                aids.insert(index, aid);
            }
        }
        self.compiler.flags = flags_of(&aids);
        for aid in aids {
            self.workspace.note_help(aid.help);
        }
        Ok(attempt)
    }
}

fn flags_of(aids: &[Aid]) -> Vec<String> {
    aids.iter().flat_map(|aid| aid.flags.clone()).collect()
}
