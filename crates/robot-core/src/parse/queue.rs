//! One token can reveal several faults. They wait here, to be handed out one at a time.

use super::fault::{Fault, FaultKind};
use super::policy::Policy;

/// More than any one token can reveal.
const CAPACITY: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Faults {
    pub(super) policy: Policy,
    /// The grid that new faults belong to.
    pub(super) grid: Option<u64>,
    slots: [Option<Fault>; CAPACITY],
    pushed: usize,
    popped: usize,
}

impl Faults {
    pub(super) fn new(policy: Policy) -> Self {
        Self { policy, grid: Some(1), slots: [None; CAPACITY], pushed: 0, popped: 0 }
    }

    pub(super) fn is_strict(&self) -> bool {
        self.policy == Policy::Strict
    }

    #[cold]
    pub(super) fn push(&mut self, fault: Fault) {
        use FaultKind::{Empty, TextAfterEnd, Title};
        let is_warning = matches!(fault.kind, Empty | Title | TextAfterEnd) && !self.is_strict();
        if let Some(slot) = self.slots.get_mut(self.pushed) {
            *slot = Some(Fault { grid: self.grid, is_warning, ..fault });
            self.pushed += 1;
        }
    }

    pub(super) fn push_if_strict(&mut self, fault: Fault) {
        if self.is_strict() {
            self.push(fault);
        }
    }

    /// The oldest fault.
    pub(super) fn pop(&mut self) -> Option<Fault> {
        if self.popped == self.pushed {
            // The next token's faults start at the front again.
            self.pushed = 0;
            self.popped = 0;
            return None;
        }
        let oldest = self.slots.get_mut(self.popped)?.take();
        self.popped += 1;
        oldest
    }
}
