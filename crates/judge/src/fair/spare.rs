//! Decides whether the words left without a partner matter. A word can be spared only for one of
//! the reasons in [`Weighing::missing`] and [`Weighing::extra`].

use super::{
    align::Alignment,
    forms::locates,
    person::description_length,
    spelling::slip,
    target::{Distance, Fit, Guess, Target},
};
use crate::{
    class::Class,
    language::Language,
    phrase::{Word, class_of},
    question::{Ask, Question},
};

/// An open question's answer may stand in a sentence with this many more words, so that a heap of
/// tries is still refused.
const MOST_IN_SENTENCE: usize = 6;

pub struct Weighing<'a> {
    pub target: &'a Target,
    pub guess: &'a Guess<'a>,
    pub question: &'a Question,
    pub pairs: &'a Alignment,
    /// The question's other answers.
    pub others: &'a [&'a Target],
}

/// Why a word may be left out or added, or that it may not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spare {
    /// It says nothing.
    Empty,
    /// It says nothing new.
    Known,
    /// A kind, a unit or a given name may be dropped or added, but not exchanged for another.
    Kind,
    Unit,
    Name,
    No,
}

struct Unpaired<'a>(Vec<(&'a Word, Spare)>);

impl Unpaired<'_> {
    fn any(&self, is_it: impl Fn(&Word, Spare) -> bool) -> bool {
        self.0.iter().any(|(word, spare)| is_it(word, *spare))
    }

    fn has(&self, why: Spare) -> bool {
        self.any(|_, spare| spare == why)
    }

    fn says(&self, roles: Class) -> bool {
        self.any(|word, spare| spare != Spare::Empty && word.is(roles))
    }

    fn says_something(&self) -> bool {
        self.any(|_, spare| spare != Spare::Empty)
    }
}

/// Whether adding or dropping it changes which thing is meant.
fn is_decisive(word: &Word) -> bool {
    word.is_label() || word.is_name() || word.is(Class::QUALIFIER | Class::NEGATION | Class::HEDGE)
}

/// A sea lion is no lion.
fn makes_another(words: &[Word], at: usize, language: &Language) -> bool {
    let is_compound = |pair: &[Word]| {
        (pair[1].is(Class::COMMON) && pair[1].is_content() && !pair[1].is(Class::NAME))
            || class_of(pair, language).is(Class::TERM)
    };
    words[at].is(Class::MAKES_ANOTHER) && words.get(at..at + 2).is_some_and(is_compound)
}

