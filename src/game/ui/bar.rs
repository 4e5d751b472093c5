//! The bar along the bottom: the timeline, the buttons, the speed slider and the status line.

use bevy_egui::egui::{
    self, Align, Button, Label, Layout, Popup, PopupCloseBehavior, RichText, Slider, Ui, vec2,
};
use rand::RngExt as _;

use super::context::{UiContext, slider_ui, tip_above};
use super::game_state::GameState;
use super::state::Panels;
use super::style::primary;
use crate::catalog::Preset;
use crate::game::action::{Edit, TimeAction, ViewAction};
use crate::game::grid::CLASSROOM_SIDES;
use crate::game::live_analysis::pointed_cell;
use crate::game::simulation::SPEEDS;
use crate::game::view::View;
use crate::text::{grouped, msg};

/// The slider's share for speeds up to `WATCHABLE`, where players spend most of their time.
const WATCHABLE_SHARE: f64 = 0.55;
const WATCHABLE: f64 = 240.0;
/// The last stretch of the slider is flat out.
const FLAT_OUT_FROM: f64 = 0.97;

pub fn bar_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    panels: &mut Panels,
    view: &View,
) {
    timeline_ui(ui, ctx, game);
    let mut has_room = false;
    ui.horizontal_wrapped(|ui| {
        buttons_ui(ui, ctx, game, panels);
        has_room = ui.available_size_before_wrap().x > 230.0;
        if has_room {
            ui.add_space(6.0);
            speed_ui(ui, ctx, game);
        }
    });
    if !has_room {
        ui.horizontal(|ui| speed_ui(ui, ctx, game));
    }
    ui.horizontal(|ui| status_ui(ui, ctx, game, view));
}

/// The id of the Run button's label. The classroom's players know it as Start.
pub fn run_label(game: &GameState) -> &'static str {
    if game.grid.preset == Some(Preset::Classroom) {
        "start"
    } else {
        "run"
    }
}

fn buttons_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    ui.spacing_mut().interact_size.y = 32.0;
    let (sign, id) = if game.simulation.is_running {
        ("⏸", "stop")
    } else {
        ("▶", run_label(game))
    };
    let (fill, ink) = primary(ctx.colours.is_dark);
    let run = Button::new(
        RichText::new(format!("{sign}  {}", ctx.word(id)))
            .size(16.0)
            .color(ink),
    )
    .fill(fill)
    .min_size(vec2(92.0, 32.0));
    ctx.send_if(
        &ctx.explain(ui.add(run), id, &ctx.word("key-space")),
        TimeAction::ToggleRun,
    );
    ctx.send_if(&ctx.button(ui, "back", "B"), TimeAction::Back);
    ctx.send_if(&ctx.button(ui, "step", "N"), TimeAction::Step);
    ctx.send_if(&ctx.button(ui, "reset", "Ctrl+R"), TimeAction::Reset);
    ctx.send_if(&ctx.button(ui, "clear", ""), Edit::Clear);
    let random = ctx.explain(
        ui.add_enabled(
            game.learn.puzzle().is_none(),
            Button::new(ctx.word("random")),
        ),
        "random",
        "",
    );
    // The first click makes a soup at once, and opens the choices for the next.
    let mut is_rolled = random.clicked();
    let mut is_asked = false;
    let open = random.clicked().then_some(egui::SetOpenCommand::Bool(true));
    Popup::from_response(&random)
        .open_memory(open)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| {
            egui::Grid::new("random").show(ui, |ui| {
                ui.label(ctx.word("random-density"));
                ui.add(Slider::new(&mut ctx.settings.random_percent, 1..=100).suffix("%"));
                ui.end_row();
                ui.label(ctx.word("random-seed"));
                let mut digits = panels.seed.to_string();
                if ui
                    .add(egui::TextEdit::singleline(&mut digits).desired_width(150.0))
                    .changed()
                {
                    panels.seed = if digits.is_empty() {
                        0
                    } else {
                        digits.trim().parse().unwrap_or(panels.seed)
                    };
                }
            });
            ui.horizontal(|ui| {
                is_rolled |= ctx.button(ui, "random-new", "").clicked();
                is_asked = ctx.button(ui, "random-again", "").clicked();
            });
        });
    if is_rolled {
        panels.seed = rand::rng().random_range(1..1_000_000);
    }
    if is_rolled || is_asked {
        ctx.send(Edit::Random {
            percent: ctx.settings.random_percent,
            seed: panels.seed,
        });
    }
    ctx.send_if(&ctx.button(ui, "fit", "F"), ViewAction::Fit);
}

/// Two logarithmic stretches: places on the slider, and the speeds there.
fn stretches() -> [([f64; 2], [f64; 2]); 2] {
    [
        ([0.0, WATCHABLE_SHARE], [*SPEEDS.start(), WATCHABLE]),
        ([WATCHABLE_SHARE, FLAT_OUT_FROM], [WATCHABLE, *SPEEDS.end()]),
    ]
}

fn place_of(speed: f64) -> f64 {
    let ([from, to], [slow, fast]) = stretches()[usize::from(speed > WATCHABLE)];
    (from + (to - from) * (speed / slow).log(fast / slow)).min(1.0)
}

