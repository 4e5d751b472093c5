//! Says whether an answer wins.
//!
//! A goal is either about the board's fate, which the analysis finds, or about what happens in some
//! boxes while the run is [watched](super::watch). Either way a case ends in a [`Pass`] or a
//! [`Fault`]. Putting a fault into words costs more than finding it, so a search that tries many
//! answers asks only for their scores.

use super::miss::{Miss, explain, time_to_see};
use super::watch::{check_unharmed, hits, last_in_view, watch};
use super::{Piece, Puzzle, Score};
use crate::analysis::{Budget, Fate, Verdict, find_fate};
use crate::job_control::JobControl;
use crate::life::{Pattern, Rect};
use crate::text::msg;

/// How long a fate is sought, in generations. Few crashes of small objects outlast this.
const MAX_GENERATIONS: u64 = 10_000;
/// The same where lasting long is the point. Rabbits, with nine cells, last 17,331.
const MAX_LASTING_GENERATIONS: u64 = 40_000;
/// Other rules often explode, which is costly to follow, so there the search ends this many
/// generations after twice the par.
const OTHER_RULES_MARGIN: u64 = 500;

/// All that there is to say about an answer.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// `None` unless every case is right.
    pub score: Option<Score>,
    pub cases: Vec<CaseResult>,
}

#[derive(Clone, Debug)]
pub struct CaseResult {
    /// The generation at which someone watching can see the result. It is never 0.
    pub shown_at: u64,
    pub miss: Option<Miss>,
    /// Whether what comes after is worth a look too. It isn't once a watch has run out.
    pub may_run_on: bool,
    /// Whether it went right and goes on for ever where it stands, like an oscillator or a gun.
    pub repeats: bool,
    /// The targets that are hit by then, each with its generation.
    pub hits: Vec<(Rect, u64)>,
}

/// A case that went right.
pub(super) struct Pass {
    /// What it counts for in the score.
    pub generations: u64,
    pub decided_at: u64,
    /// `None` if the run was watched.
    pub verdict: Option<Verdict>,
}

/// A case that went wrong.
pub(super) enum Fault {
    WrongFate(Box<Verdict>),
    Harmed(Breach),
    Disturbed(Breach),
    Undelivered(Breach),
}

/// The box and the generation that show a fault.
#[derive(Clone, Copy)]
pub(super) struct Breach {
    pub area: Rect,
    pub generation: u64,
}

/// The number of generations from an answer to its fate.
pub(super) fn lifespan_of(verdict: &Verdict) -> u64 {
    u64::try_from(&verdict.at.generation).unwrap_or(u64::MAX)
}

impl Puzzle {
    /// Judges legal `pieces`. If `control` is cancelled, the result means nothing.
    pub fn judge(&self, pieces: &[Piece], control: &JobControl) -> Judgement {
        let budget = Budget::new(self.max_generations(), control);
        let mut generations = 0;
        let mut cases = Vec::new();
        for case in 0..self.case_count() {
            let start = self.start(pieces, case);
            let mut repeats = false;
            let (shown_at, miss) = match self.decide(&start, case, &budget) {
                Ok(pass) => {
                    generations = pass.generations.max(generations);
                    match &pass.verdict {
                        Some(verdict) => {
                            repeats = matches!(
                                verdict.fate,
                                Fate::Oscillator { .. } | Fate::Growing { .. }
                            );
                            (time_to_see(self, verdict, &budget), None)
                        }
                        None => (last_in_view(self, &start, &pass), None),
                    }
                }
                Err(fault) => {
                    let (shown_at, mut miss) = explain(self, pieces, &start, case, &fault, &budget);
                    if pieces.is_empty() {
                        miss = Miss::at(msg!("judge-nothing-placed"), self.areas.clone());
                    }
                    (shown_at, Some(miss))
                }
            };
            cases.push(CaseResult {
                shown_at: shown_at.max(1),
                miss,
                may_run_on: self.goal.until != Some(shown_at),
                repeats,
                hits: hits(self, &start, case, shown_at),
            });
        }
        let is_won = cases.iter().all(|case| case.miss.is_none());
        let score = is_won.then_some(Score {
            pieces: pieces.len(),
            generations,
        });
        Judgement { score, cases }
    }

    /// The score of `pieces`, if they win and any fate that they need is found within `budget`.
    pub fn score_within(&self, pieces: &[Piece], budget: &Budget) -> Option<Score> {
        let mut generations = 0;
        for case in 0..self.case_count() {
            let pass = self.decide(&self.start(pieces, case), case, budget).ok()?;
            generations = pass.generations.max(generations);
        }
        Some(Score {
            pieces: pieces.len(),
            generations,
        })
    }

    fn max_generations(&self) -> u64 {
        if !self.rule.is_life() {
            2 * self.par.generations + OTHER_RULES_MARGIN
        } else if self.is_about_lasting() {
            MAX_LASTING_GENERATIONS
        } else {
            MAX_GENERATIONS
        }
    }

    fn decide(&self, start: &Pattern, case: usize, budget: &Budget) -> Result<Pass, Fault> {
        let pass = match self.goal.until {
            Some(until) => watch(self, start, case, until, budget.control)?,
            None => self.reach_fate(start, budget)?,
        };
        check_unharmed(self, start, pass.decided_at).map_err(Fault::Harmed)?;
        Ok(pass)
    }

    fn reach_fate(&self, start: &Pattern, budget: &Budget) -> Result<Pass, Fault> {
        let verdict = find_fate(start, budget);
        let lifespan = lifespan_of(&verdict);
        if !self.goal.is_met(&verdict, lifespan) {
            return Err(Fault::WrongFate(Box::new(verdict)));
        }
        Ok(Pass {
            generations: lifespan,
            decided_at: lifespan,
            verdict: Some(verdict),
        })
    }
}
