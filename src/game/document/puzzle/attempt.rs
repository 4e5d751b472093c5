//! One answer's way from Run to its outcome.
//!
//! The judge works in the background, and usually knows the result at once. It is kept back until the
//! board on screen has reached the generation that shows it, one case at a time.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use crate::catalog::{Judgement, Miss, Piece, Puzzle, Score};
use crate::game::background::{Background, JobPanicked};
use crate::life::Rect;

/// How long a winning run goes on, for the player to enjoy it.
const WIN_LINGER: Duration = Duration::from_millis(1200);
/// The same if it repeats for ever. It stops in the end so that the window can sleep.
const REPEATING_WIN_LINGER: Duration = Duration::from_secs(20);
/// How long a case that went right goes on before the next begins.
pub(super) const CASE_LINGER: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Won(Win),
    Missed(Miss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub score: Score,
    pub stars: u8,
    /// Whether it beats an earlier win.
    pub is_new_best: bool,
    /// Whether the last hint was showing where the pieces go.
    pub is_guided: bool,
}

impl Win {
    pub const MAX_GUIDED_STARS: u8 = 2;

    /// `best` is the score of the best win before it.
    fn new(puzzle: &Puzzle, score: Score, best: Option<Score>, is_guided: bool) -> Self {
        let mut stars = puzzle.stars(score);
        if is_guided {
            stars = stars.min(Self::MAX_GUIDED_STARS);
        }
        let is_better = best.is_some_and(|best| puzzle.better(best, score) != best);
        Self {
            score,
            stars,
            is_new_best: is_better && !is_guided,
            is_guided,
        }
    }
}

/// What is on screen.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub case: usize,
    pub generation: u64,
    pub is_running: bool,
    /// Whether the last hint has been taken.
    pub is_guided: bool,
    pub is_calm: bool,
    /// Since the last frame.
    pub elapsed: Duration,
}

/// What a run must do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    /// At this generation, which it may have passed.
    StopAt(u64),
    PlayCase(usize),
}

/// How far the case on screen has got.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    /// Its result has yet to show.
    #[default]
    Awaited,
    /// It went right, and runs on for so much longer.
    Lingering(Duration),
    /// The run is the player's own again.
    Over,
}

#[derive(Default)]
pub(super) struct Attempt {
    has_asked_judge: bool,
    job: Option<Background<Judgement>>,
    judgement: Option<Judgement>,
    /// Whether each case that has been watched went right.
    watched: BTreeMap<usize, bool>,
    stage: Stage,
    outcome: Option<Outcome>,
    /// The targets that have been hit by the generation on screen.
    hit_targets: Vec<Rect>,
}

impl Attempt {
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub(super) fn case_result(&self, case: usize) -> Option<bool> {
        self.watched.get(&case).copied()
    }

    pub(super) fn is_hit(&self, target: Rect) -> bool {
        self.hit_targets.contains(&target)
    }

    /// The same answer is to be watched again.
    pub(super) fn rewind(&mut self) {
        self.stage = Stage::Awaited;
        self.outcome = None;
    }

    /// Starts the judge once the board has begun to move, and collects its result.
    pub(super) fn consult_judge(
        &mut self,
        puzzle: &Arc<Puzzle>,
        pieces: &[Piece],
        now: Moment,
    ) -> Result<(), JobPanicked> {
        if !self.has_asked_judge && (now.is_running || now.generation > 0) {
            self.has_asked_judge = true;
            let puzzle = Arc::clone(puzzle);
            let pieces = pieces.to_vec();
            let job = Background::start(move |control| puzzle.judge(&pieces, control));
            self.job = Some(job);
        }
        if let Some(result) = Background::take_result(&mut self.job) {
            self.judgement = Some(result?);
        }
        Ok(())
    }

    /// How many generations a running board has to go to its result, if that is known.
    pub(super) fn generations_to_go(&self, now: Moment) -> Option<u64> {
        if !now.is_running || self.stage != Stage::Awaited {
            return None;
        }
        let result = self.judgement.as_ref()?.cases.get(now.case)?;
        result.shown_at.checked_sub(now.generation)
    }

    /// Keeps up with the board. `best` is the score of the best win before this one.
    pub(super) fn follow(
        &mut self,
        now: Moment,
        puzzle: &Puzzle,
        best: Option<Score>,
    ) -> Option<Cue> {
        if now.generation == 0 {
            self.rewind();
            return None;
        }
        match self.stage {
            Stage::Awaited => self.reveal(now, puzzle, best),
            Stage::Lingering(time_left) => self.linger(now, time_left, puzzle.case_count()),
            Stage::Over => None,
        }
    }

    fn reveal(&mut self, now: Moment, puzzle: &Puzzle, best: Option<Score>) -> Option<Cue> {
        let judgement = self.judgement.as_ref()?;
        let result = judgement.cases.get(now.case)?;
        if now.generation < result.shown_at {
            return None;
        }
        self.watched.insert(now.case, result.miss.is_none());
        let has_watched_all = self.watched.len() == judgement.cases.len();
        self.outcome = match (&result.miss, judgement.score) {
            (Some(miss), _) => Some(Outcome::Missed(miss.clone())),
            (None, Some(score)) if has_watched_all => {
                Some(Outcome::Won(Win::new(puzzle, score, best, now.is_guided)))
            }
            (None, _) => None,
        };
        self.stage = match (&self.outcome, result.may_run_on) {
            (None, true) => Stage::Lingering(CASE_LINGER),
            (None, false) => Stage::Lingering(Duration::ZERO),
            // A ship that has been delivered would only fly out of sight.
            (Some(Outcome::Won(_)), _) if puzzle.goal.until.is_some() => Stage::Over,
            (Some(Outcome::Won(_)), _) if result.repeats && !now.is_calm => {
                Stage::Lingering(REPEATING_WIN_LINGER)
            }
            (Some(Outcome::Won(_)), _) => Stage::Lingering(WIN_LINGER),
            (Some(_), _) => Stage::Over,
        };
        let must_stop = now.is_running && self.stage == Stage::Over;
        must_stop.then_some(Cue::StopAt(result.shown_at))
    }

    fn linger(&mut self, now: Moment, time_left: Duration, case_count: usize) -> Option<Cue> {
        if !now.is_running {
            // After a win, Run just runs on. Between cases, it goes on to the next.
            if self.outcome.is_some() {
                self.stage = Stage::Over;
            }
            return None;
        }
        if now.elapsed < time_left {
            self.stage = Stage::Lingering(time_left - now.elapsed);
            return None;
        }
        self.stage = Stage::Over;
        let mut others = (1..case_count).map(|step| (now.case + step) % case_count);
        match others.find(|&case| self.case_result(case) != Some(true)) {
            Some(next) => Some(Cue::PlayCase(next)),
            None => Some(Cue::StopAt(now.generation)),
        }
    }

    /// Brings the marks up to date with the generation on screen. A miss points at its places only in
    /// the one that they are right for.
    pub(super) fn update_places(&mut self, case: usize, generation: u64) {
        let Some(judgement) = &self.judgement else {
            return;
        };
        let result = &judgement.cases[case];
        let hits = result.hits.iter().filter(|&&(_, time)| time <= generation);
        self.hit_targets = hits.map(|&(target, _)| target).collect();
        if let Some(Outcome::Missed(miss)) = &mut self.outcome {
            miss.places = match &result.miss {
                Some(judged) if generation == result.shown_at => judged.places.clone(),
                _ => Vec::new(),
            };
        }
    }
}
