//! Splits folded text into words and numbers.

use super::{
    numbers,
    vocabulary::{self, Class},
};
use crate::{
    fold::{is_apostrophe, is_minus, is_word_char},
    plain::ends_lone_letters,
};

#[derive(Clone, Debug, Default)]
pub struct Word {
    /// As typed, folded.
    pub typed: String,
    /// With abbreviations written out and in the usual spelling.
    pub text: String,
    pub stem: String,
    pub class: Class,
    /// Its value, if it can be read as a number in digits, words or Roman numerals.
    pub value: Option<f64>,
    /// Whether it can only be a number. Roman numerals are letters too.
    pub numeric: bool,
    /// Whether a comma, slash or bracket stands before it.
    pub after_break: bool,
    /// Whether it starts a new sentence.
    pub after_stop: bool,
    pub in_brackets: bool,
}

impl Word {
    pub fn is(&self, roles: Class) -> bool {
        self.class.is(roles)
    }

    pub fn is_letter(&self) -> bool {
        !self.numeric && self.text.chars().nth(1).is_none()
    }

    /// Numbers, numerals and lone letters, in which any change is another answer.
    pub fn is_label(&self) -> bool {
        self.numeric || self.value.is_some_and(|value| value < 100.0) || self.is_letter()
    }

    /// Whether it says something by itself.
    pub fn is_content(&self) -> bool {
        !self.is(Class::ARTICLE | Class::LINK)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Phrase {
    pub words: Vec<Word>,
}

impl Phrase {
    pub fn parse(folded: &str) -> Self {
        let mut words = Vec::new();
        for word in numbers::join_number_words(join_dotted(scan(folded))) {
            let after_number = words.last().is_some_and(|before: &Word| {
                before.numeric || (before.is(Class::UNIT) && words.iter().any(|w: &Word| w.numeric))
            });
            let unit = vocabulary::unit_for(&word.typed).filter(|_| after_number);
            match unit.or_else(|| vocabulary::usual_form(&word.typed)) {
                Some(usual) => {
                    for (at, text) in usual.split(' ').enumerate() {
                        let typed = if at == 0 { word.typed.clone() } else { String::new() };
                        let after_break = word.after_break && at == 0;
                        words.push(classify(Word { typed, after_break, ..word.clone() }, text));
                    }
                }
                None => {
                    let text = word.typed.clone();
                    words.push(classify(word, &text));
                }
            }
        }
        // A final "a" is the letter, as in Vitamin A; so is one before a qualifier, as in A minor.
        for at in 0..words.len() {
            let next = words.get(at + 1);
            let musical =
                ["major", "minor", "sharp", "flat", "plus", "minus", "positive", "negative"];
            if words[at].text == "a" && next.is_none_or(|next| musical.contains(&&*next.text)) {
                words[at].class = Class::NONE;
            }
        }
        Self { words }
    }

    pub fn content(&self) -> impl Iterator<Item = &Word> + Clone {
        self.words.iter().filter(|word| word.is_content())
    }

    /// Its words run together without articles: equal keys name the same thing.
    pub fn key(&self) -> String {
        key_of(&self.words)
    }

    pub fn has(&self, text: &str) -> bool {
        self.words.iter().any(|word| word.stem == text || word.text == text)
    }

    /// The words that `keep` chooses, if that leaves some out and some in.
    pub fn part(&self, keep: impl Fn(usize, &Word) -> bool) -> Option<Self> {
        let kept = self.words.iter().enumerate().filter(|(at, word)| keep(*at, word));
        let part = Self { words: kept.map(|(_, word)| word.clone()).collect() };
        (part.words.len() < self.words.len() && part.content().next().is_some()).then_some(part)
    }
}

pub fn key_of(words: &[Word]) -> String {
    let mut key = String::new();
    for word in words.iter().filter(|word| !word.is(Class::ARTICLE)) {
        // 1-2 is not 12.
        if word.numeric && key.ends_with(|c: char| c.is_ascii_digit()) {
            key.push(' ');
        }
        key.push_str(&word.text);
    }
    key
}

fn classify(word: Word, text: &str) -> Word {
    if word.numeric {
        return Word { text: text.to_owned(), stem: text.to_owned(), ..word };
    }
    let mut stem = vocabulary::stem(text);
    let mut class = vocabulary::class_of(text);
    if stem != text {
        if let Some(usual) = vocabulary::usual_form(&stem).filter(|_| stem.len() > 4) {
            stem = usual.to_owned();
        }
        for role in [Class::UNIT, Class::KIND, Class::ROLE] {
            if vocabulary::class_of(&stem).is(role) {
                class = class | role;
            }
        }
    }
    Word { text: text.to_owned(), stem, class, value: numbers::roman(text), ..word }
}

/// Cuts the text at spaces, at punctuation, and between letters and digits.
fn scan(folded: &str) -> Vec<Word> {
    let chars: Vec<char> = folded.chars().collect();
    let mut words: Vec<Word> = Vec::new();
    let (mut at, mut after_break, mut depth) = (0, false, 0_usize);
    while let Some(&c) = chars.get(at) {
        let after_word = at > 0 && (is_word_char(chars[at - 1]) || chars[at - 1] == '+');
        // A point after a short word ends an abbreviation, not a sentence.
        let after_stop = chars[..at].ends_with(&['.', ' '])
            && words.last().is_some_and(|word| word.typed.len() > 4);
        let mut word = Word { after_break, after_stop, in_brackets: depth > 0, ..Word::default() };
        let signed = !after_word && words.last().is_none_or(|before| !before.numeric);
        if let Some(number) = numbers::read_digits(&chars[at..], signed) {
            at += number.length;
            word = Word { typed: number.text, value: number.value, numeric: true, ..word };
            if number.decade {
                words.push(word.clone());
                word = Word { typed: "decade".to_owned(), ..Word::default() };
            }
        } else if is_word_char(c) {
            let in_word =
                |c: &&char| (is_word_char(**c) && !c.is_ascii_digit()) || is_apostrophe(**c);
            let run = chars[at..].iter().take_while(in_word);
            at += run.clone().count();
            word.typed = run.filter(|c| !is_apostrophe(**c)).collect();
        } else {
            let spoken = match c {
                '&' => "and",
                '+' if after_word && !chars.get(at + 1).copied().is_some_and(is_word_char) => {
                    "plus"
                }
                '+' if !words.is_empty() => "and",
                '#' if after_word => "sharp",
                '♯' => "sharp",
                '♭' => "flat",
                '%' => "percent",
                '°' => "degree",
                '$' => "dollar",
                '£' => "pound",
                '€' => "euro",
                _ if is_minus(c) && ends_lone_letters(&chars, at) => "minus",
                _ => "",
            };
            at += 1;
            match c {
                '(' | '[' => depth += 1,
                ')' | ']' => depth = depth.saturating_sub(1),
                // A nickname in the middle of a name is an aside too.
                '"' | '“' if depth == 0 && !words.is_empty() && is_quoted_aside(&chars[at..]) => {
                    depth = 1
                }
                '"' | '”' => depth = 0,
                _ => {}
            }
            if spoken.is_empty() {
                after_break |= matches!(c, ',' | ';' | '/' | '(' | '[' | '、' | '،');
                continue;
            }
            word.typed = spoken.to_owned();
        }
        after_break = false;
        words.push(word);
    }
    words
}

/// Whether the quotation that opens just before `rest` has a word after its end.
fn is_quoted_aside(rest: &[char]) -> bool {
    rest.iter().skip_while(|c| !matches!(c, '"' | '”')).any(|c| is_word_char(*c))
}

/// Reads "b.c." as "bc" and "u.s.a." as "usa". Initials, as in J. K. Rowling, stay apart.
fn join_dotted(words: Vec<Word>) -> Vec<Word> {
    let lone = |word: &Word| word.typed.len() == 1 && !word.numeric;
    let mut joined = Vec::with_capacity(words.len());
    for run in words.chunk_by(|a, b| lone(a) && lone(b)) {
        let letters = || run.iter().map(|word| word.typed.as_str()).collect::<String>();
        if run.len() > 1
            && ["bc", "bce", "ad", "ce", "am", "pm", "fc", "uk", "usa", "ussr"]
                .contains(&&*letters())
        {
            joined.push(Word { typed: letters(), ..run[0].clone() });
        } else {
            joined.extend_from_slice(run);
        }
    }
    joined
}
