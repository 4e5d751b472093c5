//! Small inputs that stand for a vast amount of work. Each would take hours or terabytes cell by cell.

use std::cell::Cell as Counter;
use std::sync::Arc;

use glidery::internals::*;

/// A line along the whole top edge of the largest board, which is only a few dozen tree nodes.
fn line_along_edge(edges: &str) -> Pattern {
    let rule: Rule = format!("B3/S23:{edges}").parse().unwrap();
    let board = rule.topology.area();
    let cells = Cells::filled(Rect {
        bottom: board.top,
        ..board
    });
    Pattern {
        rule,
        ..Pattern::of(cells)
    }
}

#[test]
fn a_line_along_a_huge_edge_steps_within_a_small_memory_cap() {
    for edges in [
        "T2000000000,2000000000",
        "T2000000000+12345,2000000000",
        "K2000000000*+1,2000000000",
    ] {
        let pattern = line_along_edge(edges);
        let mut universe = Universe::new(
            &pattern,
            Options {
                memory: 8 << 20,
                ..Options::default()
            },
        );
        universe
            .advance(&1u8.into(), &JobControl::default(), None)
            .unwrap();
        // A ring survives, and a ring is born on each side of it, one of them over the edge.
        assert_eq!(universe.cells().population(), 3 * 2_000_000_000, "{edges}");
    }
}

#[test]
fn the_tiles_refuse_it_at_their_memory_cap() {
    let pattern = line_along_edge("T2000000000,2000000000");
    let options = Options {
        engine: EngineChoice::Tiles,
        memory: 8 << 20,
        ..Options::default()
    };
    let outcome =
        Universe::new(&pattern, options).advance(&1u8.into(), &JobControl::default(), None);
    assert_eq!(outcome, Err(Halt::OutOfMemory { megabytes: 8 }));
}

#[test]
fn loading_the_tiles_stops_when_asked() {
    let cells = Cells::filled(Rect::sized((0, 0), 2_000_000_000, 1));
    let checks = Counter::new(0);
    let should_stop = || {
        checks.set(checks.get() + 1);
        checks.get() >= 3
    };
    let kernel = Arc::new(Kernel::new(LifeRule::default()));
    assert!(Tiles::new_unless_stopped(&cells, kernel, false, usize::MAX, &should_stop).is_err());
    assert_eq!(checks.get(), 3);
}

#[test]
fn analysis_and_writers_answer_or_refuse() {
    let pattern = line_along_edge("T2000000000,2000000000");
    let control = JobControl::default();
    assert_eq!(
        find_fate(&pattern, &Budget::new(100, &control)).fate,
        Fate::Unknown
    );
    assert!(Census::of(&pattern, &Budget::new(0, &control)).is_err());
    for format in [Format::Rle, Format::Plaintext, Format::Life106] {
        assert!(write(&pattern, format).is_err());
    }
    let text = write(&pattern, Format::Macrocell).unwrap().text;
    assert_eq!(read(text.as_bytes(), &control).unwrap().pattern, pattern);
}
