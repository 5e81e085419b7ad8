//! Tells a slip or a sound-alike spelling from another word.

/// Costs are in tenths of an ordinary edit.
pub type Cost = u32;

pub const MOST_EDITS: usize = 4;
pub const SWAP: Cost = 6;
const DOUBLING: Cost = 4;
const VOWEL: Cost = 7;
const SOUND_ALIKE: Cost = 7;
const EDIT: Cost = 10;
/// A letter that is neither near on the keyboard nor alike in sound is rarely an accident.
const FAR_LETTER: Cost = 14;
/// People get the start of a word right; rhymes such as Mario and Wario differ there.
const FIRST_LETTER_EXTRA: Cost = 5;

fn allowance(letters: usize) -> Cost {
    match letters {
        0..=2 => 0,
        3 => DOUBLING,
        4 | 5 => 10,
        6 | 7 => 13,
        8..=10 => 17,
        _ => 24,
    }
}

/// How far `guess` is from `answer`, if it is near enough to be a slip.
pub fn slip_cost(answer: &str, guess: &str) -> Option<Cost> {
    let letters = answer.chars().count();
    // In Chinese, Japanese and Korean a sign is a syllable or a word: another sign, another meaning.
    let ideographic = |c: char| c >= '\u{3400}';
    if letters.abs_diff(guess.chars().count()) > MOST_EDITS || answer.chars().any(ideographic) {
        return None;
    }
    // An edit brings at most one new letter, which rules out most words without the full table.
    let (own, other) = (letters_in(answer), letters_in(guess));
    let new_letters = (own & !other).count_ones().max((other & !own).count_ones());
    if new_letters as usize > MOST_EDITS.min(letters / 2) {
        return None;
    }
    let edits = strsim::osa_distance(answer, guess);
    if edits > MOST_EDITS || edits * 2 > letters || is_opposite(answer, guess) {
        return None;
    }
    let cost = weighted_distance(answer, guess);
    let sounds_same = || letters >= 5 && answer.is_ascii() && sound(answer) == sound(guess);
    (cost <= allowance(letters) || sounds_same()).then_some(cost)
}

/// A bit for each letter that the word holds; some share one.
fn letters_in(word: &str) -> u64 {
    word.chars().fold(0, |bits, c| bits | 1 << (u32::from(c) % 64))
}

/// Whether the words differ in just a prefix that turns the meaning, as hyper- and hypo- do.
fn is_opposite(a: &str, b: &str) -> bool {
    const PREFIXES: [&[&str]; 10] = [
        &["", "un", "non", "dis", "anti", "de", "re"],
        &["", "in"],
        &["", "im"],
        &["hyper", "hypo"],
        &["micro", "macro"],
        &["endo", "exo", "ecto"],
        &["inter", "intra"],
        &["in", "ex", "out"],
        &["im", "ex"],
        &["mono", "di", "bi", "tri", "tetra", "penta", "hexa", "hepta", "octa", "nona", "deca"],
    ];
    PREFIXES.iter().any(|group| {
        let rests = |word| group.iter().filter_map(move |prefix| str::strip_prefix(word, prefix));
        rests(a).any(|rest| rest.len() >= 3 && rests(b).any(|other| other == rest))
    })
}

fn is_vowel(c: char) -> bool {
    "aeiouyаеиоуыэюяαεηιουω".contains(c)
}

fn substitution(a: char, b: char) -> Cost {
    const ALIKE: [&str; 9] = ["ckq", "csz", "gj", "mn", "fv", "vw", "dt", "bp", "xs"];
    if a == b {
        0
    } else if is_vowel(a) && is_vowel(b) {
        VOWEL
    } else if ALIKE.iter().any(|group| group.contains(a) && group.contains(b)) {
        SOUND_ALIKE
    } else if neighbours(a, b) || !a.is_ascii() {
        EDIT
    } else {
        FAR_LETTER
    }
}

fn neighbours(a: char, b: char) -> bool {
    // Each row of a QWERTY keyboard starts half a key further right.
    let place = |c| {
        let mut rows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].into_iter().enumerate();
        rows.find_map(|(row, keys)| keys.find(c).map(|key| (row, key * 2 + row)))
    };
    place(a).zip(place(b)).is_some_and(|(a, b)| a.0.abs_diff(b.0) <= 1 && a.1.abs_diff(b.1) <= 2)
}

/// The cost of the letter at `at` being in one word and not in the other.
fn gap(word: &[char], at: usize) -> Cost {
    match word[at] {
        c if at > 0 && word[at - 1] == c => DOUBLING,
        c if is_vowel(c) || c == 'h' => VOWEL + if at == 0 { FIRST_LETTER_EXTRA } else { 0 },
        _ => EDIT + if at == 0 { FIRST_LETTER_EXTRA } else { 0 },
    }
}

/// Optimal string alignment, with each edit priced by how easily it happens.
fn weighted_distance(a: &str, b: &str) -> Cost {
    let (a, b): (Vec<char>, Vec<char>) = (a.chars().collect(), b.chars().collect());
    let width = b.len() + 1;
    let mut costs = vec![0; (a.len() + 1) * width];
    for j in 0..b.len() {
        costs[j + 1] = costs[j] + gap(&b, j);
    }
    for i in 0..a.len() {
        let (above, row) = (i * width, (i + 1) * width);
        costs[row] = costs[above] + gap(&a, i);
        for j in 0..b.len() {
            let mut change = substitution(a[i], b[j]);
            if i + j == 0 && change > VOWEL {
                change += FIRST_LETTER_EXTRA;
            }
            let mut best = (costs[above + j] + change)
                .min(costs[above + j + 1] + gap(&a, i))
                .min(costs[row + j] + gap(&b, j));
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                best = best.min(costs[above - width + j - 1] + SWAP);
            }
            costs[row + j + 1] = best;
        }
    }
    costs[costs.len() - 1]
}

/// A rough spelling by ear. Unlike Soundex it keeps vowels, so that few other words share it.
fn sound(word: &str) -> String {
    const RULES: [(&str, &str); 29] = [
        ("chl", "kl"),
        ("chr", "kr"),
        ("tzsch", "C"),
        ("tsch", "C"),
        ("tch", "C"),
        ("sch", "S"),
        ("sh", "S"),
        ("ch", "C"),
        ("ph", "f"),
        ("gh", "g"),
        ("kh", "k"),
        ("ck", "k"),
        ("qu", "kv"),
        ("q", "k"),
        ("x", "ks"),
        ("ce", "se"),
        ("ci", "si"),
        ("cy", "si"),
        ("c", "k"),
        ("z", "s"),
        ("w", "v"),
        ("ee", "i"),
        ("ie", "i"),
        ("ea", "i"),
        ("y", "i"),
        ("oo", "u"),
        ("ou", "u"),
        ("ff", "v"),
        ("h", ""),
    ];
    let silent_start =
        ["kn", "ps", "pn", "pt", "wr", "gn"].iter().any(|start| word.starts_with(start));
    let mut rest = if silent_start { &word[1..] } else { word };
    let mut heard = Vec::new();
    while let Some(first) = rest.chars().next() {
        let own = &rest[..first.len_utf8()];
        let rule = RULES.iter().find(|(letters, _)| rest.starts_with(letters));
        let (letters, sound) = rule.copied().unwrap_or((own, own));
        heard.extend(sound.chars().map(|c| if c == 'f' { 'v' } else { c }));
        rest = &rest[letters.len()..];
    }
    heard.dedup();
    heard.into_iter().collect()
}
