//! What the outcome's card would cover, for choosing its place.

use bevy_egui::egui::Rect;

use crate::game::document::{Document, Outcome};
use crate::game::ui::coordinates::window_from_ui;
use crate::life;

/// How much a card hides, from what matters most to what matters least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Hidden {
    /// Of a miss.
    pub places: usize,
    /// Of a win. Misses come one after another, so their card stays where the hand expects it.
    live_cells: u128,
}

impl Hidden {
    pub fn under(card: Rect, scale: f32, document: &Document, outcome: &Outcome) -> Self {
        let card = window_from_ui(card, scale);
        let view = &document.view;
        let covered = life::Rect::spanning(view.cell_at(card.min), view.cell_at(card.max));
        match outcome {
            Outcome::Won(_) => Self {
                places: 0,
                live_cells: document.cells().clipped(covered).population(),
            },
            Outcome::Missed(miss) => {
                let places = miss.places.iter();
                let hidden = places.filter_map(|place| place.intersection(covered));
                Self {
                    places: hidden.count(),
                    live_cells: 0,
                }
            }
        }
    }
}
