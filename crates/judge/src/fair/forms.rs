//! Authors often write more than a player need say. This finds the shorter forms of an answer.

use crate::{
    class::Class,
    phrase::{Phrase, Word, class_of},
    question::{Ask, Question},
};

/// The whole answer first, then each part of it that is enough alone.
pub fn of(whole: Phrase, question: &Question) -> Vec<Phrase> {
    // Without its asides. A numeral in brackets is none: iron (II) chloride.
    let is_alone = whole.words.iter().filter(|word| word.in_brackets).count() == 1;
    let is_numeral = |word: &Word| is_alone && word.value.is_some_and(|value| value < 10.0);
    let main = whole.part(|_, word| !word.in_brackets || is_numeral(word));
    let mut forms: Vec<Phrase> = [Some(whole), main].into_iter().flatten().collect();
    let main = &forms[forms.len() - 1];
    let (words, mut shorter) = (&main.words[..], Vec::new());
    // Either of two answers.
    if let Some(or) = alternative(main, question) {
        shorter.extend([main.part(|at, _| at < or), main.part(|at, _| at > or)]);
    }
    // A place without its region; and for a plain "where", the region.
    if let Some(cut) = region_start(words, question) {
        shorter.push(main.part(|at, _| at < cut));
        let last = words.iter().rposition(Word::after_break).unwrap_or(cut);
        let region = main.part(|at, _| at >= last);
        shorter.push(region.filter(|region| {
            question.asks(Ask::Where) && !question.asks(Ask::Date) && !question.is_echoed_by(region)
        }));
    }
    forms.extend(shorter.into_iter().flatten());
    forms
}

/// The place of an "or" between two answers, as opposed to the one in "trick or treat".
fn alternative(phrase: &Phrase, question: &Question) -> Option<usize> {
    let words = &phrase.words;
    let or = words.iter().position(|word| word.is(Class::HEDGE))?;
    let is_saying = words.len() == 3 || phrase.has(Class::NEGATION);
    let breaks = words.iter().filter(|word| word.after_break()).count();
    let is_set_off = words[or].after_break() && breaks == 1;
    let has_numbers =
        words.iter().filter(|word| word.numeric).count() > 1 && question.asks(Ask::AnyOrder);
    (!has_numbers && (is_set_off || (question.allows_description() && !is_saying && breaks == 0)))
        .then_some(or)
}

/// Where the words start that say where the rest is, as in "Nairobi, Kenya" or "Graz in Austria".
pub fn region_start(words: &[Word], question: &Question) -> Option<usize> {
    let is_link = |word: &Word| {
        word.is(Class::LINK) && !word.is(Class::OF | Class::AND) && question.allows_description()
    };
    (1..words.len()).find(|at| {
        (words[*at].after_break() || is_link(&words[*at]))
            && locates(&words[..*at], &words[*at..], question)
    })
}

/// Whether `tail` says where `head` is. Two countries are two answers.
pub fn locates(head: &[Word], tail: &[Word], question: &Question) -> bool {
    let class = |words: &[Word]| class_of(words, question.language);
    let tail = if tail.len() > 1 && tail[0].is(Class::LINK) && !tail[0].is(Class::AND) {
        &tail[1..]
    } else {
        tail
    };
    let (middle, last) = tail.split_at(tail.iter().rposition(Word::after_break).unwrap_or(0));
    let is_word = class(middle).is(Class::COMMON) && !class(middle).is(Class::SOMEWHERE);
    class(last).is(Class::REGION) && !class(head).is(Class::REGION | Class::PEOPLE) && !is_word
}
