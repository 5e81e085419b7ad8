//! Pairs the words of a guess with the words of an answer.

use super::{
    numbers::same_value,
    phrase::Word,
    spelling::{Cost, MOST_EDITS, SWAP, slip_cost},
    vocabulary::{Class, class_of, is_nickname},
};

#[derive(Clone, Copy)]
pub struct Allow {
    pub slips: bool,
    /// "Rusting" for "rust".
    pub other_endings: bool,
    /// Initials and nicknames for the answer's words before this one, a person's surname.
    pub short_names_before: usize,
}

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

pub fn align(answer: &[Word], guess: &[Word], allow: Allow) -> Alignment {
    let mut pairs = Alignment {
        partners: vec![None; answer.len()],
        used: vec![false; guess.len()],
        slips: 0,
        look_alike: false,
    };
    // From the surest kind of pair to the least sure, so that no slip takes a word's true partner.
    pairs.singles(answer, guess, |_, a, g| same_word(a, g).then_some(0));
    pairs.joins(answer, guess, |parts, whole, _| {
        let is_joined = |form: fn(&Word) -> &str| {
            parts.iter().try_fold(form(whole), |rest, part| rest.strip_prefix(form(part)))
                == Some("")
        };
        let digits = parts.iter().filter(|part| part.numeric).count();
        (digits < 2 && (is_joined(|w| &w.typed) || is_joined(|w| &w.text))).then_some(0)
    });
    pairs.singles(answer, guess, |at, a, g| {
        (at < allow.short_names_before && same_given_name(a, g)).then_some(0)
    });
    if allow.slips && allow.other_endings {
        pairs.singles(answer, guess, |_, a, g| same_root(a, g).then_some(0));
    }
    if allow.slips {
        let mut look_alike = false;
        pairs.singles(answer, guess, |_, a, g| {
            let spelled_out =
                a.numeric && a.typed.len() > 5 && a.typed.chars().all(char::is_alphabetic);
            if (a.is_label() && !spelled_out)
                || g.is_label()
                || (!a.is_content() && answer.len() > 1)
            {
                return None;
            }
            let cost = slip_cost(&a.text, &g.text).or_else(|| slip_cost(&a.typed, &g.typed))?;
            // Beside the rest of a name, two swapped letters are a slip even if they make a word.
            let other = means_something_else(a, g) && !(cost == SWAP && answer.len() > 1);
            look_alike |= other;
            (!other).then_some(cost)
        });
        pairs.look_alike = look_alike;
        pairs.joins(answer, guess, joined_slip);
    }
    pairs
}

pub fn same_word(a: &Word, b: &Word) -> bool {
    a.stem == b.stem
        || (!a.typed.is_empty() && a.typed == b.typed && a.numeric == b.numeric)
        || ((a.numeric || b.numeric) && same_value(a, b))
}

fn same_root(a: &Word, b: &Word) -> bool {
    const ENDINGS: [&[&str]; 6] = [
        &["", "ing"],
        &["e", "ing"],
        &["", "ism"],
        &["ism", "ist"],
        &["ate", "ation", "ating", "acy"],
        &["ied", "ies"],
    ];
    let place_plural = |one: &Word, many: &Word| {
        many.is(Class::PLACE) && many.text.strip_suffix('s') == Some(&one.text)
    };
    let is_name =
        |word: &Word| word.is(Class::FAMOUS | Class::GIVEN_NAME | Class::PLACE | Class::REGION);
    let shared = ENDINGS.iter().any(|group| {
        let roots = |word| group.iter().filter_map(move |ending| str::strip_suffix(word, ending));
        roots(&a.text).any(|root| root.len() >= 3 && roots(&b.text).any(|other| other == root))
    });
    let two_words = a.is(Class::TERM) && b.is(Class::TERM);
    place_plural(a, b) || place_plural(b, a) || (shared && !two_words && !is_name(a) && !is_name(b))
}

fn same_given_name(a: &Word, b: &Word) -> bool {
    let short_for = |short: &Word, full: &Word| {
        (short.is_letter() && !full.numeric && full.text.starts_with(&short.text))
            || is_nickname(&short.text, &full.text)
    };
    short_for(a, b) || short_for(b, a)
}

fn means_something_else(answer: &Word, guess: &Word) -> bool {
    let both_plural = answer.stem != answer.text && guess.stem != guess.text;
    // Stephen and Steven are one name to a quizmaster, when a surname goes with it.
    let both_given = answer.is(Class::GIVEN_NAME) && guess.is(Class::GIVEN_NAME);
    (guess.is(Class::THING | Class::GIVEN_NAME) && !both_given)
        || (both_plural && class_of(&guess.stem).is(Class::TERM))
}

fn joined_slip(parts: &[Word], whole: &Word, parts_are_answer: bool) -> Option<Cost> {
    let safe = |part: &Word| {
        !part.is_label()
            && !part.is(Class::NEGATION | Class::HEDGE)
            && (!part.is(Class::QUALIFIER) || whole.text.contains(&part.text))
    };
    let letters = |word: &Word| word.text.chars().count();
    let gap = parts.iter().map(letters).sum::<usize>().abs_diff(letters(whole));
    if whole.is_label() || parts.len() > 3 || gap > MOST_EDITS || !parts.iter().all(safe) {
        return None;
    }
    let joined: String = parts.iter().map(|part| part.text.as_str()).collect();
    let (answer, guess) =
        if parts_are_answer { (&joined, &whole.text) } else { (&whole.text, &joined) };
    // Two slips, and the spacing too, is how different names look.
    slip_cost(answer, guess).filter(|cost| *cost <= 14 && !class_of(guess).is(Class::THING))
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
