//! The `fair` mode: find the answer that a guess fits best, then make sure that it fits nothing else.

mod align;
mod dates;
mod entries;
mod forms;
mod known;
mod person;
mod spare;
mod spelling;
mod target;

use std::sync::OnceLock;

pub use known::Known;

use self::{
    entries::Entries,
    target::{Distance, Fit, Guess, Setting, Target},
};
use crate::{
    AnswerKey, Mode, Ruling, Verdict,
    class::Class,
    fold::{fold, lower, spelled_out, tidy},
    lexicon,
    phrase::{Phrase, Word, class_of, lexicon_key},
    question::{Ask, Question},
};

/// Other names are looked up for this many answers; an author who lists more has thought of them.
const MOST_WITH_OTHER_NAMES: usize = 12;

#[derive(Debug)]
pub struct Fair {
    answers: Entries,
    /// Wrong choices and rejected guesses: a guess must be nearer to an answer than to these.
    rivals: Entries,
    /// The answers that may go by other names, and those names once a guess has needed them.
    named: Vec<String>,
    other_names: OnceLock<Entries>,
    spelling_counts: bool,
    accents_count: bool,
}

/// What else the lexicon calls this answer, less the names that the question uses.
pub fn other_names(answer: &str, question: &Question) -> Vec<&'static str> {
    let phrase = Phrase::parse(&tidy(answer), question.language);
    let main = phrase.part(|_, word| !word.in_brackets).unwrap_or(phrase);
    let Some(last) = main.words.last() else { return Vec::new() };
    let start = lexicon_key(&main.words[..main.words.len() - 1]);
    let singulars =
        last.singulars.iter().filter(|_| !last.is_name()).map(|one| format!("{start}{one}"));
    let keys = [lexicon_key(&main.words)].into_iter().chain(singulars);
    let names = keys.flat_map(|key| lexicon::other_names(&key));
    // The lexicon's ordinary words are English.
    let is_thing =
        question.language.is_english() || class_of(&main.words, question.language).is(Class::NAME);
    let is_new = |name: &&str| {
        // A longer name is apt to be another thing, as soy sauce is; a harmless word is spared anyway.
        let name = Phrase::parse(name, question.language);
        !question.mentions(&name)
            && !main.content().all(|word| name.content().any(|own| own.is_same(word)))
    };
    names.filter(|_| is_thing).filter(is_new).collect()
}

impl Fair {
    pub fn new(key: &AnswerKey<'_>, mode: Mode, accents_count: bool, question: &Question) -> Self {
        let entries = |lists: &[&[&str]]| {
            Entries::new(
                lists.iter().copied().flatten().map(|text| (*text, *text)),
                key.ignores_case,
            )
        };
        let spelling_counts =
            mode == Mode::Spelling || question.asks(Ask::Spelling) || question.asks(Ask::Affix);
        // With no question, as in a hunt, the very word may be the point.
        let wants_one_name =
            [Ask::OneName, Ask::Initials].into_iter().any(|ask| question.asks(ask));
        let named = key
            .answers
            .iter()
            .filter(|_| !(spelling_counts || wants_one_name || question.is_blank()));
        Self {
            answers: entries(&[&key.answers]),
            rivals: entries(&[&key.wrong, &key.reject]),
            named: named.take(MOST_WITH_OTHER_NAMES).map(|answer| (*answer).to_owned()).collect(),
            other_names: OnceLock::new(),
            spelling_counts,
            accents_count,
        }
    }

    /// `text` is tidy.
    pub fn rule(&self, text: &str, question: &Question, pack: &Known) -> Ruling {
        let folded = fold(text);
        let [answers, rivals] =
            [&self.answers, &self.rivals].map(|entries| entries.shortlist(&folded, question));
        let setting = Setting {
            question,
            slips: !self.spelling_counts && !self.accents_count,
            endings: !self.spelling_counts && !question.asks(Ask::Translation),
        };
        let hearing = Hearing { fair: self, setting, folded: &folded, answers, rivals, pack };
        let phrase = Phrase::parse(text, question.language);
        let ruling = hearing.rule(phrase.clone(), Some(text));
        if ruling.verdict() == Verdict::Correct {
            return ruling;
        }
        let respelled =
            || Some(hearing.rule(Phrase::parse(&spelled_out(text)?, question.language), None));
        let is_correct = |ruling: &Ruling| ruling.verdict() == Verdict::Correct;
        (hearing
            .rule_in_parts(&phrase)
            .or_else(|| respelled().filter(|own| setting.slips && is_correct(own))))
        .unwrap_or(ruling)
    }
}

