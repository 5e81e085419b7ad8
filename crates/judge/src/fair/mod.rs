//! The `fair` mode: pair the words of a guess with those of an answer, then weigh what is left.

mod align;
mod dates;
mod forms;
mod known;
mod leftovers;
mod numbers;
mod person;
mod phrase;
mod question;
mod shortlist;
mod spelling;
mod target;
mod vocabulary;

pub use known::Known;

use self::{
    person::Person,
    phrase::Phrase,
    question::Question,
    shortlist::Entries,
    target::{Distance, Fit, Guess, Target},
    vocabulary::{Class, class_of, is_nickname},
};
use crate::{AnswerKey, Ruling, Verdict, fold::fold};

#[derive(Debug)]
pub struct Fair {
    question: Question,
    answers: Entries,
    /// Wrong choices and rejected guesses: a guess must be nearer to an answer than to these.
    rivals: Entries,
}

impl Fair {
    pub fn new(key: &AnswerKey<'_>) -> Self {
        Self {
            question: Question::parse(&fold(key.question)),
            answers: Entries::new(key.answers.iter()),
            rivals: Entries::new(key.wrong.iter().chain(&key.reject)),
        }
    }

    pub fn rule(&self, folded: &str, pack: &Known) -> Ruling {
        let question = &self.question;
        let [answers, rivals] =
            [&self.answers, &self.rivals].map(|entries| entries.shortlist(folded, question));
        Hearing { question, answers, rivals }.rule(folded, pack)
    }
}

/// What one guess is weighed against.
struct Hearing<'a> {
    question: &'a Question,
    answers: Vec<&'a Target>,
    rivals: Vec<&'a Target>,
}

impl Hearing<'_> {
    fn rule(&self, folded: &str, pack: &Known) -> Ruling {
        let phrase = Phrase::parse(folded);
        // Two names for the one thing are no hedge: "the IWC (International Whaling Commission)".
        let halves = (1..phrase.words.len())
            .find(|at| phrase.words[*at].in_brackets || phrase.words[*at].text == "or")
            .and_then(|cut| {
                phrase
                    .part(|at, _| at < cut)
                    .zip(phrase.part(|at, word| at >= cut && word.text != "or"))
            });
        let ruling = self.rule_phrase(phrase, pack);
        if let Some((first, second)) = halves.filter(|_| ruling.verdict() != Verdict::Correct) {
            let [first, second] = [first, second].map(|half| self.rule_phrase(half, pack));
            if first.verdict() == Verdict::Correct && second.verdict() == Verdict::Correct {
                return first;
            }
        }
        ruling
    }

    fn rule_phrase(&self, phrase: Phrase, pack: &Known) -> Ruling {
        let guess = Guess::new(phrase);
        let Some((fit, answer)) = self.best(&self.answers, &guess) else {
            return Ruling::Different;
        };
        let echo = self.question.is_echoed_by(&guess.phrase);
        // A question that lists the choices holds its own answer.
        let offered = self.question.is_echoed_by(&answer.phrase);
        let is = |role| guess.phrase.words.iter().any(|word| word.is(role));
        match fit {
            Fit::Full(_) if echo && !offered && guess.key != answer.key => Ruling::Echo,
            Fit::Full(distance) => self.confirm(&guess, answer, distance, pack),
            Fit::Part if self.rivals.iter().any(|rival| rival.key == guess.key) => {
                Ruling::OtherThing
            }
            Fit::Part => Ruling::Incomplete,
            _ if is(Class::HEDGE) => Ruling::Hedge,
            _ if is(Class::NEGATION) && guess.phrase.words.len() > 1 => Ruling::Negation,
            _ if echo && !self.question.phrase.has("or") => Ruling::Echo,
            Fit::OtherThing => Ruling::OtherThing,
            Fit::OtherNumber => Ruling::OtherNumber,
            Fit::None => Ruling::Different,
        }
    }

    fn best<'a>(&self, targets: &[&'a Target], guess: &Guess) -> Option<(Fit, &'a Target)> {
        let mut best: Option<(Fit, &Target)> = None;
        for target in targets {
            let fit = target.fit(guess, self.question);
            if best.is_none_or(|(so_far, _)| fit < so_far) {
                best = Some((fit, target));
            }
            if fit == Fit::Full(Distance::default()) {
                break;
            }
        }
        best
    }

    /// The guess fits the answer; does it fit something else as well?
    fn confirm(&self, guess: &Guess, answer: &Target, distance: Distance, pack: &Known) -> Ruling {
        if let Some((Fit::Full(rival), _)) = self.best(&self.rivals, guess)
            && rival <= distance
        {
            let shared_part = rival == distance && distance.other_words && distance.slips == 0;
            return if shared_part { Ruling::Ambiguous } else { Ruling::OtherThing };
        }
        let is_known = || pack.has(&guess.key) || class_of(&guess.key).is(Class::THING);
        if distance.slips > 0 && is_known() {
            return Ruling::OtherThing;
        }
        if let Some(person) = answer.person.as_ref().filter(|_| distance.other_names)
            && self.has_namesake(guess, answer, person, pack)
        {
            return Ruling::Ambiguous;
        }
        match distance.slips {
            0 if guess.key == answer.key => Ruling::Same,
            0 => Ruling::Reworded(answer.written.clone()),
            _ => Ruling::Misspelled(answer.written.clone()),
        }
    }

    /// Whether the pack knows someone else whom the guess names just as well.
    fn has_namesake(&self, guess: &Guess, answer: &Target, person: &Person, pack: &Known) -> bool {
        let surname = &answer.phrase.words[person.surname].text;
        let same_name = |a: &String, b: &String| {
            a.starts_with(b.as_str())
                || b.starts_with(a.as_str())
                || is_nickname(a, b)
                || is_nickname(b, a)
        };
        let is_ours = |given: &[String]| {
            self.answers.iter().any(|ours| {
                let names =
                    ours.person.as_ref().map(|person| known::given_names(&ours.phrase, person));
                names.is_some_and(|names| {
                    !names.is_empty() && names.iter().zip(given).all(|(a, b)| same_name(a, b))
                })
            })
        };
        let typed: Vec<&String> = (guess.phrase.content())
            .filter(|word| {
                word.text != *surname && (word.is(Class::GIVEN_NAME) || word.is_letter())
            })
            .map(|word| &word.text)
            .collect();
        let fits = |given: &[String]| {
            typed.iter().all(|name| given.iter().any(|own| same_name(own, name)))
        };
        !person.given.is_empty()
            && pack.family(surname).iter().any(|given| !is_ours(given) && fits(given))
    }
}

pub fn number(folded: &str) -> Option<f64> {
    let phrase = Phrase::parse(folded);
    let mut words = phrase.content().filter(|word| !word.is(Class::UNIT | Class::FILLER));
    words
        .next()
        .filter(|word| word.numeric && words.next().is_none())?
        .value
        .filter(|value| value.is_finite())
}
