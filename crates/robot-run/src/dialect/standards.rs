//! C and C++ that other compilers took.
//!
//! After the plain build, three standards are tried. A header or a name that the compiler misses
//! gets a stand-in on the way. Once it builds, each aid is left out again if it can be, so that the
//! warning names only what was needed.

use robot_kit::error::Result;

use super::edits;
use super::stand_ins::{self, StandIn};
use crate::compiler::Compiler;
use crate::scratch::{Attempt, Scratch};
use crate::sources::{Help, Sources};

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
struct Builds<'a> {
    standards: &'a Standards,
    scratch: &'a Scratch,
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
        scratch: &Scratch,
        compiler: &mut Compiler,
        plain: Attempt,
    ) -> Result<Attempt> {
        let (rules, stand_ins) = (Vec::new(), Vec::new());
        let mut builds = Builds { standards: self, scratch, compiler, rules, stand_ins };
        let usual = builds.follow_up(plain.clone())?;
        if has_compiled(&usual) {
            return builds.finish(usual);
        }
        // A compiler whose usual standard is C++98 or C89 finds errors in any code of today. Its
        // second build is the one whose message is shown, so that one is strict.
        let is_dated =
            builds.macros(&plain.sources, "")?.is_some_and(|it| !it.contains(self.is_modern));
        let loose = Aid::new(Help::LooseRules, self.loose);
        let mut rules = vec![self.common.aid()];
        rules.extend((!is_dated).then(|| loose.clone()));
        let common = builds.build_with(&usual.sources, rules)?;
        if has_compiled(&common) {
            return builds.finish(common);
        }
        let mut sources = common.sources.clone();
        for standard in builds.newest(&sources)?.into_iter().chain([self.oldest.aid()]) {
            let attempt = builds.build_with(&sources, vec![standard, loose.clone()])?;
            if has_compiled(&attempt) {
                return builds.finish(attempt);
            }
            sources = attempt.sources;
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

impl Builds<'_> {
    /// The macros that the compiler defines under some flags, if it takes those.
    fn macros(&self, sources: &Sources, flags: &str) -> Result<Option<String>> {
        let question = self.compiler.program.clone().flags(flags).flags("-dM -E -x");
        let answer =
            self.scratch.compile(sources, question.args([self.standards.language, "-"]))?;
        Ok(answer.succeeded.then_some(answer.messages))
    }

    /// The newest standard that the compiler has.
    fn newest(&self, sources: &Sources) -> Result<Option<Aid>> {
        for flag in self.standards.newer {
            if self.macros(sources, flag)?.is_some() {
                return Ok(Some(Aid::new(Help::NewerStandard, flag)));
            }
        }
        Ok(None)
    }

    fn build_with(&mut self, sources: &Sources, rules: Vec<Aid>) -> Result<Attempt> {
        self.rules = rules;
        let attempt = self.build(sources)?;
        self.follow_up(attempt)
    }

    fn build(&mut self, sources: &Sources) -> Result<Attempt> {
        self.compiler.flags = flags_of(&[&self.stand_ins[..], &self.rules].concat());
        self.compiler.build(self.scratch, sources)
    }

    /// Builds again for as long as an attempt calls for something new.
    fn follow_up(&mut self, attempt: Attempt) -> Result<Attempt> {
        let Attempt { sources, succeeded, messages } = &attempt;
        let mut new = edits::wrap_void_main(sources, messages)?;
        let latest = |new: &Option<Sources>| new.as_ref().unwrap_or(sources).clone();
        if *succeeded {
            new = edits::replace_wide_formats(self.scratch, &latest(&new))?.or(new);
        } else {
            new = stand_ins::supply_header(self.scratch, &latest(&new), messages)?.or(new);
            new = edits::declare_loop_variable(&latest(&new), messages)?.or(new);
            if self.supply_names(messages)? {
                new = Some(latest(&new));
            }
        }
        let Some(sources) = new else { return Ok(attempt) };
        let next = self.build(&sources)?;
        self.follow_up(next)
    }

    fn supply_names(&mut self, errors: &str) -> Result<bool> {
        let in_use = |help: &Help| self.stand_ins.iter().any(|aid| aid.help == *help);
        let new = StandIn::called_for(errors, self.standards.language, in_use);
        for StandIn { help, code, .. } in &new {
            let file = self.scratch.write(format!("prelude-{}.h", self.stand_ins.len()), code)?;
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
            if !self.compiler.link(self.scratch, &attempt.sources)?.succeeded {
                aids.insert(index, aid);
            }
        }
        self.compiler.flags = flags_of(&aids);
        let sources =
            aids.into_iter().map(|aid| aid.help).fold(attempt.sources, Sources::with_help);
        Ok(Attempt { sources, ..attempt })
    }
}

fn flags_of(aids: &[Aid]) -> Vec<String> {
    aids.iter().flat_map(|aid| aid.flags.clone()).collect()
}
