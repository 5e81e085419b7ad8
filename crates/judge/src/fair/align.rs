//! Pairs the words of a guess with the words of an answer.

use super::{
    spelling::{Cost, MOST_EDITS, Slip, VOWEL, has_other_ending, slip},
    target::{Setting, Target},
};
use crate::{
    class::Class,
    language::Language,
    lexicon::{class_of, is_nickname},
    phrase::Word,
    question::Ask,
};

pub struct Alignment {
    /// For each word of the answer, the place of its partner in the guess.
    pub partners: Vec<Option<usize>>,
    /// For each word of the guess, whether it has a partner.
    pub used: Vec<bool>,
    pub slips: Cost,
    /// Whether a word would have been a slip, but means something itself.
    pub look_alike: bool,
}

/// The most words that are tried as one, as in "J R R" for "JRR".
const MOST_JOINED: usize = 4;

/// From the surest kind of pair to the least sure, so that no slip takes a word's true partner.
pub fn align(target: &Target, guess: &[Word], setting: Setting<'_>) -> Alignment {
    let (answer, question) = (&target.phrase.words[..], setting.question);
    let mut pairs = Alignment {
        partners: vec![None; answer.len()],
        used: vec![false; guess.len()],
        slips: 0,
        look_alike: false,
    };
    pairs.singles(answer, guess, |_, a, g| {
        if setting.endings { a.is_same(g) } else { a.is_spelled_as(g) }.then_some(0)
    });
    pairs.joins(answer, guess, |parts, whole, _| {
        let is_joined = |form: fn(&Word) -> &str| {
            parts.iter().try_fold(form(whole), |rest, part| rest.strip_prefix(form(part)))
                == Some("")
        };
        let digits = parts.iter().filter(|part| part.numeric).count();
        (digits < 2 && (is_joined(|w| &w.typed) || is_joined(|w| &w.text))).then_some(0)
    });
    // Initials and nicknames before a surname, and S for South.
    let surname = target.person.as_ref().map_or(0, |person| person.surname);
    pairs.singles(answer, guess, |at, a, g| {
        let is_compass = a.is(Class::QUALIFIER)
            && answer.len() > 1
            && ["n", "s", "e", "w"].contains(&&*g.typed)
            && a.text.starts_with(&g.typed);
        (is_compass || (at < surname && is_one_given_name(a, g))).then_some(0)
    });
    if !setting.slips {
        return pairs;
    }
    if setting.endings && question.allows_description() && !question.asks_for_person {
        pairs.singles(answer, guess, |_, a, g| has_one_root(a, g, setting).then_some(0));
    }
    let has_several = |words: &[Word]| {
        words.iter().filter(|word| word.is_content() && !word.is(Class::FILLER)).count() > 1
    };
    let company = match has_several(answer) && has_several(guess) {
        true if target.person.is_some() => Company::Names,
        true => Company::Words,
        false => Company::None,
    };
    let mut look_alike = false;
    pairs.singles(answer, guess, |_, a, g| {
        let is_spelled_out =
            a.numeric && a.typed.len() > 5 && a.typed.chars().all(char::is_alphabetic);
        let is_fixed = a.is_acronym()
            || (a.is_label() && !is_spelled_out)
            || (!a.is_content() && answer.len() > 1);
        if is_fixed || g.is_label() || g.unit.is_some() {
            return None;
        }
        let typed = || {
            slip(&a.typed, &g.typed, question.language)
                .filter(|_| a.typed != a.text || g.typed != g.text)
        };
        let found = slip(&a.text, &g.text, question.language).or_else(typed)?;
        let is_other = means_something_else(a, g, found, company);
        look_alike |= is_other;
        (!is_other).then_some(found.cost)
    });
    pairs.look_alike = look_alike;
    pairs.joins(answer, guess, |parts, whole, is_answer| {
        joined_slip(parts, whole, is_answer, question.language)
    });
    pairs
}

/// "Rusting" for "rust". In an open question any ending will do: "religious" for "religion".
fn has_one_root(a: &Word, b: &Word, setting: Setting<'_>) -> bool {
    let shared = a.text.chars().zip(b.text.chars()).take_while(|(a, b)| a == b).count();
    let is_in_group = |group: &Vec<String>| {
        let roots =
            |word| group.iter().filter_map(move |ending| str::strip_suffix(word, ending.as_str()));
        roots(&a.text).any(|root| root.len() > 2 && roots(&b.text).any(|other| other == root))
    };
    let is_loose =
        setting.question.asks(Ask::Open) && shared >= 6 && !a.is(Class::SUBSTANCE | Class::TERM);
    (shared > 3 || (shared == 3 && setting.question.asks(Ask::Open)))
        && ![a, b].iter().any(|word| {
            word.is_acronym() || word.is_name() && word.is(Class::SOMEONE | Class::SOMEWHERE)
        })
        && (is_loose || setting.question.language.endings.iter().any(is_in_group))
}

fn is_one_given_name(a: &Word, b: &Word) -> bool {
    let short_for = |short: &Word, full: &Word| {
        (short.is_letter() && !full.numeric && full.text.starts_with(&short.text))
            || (short.is(Class::GIVEN_NAME) | full.is(Class::GIVEN_NAME)
                && is_nickname(&short.text, &full.text))
    };
    short_for(a, b) || short_for(b, a)
}

