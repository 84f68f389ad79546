//! A base state and the latest steps, from which undo and redo replay.

use super::{
    game::{Game, Upgrade},
    refusal::{Judged, Refusal, ensure},
};

const MAX_STEPS: usize = 500;
/// Keeps a save small and quick to open when a few steps are whole files. The latest step may weigh more.
const MAX_WEIGHT: usize = 100_000;
/// Twenty times the largest Hall. A step beyond it is cut down to its outcome.
const MAX_STEP_WEIGHT: usize = 400_000;
/// No save that we write is heavier, even one that an upgrade has added to.
pub const MAX_SAVED_WEIGHT: usize = crate::json::MAX_ITEMS;

/// Within one history, a base or a step keeps its edition for as long as it is unchanged, and no other has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edition(usize);

pub struct History<G: Game> {
    base: G,
    steps: Vec<Vec<G::Event>>,
    done: usize,
    /// The weight of all the steps.
    weight: usize,
    now: G,
    /// The base's, and then each step's.
    editions: Vec<Edition>,
    editions_made: usize,
}

impl<G: Game> History<G> {
    pub fn new(base: G) -> Self {
        let editions = vec![Edition(0)];
        Self { now: base.clone(), base, steps: Vec::new(), done: 0, weight: 0, editions, editions_made: 1 }
    }

    /// Like `restore`, for the events of an earlier save format.
    pub fn upgrade<U: Upgrade<G>>(
        base: Vec<U::OldEvent>,
        steps: Vec<Vec<U::OldEvent>>,
        undone: usize,
    ) -> Result<Self, G::Refusal> {
        check_weight(base.iter().map(U::weight))?;
        check_weight(steps.iter().flatten().map(U::weight))?;
        let mut upgrade = U::default();
        let base = upgrade.step(base)?;
        let steps = steps.into_iter().map(|step| upgrade.step(step)).collect::<Result<_, _>>()?;
        Self::replayed(&base, steps, undone)
    }

    /// Checks every event, the undone ones too, so that replaying them later cannot fail.
    pub fn restore(base: &[G::Event], steps: Vec<Vec<G::Event>>, undone: usize) -> Result<Self, G::Refusal> {
        check_weight(base.iter().map(G::weight))?;
        check_weight(steps.iter().flatten().map(G::weight))?;
        Self::replayed(base, steps, undone)
    }

    fn replayed(base: &[G::Event], steps: Vec<Vec<G::Event>>, undone: usize) -> Result<Self, G::Refusal> {
        let mut start = G::default();
        apply_all(&mut start, base)?;
        ensure(start.is_whole())?;
        let mut history = Self::new(start);
        history.done = steps.len().checked_sub(undone).ok_or(Refusal::Impossible)?;
        for step in &steps[..history.done] {
            apply_all(&mut history.now, step)?;
        }
        if undone > 0 {
            let mut ahead = history.now.clone();
            for step in &steps[history.done..] {
                apply_all(&mut ahead, step)?;
            }
        }
        history.weight = steps.iter().map(|step| weigh::<G>(step)).sum();
        history.editions_made = 1 + steps.len();
        history.editions = (0..history.editions_made).map(Edition).collect();
        history.steps = steps;
        Ok(history)
    }

    pub fn now(&self) -> &G {
        &self.now
    }

    pub(super) fn now_mut(&mut self) -> &mut G {
        &mut self.now
    }

    pub fn base(&self) -> &G {
        &self.base
    }

    pub fn steps(&self) -> &[Vec<G::Event>] {
        &self.steps
    }

    pub fn base_edition(&self) -> Edition {
        self.editions[0]
    }

    pub fn step_editions(&self) -> &[Edition] {
        &self.editions[1..]
    }

    pub fn done_steps(&self) -> &[Vec<G::Event>] {
        &self.steps[..self.done]
    }

    /// The game as it was after so many of the steps.
    pub fn after(&self, steps: usize) -> G {
        let mut game = self.base.clone();
        self.steps.iter().take(steps).for_each(|step| replay(&mut game, step));
        game
    }

