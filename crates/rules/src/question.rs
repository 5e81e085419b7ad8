use judge::{AnswerKey, Judge, Known, Mode, Ruling};
use protocol::{
    Verdict,
    pack::{Difficulty, MediaView, media_address},
    room::Pick,
};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PackId(pub i64);

/// A set of questions. Its fields are the keys of the pack format.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Pack {
    pub title: String,
    /// Shown with each question, as some licences ask.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub judge: Option<Mode>,
    #[serde(rename = "question")]
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    /// Answered by typing, or by choice if it has wrong choices.
    Typed,
    /// Makes no sense without its choices.
    Choice,
    TrueFalse,
    /// Typed, and right within its `tolerance`.
    Number,
    /// Its `items` are to be put in order.
    Order,
}

impl QuestionKind {
    pub const ALL: [Self; 5] =
        [Self::Typed, Self::Choice, Self::TrueFalse, Self::Number, Self::Order];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Typed => "typed",
            Self::Choice => "choice",
            Self::TrueFalse => "true_false",
            Self::Number => "number",
            Self::Order => "order",
        }
    }
}

/// A question with its answers. Its fields are the keys of the pack format, and it is stored in
/// this form: add keys, never rename one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Question {
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Option<QuestionKind>,
    #[serde(skip_serializing_if = "is_default")]
    pub theme: String,
    pub text: String,
    pub answer: String,
    #[serde(skip_serializing_if = "is_default")]
    pub accept: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub reject: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub wrong: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub hint: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub explanation: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "is_default")]
    pub judge: Option<Mode>,
    #[serde(skip_serializing_if = "is_default")]
    pub accents_count: bool,
    /// More choices that are right. Any one counts, unless `pick_all` is set.
    #[serde(skip_serializing_if = "is_default")]
    pub also_right: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub pick_all: bool,
    /// In the right order.
    #[serde(skip_serializing_if = "is_default")]
    pub items: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub tolerance: Option<f64>,
    /// The time that its author gave it.
    #[serde(skip_serializing_if = "is_default")]
    pub seconds: Option<u32>,
    /// The name of a stored picture, as `audio` is of a sound.
    #[serde(skip_serializing_if = "is_default")]
    pub image: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub image_alt: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub audio: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What judging needs besides the question.
#[derive(Clone, Copy)]
pub struct Judging<'a> {
    /// The operator's choice, for questions and packs that make none.
    pub mode: Mode,
    /// The answers of the question's pack.
    pub known: &'a Known,
}