/// What stands beside a word, in both the answer and the guess.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    None,
    Words,
    /// The rest of a person's name.
    Names,
}

/// A real word is no slip, if a player could have meant it as the answer.
fn means_something_else(answer: &Word, guess: &Word, slip: Slip, company: Company) -> bool {
    let both = |roles| answer.is(roles) && guess.is(roles);
    let is_everyday = answer.is(Class::COMMON) && !answer.written.starts_with(char::is_uppercase);
    let is_only_a_word = answer.is(Class::COMMON) && !answer.is(Class::NAME);
    if guess.is(Class::QUALIFIER | Class::NEGATION)
        || (answer.is(Class::SUBSTANCE) && has_other_ending(&answer.text, &guess.text))
    {
        return true;
    }
    // The rest of the answer shows what was meant: "Bearing Strait", "Jane Austin".
    let is_shown = match company {
        Company::None => false,
        Company::Words => {
            slip.is_slight()
                || (slip.cost <= VOWEL
                    && !guess.is(Class::COMMON | Class::NAME | Class::TERM | Class::SUBSTANCE))
        }
        Company::Names => {
            // The first vowel of a surname is the one that is heard.
            let starts_alike =
                answer.text.chars().zip(guess.text.chars()).take(2).all(|(a, b)| a == b);
            (slip.cost <= VOWEL && starts_alike)
                || slip.is_slight()
                || both(Class::GIVEN_NAME)
                || !guess.is(Class::PERSON)
        }
    };
    if is_shown {
        return false;
    }
    let is_word = match (guess.is(Class::COMMON), guess.is(Class::RARE)) {
        // Phones turn names into words: "Pairs" for Paris.
        (true, _) => {
            answer.is(Class::COMMON)
                || (answer.is(Class::RARE) && !answer.is(Class::NAME))
                || !slip.is_slight()
        }
        (_, is_rare) => both(Class::TERM | Class::SUBSTANCE) || (is_rare && !slip.is_slight()),
    };
    let is_name = guess.is(Class::NAME)
        && !slip.sounds_same
        && (!(is_everyday || is_only_a_word) || guess.is(Class::REGION));
    is_word || is_name
}

fn joined_slip(
    parts: &[Word],
    whole: &Word,
    parts_are_answer: bool,
    language: &Language,
) -> Option<Cost> {
    let is_safe = |part: &Word| {
        !part.is_label()
            && !part.is(Class::NEGATION | Class::HEDGE)
            && (!part.is(Class::QUALIFIER) || whole.text.contains(&part.text))
    };
    let letters = |word: &Word| word.text.chars().count();
    let gap = parts.iter().map(letters).sum::<usize>().abs_diff(letters(whole));
    if whole.is_label() || parts.len() > 3 || gap > MOST_EDITS || !parts.iter().all(is_safe) {
        return None;
    }
    let joined: String = parts.iter().map(|part| part.text.as_str()).collect();
    let (answer, guess) =
        if parts_are_answer { (&joined, &whole.text) } else { (&whole.text, &joined) };
    // Two slips, and the spacing too, is how different names look.
    let cost = slip(answer, guess, language)?.cost;
    (cost <= 2 * VOWEL && !class_of(guess, language).is(Class::WORD | Class::NAME)).then_some(cost)
}

impl Alignment {
    fn singles(
        &mut self,
        answer: &[Word],
        guess: &[Word],
        mut cost: impl FnMut(usize, &Word, &Word) -> Option<Cost>,
    ) {
        let mut next = 0;
        for (at, word) in answer.iter().enumerate() {
            if self.partners[at].is_none() {
                // Looking ahead first keeps repeated words in their order.
                let mut free = (next..guess.len()).chain(0..next).filter(|g| !self.used[*g]);
                if let Some((g, cost)) = free.find_map(|g| Some((g, cost(at, word, &guess[g])?))) {
                    (self.partners[at], self.used[g]) = (Some(g), true);
                    self.slips += cost;
                }
            }
            next = self.partners[at].map_or(next, |g| g + 1);
        }
    }

    /// Pairs several neighbours on one side with one word on the other.
    fn joins(
        &mut self,
        answer: &[Word],
        guess: &[Word],
        cost: impl Fn(&[Word], &Word, bool) -> Option<Cost>,
    ) {
        for count in (2..=MOST_JOINED).rev() {
            for (answer_count, guess_count) in [(count, 1), (1, count)] {
                for a in 0..(answer.len() + 1).saturating_sub(answer_count) {
                    for g in 0..(guess.len() + 1).saturating_sub(guess_count) {
                        let (a_span, g_span) = (a..a + answer_count, g..g + guess_count);
                        if self.partners[a_span.clone()].iter().any(Option::is_some)
                            || self.used[g_span.clone()].contains(&true)
                        {
                            continue;
                        }
                        let found = match guess_count {
                            1 => cost(&answer[a_span.clone()], &guess[g], true),
                            _ => cost(&guess[g_span.clone()], &answer[a], false),
                        };
                        if let Some(cost) = found {
                            self.partners[a_span].fill(Some(g));
                            self.used[g_span].fill(true);
                            self.slips += cost;
                        }
                    }
                }
            }
        }
    }
}