impl Weighing<'_> {
    pub fn fit(&self) -> Fit {
        let (answer, guess) = (&self.target.phrase.words, &self.guess.phrase.words);
        let (found, missing): (Vec<usize>, Vec<usize>) =
            (0..answer.len()).partition(|at| self.is_found(*at));
        let found: Vec<&Word> = found.into_iter().map(|at| &answer[at]).collect();
        let missing =
            Unpaired(missing.into_iter().map(|at| (&answer[at], self.missing(at))).collect());
        let extra = (0..guess.len()).filter(|at| !self.pairs.used[*at]);
        let extra = Unpaired(extra.map(|at| (&guess[at], self.extra(at))).collect());

        if self.pairs.look_alike && missing.has(Spare::No) {
            return Fit::OtherThing;
        }
        if [&missing, &extra]
            .iter()
            .all(|own| own.any(|word, spare| spare == Spare::No && word.is_label()))
        {
            return Fit::OtherNumber;
        }
        // Lake Victoria is not Victoria Falls, whichever of the two words the question has.
        let is_exchanged = |roles| missing.says(roles) && extra.says(roles);
        let is_another = [Class::KIND | Class::TITLE, Class::UNIT, Class::QUALIFIER]
            .into_iter()
            .any(is_exchanged)
            || (missing.has(Spare::Name) && extra.has(Spare::Name));
        let is_telling = |word: &&Word| {
            word.is_content()
                && !word.in_brackets
                && !word.is(Class::KIND | Class::TITLE | Class::UNIT | Class::PARTICLE)
                && !self.question.gives(word)
        };
        let is_whole = !missing.says_something() && !found.is_empty();
        if extra.has(Spare::No)
            || is_another
            || self.swaps_a_kind()
            || !(is_whole || found.iter().any(is_telling))
        {
            return Fit::None;
        }
        if missing.has(Spare::No) && !self.has_the_gist(&found, &missing, &extra) {
            let is_empty = found
                .iter()
                .all(|word| word.is(Class::QUALIFIER) || word.is_letter() || !word.is_content());
            return match missing.says(Class::QUALIFIER) && self.guess.class.is(Class::SOMEWHERE) {
                true => Fit::OtherThing,
                false if is_empty || missing.says(Class::NEGATION) || extra.says_something() => {
                    Fit::None
                }
                false => Fit::Part,
            };
        }
        Fit::Full(Distance {
            slips: self.pairs.slips,
            other_names: missing.has(Spare::Name) || extra.has(Spare::Name),
            other_words: missing.says_something() || extra.says_something(),
            is_loose: extra.has(Spare::Name)
                || missing.any(|_, spare| !matches!(spare, Spare::Empty | Spare::Name)),
            ..Distance::default()
        })
    }

    fn is_found(&self, at: usize) -> bool {
        self.pairs.partners[at].is_some()
    }

    fn is_in_order(&self) -> bool {
        self.pairs.partners.iter().flatten().is_sorted()
    }

    /// Whether one word was put in another's place, though each could be spared alone.
    fn swaps_a_kind(&self) -> bool {
        let (answer, guess) = (&self.target.phrase.words, &self.guess.phrase.words);
        (1..answer.len()).any(|at| {
            let other = self.pairs.partners[at].and_then(|partner| partner.checked_sub(1));
            let is_added = |other: usize| {
                !self.pairs.used[other]
                    && guess[other].is_content()
                    && !guess[other].is(Class::FILLER)
            };
            !self.is_found(at - 1) && answer[at - 1].is(Class::KIND) && other.is_some_and(is_added)
        })
    }

    fn has_whole_answer(&self) -> bool {
        self.target
            .phrase
            .words
            .iter()
            .enumerate()
            .all(|(at, word)| self.is_found(at) || !word.is_content())
    }

    /// Whether the guess has the answer's number.
    fn is_counted(&self) -> bool {
        (self.target.phrase.words.iter().enumerate()).any(|(at, word)| {
            word.value.is_some() && !word.is_letter() | word.numeric && self.is_found(at)
        })
    }

    /// Most of a description is enough: "minimum wage" for "minimum wage laws".
    fn has_the_gist(&self, found: &[&Word], missing: &Unpaired<'_>, extra: &Unpaired<'_>) -> bool {
        let lacking =
            || missing.0.iter().filter(|(_, spare)| *spare == Spare::No).map(|(word, _)| *word);
        let said = found.iter().filter(|word| word.is_content() && !word.is(Class::KIND)).count();
        let is_something_else = self.guess.class.is(Class::NAME | Class::TERM | Class::SUBSTANCE);
        self.question.allows_description()
            && self.target.person.is_none()
            && !self.target.is_list()
            && !is_something_else
            && !extra.says_something()
            && said >= 2 * lacking().count()
            && !lacking().any(is_decisive)
    }

    /// May the answer's word at this place be left out?
    fn missing(&self, at: usize) -> Spare {
        let (words, question) = (&self.target.phrase.words, self.question);
        let word = &words[at];
        // "The", "of", and an opening "about" or "their".
        let leads_in = at == 0
            && word.is(Class::FILLER)
            && (self.is_counted() || !word.written.starts_with(char::is_uppercase));
        if !word.is_content() || leads_in {
            return Spare::Empty;
        }
        if let Some(spare) = self.missing_name(at) {
            return spare;
        }
        // What is counted, where the number is asked for.
        let numbers = || words.iter().filter(|word| word.numeric);
        let is_number_asked = question.asks(Ask::Amount)
            || (question.is_year_enough() && numbers().all(|year| year.text.len() == 4));
        if self.is_counted() && word.is(Class::UNIT) {
            return if question.asks(Ask::Unit) || question.asks_for_name() {
                Spare::No
            } else {
                Spare::Unit
            };
        }
        if self.is_counted()
            && is_number_asked
            && numbers().count() == 1
            && !word.is(Class::QUALIFIER | Class::NEGATION)
            && !self.counts_something_else(at)
        {
            return Spare::Kind;
        }
        if word.is(Class::NEGATION) || makes_another(words, at, question.language) {
            return Spare::No;
        }
        // What the question said.
        let is_year = word.value > Some(999.0);
        if self.is_given_with_neighbour(words, at)
            || (question.gives(word) && !word.is(Class::QUALIFIER) && (!word.is_label() || is_year))
        {
            return Spare::Known;
        }
        if self.is_in_gloss(at) {
            return Spare::Known;
        }
        // What kind of thing it is. But Mexico is not Mexico City, and the Red Sea is more than red.
        let rest = self.guess.class;
        let rest_is_other = (rest.is(Class::REGION)
            && self.target.class.is(Class::PLACE)
            && !self.target.class.is(Class::REGION)
            && word.is(Class::WORK))
            || (rest.is(Class::COMMON)
                && self.target.class.is(Class::NAME)
                && !rest.is(Class::SOMEWHERE));
        let is_kind = word.is(Class::KIND) || (word.is(Class::TITLE) && at == 0);
        if is_kind && !rest_is_other { Spare::Kind } else { Spare::No }
    }

    /// Where or when, after a name of several words: "Richard III of England".
    fn is_in_gloss(&self, at: usize) -> bool {
        let words = &self.target.phrase.words;
        let Some(link) =
            words[..at].iter().rposition(|word| word.is(Class::LINK) && !word.is(Class::AND))
        else {
            return false;
        };
        let (name, gloss) = (&words[..link], &words[link + 1..]);
        let is_year = matches!(gloss, [year] if year.numeric && year.text.len() == 4);
        let is_name = name.iter().any(Word::is_name) || self.guess.class.is(Class::NAME);
        self.question.allows_description()
            && (is_name && name.iter().filter(|word| word.is_content()).count() > 1
                || self.question.asks(Ask::Open))
            && (0..words.len())
                .all(|own| self.is_found(own) == (own < link) || !words[own].is_content())
            && (is_year || class_of(gloss, self.question.language).is(Class::SOMEWHERE))
    }

    /// "23" is not "23 pairs", where another answer has another number.
    fn counts_something_else(&self, at: usize) -> bool {
        let number = |target: &Target| {
            target.phrase.words.iter().find(|word| word.numeric).and_then(|word| word.value)
        };
        let is_bare = |target: &Target| target.phrase.words.len() == 1;
        !self.question.gives(&self.target.phrase.words[at])
            && self.others.iter().any(|other| {
                is_bare(other) && number(other).is_some_and(|own| Some(own) != number(self.target))
            })
    }

    /// A surname is enough, and so is the first name of someone who is known by it.
    fn missing_name(&self, at: usize) -> Option<Spare> {
        let words = &self.target.phrase.words;
        if self.is_found(0) && self.target.class.is(Class::MONONYM) && !words[at].is_label() {
            return Some(Spare::Name);
        }
        let person = self.target.person.as_ref().filter(|person| self.is_found(person.surname))?;
        if at < person.given.start && at < person.surname {
            return Some(Spare::Kind);
        }
        let is_needed = match at > person.given.start && self.is_found(person.given.start) {
            // George W. Bush is not George H. W. Bush.
            true => person
                .given
                .clone()
                .skip(1)
                .filter_map(|other| self.pairs.partners[other])
                .any(|kept| words[at].is_letter() || self.guess.phrase.words[kept].is_letter()),
            false => self.question.asks(Ask::FullName),
        };
        (person.given.contains(&at) || words[at].text == "junior").then_some(if is_needed {
            Spare::No
        } else {
            Spare::Name
        })
    }

    /// Whether the question has this word next to the same word as here, or it is an era.
    fn is_given_with_neighbour(&self, words: &[Word], at: usize) -> bool {
        let asked = &self.question.phrase.words;
        let is_asked = |own: &[Word]| {
            asked.windows(2).any(|pair| pair.iter().zip(own).all(|(a, b)| a.is_same(b)))
        };
        [at.checked_sub(1), Some(at)]
            .into_iter()
            .flatten()
            .filter_map(|at| words.get(at..at + 2))
            .any(is_asked)
            || (matches!(&*words[at].text, "bc" | "decade") && self.question.gives(&words[at]))
    }

    /// May the guess's word at this place be added?
    fn extra(&self, at: usize) -> Spare {
        let (words, used, question) = (&self.guess.phrase.words, &self.pairs.used, self.question);
        let word = &words[at];
        let Some((first, last)) =
            used.iter().position(|used| *used).zip(used.iter().rposition(|used| *used))
        else {
            return Spare::No;
        };
        if word.is(Class::HEDGE | Class::NEGATION) || makes_another(words, at, question.language) {
            return Spare::No;
        }
        // What people say around an answer. "I" after a name is a numeral, unless a sentence goes on.
        let is_numeral = word.is_letter()
            && word.value.is_some()
            && !words.get(at + 1).is_some_and(|next| next.is(Class::FILLER));
        // "Invaded by" is not "invaded", but "1939 to 1945" is only a span.
        let is_inside = (first..last).contains(&at) && !words[at + 1].numeric && self.is_in_order();
        if word.is(Class::REVERSES) && is_inside && !self.target.class.is(Class::NAME) {
            return Spare::No;
        }
        if !word.is_content() || (word.is(Class::FILLER) && !is_numeral) {
            return Spare::Empty;
        }
        if self.is_added_name(at) {
            return Spare::Name;
        }
        if self.is_in_address(at, first, last) || self.is_in_aside(at) {
            return Spare::Known;
        }
        if word.text == "junior"
            && self.target.person.is_some()
            && !self.target.phrase.has(Class::SUFFIX)
        {
            return Spare::Known;
        }
        if self.is_counted() && word.is(Class::UNIT) {
            let is_other_unit = word.unit.is_some_and(|unit| {
                question.units.iter().any(|own| own.rivals(unit))
                    && !question.units.iter().any(|own| own.is(unit))
            });
            return if is_other_unit { Spare::No } else { Spare::Unit };
        }
        // What the question said; but where it lists the choices, its words may be a second try.
        let lists_choices = question.phrase.has(Class::HEDGE)
            && self.target.phrase.content().all(|own| question.gives(own));
        let is_given = match word.is_label() || word.is(Class::QUALIFIER) {
            true => self.is_given_with_neighbour(words, at) && !(word.numeric && self.is_counted()),
            false => question.gives(word),
        };
        if is_given && !lists_choices {
            return Spare::Known;
        }
        // What kind of thing it is, or who someone is.
        let makes_other_place = word.is(Class::WORK)
            && self.target.class.is(Class::REGION)
            && self.guess.class.is(Class::PLACE);
        let has_other_kind = || {
            self.longer_answers().any(|longer| {
                longer.phrase.has(Class::KIND)
                    || longer.class.is(Class::NAME) && longer.person.is_none()
            })
        };
        let makes_other_thing = self.guess.class.is(Class::WORD)
            && self.target.class.is(Class::COMMON)
            && !self.target.class.is(Class::NAME);
        let is_kind = word.is(Class::KIND)
            && !makes_other_thing
            && !(at > last && words[last + 1].is(Class::OF));
        let is_someone = self.target.person.is_some()
            || question.asks_for_person
            || word.is(Class::TITLE | Class::ROLE);
        let is_nationality = word.is(Class::PEOPLE)
            && at + 1 == first
            && !words[first].after_break()
            && !words[first].is_name()
            && !words[first].is(Class::PEOPLE)
            && !self.guess.class.is(Class::WORD | Class::NAME);
        let describes = (is_someone && at < first.min(description_length(words)))
            || (is_nationality && question.allows_description());
        if (is_kind && !makes_other_place && !has_other_kind()) || describes {
            return Spare::Kind;
        }
        // Another of the answers, whole: "Sirius the Dog Star".
        let is_in_guess = |own: &Word| words.iter().any(|word| word.is_same(own));
        let is_of_another = |other: &&Target| {
            other.phrase.content().all(is_in_guess)
                && other.phrase.content().any(|own| own.is_same(word))
        };
        if self.has_whole_answer() && self.others.iter().any(is_of_another) {
            return Spare::Known;
        }
        if self.is_in_description(at, first, last) { Spare::Known } else { Spare::No }
    }

    /// The answers that have this one's words and more. They say what may be added to it.
    fn longer_answers(&self) -> impl Iterator<Item = &&Target> {
        self.others.iter().filter(|other| {
            let has = |word: &Word| other.phrase.words.iter().any(|own| own.text == word.text);
            other.phrase.content().count() > self.target.phrase.content().count()
                && self.target.phrase.content().all(has)
        })
    }

    /// A given name before a lone surname, or a middle name where the answer has none.
    fn is_added_name(&self, at: usize) -> bool {
        let (words, question) = (&self.guess.phrase.words, self.question);
        let Some(person) = &self.target.person else { return false };
        let Some(surname) = self.pairs.partners[person.surname] else { return false };
        let (word, own) = (&words[at], &self.target.phrase.words[person.given.clone()]);
        let between = &words[at.min(surname) + 1..=at.max(surname)];
        if (word.is_label() && !word.is_letter())
            || between.len() > 3
            || between
                .iter()
                .any(|own| own.after_break() || (own.is(Class::LINK) && !own.is(Class::PARTICLE)))
        {
            return false;
        }
        let is_middle = at < surname
            && own.iter().filter(|own| !own.is(Class::PARTICLE)).count() == 1
            && self.pairs.partners[person.given.start].is_some_and(|given| given < at)
            && !own[0].is(Class::PARTICLE);
        // Where another answer gives the whole name, any other is a namesake's.
        let is_full_name = |other: &&Target| {
            let is_alike = |name: &Word| {
                slip(&name.text, &words[surname].text, question.language).is_some()
                    || name.is_same(&words[surname])
            };
            let is_person = other.person.is_some() || other.class.is(Class::PERSON);
            is_person
                && other.phrase.content().count() > self.target.phrase.content().count()
                && other.phrase.content().any(is_alike)
        };
        let is_bare =
            own.iter().all(|own| own.is(Class::PARTICLE)) && !self.others.iter().any(is_full_name);
        let could_be_name = question.asks_for_person
            && !word.is(Class::SOMEWHERE | Class::PEOPLE | Class::PERSON | Class::QUALIFIER)
            && (!word.is(Class::COMMON) || word.is(Class::PROPER))
            && words.len() <= 3;
        let is_name = match at < surname {
            true => {
                word.is(Class::GIVEN_NAME | Class::PARTICLE)
                    || (word.is_letter() && question.asks_for_person)
                    || could_be_name
            }
            false => could_be_name && !word.is_letter() && words[surname].is(Class::GIVEN_NAME),
        };
        is_middle || (is_bare && is_name)
    }

    /// "Nairobi, Kenya" for Nairobi, and "Atlanta, Georgia" for Georgia. Where the author has said
    /// where it is, no other place may be added: Paris, Texas is not Paris, France.
    fn is_in_address(&self, at: usize, first: usize, last: usize) -> bool {
        let words = &self.guess.phrase.words;
        if self.target.placed {
            return false;
        }
        if at > last {
            let (head, tail) = words.split_at(last + 1);
            let is_set_off =
                tail[0].after_break() || (tail[0].is(Class::LINK) && !tail[0].is(Class::OF));
            return (is_set_off || self.target.class.is(Class::PLACE))
                && locates(&head[first..], tail, self.question);
        }
        let (head, tail) = words.split_at(first);
        at < first
            && last + 1 == words.len()
            && tail[0].after_break()
            && !head.iter().any(Word::after_break)
            && locates(head, tail, self.question)
    }

    /// Years, an initial or a remark in brackets. One word or a name there may be a second try.
    fn is_in_aside(&self, at: usize) -> bool {
        let words = &self.guess.phrase.words;
        let aside: Vec<&Word> = words.iter().filter(|word| word.in_brackets).collect();
        let is_harmless = match aside[..] {
            [only] if only.is_letter() => self.target.key.starts_with(&only.text),
            _ if aside.iter().all(|word| word.numeric && word.text.len() == 4) => {
                !self.target.phrase.words.iter().any(|own| own.numeric)
            }
            [_] => false,
            _ => {
                !aside.iter().any(|word| is_decisive(word))
                    && !class_of(&words[words.len() - aside.len()..], self.question.language)
                        .is(Class::WORD | Class::NAME)
            }
        };
        words[at].in_brackets && is_harmless
    }

    /// Plain words around the whole answer: a sentence, for an open question; else one word beside
    /// a description, or an "of" that completes it.
    fn is_in_description(&self, at: usize, first: usize, last: usize) -> bool {
        let (words, word) = (&self.guess.phrase.words, &self.guess.phrase.words[at]);
        let is_added = |(word, used): &(&Word, &bool)| {
            !**used && word.is_content() && !word.is(Class::FILLER) && !self.question.gives(word)
        };
        let added = words.iter().zip(&self.pairs.used).filter(is_added).count();
        // A list beside the answer may be other tries; a word inside it, or hard after it, makes it another.
        let is_tail = at > last && words[last + 1].is(Class::LINK);
        let is_list = words.iter().any(|own| own.after_break() || own.is(Class::AND))
            && !self.target.is_list();
        if is_list || (at > first && !is_tail) {
            return false;
        }
        let is_sentence = self.guess.phrase.has(Class::LINK | Class::ARTICLE | Class::FILLER);
        if self.question.asks(Ask::Open)
            && is_sentence
            && !word.numeric
            && !word.is(Class::QUALIFIER)
        {
            return added <= MOST_IN_SENTENCE;
        }

        self.question.allows_description()
            && self.has_whole_answer()
            && self.target.phrase.content().count() >= 2
            && (!is_decisive(word) || (is_tail && word.is(Class::SOMEWHERE)))
            && !self.target.is_list()
            && (added == 1 || (is_tail && added == 2))
            && (is_tail || !self.guess.class.is(Class::WORD | Class::NAME))
    }
}
