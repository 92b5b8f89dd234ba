//! The sets of mistakes with which the model gives all of a solution's answers, right and wrong.
//!
//! Several may fit. Then more grids can tell them apart, or else only what they share is said.

use std::collections::HashSet;

use robot_core::{GridBuf, JUDGE_MAX_SIDE};
use robot_kit::draw;
use robot_kit::generate::{Generator, Shape};

use super::mistake::{Mistake, Moves, RIGHT_MOVES};
use super::robot::{Prediction, Robot};
use crate::output::{Answer, Observation, Reply};

/// How many wrong answers the mistakes must explain.
const ENOUGH_WRONG: usize = 3;
/// Of two mistakes, each must be needed for so many answers.
const ENOUGH_NEEDED: usize = 2;
/// Among so many small grids of each kind, one is sought that tells two models apart.
const TRIED_GRIDS: usize = 300;

struct Model {
    mistakes: Vec<Mistake>,
    /// On how many grids it steps on a cell that is not there, and so predicts no answer.
    lost: usize,
    /// On how many it starts on such a cell.
    unknown: usize,
}

/// The models that fit equally well.
#[derive(Default)]
pub struct Fit(Vec<Model>);

impl Fit {
    /// The models with one mistake, or else with two.
    pub fn of(seen: &[Observation]) -> Self {
        let small = seen.iter().filter(|it| draw::fits(it.grid.as_grid(), JUDGE_MAX_SIDE));
        let (right, wrong): (Vec<_>, Vec<_>) = small.partition(|it| it.is_right());
        // One answer for every grid fits many models, and shows nothing about any.
        if wrong.len() < ENOUGH_WRONG || different_replies(seen) == 1 {
            return Self::default();
        }
        // With the wrong answers first, most mistakes are ruled out by the first grid.
        let seen = [wrong, right].concat();
        let all = Mistake::all();
        let mut models: Vec<_> = all.iter().filter_map(|&it| Model::fit(&[it], &seen)).collect();
        if models.is_empty() {
            models = pairs(&all, &seen);
        }
        let fewest = models.iter().map(Model::unpredicted).min();
        models.retain(|model| Some(model.unpredicted()) == fewest);
        Self(models)
    }

    /// Whether the models account for every answer without a step outside the grid.
    pub fn is_exact(&self) -> bool {
        self.0.first().is_some_and(|model| model.lost == 0)
    }

    /// A grid for which two of the models give different answers, or only one of them gives any.
    pub fn separating_grid(&self) -> Option<GridBuf> {
        let (first, others) = self.0.split_first().filter(|(_, others)| !others.is_empty())?;
        let grids =
            |shape| Generator::new(0, 1..=5, 1..=5, shape).into_iter().flatten().take(TRIED_GRIDS);
        grids(Shape::Uniform).chain(grids(Shape::Path)).find(|grid| {
            let reply = first.reply(grid);
            others.iter().any(|it| it.reply(grid) != reply)
        })
    }

    /// The mistakes that all the models have.
    pub fn shared(&self) -> Vec<Mistake> {
        let Some(first) = self.0.first() else { return Vec::new() };
        let is_shared = |mistake: &Mistake| {
            self.0.iter().all(|model| model.mistakes.iter().any(|&it| are_alike(it, *mistake)))
        };
        let mut shared: Vec<_> = first.mistakes.iter().copied().filter(is_shared).collect();
        shared.retain(|it| !matches!(it, Mistake::Moves(_)));
        let moves = self.shared_moves();
        shared.extend((moves != RIGHT_MOVES).then_some(Mistake::Moves(moves)));
        shared
    }