fn speed_at(place: f64) -> f64 {
    if place > (FLAT_OUT_FROM + 1.0) / 2.0 {
        return f64::INFINITY;
    }
    let ([from, to], [slow, fast]) = stretches()[usize::from(place > WATCHABLE_SHARE)];
    let speed = slow * (fast / slow).powf(((place - from) / (to - from)).min(1.0));
    // Two figures are all that a hand can choose.
    let unit = 10f64.powf(speed.log10().floor() - 1.0).max(0.1);
    ((speed / unit).round() * unit).min(*SPEEDS.end())
}

fn speed_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let speed = game.simulation.speed;
    if ui.available_size_before_wrap().x > 330.0 {
        ui.weak(ctx.word("speed"));
    }
    ui.spacing_mut().slider_width = (ui.available_size_before_wrap().x - 125.0).clamp(60.0, 420.0);
    let mut place = place_of(speed);
    let slider = slider_ui(ui, &mut place);
    if ctx.explain(slider, "speed", "+  -").changed() && speed_at(place) != speed {
        ctx.send(TimeAction::SetSpeed(speed_at(place)));
    }
    ui.add(
        Label::new(if speed.is_finite() {
            ctx.say(&msg!("rate", rate = ctx.rough(speed)))
        } else {
            ctx.word("flat-out")
        })
        .extend(),
    );
}

fn timeline_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let timeline = &game.history.timeline;
    let (start, span) = (timeline.start(), timeline.end - timeline.start());
    let now = game
        .simulation
        .jump
        .map_or(timeline.offset_of(&game.grid), |(_, target)| target)
        .saturating_sub(start);
    ui.horizontal(|ui| {
        if game.grid.preset == Some(Preset::Classroom) {
            // Logarithmic, to give the small sizes that teaching uses their share of it.
            let (side, least, most) = (
                game.grid.topology().width,
                *CLASSROOM_SIDES.start() as f64,
                *CLASSROOM_SIDES.end() as f64,
            );
            let mut place = (side as f64 / least).log(most / least);
            ui.weak(ctx.word("board-side"));
            ui.spacing_mut().slider_width = 190.0;
            if slider_ui(ui, &mut place).changed() {
                // An arrow key moves the slider by less than a cell, and must still count.
                let exact = least * (most / least).powf(place);
                let is_keyed =
                    !ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
                ctx.send(Edit::ResizeClassroom(if is_keyed && exact > side as f64 {
                    exact.ceil()
                } else if is_keyed {
                    exact.floor()
                } else {
                    exact.round()
                } as i64));
            }
            ui.add_sized(
                [76.0, 18.0],
                Label::new(ctx.say(&msg!(
                    "board-size",
                    width = side as u64,
                    height = side as u64
                ))),
            );
            ui.separator();
        }
        (
            ui.spacing_mut().interact_size.y,
            ui.spacing_mut().slider_rail_height,
        ) = (14.0, 4.0);
        ui.spacing_mut().slider_width = ui.available_width();
        let mut place = now.min(span) as f64 / (span as f64).max(1.0);
        let slider = ui
            .add_enabled_ui(span > 0, |ui| slider_ui(ui, &mut place))
            .inner;
        let chosen = ((place * span as f64).round() as u128).min(span);
        tip_above(&slider, || ctx.word("timeline"));
        if slider.changed() && chosen != now {
            ctx.send(TimeAction::GoTo(timeline.generation_at(start + chosen)));
        }
    });
}

/// Every digit while they fit, and then in powers of ten.
fn short(digits: String) -> crate::text::Value {
    if digits.len() <= 15 {
        grouped(digits)
    } else {
        format!("{}.{}e{}", &digits[..1], &digits[1..5], digits.len() - 1).into()
    }
}

fn status_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState, view: &View) {
    let pattern = &game.grid.pattern;
    ui.spacing_mut().item_spacing.x = 14.0;
    ui.style_mut().override_font_id = Some(egui::FontId::proportional(13.0));
    let (generation, population) = (
        pattern.generation.to_string(),
        pattern.cells.population().to_string(),
    );
    ui.label(ctx.say(&msg!(
        "status-generation",
        generation = short(generation.clone())
    )))
    .on_hover_text(ctx.language.number(generation));
    ui.label(ctx.say(&msg!(
        "status-population",
        population = short(population.clone())
    )))
    .on_hover_text(ctx.language.number(population));
    if let Some(rate) = game.simulation.rate {
        let reached = msg!("rate", rate = ctx.rough(rate));
        ui.weak(ctx.say(&if rate < game.simulation.speed * 0.85 {
            msg!("status-reached", rate = reached)
        } else {
            reached
        }));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let board = pattern.rule.topology;
        if let Some((x, y)) =
            pointed_cell(&game.tools, view).filter(|&cell| board.area().contains(cell))
        {
            // People count a finite board from its top-left cell.
            let (left, top) = if board.is_finite() {
                board.area().corner()
            } else {
                (0, 0)
            };
            ui.weak(format!("{}, {}", x - left, y - top));
        }
        if pattern.rule != Default::default() && ui.available_width() > 320.0 {
            ui.weak(
                pattern
                    .rule
                    .to_string()
                    .chars()
                    .take(28)
                    .collect::<String>(),
            );
        }
        let fate = match game.analysis.verdict_on(&game.grid, &game.history) {
            Some(verdict) => verdict.message(
                &game.history.last_edit(&game.grid).board.pattern.generation,
                &pattern.generation,
            ),
            None if game.simulation.is_running => msg!("fate-unknown"),
            None => msg!("fate-working"),
        };
        let fate = RichText::new(ctx.say(&fate)).color(primary(ctx.colours.is_dark).0);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(fate).truncate())
        });
    });
}
