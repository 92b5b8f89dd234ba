//! Random choices that are the same on every platform and in every release.
//!
//! PCG's stream is fixed by its definition. The `rand` crate's ranges are not, so ours are here.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng as _;
use robot_core::Direction;

pub struct Rng(Pcg64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 1573))
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    #[inline]
    pub fn arrow(&mut self) -> Direction {
        Direction::ALL[self.below(4)]
    }

    /// Goes on as if so many numbers had been drawn, in far less time.
    pub fn skip(&mut self, draws: usize) {
        self.0.advance(draws as u128);
    }

    /// Each number that is drawn gives 32 arrows, of two bits each.
    pub fn fill(&mut self, arrows: &mut [Direction]) {
        for chunk in arrows.chunks_mut(32) {
            let bits = self.0.next_u64();
            for (at, arrow) in chunk.iter_mut().enumerate() {
                *arrow = Direction::ALL[(bits >> (2 * at)) as usize % 4];
            }
        }
    }
}
