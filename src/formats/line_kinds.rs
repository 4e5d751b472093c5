//! Tells prose from cells, a line at a time, where a text mixes the two.

use super::lines::is_blank;

/// How much of a line is judged. A line can be a whole huge file.
const SAMPLE_BYTES: usize = 300;
/// The small letters that stand for cells by themselves.
const CELL_LETTERS: &str = "boxyz";
/// One letter may be a slip in a row of cells, but this many are words.
const MIN_PROSE_LETTERS: usize = 2;
/// Capitals and digits with no `$` must be this long to be runs, and not a name such as `P30` or `3D`.
const MIN_CAPITAL_RUNS_BYTES: usize = 12;
/// The same for `b` and `o` with no count, which spell a few short words.
const MIN_UNCOUNTED_RUNS_BYTES: usize = 6;

fn sample_of(line: &str) -> &str {
    &line[..line.floor_char_boundary(SAMPLE_BYTES)]
}

/// Whether a line is words, in any language.
pub fn is_prose(line: &str) -> bool {
    let sample = sample_of(line);
    let is_one_word = !sample.contains(is_blank);
    let is_mostly_dots = sample.matches('.').count() * 2 >= sample.len();
    if is_one_word && (is_mostly_dots || sample.contains('$')) {
        return false;
    }
    !looks_like_runs(sample) && count_prose_letters(sample) >= MIN_PROSE_LETTERS
}

/// A small letter before a capital doesn't count, since the two may be a state such as `pA`.
fn count_prose_letters(text: &str) -> usize {
    let is_prose_letter = |&(index, letter): &(usize, char)| {
        let rest = &text[index + letter.len_utf8()..];
        letter.is_alphabetic()
            && !letter.is_ascii_uppercase()
            && !CELL_LETTERS.contains(letter)
            && !rest.starts_with(|next: char| next.is_ascii_uppercase())
    };
    text.char_indices().filter(is_prose_letter).count()
}

/// Whether a line is so surely prose that it is passed over even where cells are due.
pub fn is_sentence(line: &str) -> bool {
    let sample = sample_of(line);
    is_prose(sample) && sample.contains(is_blank) && !sample.contains('$')
}

/// Whether a line is RLE runs, and not a word that happens to be spelt with their letters.
pub fn looks_like_runs(line: &str) -> bool {
    let sample = sample_of(line);
    // Anything may follow the closing mark.
    let body = sample.split_inclusive('!').next().unwrap_or_default();
    // A `$` is good evidence of runs, so rarer symbols are allowed beside it.
    let symbols = if body.contains('$') {
        "boBO.A$!xyzCDEF*"
    } else {
        "boBO.A$!"
    };
    let has_only_runs = body.chars().all(|character| {
        character.is_ascii_digit() || is_blank(character) || symbols.contains(character)
    });
    if !has_only_runs {
        return false;
    }
    let has_cells_or_rows = body.contains(['o', 'O', 'A', '$']);
    let has_count = body.contains(|character: char| character.is_ascii_digit());
    has_cells_or_rows && (has_count || has_row_end(body))
}

/// Whether `text` has a symbol that ends a row or the pattern.
pub fn has_row_end(text: &str) -> bool {
    text.contains(['$', '!'])
}

/// Whether `text`, up to any closing `!`, is RLE runs in any states, with no blank among them. This
/// needs more evidence than [`looks_like_runs`], and so can pick runs out of prose.
pub fn is_run_word(text: &str) -> bool {
    let body = sample_of(text).split('!').next().unwrap_or_default();
    let is_symbol =
        |symbol: char| matches!(symbol, '0'..='9' | 'A'..='X' | 'b' | 'o'..='z' | '.' | '*' | '$');
    let has_letter = body.contains(|symbol: char| symbol.is_ascii_alphabetic());
    if !has_letter || !body.chars().all(is_symbol) || count_prose_letters(body) > 0 {
        return false;
    }
    if body.contains('$') {
        return true;
    }
    if !body.contains(|symbol: char| symbol.is_ascii_digit()) {
        return body.len() >= MIN_UNCOUNTED_RUNS_BYTES && body.contains('b') && body.contains('o');
    }
    body.contains('o') || body.len() >= MIN_CAPITAL_RUNS_BYTES
}

/// Whether a line passes either test for runs.
pub fn is_runs(line: &str) -> bool {
    looks_like_runs(line) || is_run_word(line)
}

/// Whether a line starts with runs that are a pattern by themselves, wherever they stand.
pub fn is_bare_rle(line: &str) -> bool {
    let sample = sample_of(line);
    let first_word = sample.split(is_blank).next().unwrap_or_default();
    let is_closed_row = first_word.contains('!') && first_word.starts_with(char::is_numeric);
    is_run_word(first_word) && (first_word.contains('$') || is_closed_row)
}

/// Whether a line opens or closes a script for LifeViewer, with no `#C` before it.
pub fn is_script(line: &str) -> bool {
    line.starts_with("[[") || (line.ends_with("]]") && !line.contains(['!', '$']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_prose_and_damaged_cells_are_not() {
        for prose in ["Thanks", "It costs $5 a day", "这是滑翔机", "A gun:"] {
            assert!(is_prose(prose), "{prose}");
        }
        for cells in ["..Q.O", "..aa..", "2.pAqB3rC", "2k$k2o", "3o! and a remark"] {
            assert!(!is_prose(cells), "{cells}");
        }
    }

    #[test]
    fn runs_are_told_from_short_words() {
        for runs in ["bo$2bo$3o!", "3o", "2.pA$B!", "obobobo", "12.A3.2B14.C"] {
            assert!(is_run_word(runs), "{runs}");
        }
        for word in ["$100", "Boo!", "3D", "P30", "16x16", "2out", "3o 2b"] {
            assert!(!is_run_word(word), "{word}");
        }
    }

    #[test]
    fn words_are_not_taken_for_runs() {
        assert!(looks_like_runs("bo$2bo$3o! and a remark"));
        assert!(looks_like_runs("3o"));
        assert!(!looks_like_runs("Bob"));
        assert!(!looks_like_runs("2024"));
    }
}
