//! How much a mention shows. That depends on the words beside it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Rows;
use super::path::{Mention, Path, rows_of};
use super::words::{Word, is_short_number, key};

/// What anyone may call a program. Such a word is no part of a name, and proves no username.
const ORDINARY_WORDS: &str = "answer assignment attempt class code copy draft exercise file final \
    fix fixed grid group homework hw lab late main maze motion new of old part poj problem program \
    project question redo resubmission resubmit revised robot section solution source src \
    submission task team test updated version walk week zip \
    作业 实验 上机 练习 报告 机器人 迷宫 算法 编程 代码 源码 程序 答案 提交 补交 重交 修改 最终 副本 \
    期中 期末 同学 姓名 第 的 班 号 题";

/// A word that stands beside this many students is none of theirs, however large the class is.
const MANY_STUDENTS: usize = 5;

/// The most letters before the number of a course or a task.
const MAX_CODE_LEN: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It most likely means something else, as `main` does even if it is a username.
    Chance,
    /// It may be part of a name that the sheet does not have, as `jsmith` is of `jsmith2`.
    Part,
    Proof,
}

/// The words that are nobody's in this class, such as the task's name or the teacher's.
#[derive(Default)]
pub struct CommonWords(HashSet<String>);

impl CommonWords {
    /// Those that stand beside different students. The class has the paths of each submission.
    pub fn of(class: &[Vec<Path<'_>>]) -> Self {
        let mut beside = HashMap::<String, Vec<Rows>>::new();
        for paths in class {
            let mentions = || paths.iter().flat_map(|it| &it.mentions);
            let named = rows_of(mentions());
            let words = paths.iter().flat_map(Path::other_words);
            let mut own: HashMap<_, _> = words.map(|it| (key(it), named.clone())).collect();
            own.extend(mentions().map(|it| (it.key.clone(), &named - &it.owners.rows)));
            for (text, rows) in own {
                beside.entry(text).or_default().push(rows);
            }
        }
        beside.retain(|_, all| {
            let students: HashSet<_> = all.iter().filter(|rows| !rows.is_empty()).collect();
            students.len() >= MANY_STUDENTS || students.len() > 1 && 2 * all.len() > class.len()
        });
        Self(beside.into_keys().collect())
    }

    /// Whether any of these words, or several in a row, are common.
    pub fn is_in(&self, words: &[Word]) -> bool {
        (1..=words.len()).flat_map(|len| words.windows(len)).any(|it| self.has(&key(it)))
    }

    fn has(&self, key: &str) -> bool {
        self.0.contains(key) || ORDINARY_WORDS.split(' ').any(|it| it == key)
    }
}

impl Path<'_> {
    pub fn weigh(&self, mention: &Mention<'_>, common: &CommonWords) -> Weight {
        let span = &mention.span;
        let own = &self.words[span.clone()];
        let attached = self.words.get(span.end).filter(|it| it.gap.is_empty());

        let is_chance = match own {
            _ if is_short_number(own) => self.label(span).is_some(),
            // `Walker` beside `Ann Lee` is a part of her program.
            [only] => self.is_name(only) && self.has_full_name(),
            _ => false,
        };
        let is_part = match own {
            [first, ..] if first.is_wide() => self.runs_on(span, common),
            // The sheet has `B23040110`, and this is `Q23040110`.
            [only] if only.is_number() => {
                mention.owners.is_part_of_id && self.follows_letters(span.start)
            }
            // `jsmith2x` is not `jsmith2`.
            [.., last] if last.is_number() => {
                let goes_on = attached.is_some_and(|it| !it.is_capitalised);
                !last.is_long_number() && goes_on && self.may_be_name(span.end, common)
            }
            [_] if attached.is_some_and(Word::is_number) => true,
            [only] => {
                self.is_name(only) && self.beside(mention).any(|at| self.may_be_name(at, common))
            }
            _ => self
                .beside(mention)
                .any(|at| self.may_be_name(at, common) && self.extends(span, at)),
        };
        if is_chance || common.has(&mention.key) {
            Weight::Chance
        } else if is_part {
            Weight::Part
        } else {
            Weight::Proof
        }
    }

    fn follows_letters(&self, at: usize) -> bool {
        self.words[at].gap.is_empty() && self.words[..at].last().is_some_and(Word::is_letters)
    }

    /// The word before it, and the word after it unless that starts another name. A word that is the
    /// same student's, as a username beside the name is, does not count.
    fn beside(&self, mention: &Mention<'_>) -> impl Iterator<Item = usize> {
        let Mention { span, owners, .. } = mention;
        let of_student =
            self.mentions.iter().filter(|it| !it.owners.rows.is_disjoint(&owners.rows));
        let is_other = move |at: &usize| !of_student.clone().any(|it| it.span.contains(at));
        let after = self.words.get(span.end).filter(|it| !it.starts_name());
        span.start.checked_sub(1).into_iter().chain(after.map(|_| span.end)).filter(is_other)
    }

    /// No name is a common word, or a code such as `v2` or `cs101`.
    fn may_be_name(&self, at: usize, common: &CommonWords) -> bool {
        let word = &self.words[at];
        let has_number =
            self.words.get(at + 1).is_some_and(|it| it.is_number() && it.gap.is_empty());
        let is_code = has_number && word.text.len() <= MAX_CODE_LEN;
        self.is_name(word) || word.is_letters() && !common.has(&word.text) && !is_code
    }

    /// Whether a word beside a full name looks like more of it, as in `Mary Ann Lee` or `Ann Lee-Wu`.
    fn extends(&self, name: &Range<usize>, at: usize) -> bool {
        let (first, word) = (&self.words[name.start], &self.words[at]);
        let gap = if at < name.start { &first.gap } else { &word.gap };
        let is_joined = ["", " ", "-", &self.words[name.end - 1].gap].contains(&gap.as_str());
        is_joined && (self.is_name(word) || first.is_capitalised && word.is_capitalised)
    }

    /// Whether a Chinese name has a character right beside it that may belong to it.
    fn runs_on(&self, name: &Range<usize>, common: &CommonWords) -> bool {
        let (before, after) = (&self.words[..name.start], &self.words[name.end..]);
        let starts_earlier = self.words[name.start].gap.is_empty()
            && before.last().is_some_and(Word::is_wide)
            && !(0..before.len()).any(|start| common.has(&key(&before[start..])));
        let ends_later = after.first().is_some_and(|it| it.gap.is_empty() && it.is_wide())
            && !(1..=after.len()).any(|end| common.has(&key(&after[..end])));
        starts_earlier || ends_later
    }

    /// Whether it is the first or last name of anybody in the sheet.
    fn is_name(&self, word: &Word) -> bool {
        self.roster.name_words.contains(&word.text)
    }

    fn has_full_name(&self) -> bool {
        let is_full_name = |own: &[Word]| own.len() > 1 && own.iter().all(|it| self.is_name(it));
        self.mentions.iter().any(|it| is_full_name(&self.words[it.span.clone()]))
    }
}
