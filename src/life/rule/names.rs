//! The names that people use for rules.

/// Well-known rules: the id of each one's name, and its spelling. The id is accepted as a spelling
/// too.
pub const NAMED_RULES: [(&str, &str); 14] = [
    ("life", "B3/S23"),
    ("highlife", "B36/S23"),
    ("day-and-night", "B3678/S34678"),
    ("seeds", "B2/S"),
    ("life-without-death", "B3/S012345678"),
    ("maze", "B3/S12345"),
    ("coral", "B3/S45678"),
    ("replicator", "B1357/S1357"),
    ("diamoeba", "B35678/S5678"),
    ("morley", "B368/S245"),
    ("anneal", "B4678/S35678"),
    ("two-by-two", "B36/S125"),
    ("tlife", "B3/S2-i34q"),
    ("hex-life", "B2/S34H"),
];

/// More names for Life that, like those of [`NAMED_RULES`], no rule file can take over.
const NAMES_OF_LIFE: [&str; 3] = ["conway", "conwayslife", "conwaylife"];

/// Rules by name: the name as it is shown, and the rule's canonical spelling. Where a rule has two
/// names, the usual one is first.
///
/// A few names are in use for two rules. Bugs and Majority are the Larger than Life rules here, and
/// Gnarl is the one on eight neighbours.
pub const RULE_ALIASES: &[(&str, &str)] = &[
    // Two states, by the number of neighbours.
    ("Conway's Life", "B3/S23"),
    ("Conway's Game of Life", "B3/S23"),
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Amoeba", "B357/S1358"),
    ("Anneal", "B4678/S35678"),
    ("AntiLife", "B0123478/S01234678"),
    ("Assimilation", "B345/S4567"),
    ("Bacteria", "B34/S456"),
    ("Coagulations", "B378/S235678"),
    ("Coral", "B3/S45678"),
    ("Day & Night", "B3678/S34678"),
    ("Diamoeba", "B35678/S5678"),
    ("DotLife", "B3/S023"),
    ("DryLife", "B37/S23"),
    ("EightLife", "B3/S238"),
    ("Flock", "B3/S12"),
    ("Fredkin", "B1357/S02468"),
    ("Gems", "B3457/S4568"),
    ("Gnarl", "B1/S1"),
    ("H-Trees", "B1/S012345678"),
    ("HighLife", "B36/S23"),
    ("Holstein", "B35678/S4678"),
    ("HoneyLife", "B38/S238"),
    ("Iceballs", "B25678/S5678"),
    ("Life without Death", "B3/S012345678"),
    ("Live Free or Die", "B2/S0"),
    ("LongLife", "B345/S5"),
    ("LowDeath", "B368/S238"),
    ("LowLife", "B3/S13"),
    ("Maze", "B3/S12345"),
    ("Maze with Mice", "B37/S12345"),
    ("Mazectric", "B3/S1234"),
    ("Morley", "B368/S245"),
    ("Move", "B368/S245"),
    ("Pedestrian Life", "B38/S23"),
    ("Persian Rug", "B234/S"),
    ("Pseudo Life", "B357/S238"),
    ("Replicator", "B1357/S1357"),
    ("Seeds", "B2/S"),
    ("Serviettes", "B234/S"),
    ("SnowLife", "B3/S1237"),
    ("Stains", "B3678/S235678"),
    ("Vote", "B5678/S45678"),
    ("Walled Cities", "B45678/S2345"),
    ("Hexagonal Life", "B2/S34H"),
    // Two states, by the arrangement of neighbours.
    ("Just Friends", "B2-a/S12"),
    ("LeapLife", "B2n3/S23-q"),
    ("Salad", "B2i34c/S2-i3"),
    ("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
    ("tDryLife", "B37/S2-i34q"),
    ("tHighLife", "B36/S2-i34q"),
    ("tlife", "B3/S2-i34q"),
    // Generations.
    ("Banners", "2367/3457/5"),
    ("BelZhab", "23/23/8"),
    ("Bloomerang", "234/34678/24"),
    ("Bombers", "345/24/25"),
    ("Brain 6", "6/246/3"),
    ("Brian's Brain", "/2/3"),
    ("Burst", "0235678/3468/9"),
    ("Caterpillars", "124567/378/4"),
    ("Chenille", "05678/24567/6"),
    ("Circuit Genesis", "2345/1234/8"),
    ("Cooties", "23/2/8"),
    ("Ebb & Flow", "012478/36/18"),
    ("Faders", "2/2/25"),
    ("Fireworks", "2/13/21"),
    ("Flaming Starbows", "347/23/8"),
    ("Frogs", "12/34/3"),
    ("Frozen Spirals", "356/23/6"),
    ("Glisserati", "035678/245678/7"),
    ("Lava", "12345/45678/8"),
    ("Lines", "012345/458/3"),
    ("Living on the Edge", "345/3/6"),
    ("Meteor Guns", "01245678/3/8"),
    ("Nova", "45678/2478/25"),
    ("OrthoGo", "3/2/4"),
    ("Prairie on Fire", "345/34/6"),
    ("RainZha", "2/23/8"),
    ("Rake", "3467/2678/6"),
    ("SediMental", "45678/25678/4"),
    ("Snake", "03467/25/6"),
    ("SoftFreeze", "13458/38/6"),
    ("Spirals", "2/234/5"),
    ("Star Wars", "345/2/4"),
    ("Sticks", "3456/2/6"),
    ("Swirl", "23/34/8"),
    ("ThrillGrill", "1234/34/48"),
    ("Transers", "345/26/5"),
    ("Wanderers", "345/34678/5"),
    ("Worms", "3467/25/6"),
    ("Xtasy", "1456/2356/16"),
    // Larger than Life.
    ("Bugs", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"),
    ("Globe", "R8,C0,M0,S163..223,B74..252,NM"),
    ("Majority", "R4,C0,M1,S41..81,B41..81,NM"),
    ("Majorly", "R7,C0,M1,S113..225,B113..225,NM"),
    ("ModernArt", "R10,C255,M1,S2..3,B3..3,NM"),
    ("Soldier Bugs", "R7,C0,M1,S65..114,B65..95,NM"),
    ("Waffle", "R7,C0,M1,S100..200,B75..170,NM"),
];

/// What may be put into a name or left out of it. Slashes are not among these, so that neither a
/// path nor a notation is ever taken for a name.
const IGNORED_PUNCTUATION: &str = "-_'\u{2019}\".,!?()";

/// The spelling for a name that always means the same rule, whatever rule files there are.
pub fn reserved_spelling(name: &str) -> Option<&'static str> {
    if NAMES_OF_LIFE.contains(&normalise(name).as_str()) {
        return Some("B3/S23");
    }
    find_spelling(&NAMED_RULES, name)
}

/// The spelling for a name in [`RULE_ALIASES`].
pub fn alias_spelling(name: &str) -> Option<&'static str> {
    find_spelling(RULE_ALIASES, name)
}

fn find_spelling(rules: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    let wanted = normalise(name);
    let &(_, spelling) = rules.iter().find(|(known, _)| normalise(known) == wanted)?;
    Some(spelling)
}

/// Drops the case, spacing and punctuation in which the ways of writing a name differ.
fn normalise(name: &str) -> String {
    let is_ignored = |c: char| c.is_whitespace() || IGNORED_PUNCTUATION.contains(c);
    name.to_ascii_lowercase()
        .replace(is_ignored, "")
        .replace('&', "and")
}