impl Question {
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.answer)
            .chain(&self.also_right)
            .chain(&self.accept)
            .map(String::as_str)
    }

    /// What a player chooses among, the right ones first; empty if it can only be typed.
    pub fn choices(&self) -> Vec<String> {
        if self.wrong.is_empty() && self.also_right.is_empty() || !self.items.is_empty() {
            return self.items.clone();
        }
        std::iter::once(&self.answer).chain(&self.also_right).chain(&self.wrong).cloned().collect()
    }

    /// Its choices in the order shown; none if it is to be `typed`, and can be.
    pub(crate) fn shuffled_choices(&self, typed: bool, random: &mut impl rand::Rng) -> Vec<String> {
        let mut choices = if typed && self.can_be_typed() { Vec::new() } else { self.choices() };
        if self.kind == Some(QuestionKind::TrueFalse) {
            choices.sort_by_key(|choice| choice != "True");
        } else {
            choices.shuffle(random);
        }
        // Items that come in their right order would give the answer away.
        if choices.len() > 2 && choices == self.items {
            choices.rotate_left(1);
        }
        choices
    }

    /// Whether its text, theme or answers hold this normalised search.
    pub fn mentions(&self, wanted: &str) -> bool {
        wanted.is_empty()
            || self
                .answers()
                .chain([&*self.text, &*self.theme])
                .any(|text| judge::normalise(text).contains(wanted))
    }

    pub fn pick(&self) -> Pick {
        match self.kind {
            Some(QuestionKind::Order) => Pick::InOrder,
            _ if self.pick_all => Pick::AllRight,
            _ => Pick::One,
        }
    }

    pub fn is_right_choice(&self, choice: &String) -> bool {
        *choice == self.answer || self.also_right.contains(choice)
    }

    /// Whether these different choices, in this order, are a right answer.
    pub fn accepts_choices(&self, chosen: &[&String]) -> bool {
        let all_right = chosen.iter().all(|choice| self.is_right_choice(choice));
        match self.pick() {
            Pick::One => all_right && chosen.len() == 1,
            Pick::AllRight => all_right && chosen.len() == 1 + self.also_right.len(),
            Pick::InOrder => self.items.iter().eq(chosen.iter().copied()),
        }
    }

    /// The answer as it is shown afterwards.
    pub fn revealed_answer(&self) -> String {
        let right: Vec<&str> =
            std::iter::once(&self.answer).chain(&self.also_right).map(String::as_str).collect();
        let margin =
            self.tolerance.filter(|margin| *margin > 0.0).map(|margin| format!(" ± {margin}"));
        right.join(if self.pick_all { " and " } else { " or " }) + &margin.unwrap_or_default()
    }

    /// The names of its picture and its sound.
    pub fn media(&self) -> impl Iterator<Item = &String> {
        self.image.iter().chain(&self.audio)
    }

    pub fn media_view(&self) -> MediaView {
        let address = |name: &Option<String>| name.as_deref().map(media_address);
        MediaView {
            image: address(&self.image),
            image_alt: self.image_alt.clone(),
            audio: address(&self.audio),
        }
    }

    pub fn judge(&self, default: Mode) -> Judge {
        let key = AnswerKey {
            wrong: self.wrong.iter().map(String::as_str).collect(),
            reject: self.reject.iter().map(String::as_str).collect(),
            accents_count: self.accents_count,
            ..AnswerKey::new(&self.text, self.answers())
        };
        Judge::new(&key, self.judge.unwrap_or(default))
    }

    pub fn rule(&self, guess: &str, judging: Judging<'_>) -> Ruling {
        self.rule_by(&self.judge(judging.mode), guess, judging.known)
    }

    /// Like [`Question::rule`], with its [`Question::judge`] prepared already.
    pub fn rule_by(&self, judge: &Judge, guess: &str, known: &Known) -> Ruling {
        let ruling = judge.rule_among(guess, known);
        let is_within = |tolerance: f64, value: f64| {
            // The margin keeps the very edge inside, despite binary fractions.
            let is_near = |answer: f64| {
                (answer - value).abs() <= tolerance + answer.abs().max(tolerance) * 1e-12
            };
            self.answers().filter_map(judge::number).any(is_near)
        };
        match self.tolerance.and_then(|tolerance| Some(is_within(tolerance, judge::number(guess)?)))
        {
            Some(true)
                if ruling.verdict() != judge::Verdict::Correct && ruling != Ruling::Rejected =>
            {
                Ruling::Reworded(self.revealed_answer())
            }
            _ => ruling,
        }
    }

    /// The written hint, or else first letters and word lengths.
    pub fn hint(&self) -> String {
        self.hint.clone().unwrap_or_else(|| crate::hint::mask(&self.answer))
    }

    pub fn level(&self) -> Difficulty {
        self.difficulty.unwrap_or_default()
    }

    /// Whether it makes sense without its choices. Most files don't say, so the wording decides.
    pub fn can_be_typed(&self) -> bool {
        const POINTS_AT_CHOICES: [&str; 12] = [
            " of these ",
            " of the following ",
            " which one of ",
            " which of ",
            " listed ",
            " except ",
            " odd one out ",
            " statement ",
            " statements ",
            " following is ",
            " following are ",
            " from these ",
        ];
        const DENIES: [&str; 9] = [
            " not ", " isnt ", " wasnt ", " doesnt ", " didnt ", " arent ", " hasnt ", " cannot ",
            " never ",
        ];
        const ABOUT_CHOICES: [&str; 5] =
            [" the above ", " of these ", " all of them ", " none of ", " both "];
        if let Some(kind) = self.kind {
            return matches!(kind, QuestionKind::Typed | QuestionKind::Number);
        }
        if self.wrong.is_empty() {
            return true;
        }
        let spaced = |text: &str| format!(" {} ", judge::words(text).join(" "));
        let has = |text: &str, phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
        // "Which is not a noble gas?" has endless answers; a "not" in a quotation or far from
        // the question word is only part of the story.
        let unquoted: String = self.text.split(['"', '“', '”']).step_by(2).collect();
        let text = spaced(&unquoted);
        let asking = text.rfind(" which ").max(text.rfind(" what ")).max(text.rfind(" who "));
        let clause = asking.map_or("", |at| &text[at..]);
        let denies = DENIES.iter().filter_map(|word| clause.find(word)).min().is_some_and(|at| {
            !has(
                &clause[1..=at],
                &[" that ", " but ", " if ", " when ", " where ", " although ", " and "],
            )
        });
        let shouts = unquoted.split(|c: char| !c.is_alphabetic()).any(|word| word == "NOT");
        !(has(&text, &POINTS_AT_CHOICES)
            || denies
            || shouts
            || has(&spaced(&self.answer), &ABOUT_CHOICES))
    }

    /// Equal for the same question in any pack or revision, so that a game never repeats one.
    pub fn fingerprint(&self) -> i64 {
        let media: String = self.media().map(String::as_str).collect();
        let same =
            format!("{}\n{}{media}", judge::normalise(&self.text), judge::normalise(&self.answer));
        let digest = Sha256::digest(same);
        i64::from_be_bytes(std::array::from_fn(|at| digest[at]))
    }
}

