//! What a run may use: which engine, how many threads and how much memory.

use std::sync::LazyLock;

use sysinfo::{MemoryRefreshKind, System};

use crate::life::kernel::simd_level;

/// A machine is taken to have at least this many bytes of memory, in case it reports none.
const MIN_MACHINE_MEMORY: u64 = 512 << 20;
/// The default cap in bytes where half of the machine's memory is more than a `usize` can count.
const FALLBACK_MEMORY: usize = 1 << 30;

/// Under a limit on address space, the engines get one part in this many of what is left. They map
/// more than they touch, and an ordinary allocation that fails would end the process.
const ADDRESS_SPACE_DIVISOR: u64 = 5;

/// Which engine a universe runs. `Auto` changes between the other two as it goes.
// The variants have no doc comments, because clap would print those in the command line's help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum EngineChoice {
    #[default]
    Auto,
    Tiles,
    Hashlife,
}

/// The resources of a [`Universe`](super::Universe). They affect how fast and how far it can run,
/// but never the cells at any generation.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub engine: EngineChoice,
    /// The most threads for an engine, counting the caller's.
    pub threads: usize,
    /// The most memory for the engines, in bytes.
    pub memory: usize,
    /// The instruction set for the kernel.
    pub simd: fearless_simd::Level,
}

impl Default for Options {
    /// Every core, and half of the machine's memory.
    fn default() -> Self {
        // Asking the system means reading files, so it is done only once.
        static THREADS: LazyLock<usize> = LazyLock::new(core_count);
        static MEMORY: LazyLock<u64> = LazyLock::new(default_memory);
        Self {
            engine: EngineChoice::Auto,
            threads: *THREADS,
            memory: usize::try_from(*MEMORY).unwrap_or(FALLBACK_MEMORY),
            simd: simd_level(),
        }
    }
}

fn default_memory() -> u64 {
    let half_of_machine = machine_memory() / 2;
    match spare_address_space() {
        Some(spare) => half_of_machine.min(spare / ADDRESS_SPACE_DIVISOR),
        None => half_of_machine,
    }
}

/// The bytes that the process may still map, if `ulimit -v` has set a limit.
#[cfg(unix)]
fn spare_address_space() -> Option<u64> {
    let limit = rlimit::Resource::AS.get_soft().ok()?;
    if limit == rlimit::INFINITY {
        return None;
    }
    let id = sysinfo::get_current_pid().ok()?;
    let mut system = System::new();
    system.refresh_processes(sysinfo::ProcessesToUpdate::Some(&[id]), false);
    Some(limit.saturating_sub(system.process(id)?.virtual_memory()))
}

#[cfg(not(unix))]
fn spare_address_space() -> Option<u64> {
    None
}

fn core_count() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The bytes of memory that the machine has, or that this process's container may use.
fn machine_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let memory = match system.cgroup_limits() {
        Some(limits) => limits.total_memory,
        None => system.total_memory(),
    };
    memory.max(MIN_MACHINE_MEMORY)
}
