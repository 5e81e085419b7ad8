//! Authors often write more than a player need say. This finds the shorter forms of an answer.

use super::{
    phrase::{Phrase, Word, key_of},
    question::Question,
    vocabulary::{Class, class_of},
};

/// The whole answer first, then each part of it that is enough alone.
pub fn of(whole: Phrase, question: &Question) -> Vec<Phrase> {
    let mut forms = vec![whole];
    forms.extend(forms[0].part(|_, word| !word.in_brackets));
    let main = &forms[forms.len() - 1];
    let words = &main.words[..];
    let mut shorter = Vec::new();
    if let Some(or) = alternative(words, question) {
        shorter.extend(main.part(|at, _| at < or));
        shorter.extend(main.part(|at, _| at > or));
    }
    let start = description_length(words).filter(|_| question.allows_description()).unwrap_or(0);
    let end = (start + 1..words.len()).find(|at| {
        let (head, tail) = (&words[start..*at], &words[*at..]);
        (tail[0].after_break && locates(head, tail))
            || is_remark(head, tail)
            || (question.allows_description() && is_gloss(head, tail))
    });
    shorter.extend(main.part(|at, _| at >= start && end.is_none_or(|end| at < end)));
    if let Some(last) = words.iter().rposition(|word| word.after_break)
        && question.asks_where
        && locates(&words[..last], &words[last..])
    {
        shorter
            .extend(main.part(|at, _| at >= last).filter(|region| !question.is_echoed_by(region)));
    }
    forms.extend(shorter);
    forms
}

/// The place of an "or" between two answers, as opposed to the one in "trick or treat".
fn alternative(words: &[Word], question: &Question) -> Option<usize> {
    let or = words.iter().position(|word| word.text == "or")?;
    let is_saying = words.len() == 3 || words.iter().any(|word| word.is(Class::NEGATION));
    let is_list = words.iter().any(|word| word.after_break);
    (words[or].after_break && !words[..or].iter().any(|word| word.after_break)
        || (question.allows_description() && !is_saying && !is_list))
        .then_some(or)
}

/// How many words at the start only say who someone is, as in "American author Mark Twain".
pub fn description_length(words: &[Word]) -> Option<usize> {
    let role = words.iter().take(5).rposition(|word| word.is(Class::ROLE | Class::TITLE))?;
    let names_another = |word: &Word| {
        word.is(Class::GIVEN_NAME | Class::FAMOUS | Class::HEDGE | Class::NEGATION)
            || word.text == "and"
    };
    let name = &words[role + 1..];
    let least = if words[..role].iter().any(|word| word.is(Class::PEOPLE)) { 1 } else { 2 };
    (name.len() >= least && !name[0].is(Class::LINK) && !words[..role].iter().any(names_another))
        .then_some(role + 1)
}

/// Whether `tail` is a clause about `head`, or a sentence after it.
fn is_remark(head: &[Word], tail: &[Word]) -> bool {
    let clause =
        matches!(&*tail[0].text, "who" | "which" | "as" | "where" | "because") && tail.len() > 2;
    head.iter().any(Word::is_content)
        && ((tail[0].after_break && clause) || (tail[0].after_stop && tail.len() > 3))
}

/// Whether `tail` only adds when or where: "in 1882", "in Kazakhstan", "and its environs".
fn is_gloss(head: &[Word], tail: &[Word]) -> bool {
    let (opener, rest) = (&tail[0], &tail[1..]);
    let mut content = rest.iter().filter(|word| word.is_content());
    let is_year = |word: &Word| {
        word.numeric && word.value.is_some_and(|year| (1000.0..2100.0).contains(&year))
    };
    let when_or_where = match (content.next(), content.next()) {
        (Some(only), None) if is_year(only) || only.is(Class::QUALIFIER) => {
            !head.iter().any(|word| word.numeric)
        }
        _ => class_of(&key_of(rest)).is(Class::REGION | Class::PLACE) && opener.text != "of",
    };
    let substantial =
        head.iter().any(|word| word.is_content() && !word.is(Class::KIND | Class::TITLE));
    substantial
        && match &*opener.text {
            "in" | "of" | "to" | "near" | "at" => when_or_where,
            "and" => rest
                .first()
                .is_some_and(|word| matches!(&*word.text, "its" | "his" | "her" | "their")),
            _ => false,
        }
}

/// Whether `tail` says where `head` is, as in "Nairobi, Kenya". Two countries are two answers.
pub fn locates(head: &[Word], tail: &[Word]) -> bool {
    let tail = if tail.len() > 1 && tail[0].text == "in" { &tail[1..] } else { tail };
    let last_part = tail.iter().rposition(|word| word.after_break).unwrap_or(0);
    class_of(&key_of(&tail[last_part..])).is(Class::REGION)
        && !class_of(&key_of(head)).is(Class::REGION | Class::PEOPLE)
        && (last_part == 0 || !class_of(&key_of(&tail[..last_part])).is(Class::TERM))
}
