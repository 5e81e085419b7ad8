//! Decides whether the words left without a partner matter.

use super::{
    align::Alignment,
    forms::{description_length, locates},
    phrase::{Phrase, Word, key_of},
    question::Question,
    target::{Distance, Fit, Target},
    vocabulary::{Class, class_of},
};

/// Words that change which thing is meant, wherever they are added or dropped.
const DECISIVE: Class = Class::all_of(&[
    Class::QUALIFIER,
    Class::NEGATION,
    Class::HEDGE,
    Class::GIVEN_NAME,
    Class::FAMOUS,
    Class::PLACE,
    Class::REGION,
]);

pub struct Leftovers<'a> {
    pub target: &'a Target,
    pub guess: &'a Phrase,
    pub question: &'a Question,
    pub pairs: &'a Alignment,
}

/// Why a word may be left out or added, or that it may not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spare {
    /// It says nothing.
    Empty,
    /// The question said it already.
    Given,
    /// It says what kind of thing this is. One may be dropped or added, but not exchanged.
    Kind,
    Unit,
    Name,
    No,
}

impl Leftovers<'_> {
    pub fn fit(&self) -> Fit {
        let answer = &self.target.phrase.words;
        let paired = |at: &usize| self.pairs.partners[*at].is_some();
        let found: Vec<&Word> = (0..answer.len()).filter(paired).map(|at| &answer[at]).collect();
        let missing: Vec<(&Word, Spare)> = (0..answer.len())
            .filter(|at| !paired(at))
            .map(|at| (&answer[at], self.missing(at)))
            .collect();
        let extra: Vec<(&Word, Spare)> = (0..self.guess.words.len())
            .filter(|at| !self.pairs.used[*at])
            .map(|at| (&self.guess.words[at], self.extra(at)))
            .collect();
        let has =
            |words: &[(&Word, Spare)], why: Spare| words.iter().any(|(_, spare)| *spare == why);
        let says_something =
            |words: &[(&Word, Spare)]| words.iter().any(|(_, s)| *s != Spare::Empty);
        let label =
            |words: &[(&Word, Spare)]| words.iter().any(|(w, s)| *s == Spare::No && w.is_label());
        // Lake Victoria is not Victoria Falls, whichever of the two words the question has.
        let exchanged = [Class::KIND | Class::TITLE, Class::UNIT].into_iter().any(|role| {
            let any = |words: &[(&Word, Spare)]| {
                words.iter().any(|(w, s)| *s != Spare::Empty && w.is(role))
            };
            any(&missing) && any(&extra)
        });

        if self.pairs.look_alike && has(&missing, Spare::No) {
            return Fit::OtherThing;
        }
        if label(&missing) && label(&extra) {
            return Fit::OtherNumber;
        }
        if has(&extra, Spare::No)
            || exchanged
            || (has(&missing, Spare::Name) && has(&extra, Spare::Name))
        {
            return Fit::None;
        }
        let telling = |word: &&Word| {
            word.is_content()
                && !word.in_brackets
                && !word.is(Class::KIND | Class::TITLE | Class::UNIT | Class::PARTICLE)
                && !self.question.gives(word)
        };
        let complete = !says_something(&missing) && !found.is_empty();
        if !complete && !found.iter().any(telling) {
            return Fit::None;
        }
        if has(&missing, Spare::No)
            && (says_something(&extra) || !self.has_the_gist(&found, &missing))
        {
            let qualifier_dropped = missing.iter().any(|(word, _)| word.is(Class::QUALIFIER));
            let only_qualifiers =
                found.iter().all(|w| w.is(Class::QUALIFIER) || w.is_letter() || !w.is_content());
            let negation_dropped = missing.iter().any(|(word, _)| word.is(Class::NEGATION));
            let another_place = qualifier_dropped && self.guess_is(Class::REGION | Class::PLACE);
            return match (
                another_place,
                only_qualifiers || negation_dropped || says_something(&extra),
            ) {
                (true, _) => Fit::OtherThing,
                (false, true) => Fit::None,
                (false, false) => Fit::Part,
            };
        }
        Fit::Full(Distance {
            slips: self.pairs.slips,
            other_names: has(&missing, Spare::Name) || has(&extra, Spare::Name),
            other_words: says_something(&missing) || says_something(&extra),
        })
    }

    /// Most of a description is enough: "minimum wage" for "minimum wage laws".
    fn has_the_gist(&self, found: &[&Word], missing: &[(&Word, Spare)]) -> bool {
        let lacking =
            || missing.iter().filter(|(_, spare)| *spare == Spare::No).map(|(word, _)| word);
        let said = found.iter().filter(|word| word.is_content() && !word.is(Class::KIND)).count();
        self.question.allows_description()
            && self.target.person.is_none()
            && !self.target.phrase.has("and")
            && !self.guess_is(Class::THING)
            && said >= 2 * lacking().count()
            && lacking().all(|word| !word.is_label() && !word.is(DECISIVE))
            && !self.target.phrase.words.iter().skip(2).any(|word| word.after_break)
    }

    fn guess_is(&self, roles: Class) -> bool {
        class_of(&self.guess.key()).is(roles)
    }

    /// May the answer's word at this place be left out?
    fn missing(&self, at: usize) -> Spare {
        let words = &self.target.phrase.words;
        let word = &words[at];
        let counted = words.iter().zip(&self.pairs.partners).any(|(w, p)| w.numeric && p.is_some());
        if !word.is_content()
            || (word.is(Class::FILLER)
                && at == 0
                && (counted || word.text.len() > 2 && !word.is(Class::TERM)))
        {
            return Spare::Empty;
        }
        if let Some(person) = &self.target.person
            && self.pairs.partners[person.surname].is_some()
            && (person.given.contains(&at) || word.text == "junior")
        {
            let is_middle =
                at > person.given.start && self.pairs.partners[person.given.start].is_some();
            // George W. Bush is not George H. W. Bush.
            let keeps_a_middle =
                person.given.clone().skip(1).any(|other| self.pairs.partners[other].is_some());
            let needed = if is_middle {
                keeps_a_middle && word.is_letter()
            } else {
                self.question.asks_for_full_name
            };
            return if needed { Spare::No } else { Spare::Name };
        }
        if self.pairs.partners[0].is_some() && class_of(&self.target.key).is(Class::MONONYM) {
            return Spare::Name;
        }
        let only_number = words.iter().filter(|word| word.numeric).count() == 1;
        let is_year = words.iter().any(|word| word.numeric && word.text.len() == 4);
        let number_asked =
            self.question.asks_for_amount || (self.question.asks_for_year && is_year);
        let club =
            word.text == "football" && words.get(at + 1).is_some_and(|next| next.text == "club");
        if club
            || (counted
                && only_number
                && number_asked
                && !word.is(Class::QUALIFIER | Class::NEGATION | Class::UNIT))
        {
            return Spare::Kind;
        }
        if counted && word.is(Class::UNIT) {
            return Spare::Unit;
        }
        if word.is(Class::NEGATION)
            || makes_compound(words, at)
            || (word.is(Class::QUALIFIER) && !self.gives_with_neighbour(words, at))
        {
            return Spare::No;
        }
        if self.question.gives(word)
            && (!word.is_label()
                || self.gives_with_neighbour(words, at)
                || word.value > Some(999.0))
        {
            return Spare::Given;
        }
        // Mexico is not Mexico City, and the Red Sea is more than red.
        let rest_is_other = match &*word.text {
            "city" => self.guess_is(Class::REGION),
            _ => self.guess_is(Class::TERM | Class::QUALIFIER) && !word.is(Class::TERM),
        };
        let leads = word.is(Class::TITLE) && at == 0;
        if (word.is(Class::KIND) || leads) && !rest_is_other { Spare::Kind } else { Spare::No }
    }

    /// Whether the question has this word next to the same word as here, or it is an era.
    fn gives_with_neighbour(&self, words: &[Word], at: usize) -> bool {
        let asked = &self.question.phrase.words;
        let same = |a: &[Word], b: &[Word]| a.iter().zip(b).all(|(a, b)| a.stem == b.stem);
        let own = [at.checked_sub(1), Some(at)]
            .into_iter()
            .flatten()
            .filter_map(|at| words.get(at..at + 2));
        own.into_iter().any(|own| asked.windows(2).any(|pair| same(pair, own)))
            || (matches!(&*words[at].text, "bc" | "decade") && self.question.gives(&words[at]))
    }

    /// May the guess's word at this place be added?
    fn extra(&self, at: usize) -> Spare {
        let words = &self.guess.words;
        let (word, used) = (&words[at], &self.pairs.used);
        let (Some(first), Some(last)) =
            (used.iter().position(|u| *u), used.iter().rposition(|u| *u))
        else {
            return Spare::No;
        };
        if word.is(Class::HEDGE | Class::NEGATION) || makes_compound(words, at) {
            return Spare::No;
        }
        // "I" after a name is a numeral, unless a sentence goes on: "Paris I think".
        let numeral =
            word.text == "i" && !words.get(at + 1).is_some_and(|next| next.is(Class::FILLER));
        if !word.is_content() || (word.is(Class::FILLER) && !numeral) {
            return Spare::Empty;
        }
        if self.is_added_name(at, first) {
            return Spare::Name;
        }
        let is_suffix = word.text == "junior"
            && self.target.person.is_some()
            && !self.target.phrase.has("senior");
        if is_suffix || self.is_in_address(at, first, last) {
            return Spare::Given;
        }
        if self.is_in_remark(at, first, last) {
            return Spare::Given;
        }
        let answer = &self.target.phrase;
        let counted = words.iter().zip(used).any(|(word, used)| word.numeric && *used);
        if word.is_label() || word.is(Class::QUALIFIER) {
            let dates_it = word.in_brackets && word.value > Some(999.0) && !counted;
            let given = self.gives_with_neighbour(words, at) && !(word.numeric && counted);
            return if dates_it || given { Spare::Given } else { Spare::No };
        }
        if counted && word.is(Class::UNIT) {
            return Spare::Unit;
        }
        // Where the question lists the choices, its other words may be a second try.
        let offers_choice =
            self.question.phrase.has("or") && answer.content().all(|w| self.question.gives(w));
        if self.question.gives(word) && !offers_choice {
            return Spare::Given;
        }
        let makes_other_place = word.text == "city" && class_of(&self.target.key).is(Class::REGION);
        let describes = at < first && word.is(Class::ROLE | Class::TITLE);
        let nationality = word.is(Class::PEOPLE)
            && at < first
            && !words[at + 1].after_break
            && (words[at + 1].is(Class::ROLE)
                || self.question.allows_description()
                    && !words[at + 1].is(Class::PEOPLE | DECISIVE));
        let club = word.text == "football" && self.guess.has("club");
        if (word.is(Class::KIND) && !makes_other_place) || describes || nationality || club {
            return Spare::Kind;
        }
        // One plain word beside a whole description is no second try: "human gut flora".
        let unpaired =
            words.iter().zip(used).filter(|(word, used)| word.is_content() && !**used).count();
        let elaborates = unpaired == 1
            && !word.after_break
            && !word.is(DECISIVE | Class::TERM)
            && !self.guess.has("and")
            && self.question.allows_description();
        if elaborates && self.has_whole_answer() && answer.content().count() >= 2 {
            Spare::Given
        } else {
            Spare::No
        }
    }

    fn has_whole_answer(&self) -> bool {
        let mut words = self.target.phrase.words.iter().zip(&self.pairs.partners);
        words.all(|(word, partner)| partner.is_some() || !word.is_content())
    }

    /// Beside a whole answer of several words: who someone is, before it, or a remark after it,
    /// as in "Cold Comfort Farm by Stella Gibbons".
    fn is_in_remark(&self, at: usize, first: usize, last: usize) -> bool {
        let words = &self.guess.words;
        if !self.has_whole_answer() || self.target.phrase.content().count() < 2 {
            return false;
        }
        if at < first {
            return self.question.asks_for_person
                && description_length(words).is_some_and(|length| at < length);
        }
        let tail = &words[last + 1..];
        let opens_remark = |word: &Word| match &*word.text {
            "by" | "who" | "which" => true,
            "in" | "for" | "from" | "at" | "as" | "on" => self.question.allows_description(),
            "of" => {
                self.question.allows_description() && class_of(&key_of(&tail[1..])).is(Class::PLACE)
            }
            _ => false,
        };
        at > last && opens_remark(&tail[0]) && !tail.iter().any(|word| word.text == "and")
    }

    /// A given name before a lone surname, or a middle name where the answer has none.
    fn is_added_name(&self, at: usize, first_used: usize) -> bool {
        let Some(person) = &self.target.person else { return false };
        let Some(surname) = self.pairs.partners[person.surname] else { return false };
        let words = &self.guess.words;
        let word = &words[at];
        // Where a person is asked for, one word that names nothing else is taken for their name.
        let unheard_of = self.question.asks_for_person
            && !word.is(DECISIVE | Class::PEOPLE)
            && word.is_content()
            && words.len() == 2;
        if word.is_label() && !word.is_letter() || word.after_break {
            return false;
        }
        if at > surname {
            return unheard_of
                && !word.is_letter()
                && words[surname].is(Class::GIVEN_NAME)
                && person.given.is_empty();
        }
        if words[at + 1..=surname].iter().any(|word| word.after_break || word.is(Class::LINK)) {
            return false;
        }
        let name_like = |word: &Word| word.is(Class::GIVEN_NAME | Class::PARTICLE);
        match person.given.len() {
            0 => {
                let initial = word.is_letter() && self.question.asks_for_person;
                let is_middle = at > 0 && name_like(&words[at - 1]) && !word.is(Class::THING);
                surname - at <= 3 && (name_like(word) || initial || is_middle || unheard_of)
            }
            1 if at < first_used => name_like(word) && first_used == 1 && self.has_whole_answer(),
            1 => surname - first_used <= 3,
            _ => false,
        }
    }

    /// "Nairobi, Kenya" for Nairobi, and "Atlanta, Georgia" for Georgia.
    fn is_in_address(&self, at: usize, first: usize, last: usize) -> bool {
        let words = &self.guess.words;
        if at > last {
            let (head, tail) = words.split_at(last + 1);
            let marked = tail[0].after_break || tail[0].text == "in";
            // Paris, Texas is not Paris, France.
            let is_place = marked || class_of(&self.target.key).is(Class::PLACE);
            return is_place && !self.target.placed && locates(&head[first..], tail);
        }
        let (head, tail) = words.split_at(first);
        at < first
            && tail[0].after_break
            && !head.iter().any(|word| word.after_break)
            && key_of(tail) == self.target.key
            && locates(head, tail)
    }
}

/// Before an ordinary word, these name another creature or thing: a sea lion is no lion.
fn makes_compound(words: &[Word], at: usize) -> bool {
    const FIRST_PARTS: [&str; 9] =
        ["sea", "river", "mountain", "desert", "tree", "bay", "king", "queen", "emperor"];
    let plain = |next: &Word| {
        next.is(Class::TERM) && !next.is(Class::PLACE | Class::FAMOUS | Class::GIVEN_NAME)
    };
    FIRST_PARTS.contains(&&*words[at].text) && words.get(at + 1).is_some_and(plain)
}
