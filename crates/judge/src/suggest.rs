//! What an author may want to add to a question's lists.

use crate::{
    AnswerKey,
    class::Class,
    fair::other_names,
    fold::tidy,
    language::Language,
    lexicon, normalise,
    phrase::{Phrase, lexicon_key},
    question::Question,
};

const MOST: usize = 6;

/// Texts that are in none of a key's lists yet.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Suggestions {
    /// Other names for its first answer.
    pub accept: Vec<String>,
    /// Real words and names that look like that answer, the nearest first.
    pub reject: Vec<String>,
}

impl Suggestions {
    /// It takes a few milliseconds.
    pub fn new(key: &AnswerKey<'_>) -> Self {
        let Some(answer) = key.answers.first() else { return Self::default() };
        let question = Question::read(key.question, key.language);
        let lists = [&key.answers, &key.wrong, &key.reject];
        let mut listed: Vec<String> =
            lists.into_iter().flatten().map(|text| normalise(text)).collect();
        let mut take_new = |texts: Vec<String>| {
            let is_new = |text: &String| {
                let is_new = !listed.contains(&normalise(text));
                listed.push(normalise(text));
                is_new
            };
            texts.into_iter().filter(is_new).collect::<Vec<_>>().into_iter().take(MOST).collect()
        };

        let accept =
            take_new(other_names(answer, &question).into_iter().map(str::to_owned).collect());
        Self { accept, reject: take_new(look_alikes(answer, &question)) }
    }
}

/// Those of the whole answer, then those of a surname.
fn look_alikes(answer: &str, question: &Question) -> Vec<String> {
    let words = Phrase::parse(&tidy(answer), question.language).words;
    let surname =
        words.last().filter(|last| words.len() > 1 && last.is(Class::PERSON) && last.is_name());
    let keys = [lexicon_key(&words)].into_iter().chain(surname.map(|word| word.typed.clone()));
    keys.filter(|key| key.len() > 3).flat_map(|key| spelled_like(&key, question.language)).collect()
}

fn spelled_like(key: &str, language: &Language) -> Vec<String> {
    const SORTS: [Class; 5] =
        [Class::REGION, Class::SUBSTANCE, Class::TERM, Class::PERSON, Class::PLACE];
    let own = lexicon::class_of(key, language);
    let is_name = own.is(Class::REGION) || !own.is(Class::WORD);
    // Things of the answer's own sort may be further off than other words.
    let sort = SORTS.into_iter().find(|sort| own.is(*sort) && (is_name || !sort.is(Class::NAME)));
    let sort =
        sort.unwrap_or(if is_name { Class::SOMEWHERE | Class::PERSON } else { Class::COMMON });
    let (first, rest) = key.split_at(key.ceil_char_boundary(1));
    // A look-alike starts as the answer does, or rhymes with it.
    let rhymes: Vec<String> = ('a'..='z')
        .flat_map(|letter| [format!("{letter}{rest}"), format!("{letter}{key}")])
        .collect();
    let starts = [first, rest].into_iter().chain(rhymes.iter().map(String::as_str));
    let most_edits = if key.len() < 6 { 1 } else { 2 };
    let near = starts.flat_map(|start| lexicon::starting(start, language)).filter_map(
        |(other, class, written)| {
            let is_plural =
                |many: &str, one: &str| language.singulars(many).iter().any(|own| own == one);
            let most_edits = if class.is(sort) {
                most_edits
            } else {
                usize::from(!is_name && class.is(Class::COMMON))
            };
            let is_candidate =
                other.len().abs_diff(key.len()) <= most_edits && (is_name || class.is(Class::WORD));
            let edits = is_candidate
                .then(|| strsim::osa_distance(key, other))
                .filter(|edits| (1..=most_edits).contains(edits))?;
            let mut letters = written.chars();
            let shown = if is_name {
                letters.next()?.to_uppercase().chain(letters).collect()
            } else {
                written.to_owned()
            };
            (!is_plural(key, other) && !is_plural(other, key)).then_some((
                edits,
                !class.is(Class::COMMON),
                shown,
            ))
        },
    );
    let mut near: Vec<(usize, bool, String)> = near.collect();
    near.sort();
    near.into_iter().map(|(.., shown)| shown).collect()
}
