//! The board's edges and its size.

use bevy_egui::egui::{Button, DragValue, Rect, Ui};

use super::places::{NUMBER_WIDTH, Places, Row, is_settled, slot_at};
use crate::game::ui::context::UiContext;
use crate::life::{Rule, Topology};

/// The size on offer, in cells, while the board has none of its own.
const DEFAULT_WIDTH: i64 = 120;
const DEFAULT_HEIGHT: i64 = 80;
/// The points between the width and the height, where the multiplication sign is.
const SIGN_WIDTH: f32 = 18.0;

/// The size in the fields. An endless side keeps its last length, for when it gets an edge again.
pub struct EdgeFields {
    width: i64,
    height: i64,
}

impl EdgeFields {
    pub fn new(topology: Topology) -> Self {
        let mut fields = Self {
            width: DEFAULT_WIDTH,
            height: DEFAULT_HEIGHT,
        };
        fields.fill(topology);
        fields
    }

    pub fn fill(&mut self, topology: Topology) {
        if topology.width != 0 {
            self.width = topology.width;
        }
        if topology.height != 0 {
            self.height = topology.height;
        }
    }

    /// Returns the rule on its new board, if the player has chosen one.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        ctx: &UiContext,
        places: &Places,
        rule: &Rule,
    ) -> Option<Rule> {
        let with_new_kind = self.kinds_ui(ui, ctx, places.edges, rule);
        let with_new_size = self.size_ui(ui, ctx, places.size, rule.topology);
        let topology = with_new_kind.or(with_new_size)?;
        Some(rule.on(topology))
    }

    fn kinds_ui(&self, ui: &mut Ui, ctx: &UiContext, row: Row, rule: &Rule) -> Option<Topology> {
        row.caption_ui(ui, ctx.word("edges"));
        let current = EdgeKind::of(rule.topology);
        let mut chosen = None;
        for (index, kind) in EdgeKind::ALL.into_iter().enumerate() {
            let is_current = current == Some(kind);
            let button = Button::new(ctx.word(kind.label_id())).selected(is_current);
            let mut slot = slot_at(ui, kind, row.button(index, EdgeKind::ALL.len()));
            if slot.add(button.truncate()).clicked() && !is_current {
                chosen = Some(kind);
            }
        }
        // A rule that reaches far needs sides of twice its range.
        let range = i64::from(rule.range());
        let min_side = if range > 1 { 2 * range } else { 1 };
        Some(chosen?.topology(self.width.max(min_side), self.height.max(min_side)))
    }

    fn size_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &UiContext,
        row: Row,
        topology: Topology,
    ) -> Option<Topology> {
        row.caption_ui(ui, ctx.word("edges-size-caption"));
        let width_area = row.part(0.0, NUMBER_WIDTH);
        let sign_area = row.part(NUMBER_WIDTH, SIGN_WIDTH);
        let height_area = row.part(NUMBER_WIDTH + SIGN_WIDTH, NUMBER_WIDTH);

        let width = (topology.width != 0).then_some(&mut self.width);
        let new_width = side_ui(ui, ctx, "width", width_area, width);
        slot_at(ui, "sign", sign_area).weak("×");
        let height = (topology.height != 0).then_some(&mut self.height);
        let new_height = side_ui(ui, ctx, "height", height_area, height);

        if new_width.is_none() && new_height.is_none() {
            return None;
        }
        let width = new_width.unwrap_or(topology.width);
        let height = new_height.unwrap_or(topology.height);
        resized(topology, width, height)
    }
}

/// `length` is `None` for an endless side. Returns the new length, once it is settled.
fn side_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    id: &str,
    area: Rect,
    length: Option<&mut i64>,
) -> Option<i64> {
    let mut slot = slot_at(ui, id, area);
    let Some(length) = length else {
        let blank = slot.add_enabled(false, Button::new("–"));
        blank.on_disabled_hover_text(ctx.word("edges-no-size"));
        return None;
    };
    let number = DragValue::new(&mut *length)
        .range(1..=Topology::MAX_SIDE)
        .update_while_editing(false);
    let field = slot.add(number).on_hover_text(ctx.word("edges-size"));
    is_settled(&field).then_some(*length)
}

/// The same kind of board in another size. A sphere is square, so it follows the side that changed.
fn resized(topology: Topology, width: i64, height: i64) -> Option<Topology> {
    let board = with_sides(topology, width, height)?;
    if board.height != height && width == topology.width {
        return with_sides(topology, height, height);
    }
    Some(board)
}

/// Goes by way of the board's suffix, since reading that fits any shift or twist to the new sides.
fn with_sides(mut topology: Topology, width: i64, height: i64) -> Option<Topology> {
    topology.width = width;
    topology.height = height;
    Topology::parse(topology.to_string().trim_start_matches(':')).ok()
}

/// The kinds of edge that have a button. Others can only be typed as part of the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum EdgeKind {
    Endless,
    Walls,
    Torus,
}

impl EdgeKind {
    const ALL: [Self; 3] = [Self::Endless, Self::Walls, Self::Torus];

    fn of(topology: Topology) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.topology(topology.width, topology.height) == topology)
    }

    fn topology(self, width: i64, height: i64) -> Topology {
        match self {
            Self::Endless => Topology::ENDLESS,
            Self::Walls => Topology::walled(width, height),
            Self::Torus => Topology::torus(width, height),
        }
    }

    fn label_id(self) -> &'static str {
        match self {
            Self::Endless => "edges-endless",
            Self::Walls => "edges-walls",
            Self::Torus => "edges-torus",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_lights_the_button_for_its_edges() {
        assert_eq!(EdgeKind::of(Topology::ENDLESS), Some(EdgeKind::Endless));
        assert_eq!(EdgeKind::of(Topology::walled(9, 7)), Some(EdgeKind::Walls));
        assert_eq!(EdgeKind::of(Topology::torus(9, 7)), Some(EdgeKind::Torus));
    }

    #[test]
    fn every_kind_of_board_keeps_its_kind_in_another_size() {
        for (suffix, width, height, expected) in [
            ("P8,6", 9, 6, ":P9,6"),
            ("T0,6", 0, 7, ":T0,7"),
            ("T8+5,6", 4, 6, ":T4+1,6"),
            ("K8*,6", 8, 9, ":K8*,9"),
            ("C8,6", 5, 6, ":C5,6"),
            ("S8", 9, 8, ":S9"),
            ("S8", 8, 5, ":S5"),
        ] {
            let board = resized(Topology::parse(suffix).unwrap(), width, height);
            assert_eq!(board.unwrap().to_string(), expected);
        }
    }
}
