//! What the name of a file may not be, on one system or another.

/// These separate the parts of a path, or are not allowed in a file's name on Windows.
const PATH_CHARACTERS: &str = "/\\:*?\"<>|";
/// The names of Windows' devices.
const DEVICE_NAMES: [&str; 6] = ["con", "conin$", "conout$", "prn", "aux", "nul"];
/// These are devices too, with one digit after them. Windows counts `²` as a digit.
const PORT_NAMES: [&str; 2] = ["com", "lpt"];

/// Whether some system refuses this character in a name, or takes it for part of a path.
pub fn is_unsafe_in_name(character: char) -> bool {
    character.is_control() || PATH_CHARACTERS.contains(character)
}

/// Whether Windows takes a file of this name for a device, as it does whatever the extension.
pub fn is_device_name(name: &str) -> bool {
    let before_dot = name.split('.').next().unwrap_or_default();
    let word = before_dot.trim_end().to_ascii_lowercase();
    match word.strip_suffix(char::is_numeric) {
        Some(port) => PORT_NAMES.contains(&port),
        None => DEVICE_NAMES.contains(&word.as_str()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_one_in_any_case_and_with_any_extension() {
        for name in ["CON", "nul.rle", "Aux .tar.gz", "com1", "LPT²", "conin$"] {
            assert!(is_device_name(name), "{name}");
        }
        for name in ["", "console", "com", "com10", "nul2", "my.con"] {
            assert!(!is_device_name(name), "{name}");
        }
    }
}
