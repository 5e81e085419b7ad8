//! Where every letter of the answer counts, a guess may still stand in a frame of harmless words:
//! "it's CO", "nosotros somos", "the plural is mice".

use crate::{
    AnswerKey, Mode, Ruling,
    class::Class,
    classic::similarity_to,
    fold::{fold, is_word_char, lower, tidy},
    language::Language,
    lexicon::british_spelling,
    literal::Literal,
    question::{Ask, Question},
};

/// The most words before an answer, and the most after it.
const MOST_AROUND: usize = 6;
/// These agree with the answer's own word, so they may be added or left out, but never exchanged.
const AGREEING: [Class; 2] = [Class::ARTICLE, Class::PRONOUN];

#[derive(Debug)]
pub struct Frame {
    languages: Vec<&'static Language>,
    written: String,
    /// The answers without their articles, where the question does not ask for those.
    bare: Option<Literal>,
    /// The answers in one English spelling, where the question is not about spelling.
    spelled: Vec<String>,
}

/// "I'm traveling" and "I am travelling" are the same English.
fn in_one_spelling(text: &str) -> String {
    let contractions = Language::english().contractions.iter();
    let text = contractions.fold(lower(text), |text, (short, long)| text.replace(short, long));
    let words = text.split(|c| !is_word_char(c) && c != '\'').filter(|word| !word.is_empty());
    words.map(|word| british_spelling(word).unwrap_or(word)).collect::<Vec<_>>().join(" ")
}

/// Cuts at spaces, and after an elided word such as l'.
fn pieces(text: &str) -> Vec<&str> {
    let is_elided = |start: &str| {
        Language::with_words().iter().any(|own| own.roles(&fold(start)) != Class::NONE)
    };
    let (mut found, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let closing =
            rest.starts_with('(').then(|| rest.find(") ").map_or(rest.len(), |at| at + 1));
        let elided = rest.find('\'').map(|at| at + 1).filter(|end| is_elided(&rest[..*end]));
        let end = closing.or(elided).or(rest.find(' ')).unwrap_or(rest.len());
        let after = rest[end..].trim_start();
        found.push(&rest[..rest.len() - after.len()]);
        rest = after;
    }
    found
}

impl Frame {
    pub fn new(key: &AnswerKey<'_>, mode: Mode, question: &Question) -> Self {
        let languages = match question.named {
            Some(named) => vec![named, question.language],
            None if question.is_drill() => Language::with_words().iter().collect(),
            None => vec![question.language],
        };
        let written = key.answers.first().map_or("", |answer| answer.trim()).to_owned();
        let mut frame = Self { languages, written, bare: None, spelled: Vec::new() };
        let answers: Vec<String> = key.answers.iter().map(|answer| tidy(answer)).collect();
        if question.is_drill()
            && !question.asks(Ask::Spelling)
            && !answers.iter().any(|own| own.contains('\''))
        {
            frame.spelled = answers.iter().map(|answer| in_one_spelling(answer)).collect();
        }
        if question.is_drill() && !question.asks(Ask::Form) && !question.asks(Ask::Article) {
            let noun = |answer: &'_ String| match pieces(answer)[..] {
                [article, noun] if frame.roles(article).is(Class::ARTICLE) => Some(noun.to_owned()),
                _ => None,
            };
            let nouns: Vec<String> = answers.iter().filter_map(noun).collect();
            let key =
                AnswerKey { answers: nouns.iter().map(String::as_str).collect(), ..key.clone() };
            frame.bare = Some(Literal::new(&key, mode, question));
        }
        frame
    }

    fn roles(&self, piece: &str) -> Class {
        let word =
            fold(piece.trim_matches(|c| !is_word_char(c) && c != '\'').trim_start_matches('\''));
        // "él/ella" is two pronouns.
        let last = word.rsplit('/').next().unwrap_or_default();
        let roles = |own: &&Language| own.roles(last) | own.roles(&last.replace('\'', ""));
        self.languages.iter().map(roles).fold(Class::NONE, |all, own| all | own)
    }

    pub fn rule(&self, guess: &str, literal: &Literal, question: &Question) -> Option<Ruling> {
        let pieces = pieces(guess);
        let reworded = |ruling| {
            if ruling == Ruling::Same { Ruling::Reworded(self.written.clone()) } else { ruling }
        };
        for start in 0..pieces.len().min(MOST_AROUND + 1) {
            for end in (start + 1..=pieces.len()).rev().take(MOST_AROUND + 1) {
                let (core, around) =
                    (&pieces[start..end], [&pieces[..start], &pieces[end..]].concat());
                let text = core.concat().trim_matches([' ', ',', ';']).to_owned();
                let has_article =
                    || around.iter().any(|piece| self.roles(piece).is(Class::ARTICLE));
                let ruling = (literal.rule(&text))
                    .or_else(|| self.bare.as_ref()?.rule(&text).filter(|_| !has_article()))
                    .or_else(|| {
                        self.spelled.contains(&in_one_spelling(&text)).then_some(Ruling::Same)
                    });
                if let Some(ruling) = ruling.filter(|_| self.is_harmless(&around, core, question)) {
                    return Some(reworded(ruling));
                }
            }
        }
        None
    }

    fn is_harmless(&self, around: &[&str], core: &[&str], question: &Question) -> bool {
        let is_asked = |piece: &str| {
            let word: String = fold(piece).chars().filter(|c| is_word_char(*c)).collect();
            question.phrase.words.iter().any(|own| own.typed.trim_end_matches('\'') == word)
        };
        // Where the question lists the choices, its other words may be a second try.
        let is_offered = core.iter().all(|piece| is_asked(piece));
        let (own, similarity) = (self.roles(core[0]), similarity_to(&fold(&core.concat())));
        let spare = Class::FILLER | Class::LINK | Class::KIND | Class::ARTICLE | Class::PRONOUN;
        around.iter().all(|piece| {
            let roles = self.roles(piece);
            let is_second_try = similarity(&fold(piece.trim_matches(['(', ')', ' ', ',']))) > 0.6
                && core.concat().len() > 3;
            let is_aside = piece.starts_with('(')
                && !piece.split(' ').any(|word| self.roles(word).is(Class::HEDGE));
            let is_exchange = AGREEING
                .iter()
                .any(|role| roles.is(*role) && own.is(*role) && !roles.is(Class::FILLER));
            let is_spare = roles.is(spare)
                || is_aside
                || !piece.contains(is_word_char)
                || (is_asked(piece) && !is_offered);
            is_spare
                && !is_second_try
                && !is_exchange
                && !roles.is(Class::NEGATION | Class::HEDGE | Class::AND)
        })
    }
}
