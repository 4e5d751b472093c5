//! An object as the collection shows it: its picture, its colour and how rare it is.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_egui::egui::{Id, Painter, Rect};

use crate::catalog::{Rarity, Specimen, Tier};
use crate::game::collection::{FindKey, Standing};
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::animation::{PLAY_SECONDS, keeps_playing};
use crate::game::ui::context::UiContext;
use crate::game::ui::hues::Hue;
use crate::game::ui::thumbnail::{paint_close_up, thumbnail_colours};
use crate::life;
use crate::picture::{Rgb, mix};
use crate::text::{UserMessage, msg};

/// In generations a second, slow enough to follow by eye.
const ANIMATION_SPEED: f64 = 6.0;
/// It stands out on a dark ground and on a light one, so that the player knows what to look for.
const SILHOUETTE_GREY: Rgb = [0x7c, 0x82, 0x8e];
/// How much of its own colour a sighted object has in that grey.
const SIGHTED_TINT: f32 = 0.25;

/// The colour of whatever has no tier.
pub const OTHER_HUE: Hue = Hue::Pink;

pub fn hue_of(tier: Tier) -> Hue {
    match tier {
        Tier::Common => Hue::Teal,
        Tier::Uncommon => Hue::Green,
        Tier::Rare => Hue::Blue,
        Tier::VeryRare => Hue::Violet,
        Tier::Legendary => Hue::Amber,
    }
}

pub struct Exhibit {
    pub specimen: Specimen,
    pub rarity: Option<Rarity>,
    pub hue: Hue,
    id: Id,
    is_life: bool,
    /// The box round all its phases, unless it travels.
    frame: Option<life::Rect>,
    still: Thumbnail,
}

impl Exhibit {
    fn of(key: &FindKey) -> Option<Self> {
        let specimen = key.specimen()?;
        let rarity = key.rarity();
        let orbit = &specimen.orbit;
        let all_cells = orbit.phases.iter().flatten().copied();
        let frame = life::Rect::around(all_cells).filter(|_| !orbit.moves());
        Some(Self {
            still: thumbnail_of(&specimen, frame, 0),
            hue: rarity.map_or(OTHER_HUE, |rarity| hue_of(rarity.tier())),
            id: Id::new(key),
            is_life: key.is_life(),
            specimen,
            rarity,
            frame,
        })
    }

    /// How rare it is, in words. `None` if no search has been made under its rule.
    pub fn rarity_message(&self) -> Option<UserMessage> {
        if let Some(rarity) = self.rarity {
            return Some(rarity.message());
        }
        self.is_life.then(|| msg!("rarity-unmeasured"))
    }

    /// If it `plays`, an oscillator or a ship goes through its phases for a while. Only a complete
    /// find does.
    pub fn paint(
        &self,
        painter: &Painter,
        ctx: &UiContext,
        area: Rect,
        standing: Standing,
        plays: bool,
    ) {
        let own_colour = self.hue.rgb(thumbnail_colours(ctx).is_dark);
        let ink = match standing {
            Standing::Missing => SILHOUETTE_GREY,
            Standing::Sighted => mix(SILHOUETTE_GREY, own_colour, SIGHTED_TINT),
            Standing::Complete => own_colour,
        };
        let is_alive = standing == Standing::Complete && self.specimen.orbit.period() > 1;
        let can_move = is_alive && !ctx.settings.calm;
        // Its card and its window each have their own time.
        let id = self.id.with(painter.layer_id());
        let is_moving = plays && can_move && keeps_playing(painter.ctx(), id, PLAY_SECONDS);
        if !is_moving {
            paint_close_up(painter, ctx, area, &self.still, ink);
            return;
        }
        let time = painter.ctx().input(|input| input.time);
        let phase = (time * ANIMATION_SPEED) as usize;
        let moving = thumbnail_of(&self.specimen, self.frame, phase);
        paint_close_up(painter, ctx, area, &moving, ink);
    }
}

fn thumbnail_of(specimen: &Specimen, frame: Option<life::Rect>, phase: usize) -> Thumbnail {
    let cells = specimen.cells(phase);
    match frame {
        Some(frame) => Thumbnail::of_area(&cells, &specimen.rule, frame),
        None => Thumbnail::of(&cells, &specimen.rule),
    }
}

/// The exhibits that have been asked for. Making one means running its object.
#[derive(Default)]
pub struct Exhibits(HashMap<FindKey, Option<Arc<Exhibit>>>);

impl Exhibits {
    /// `None` if the key is of no object, as it may be if it came from a file.
    pub fn get(&mut self, key: &FindKey) -> Option<Arc<Exhibit>> {
        if let Some(known) = self.0.get(key) {
            return known.clone();
        }
        let exhibit = Exhibit::of(key).map(Arc::new);
        self.0.insert(key.clone(), exhibit.clone());
        exhibit
    }
}
