//! What a run may use, and why it may stop early.

use std::sync::LazyLock;

use num_bigint::BigUint;

use crate::text::{UserMessage, grouped, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum EngineChoice {
    #[default]
    Auto,
    Tiles,
    Hashlife,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub engine: EngineChoice,
    pub threads: usize,
    /// In bytes.
    pub memory: usize,
    pub simd: fearless_simd::Level,
}

impl Default for Options {
    /// Every core, and half of the machine's memory.
    fn default() -> Self {
        static MACHINE: LazyLock<(usize, u64)> = LazyLock::new(|| {
            let mut system = sysinfo::System::new();
            system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
            let memory = system
                .cgroup_limits()
                .map_or(system.total_memory(), |limits| limits.total_memory);
            (
                std::thread::available_parallelism().map_or(1, usize::from),
                memory.max(512 << 20),
            )
        });
        let (threads, memory) = *MACHINE;
        let memory = usize::try_from(memory / 2).unwrap_or(1 << 30);
        Self {
            engine: EngineChoice::Auto,
            threads,
            memory,
            simd: fearless_simd::Level::new(),
        }
    }
}

/// Why a run stopped early. The universe is then at a whole generation, and can be read and saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Cancelled,
    OutOfMemory { megabytes: usize },
    OutOfRange,
}

impl Halt {
    pub fn message(self, generation: &BigUint) -> UserMessage {
        let generation = grouped(generation);
        match self {
            Self::Cancelled => msg!("cancelled"),
            Self::OutOfMemory { megabytes } => {
                msg!(
                    "halt-memory",
                    generation = generation,
                    megabytes = grouped(megabytes)
                )
            }
            Self::OutOfRange => msg!("halt-range", generation = generation),
        }
    }
}
