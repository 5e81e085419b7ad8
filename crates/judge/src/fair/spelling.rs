//! Tells a slip or a sound-alike spelling from another word.

use crate::{fold::is_of_a_terse_script, language::Language};

/// Costs are in tenths of an ordinary edit.
pub type Cost = u32;

pub const MOST_EDITS: usize = 4;
const SWAP: Cost = 6;
const DOUBLING: Cost = 4;
pub const VOWEL: Cost = 7;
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
        6 | 7 => 14,
        8..=10 => 18,
        _ => 24,
    }
}

#[derive(Clone, Copy)]
pub struct Slip {
    pub cost: Cost,
    pub sounds_same: bool,
}

impl Slip {
    /// Whether it is spelled by ear, or has only two letters swapped or one doubled.
    pub fn is_slight(self) -> bool {
        self.sounds_same || self.cost <= SWAP
    }
}

/// How far `guess` is from `answer`, if it is near enough to be a slip.
pub fn slip(answer: &str, guess: &str, language: &Language) -> Option<Slip> {
    let letters = answer.chars().count();
    if letters.abs_diff(guess.chars().count()) > MOST_EDITS
        || answer.chars().any(is_of_a_terse_script)
    {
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
    let by_ear = |change: fn(&str) -> String| {
        let heard = |word: &str, ch: &str| change(&sound(&word.replace("ch", ch), language));
        answer.is_ascii() && ["ch", "k"].iter().any(|ch| heard(answer, ch) == heard(guess, ch))
    };
    let sounds_same = by_ear(str::to_owned);
    // Vowels are the hardest to spell by ear, and a long word is still told by its consonants.
    let sounds_near = || letters >= 6 && by_ear(without_vowels);
    (cost <= allowance(letters) || (sounds_same && letters >= 4) || sounds_near())
        .then_some(Slip { cost, sounds_same })
}

/// With one mark for each run of vowels.
fn without_vowels(sound: &str) -> String {
    let mut marks: Vec<char> = sound.chars().map(|c| if is_vowel(c) { '.' } else { c }).collect();
    marks.dedup();
    marks.into_iter().collect()
}

/// Whether the words differ in just an ending that makes another substance, as -ane and -ene do.
pub fn has_other_ending(a: &str, b: &str) -> bool {
    const ENDINGS: [&[&str]; 4] = [
        &["ane", "ene", "yne", "one"],
        &["ol", "al"],
        &["ate", "ite", "ide", "ine"],
        &["ose", "ase"],
    ];
    let [a, b] = [a, b].map(|word| word.trim_end_matches('s').replace("ph", "f"));
    a != b
        && ENDINGS.iter().any(|group| {
            let roots =
                |word| group.iter().filter_map(move |ending| str::strip_suffix(word, ending));
            roots(&a).any(|root| roots(&b).any(|other| other == root))
        })
}

/// A bit for each letter that the word holds; some share one.
fn letters_in(word: &str) -> u64 {
    word.chars().fold(0, |bits, c| bits | 1 << (u32::from(c) % 64))
}

/// Whether the words differ in just a prefix that turns the meaning, as hyper- and hypo- do.
fn is_opposite(a: &str, b: &str) -> bool {
    const PREFIXES: [&[&str]; 12] = [
        &["un", "in", "ir", "il"],
        &["un", "im"],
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
fn sound(word: &str, language: &Language) -> String {
    const RULES: [(&str, &str); 38] = [
        ("aight", "ait"),
        ("eight", "ait"),
        ("ight", "ite"),
        ("dge", "je"),
        ("gm", "m"),
        ("lm", "m"),
        ("ay", "ai"),
        ("ey", "i"),
        ("au", "o"),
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
        let mut rules =
            language.sounds.iter().map(|(letters, sound)| (&**letters, &**sound)).chain(RULES);
        let (letters, sound) =
            rules.find(|(letters, _)| rest.starts_with(letters)).unwrap_or((own, own));
        heard.extend(sound.chars().map(|c| if c == 'f' { 'v' } else { c }));
        rest = &rest[letters.len()..];
    }
    heard.dedup();
    heard.into_iter().collect()
}
