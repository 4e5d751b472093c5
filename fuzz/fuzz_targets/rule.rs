//! No text makes the rule parser panic, and a rule's own spelling means the same rule.

#![no_main]

use glidery::internals::Rule;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rule) = text.parse::<Rule>() {
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
});
