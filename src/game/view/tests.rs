use super::*;

const FAR_CELL: Cell = (1 << 60, -1_000_000_000_000);

/// A view of 800 by 600 pixels and 16 pixels to a cell, in which the top-left corner of `cell`
/// is at (396, 292).
fn view_of(cell: Cell) -> View {
    View {
        pose: CameraPose {
            cell,
            fraction: [0.25, 0.5],
            zoom: 16.0,
            frame: None,
        },
        viewport: ScreenRect::new(0.0, 0.0, 800.0, 600.0),
        glide: None,
        follow_target: None,
        lattice: Lattice::Square,
    }
}

fn hexagonal_view_of(cell: Cell) -> View {
    View {
        lattice: Lattice::Hexagonal,
        ..view_of(cell)
    }
}

#[test]
fn a_click_anywhere_inside_a_hexagon_lands_on_it() {
    for (x, y) in [(0, 0), FAR_CELL, (LIMIT - 100, 100 - LIMIT)] {
        let view = hexagonal_view_of((x, y));
        let corners = view.lattice.corners();
        for cell in Rect::spanning((x - 9, y - 9), (x + 9, y + 9)).cells() {
            let centre = view.screen_centre_of(cell);
            for (index, &corner) in corners.iter().enumerate() {
                let next = Vec2::from(corners[(index + 1) % corners.len()]);
                for along_edge in [0.0, 0.2, 0.5, 0.8] {
                    let to_edge = Vec2::from(corner).lerp(next, along_edge) * 16.0;
                    assert_eq!(view.cell_at(centre + to_edge * 0.4), cell);
                    assert_eq!(view.cell_at(centre + to_edge * 0.99), cell);
                    assert_ne!(view.cell_at(centre + to_edge * 1.01), cell);
                }
            }
        }
    }
}

#[test]
fn every_hexagon_in_the_viewport_counts_as_visible() {
    let mut view = hexagonal_view_of(FAR_CELL);
    for _ in 0..20 {
        view.move_by_pixels(Vec2::new(1.7, 2.3));
        let visible = view.visible();
        for step in 0..=800 {
            let x = step as f32;
            let y = x * 0.75;
            for point in [[x, 0.0], [x, 600.0], [0.0, y], [800.0, y]] {
                assert!(visible.contains(view.cell_at(Vec2::from(point))));
            }
        }
    }
}

#[test]
fn hexagons_follow_a_pan_and_stay_under_a_zoom() {
    let mut view = hexagonal_view_of(FAR_CELL);
    let cell = (FAR_CELL.0 + 3, FAR_CELL.1 - 7);
    let pan = Vec2::new(30.0, -50.0);
    let anchor = view.screen_centre_of(cell) - pan;
    view.move_by_pixels(pan);
    for zoom in [16.0, 64.0, 0.01, 3.0] {
        view.zoom_about(zoom, anchor);
        assert!(view.screen_centre_of(cell).distance(anchor) < 0.01);
    }
}

#[test]
fn a_framed_board_of_hexagons_fills_the_view_with_its_slant() {
    let mut view = hexagonal_view_of(FAR_CELL);
    let board = Rect::sized((0, 0), 60, 37);
    view.frame(board, true);
    assert!((view.screen_centre_of((0, 36)).x - 15.0).abs() < 0.01);
    assert!((view.screen_centre_of((59, 0)).x - 785.0).abs() < 0.01);
    assert!(view.shows_all_of(board));

    view.move_by_pixels(Vec2::new(50.0, 0.0));
    assert!(view.visible().encloses(board));
    assert!(!view.shows_all_of(board));
}

#[test]
fn cells_and_points_agree_anywhere_on_the_plane() {
    for (x, y) in [(0, 0), FAR_CELL, (LIMIT - 100, 100 - LIMIT)] {
        let view = view_of((x, y));
        let cell = (x + 3, y - 2);
        assert_eq!(view.screen_from_cell(cell), Vec2::new(444.0, 260.0));
        assert_eq!(view.cell_at(Vec2::new(444.0, 260.0)), cell);
        assert_eq!(view.cell_at(Vec2::new(459.0, 275.0)), cell);
        assert_eq!(view.cell_at(Vec2::new(443.0, 259.0)), (x + 2, y - 3));
        assert_eq!(view.cell_at(Vec2::new(460.0, 276.0)), (x + 4, y - 1));
    }
}

#[test]
fn a_point_beyond_the_plane_is_over_its_last_cell() {
    let corner = (LIMIT - 1, -LIMIT);
    assert_eq!(view_of(corner).cell_at(Vec2::new(800.0, 0.0)), corner);
}

#[test]
fn a_far_off_cell_is_brought_nearer() {
    let point = view_of((0, 0)).screen_from_cell(FAR_CELL);
    assert_eq!(point, Vec2::new(100_400.0, -99_700.0));
}

#[test]
fn zooming_keeps_its_anchor_in_place() {
    let mut view = view_of(FAR_CELL);
    let cell = (FAR_CELL.0 + 3, FAR_CELL.1 - 2);
    let anchor = Vec2::new(444.0, 260.0);
    for zoom in [64.0, 0.01, 3.0, 100.0] {
        view.zoom_about(zoom, anchor);
        assert_eq!(view.pose.zoom, zoom);
        assert!(view.screen_from_cell(cell).distance(anchor) < 0.001);
    }
}

#[test]
fn zooming_past_the_limit_keeps_its_anchor_too() {
    let mut view = view_of((0, 0));
    let anchor = Vec2::new(444.0, 260.0);
    view.zoom_about(1000.0, anchor);
    assert_eq!(view.pose.zoom, 128.0);
    assert_eq!(view.screen_from_cell((3, -2)), anchor);
}

#[test]
fn a_framed_board_is_centred_and_fills_the_view() {
    let mut view = view_of(FAR_CELL);
    view.frame(Rect::sized((0, 0), 78, 29), true);
    assert_eq!(view.screen_from_cell((0, 0)), Vec2::new(10.0, 155.0));
    assert_eq!(view.screen_from_cell((78, 29)), Vec2::new(790.0, 445.0));
}
