//! Which instruction set the kernels use.

use std::sync::LazyLock;

use fearless_simd::Level;

use crate::text::{UserMessage, msg, quoted};

/// The environment variable that holds the kernels to an instruction set below the processor's
/// best, so that times from different machines can be compared.
const VARIABLE: &str = "GLIDERY_SIMD";

/// The best instruction set that the processor has and the environment allows.
pub fn simd_level() -> Level {
    requested_simd_level().unwrap_or_else(|_| Level::new())
}

/// As [`simd_level`], but a request that makes no sense is an error.
pub fn requested_simd_level() -> Result<Level, UserMessage> {
    static LEVEL: LazyLock<Result<Level, UserMessage>> = LazyLock::new(|| {
        let request = std::env::var_os(VARIABLE).unwrap_or_default();
        at_most(&request.to_string_lossy())
    });
    LEVEL.clone()
}

/// The best instruction set that this processor has, up to the one that is named.
fn at_most(name: &str) -> Result<Level, UserMessage> {
    let best = Level::new();
    let named = match name.to_ascii_lowercase().as_str() {
        "" | "avx512" => None,
        "avx2" => x86_levels(best).avx2,
        "sse4.2" => x86_levels(best).sse4_2,
        "sse2" | "baseline" => Some(Level::baseline()),
        _ => return Err(msg!("unknown-simd-level", name = quoted(name))),
    };
    Ok(named.unwrap_or(best))
}

/// The levels between the baseline and AVX-512, where the processor has them.
#[derive(Default)]
struct X86Levels {
    avx2: Option<Level>,
    sse4_2: Option<Level>,
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
fn x86_levels(best: Level) -> X86Levels {
    X86Levels {
        avx2: best.as_avx2().map(Level::Avx2),
        sse4_2: best.as_sse4_2().map(Level::Sse4_2),
    }
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
fn x86_levels(_best: Level) -> X86Levels {
    X86Levels::default()
}

/// Every instruction set that this machine can run the kernel with, starting with the best.
#[cfg(any(test, feature = "internals"))]
pub fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    let X86Levels { avx2, sse4_2 } = x86_levels(best);
    let candidates = [Some(best), Some(Level::baseline()), avx2, sse4_2];
    candidates.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_name_is_refused_with_the_choices() {
        let message = at_most("avx3").unwrap_err().to_string();
        assert!(message.contains("\"avx3\"") && message.contains("avx2"));
    }

    #[cfg(target_arch = "x86_64")]
    #[test]
    fn a_name_is_a_ceiling() {
        let has_avx2 = Level::new().as_avx2().is_some();
        assert!(at_most("AVX2").unwrap().as_avx512().is_none());
        assert_eq!(at_most("avx2").unwrap().as_avx2().is_some(), has_avx2);
        assert_eq!(at_most("").unwrap().as_avx2().is_some(), has_avx2);
        assert!(at_most("sse4.2").unwrap().as_avx2().is_none());
    }
}
