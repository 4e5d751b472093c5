//! One run of Find a fit, whose outcomes are handed over as they come.

use std::sync::{Arc, Mutex, PoisonError};

use crate::analysis::{
    Budget, FIT_RADIUS, FORESIGHT_GENERATIONS, Fit, FitRequest, Foresight, ForesightDetail, GaveUp,
    find_fits,
};
use crate::game::background::{Background, JobPanicked};
use crate::life::{Cell, Cells, Pattern, Rect};

/// Each wider search doubles the radius, and so takes about four times as long.
const MAX_RADIUS: i64 = FIT_RADIUS * 4;

pub struct FitSearch {
    /// The revision of the document that it is for.
    revision: u64,
    piece: Cells,
    pub centre: Cell,
    pub radius: i64,
    /// How much the outcomes on this board can tell.
    pub detail: ForesightDetail,
    /// The distinct outcomes so far, cleanest first. A new list takes the place of the whole.
    pub fits: Arc<[Fit]>,
    /// The fit that the player is pointing at.
    pub shown: Option<Fit>,
    job: Option<Background<Result<Vec<Fit>, GaveUp>>>,
    /// The job's latest list, until it is collected.
    mailbox: Arc<Mutex<Option<Arc<[Fit]>>>>,
}

impl FitSearch {
    pub fn start(board: &Pattern, revision: u64, piece: &Cells, centre: Cell, radius: i64) -> Self {
        let detail = ForesightDetail::of(board);
        let board = board.clone();
        let request = FitRequest {
            piece: piece.clone(),
            centre,
            radius,
        };
        let mailbox = Arc::new(Mutex::new(None));
        let shared = Arc::clone(&mailbox);
        let job = Background::start(move |control| {
            let foresight = Foresight::new(&board, &Budget::new(FORESIGHT_GENERATIONS, control))?;
            find_fits(&foresight, &request, control, |fits: &[Fit]| {
                let list: Arc<[Fit]> = Arc::from(fits);
                *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(list);
            })
        });
        Self {
            revision,
            piece: piece.clone(),
            centre,
            radius,
            detail,
            fits: Arc::default(),
            shown: None,
            job: Some(job),
            mailbox,
        }
    }

    /// Whether its answers hold for this revision of the board and this held pattern.
    pub fn is_about(&self, revision: u64, piece: &Cells) -> bool {
        self.revision == revision && self.piece == *piece
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// From 0 to 1, until the search is over.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|job| job.control.fraction())
    }

    /// The cells that the middle of the piece is tried on.
    pub fn region(&self) -> Rect {
        Rect::of_cell(self.centre).grown(self.radius)
    }

    /// The radius of the next wider search, if there is one.
    pub fn wider_radius(&self) -> Option<i64> {
        (self.radius < MAX_RADIUS).then_some(self.radius * 2)
    }

    /// Takes in what has been found since the last call.
    pub fn collect(&mut self) -> Result<(), JobPanicked> {
        let result = Background::take_result(&mut self.job);
        let mail = self.mailbox.lock();
        if let Some(fits) = mail.unwrap_or_else(PoisonError::into_inner).take() {
            self.fits = fits;
        }
        if let Some(Ok(fits)) = result.transpose()? {
            self.fits = Arc::from(fits);
        }
        Ok(())
    }
}