/// What one guess is weighed against.
struct Hearing<'a> {
    fair: &'a Fair,
    setting: Setting<'a>,
    folded: &'a str,
    answers: Vec<&'a Target>,
    rivals: Vec<&'a Target>,
    pack: &'a Known,
}

impl Hearing<'_> {
    /// `text` is the guess's, if this is the whole of it.
    fn rule(&self, phrase: Phrase, text: Option<&str>) -> Ruling {
        let (guess, question) =
            (Guess::new(phrase, text, self.setting.question), self.setting.question);
        let own = self.best(&self.answers, &guess);
        let by_other_name = || self.by_other_name(&guess);
        let Some((fit, answer)) =
            own.filter(|(fit, _)| matches!(fit, Fit::Full(_))).or_else(by_other_name).or(own)
        else {
            return Ruling::Different;
        };
        let echo = question.is_echoed_by(&guess.phrase);
        let is_echo = |distance: Distance| match distance.as_maths {
            true => {
                text.is_some_and(|text| text.contains(|c| "/*^×√(+".contains(c)))
                    && question.shows(self.folded)
            }
            // A question that lists the choices holds its own answer.
            false => {
                echo && !distance.other_name
                    && !question.is_echoed_by(&answer.phrase)
                    && guess.key != answer.key
            }
        };
        match fit {
            Fit::Full(distance) if is_echo(distance) => Ruling::Echo,
            Fit::Full(distance) => self.confirm(&guess, answer, distance),
            Fit::Part if self.rivals.iter().any(|rival| rival.key == guess.key) => {
                Ruling::OtherThing
            }
            Fit::Part => Ruling::Incomplete,
            _ if guess.phrase.has(Class::HEDGE) => Ruling::Hedge,
            _ if guess.phrase.has(Class::NEGATION) && guess.phrase.words.len() > 1 => {
                Ruling::Negation
            }
            _ if echo && !question.phrase.has(Class::HEDGE) => Ruling::Echo,
            Fit::OtherThing => Ruling::OtherThing,
            Fit::OtherNumber => Ruling::OtherNumber,
            Fit::None => Ruling::Different,
        }
    }

    /// Several right answers are no hedge, and neither is one beside a wrong one that is denied:
    /// "the UN (United Nations)", "Canberra, not Sydney".
    fn rule_in_parts(&self, phrase: &Phrase) -> Option<Ruling> {
        const MOST_PARTS: usize = 5;
        let joins = |word: &Word| word.is(Class::HEDGE | Class::AND | Class::BUT);
        let parts = phrase
            .words
            .chunk_by(|before, word| !(word.after_break() || joins(word) || joins(before)));
        let parts: Vec<&[Word]> = parts.filter(|part| !part.iter().all(joins)).collect();
        if !(2..=MOST_PARTS).contains(&parts.len()) {
            return None;
        }
        let rule = |words: &[Word]| {
            let mut phrase = Phrase { words: words.to_vec(), ..Phrase::default() };
            phrase.words[0].marks.clear();
            self.rule(phrase, None)
        };
        let mut right = None;
        let mut after_but = false;
        for part in parts.into_iter().rev() {
            let is_denial = |word: &Word| word.is(Class::NEGATION);
            let Some(denial) = part.iter().position(is_denial) else {
                right = Some(rule(part)).filter(|ruling| ruling.verdict() == Verdict::Correct);
                right.as_ref()?;
                after_but = true;
                continue;
            };
            // "Not sure, but Paris" denies nothing; "Paris, I don't think" takes it back.
            let denied = &part[denial + 1..];
            let says_something =
                denied.iter().any(|word| word.is_content() && !word.is(Class::FILLER));
            let is_lead_in =
                part[..denial].iter().all(|word| !word.is_content() || word.is(Class::FILLER));
            if !is_lead_in
                || if says_something {
                    rule(denied).verdict() != Verdict::Incorrect
                } else {
                    !after_but
                }
            {
                return None;
            }
        }
        // "Anything but Paris" has no other part that is denied, and "not A or B" denies both.
        let has_hedged_denial = phrase.has(Class::HEDGE)
            && phrase.words.iter().any(|word| word.is(Class::NEGATION) && !word.is(Class::BUT));
        let denies_the_rest = phrase
            .words
            .iter()
            .skip_while(|word| !word.is(Class::NEGATION))
            .any(|word| word.is(Class::AND));
        let ends_excepting = phrase.has(Class::BUT)
            && !phrase.words.iter().any(|word| word.is(Class::NEGATION) && !word.is(Class::BUT));
        right.filter(|_| !has_hedged_denial && !denies_the_rest && !ends_excepting)
    }

    fn best<'a>(&self, targets: &[&'a Target], guess: &Guess<'_>) -> Option<(Fit, &'a Target)> {
        let mut best: Option<(Fit, &Target)> = None;
        for target in targets {
            let fit = target.fit(guess, self.setting, targets);
            if best.is_none_or(|(so_far, _)| fit < so_far) {
                best = Some((fit, target));
            }
            if fit == Fit::Full(Distance::default()) {
                break;
            }
        }
        best
    }

    /// Another name must be given whole: "North Star" is Polaris, but "north" is not.
    fn by_other_name(&self, guess: &Guess<'_>) -> Option<(Fit, &Target)> {
        let question = self.setting.question;
        let entries = self.fair.other_names.get_or_init(|| {
            let names =
                |answer| other_names(answer, question).into_iter().map(move |name| (name, answer));
            Entries::new(self.fair.named.iter().map(String::as_str).flat_map(names), false)
        });
        let targets = entries.shortlist(self.folded, question);
        let fits = targets.iter().filter_map(|target| {
            match target.fit(guess, self.setting, &self.answers) {
                Fit::Full(distance) if !distance.is_loose && distance.slips <= spelling::VOWEL => {
                    Some((Distance { other_name: true, ..distance }, *target))
                }
                _ => None,
            }
        });
        fits.min_by_key(|(distance, _)| *distance)
            .map(|(distance, target)| (Fit::Full(distance), target))
    }

    /// The guess fits the answer; does it fit something else as well?
    fn confirm(&self, guess: &Guess<'_>, answer: &Target, distance: Distance) -> Ruling {
        if let Some((Fit::Full(rival), _)) = self.best(&self.rivals, guess)
            && (rival <= distance || (distance.other_name && rival.slips <= distance.slips))
        {
            let shared_part = rival == distance && distance.other_words && distance.slips == 0;
            return if shared_part { Ruling::Ambiguous } else { Ruling::OtherThing };
        }
        let is_known_phrase =
            || guess.phrase.content().count() > 1 && guess.class.is(Class::WORD | Class::NAME);
        if distance.slips > 0 && (self.pack.has(&guess.phrase) || is_known_phrase()) {
            return Ruling::OtherThing;
        }
        // John Quincy Adams is not John Adams.
        let is_other_person = || {
            let is_full_name =
                |class: Class, name: &Phrase| class.is(Class::PERSON) && name.content().count() > 1;
            let is_guess = |name| {
                lexicon_key(&Phrase::parse(name, self.setting.question.language).words)
                    == lexicon_key(&guess.phrase.words)
            };
            is_full_name(guess.class, &guess.phrase)
                && is_full_name(answer.class, &answer.phrase)
                && !answer.class.is(Class::MONONYM)
                && !answer.phrase.words[0].is(Class::PARTICLE)
                && !guess.phrase.words[0].is(Class::PARTICLE)
                && !lexicon::other_names(&lexicon_key(&answer.phrase.words)).any(is_guess)
        };
        if distance.other_names
            && (self.pack.has_namesake(&guess.phrase, answer, &self.answers) || is_other_person())
        {
            return Ruling::Ambiguous;
        }
        let has_other_accents = |word: &Word| {
            let mut alike =
                answer.phrase.words.iter().filter(|own| own.typed == word.typed).peekable();
            alike.peek().is_some() && alike.all(|own| lower(&own.written) != lower(&word.written))
        };
        match distance.slips {
            _ if self.fair.accents_count && guess.phrase.words.iter().any(has_other_accents) => {
                Ruling::OtherAccents
            }
            0 if guess.key == answer.key && !distance.other_name => Ruling::Same,
            1.. if !distance.other_name => Ruling::Misspelled(answer.written.clone()),
            _ => Ruling::Reworded(answer.written.clone()),
        }
    }
}