    /// If one model moves up and left on S, and another only up, they share the move up. A letter
    /// about which they agree on nothing wrong gets its right move.
    fn shared_moves(&self) -> Moves {
        std::array::from_fn(|letter| {
            let moves: Vec<_> =
                self.0.iter().map(|it| Robot(&it.mistakes).moves()[letter]).collect();
            let (down, right) = moves[0];
            let shared = (
                if moves.iter().all(|it| it.0 == down) { down } else { 0 },
                if moves.iter().all(|it| it.1 == right) { right } else { 0 },
            );
            let is_known = shared != (0, 0) || moves.iter().all(|&it| it == shared);
            if is_known { shared } else { RIGHT_MOVES[letter] }
        })
    }
}

/// Whether two mistakes differ only in details that are never said.
fn are_alike(first: Mistake, second: Mistake) -> bool {
    use Mistake::{RunsOn, StopsEarly};
    match (first, second) {
        (RunsOn { .. }, RunsOn { .. }) => true,
        (StopsEarly { sides, .. }, StopsEarly { sides: others, .. }) => sides == others,
        _ => first == second,
    }
}

/// Two mistakes can fit by chance, so they must predict each answer, and each must be needed.
fn pairs(all: &[Mistake], seen: &[&Observation]) -> Vec<Model> {
    let is_not_enough = |mistake: &Mistake| {
        let robot = Robot(std::slice::from_ref(mistake));
        seen.iter().filter(|it| !agrees(robot.walk(it.grid.as_grid()), it)).count() >= ENOUGH_NEEDED
    };
    let pairs =
        (0..all.len()).flat_map(|second| (0..second).map(move |first| [all[first], all[second]]));
    let models = pairs.filter_map(|pair| Model::fit(&pair, seen));
    models.filter(|it| it.lost == 0 && it.mistakes.iter().all(is_not_enough)).collect()
}

impl Model {
    fn fit(mistakes: &[Mistake], seen: &[&Observation]) -> Option<Self> {
        let (mut exits, mut loops, mut unknown, mut lost, mut lost_but_right) = (0, 0, 0, 0, 0);
        for observation in seen {
            let prediction = Robot(mistakes).walk(observation.grid.as_grid());
            match prediction {
                _ if !agrees(prediction, observation) => return None,
                Prediction::Says(Answer::Exit { .. }) => exits += 1,
                Prediction::Says(Answer::Loop { .. }) => loops += 1,
                Prediction::Hangs => {}
                Prediction::Lost(_) => {
                    lost += 1;
                    lost_but_right += usize::from(observation.is_right());
                }
                Prediction::Unknown => unknown += 1,
            }
        }
        // A robot that hardly ever answers would fit anything, and a lost one is seldom right.
        let is_telling = 4 * (exits + loops) >= seen.len() && 5 * lost_but_right <= lost;
        // If every exit is wrong, the fault may as well be in how an exit is printed.
        let is_telling = is_telling && (lost == 0 || exits > 0);
        is_telling.then(|| Self { mistakes: mistakes.to_vec(), lost, unknown })
    }

    fn unpredicted(&self) -> usize {
        self.lost + self.unknown
    }

    /// `None` where the language decides.
    fn reply(&self, grid: &GridBuf) -> Option<Reply> {
        match Robot(&self.mistakes).walk(grid.as_grid()) {
            Prediction::Says(answer) => Some(Reply::Says(answer)),
            Prediction::Hangs => Some(Reply::Hangs),
            Prediction::Lost(_) | Prediction::Unknown => None,
        }
    }
}

fn agrees(prediction: Prediction, observation: &Observation) -> bool {
    match (prediction, observation.reply) {
        (Prediction::Says(answer), said) => said == Reply::Says(answer),
        (Prediction::Hangs, said) => said == Reply::Hangs,
        (Prediction::Lost(so_far), Reply::Says(Answer::Exit { steps })) => steps >= so_far,
        (Prediction::Lost(_) | Prediction::Unknown, _) => true,
    }
}

pub fn different_replies(seen: &[Observation]) -> usize {
    seen.iter().map(|it| it.reply).collect::<HashSet<_>>().len()
}