    pub fn undone(&self) -> usize {
        self.steps.len() - self.done
    }

    pub fn can_redo(&self) -> bool {
        self.undone() > 0
    }

    pub(super) fn undone_steps(&self) -> &[Vec<G::Event>] {
        &self.steps[self.done..]
    }

    /// Nothing can be redone after this.
    pub(super) fn forget_undone(&mut self) {
        self.weight -= self.undone_steps().iter().map(|undone| weigh::<G>(undone)).sum::<usize>();
        self.steps.truncate(self.done);
        self.editions.truncate(self.done + 1);
    }

    /// Keeps events that were applied to the present state: as a new step, or with the latest. Undone steps follow it.
    pub(super) fn record(&mut self, mut events: Vec<G::Event>, join: bool) {
        self.weight += weigh::<G>(&events);
        let edition = self.new_edition();
        if join && self.done > 0 {
            self.steps[self.done - 1].append(&mut events);
            self.editions[self.done] = edition;
        } else {
            self.steps.insert(self.done, events);
            self.done += 1;
            self.editions.insert(self.done, edition);
        }
        if self.weight > MAX_STEP_WEIGHT && !self.can_redo() {
            self.condense_latest();
        }
        while self.done > 0 && self.is_too_long() {
            let oldest = self.steps.remove(0);
            self.done -= 1;
            self.weight -= weigh::<G>(&oldest);
            replay(&mut self.base, &oldest);
            self.editions.remove(0);
            self.editions[0] = self.new_edition();
        }
    }

    fn is_too_long(&self) -> bool {
        self.steps.len() > MAX_STEPS || self.weight > if self.steps.len() > 1 { MAX_WEIGHT } else { MAX_STEP_WEIGHT }
    }

    fn new_edition(&mut self) -> Edition {
        self.editions_made += 1;
        Edition(self.editions_made - 1)
    }

    /// Makes the latest step go straight to the present state, so that it can still be undone whole.
    fn condense_latest(&mut self) {
        let (Some(clear), Some(latest)) = (G::clear(), self.steps.last_mut()) else { return };
        self.weight -= weigh::<G>(latest);
        *latest = [clear].into_iter().chain(self.now.snapshot()).collect();
        self.weight += weigh::<G>(latest);
    }

    /// Undoes the step that is under the latest `lifted` steps. Those leave the history, and their events are returned.
    pub(super) fn undo_under(&mut self, lifted: usize) -> Judged<Vec<G::Event>> {
        let undone = self.done.checked_sub(lifted + 1).ok_or(Refusal::NothingToUndo)?;
        let events: Vec<G::Event> = self.steps.drain(undone + 1..self.done).flatten().collect();
        self.editions.drain(undone + 2..=self.done);
        self.weight -= weigh::<G>(&events);
        self.done = undone;
        self.rebuild();
        Ok(events)
    }

    pub(super) fn redo(&mut self) -> Judged {
        replay(&mut self.now, self.steps.get(self.done).ok_or(Refusal::NothingToRedo)?);
        self.done += 1;
        Ok(())
    }

    pub(super) fn rebuild(&mut self) {
        self.now = self.after(self.done);
    }
}

fn check_weight(weights: impl Iterator<Item = usize>) -> Judged {
    ensure(weights.fold(0, usize::saturating_add) <= MAX_SAVED_WEIGHT)
}

fn weigh<G: Game>(events: &[G::Event]) -> usize {
    events.iter().map(G::weight).fold(0, usize::saturating_add)
}

fn apply_all<G: Game>(game: &mut G, events: &[G::Event]) -> Result<(), G::Refusal> {
    events.iter().try_for_each(|event| game.apply(event))
}

fn replay<G: Game>(game: &mut G, events: &[G::Event]) {
    let replayed = apply_all(game, events);
    debug_assert_eq!(replayed, Ok(()), "these events applied to this state before");
}