/// A game's own copy of a question, which later edits of the pack do not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub question: Question,
    /// As it was stored, so that a later change in how it is computed repeats no question.
    pub fingerprint: i64,
    /// The pack that it came from, and that pack's revision then.
    pub source: Option<(PackId, i32)>,
    pub credit: Option<String>,
}

impl From<Question> for Dealt {
    fn from(question: Question) -> Self {
        Self { fingerprint: question.fingerprint(), question, source: None, credit: None }
    }
}

pub fn verdict_of(ruling: &Ruling) -> Verdict {
    match ruling.verdict() {
        judge::Verdict::Correct => Verdict::Correct,
        judge::Verdict::Prompt => Verdict::Prompt,
        judge::Verdict::Incorrect => Verdict::Incorrect,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(text: &str, answer: &str) -> Question {
        Question {
            text: text.into(),
            answer: answer.into(),
            wrong: vec!["x".into()],
            ..Question::default()
        }
    }

    #[test]
    fn questions_that_lean_on_their_choices_cannot_be_typed() {
        for (text, answer) in [
            ("Which of these is a fish?", "Tench"),
            ("Which one of the following is red?", "Ruby"),
            ("Which metal is not magnetic?", "Tin"),
            ("In chess, this piece can NOT move backwards.", "Pawn"),
            ("What do bees make?", "All of the above"),
        ] {
            assert!(!choice(text, answer).can_be_typed(), "{text}");
        }
    }

    #[test]
    fn a_denial_that_is_only_part_of_the_story_changes_nothing() {
        for text in
            ["Who sang \"I'm Not in Love\"?", "It is not a bear. Which animal eats eucalyptus?"]
        {
            assert!(choice(text, "x").can_be_typed(), "{text}");
        }
    }

    #[test]
    fn the_guess_limits_agree() {
        assert_eq!(protocol::Guess::MAX_CHARS, judge::MAX_GUESS_CHARS);
    }
}
