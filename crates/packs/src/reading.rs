use std::collections::HashMap;

use protocol::editor::{Column, Draft, Problem};
use rules::{Pack, Question};
use serde::Serialize;

use crate::{MAX_QUESTIONS, check, draft, media::Media, text::unmarked};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Pack,
    Zip,
    Opentdb,
    Csv,
    Xlsx,
    Ods,
    Gift,
    Aiken,
    List,
    Opentriviaqa,
    Yaml,
}

/// Why nothing at all could be read from a file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Unreadable {
    pub message: String,
    /// For a sheet that can be read once someone says what its columns hold, and whether it has a header.
    pub columns: Option<(Vec<Column>, bool)>,
}

impl Unreadable {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), columns: None }
    }
}

/// The usable questions of a file, and an account of the rest.
#[derive(Debug)]
pub struct Reading {
    pub format: Format,
    pub pack: Pack,
    pub problems: Vec<Problem>,
    /// The pictures and sounds that came with it.
    pub media: Vec<Media>,
}

/// An entry that can't be used: why, and what could be read of it.
pub(crate) struct Flaw(pub String, pub Box<Question>);

impl From<String> for Flaw {
    fn from(message: String) -> Self {
        Self(message, Box::default())
    }
}

impl Flaw {
    pub fn of(question: Question, message: impl Into<String>) -> Self {
        Self(message.into(), Box::new(question))
    }
}

impl Reading {
    pub(crate) fn new(format: Format) -> Self {
        Self { format, pack: Pack::default(), problems: Vec::new(), media: Vec::new() }
    }

    pub(crate) fn is_overfull(&self) -> bool {
        self.pack.questions.len() + self.problems.len() > MAX_QUESTIONS
    }

    /// Every reader hands each entry in here, so that all are tidied and checked alike.
    pub(crate) fn add(&mut self, place: impl FnOnce() -> String, entry: Result<Question, Flaw>) {
        if self.is_overfull() {
            return;
        }
        match entry.and_then(|raw| check::tidy(&raw).map_err(|message| Flaw::of(raw, message))) {
            Ok(question) => self.pack.questions.push(question),
            Err(Flaw(message, raw)) => {
                let remains =
                    Some((self.pack.questions.len(), Box::new(draft::from_question(&raw))));
                self.problems.push(Problem { place: place(), message, remains });
            }
        }
    }

    /// For an entry of another program's file, which may hold leftovers of markup.
    pub(crate) fn add_foreign(
        &mut self,
        place: impl FnOnce() -> String,
        mut entry: Result<Question, Flaw>,
    ) {
        if let Ok(q) = &mut entry {
            let lists = q.accept.iter_mut().chain(&mut q.wrong).chain(&mut q.also_right);
            for text in [&mut q.text, &mut q.answer]
                .into_iter()
                .chain(lists)
                .filter(|text| text.contains(['<', '\\']))
            {
                *text = unmarked(text);
            }
        }
        self.add(place, entry);
    }

    pub(crate) fn note(&mut self, place: impl Into<String>, message: impl Into<String>) {
        self.problems.push(Problem { place: place.into(), message: message.into(), remains: None });
    }

    /// Puts each mended entry where its problem was. One that is still unusable stays a problem.
    pub fn mend(&mut self, mended: &[(String, Draft)]) {
        let mut added = 0;
        self.problems.retain_mut(|problem| {
            let Some((at, remains)) = &mut problem.remains else { return true };
            *at += added;
            let Some((_, draft)) = mended.iter().find(|(place, _)| *place == problem.place) else {
                return true;
            };
            match draft::to_question(draft) {
                Ok(question) => {
                    self.pack.questions.insert(*at, question);
                    added += 1;
                    false
                }
                Err(message) => {
                    (problem.message, **remains) = (message, draft.clone());
                    true
                }
            }
        });
    }

    /// A sentence about each question that has the text of an earlier one. Both are kept.
    pub fn duplicates(&self) -> Vec<String> {
        let mut first = HashMap::new();
        let mut repeat = |(number, question): (usize, &Question)| {
            let earlier = *first
                .entry((
                    judge::normalise(&question.text),
                    question.image.clone(),
                    question.audio.clone(),
                ))
                .or_insert(number);
            (earlier != number)
                .then(|| format!("Question {number} has the same text as question {earlier}."))
        };
        (1..).zip(&self.pack.questions).filter_map(&mut repeat).collect()
    }
}
