//! Compares numbers, quantities, algebra and inequalities by what they mean.

mod amount;
mod expression;
mod tokens;

use self::{
    amount::Amount,
    expression::Expression,
    tokens::{Reading, Token},
};
use crate::{
    notation::{Notation, is_operator},
    phrase::{Phrase, Word},
    question::{Ask, Question},
};

const RELATIONS: &str = "=<>≤≥≠≈:";

/// From nearest to furthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sameness {
    /// The same terms and factors, in any order.
    Shape,
    /// An equal value, where the question does not ask for one way of writing it.
    Value,
    No,
}

/// Amounts with a relation between each two: 7, x = 7, 2 < n ≤ 5, 2:3.
#[derive(Clone, Debug)]
struct Statement {
    sides: Vec<Amount>,
    relations: Vec<char>,
}

#[derive(Debug)]
struct List {
    statements: Vec<Statement>,
    /// Around a point or an interval.
    brackets: Option<(char, char)>,
    /// Whether "and", "or" or ± joins them, so that their order says nothing.
    is_set: bool,
}

/// An answer that is maths.
#[derive(Debug)]
pub struct Maths {
    /// Letters after a number are units if they can be, else variables.
    readings: Vec<(Reading, List)>,
    /// Whether a guess that is not maths cannot be this answer.
    is_only_maths: bool,
}

impl Maths {
    /// `text` is tidy, and `phrase` is made from it.
    pub fn read(
        text: &str,
        phrase: &Phrase,
        notation: Notation,
        question: &Question,
    ) -> Option<Self> {
        let is_algebra = notation == Notation::Symbols;
        // Hyphens between numbers make a span, a score or a date.
        let is_span =
            || phrase.words.iter().skip(1).any(|word| word.marks.contains('-') && word.numeric);
        if !is_algebra
            && (!phrase.words.iter().any(|word| word.numeric)
                || (is_span() && !phrase.words.iter().any(|word| word.unit.is_some())))
        {
            return None;
        }
        let is_title = |word: &Word| {
            word.unit.is_some()
                && word.typed.len() > 3
                && word.written.starts_with(char::is_uppercase)
        };
        if question.asks_for_name() && phrase.words.iter().any(is_title) {
            return None;
        }
        let words = text.contains(|c| is_operator(c) && c != '+');
        let capitals =
            text.chars().any(|c| c.is_ascii_uppercase() && text.contains(c.to_ascii_lowercase()))
                && phrase.words.iter().all(|word| word.text.len() <= 3);
        let read = |units| {
            let reading = Reading { units, words, capitals };
            let list = List::read(phrase, reading, question)?;
            (is_algebra || !list.sides().any(|side| side.expression.has_variables()))
                .then_some((reading, list))
        };
        let readings: Vec<_> =
            [read(true), read(false).filter(|_| is_algebra)].into_iter().flatten().collect();
        let (_, first) = readings.first()?;
        let is_only_maths = first.sides().any(|side| {
            side.expression.has_variables() && !matches!(side.expression, Expression::Letter(_))
        }) && phrase.words.iter().filter(|word| word.is_content()).count() > 2
            || text.contains(['<', '>', '≤', '≥', '√', '^']);
        Some(Self { readings, is_only_maths })
    }

    /// `None` leaves the guess to be judged as words.
    pub fn compare(&self, guess: &Phrase, question: &Question) -> Option<Sameness> {
        // "0 to 6" may be a span, which a guess writes as 0-6.
        let is_pair = |list: &List| list.statements.iter().any(|own| own.relations == [':']);
        if self.readings.iter().any(|(_, own)| is_pair(own))
            && guess.words.iter().skip(1).any(|word| word.marks.contains('-'))
        {
            return None;
        }
        let compare = |(reading, own): &(Reading, List)| {
            let other = List::read(guess, *reading, question)?;
            let has_variables = |list: &List| {
                list.statements
                    .iter()
                    .any(|own| own.sides.last().is_some_and(|side| side.expression.has_variables()))
            };
            let has_operator = || guess.words.iter().any(|word| word.typed.contains(is_operator));
            // "7 men" is no product.
            (has_variables(own)
                || !has_variables(&other)
                || has_operator()
                || own.sides().any(|side| side.expression.has_variables()))
            .then(|| own.compare(&other, question))
        };
        self.readings.iter().find_map(compare).or(self.is_only_maths.then_some(Sameness::No))
    }

    /// The value of a phrase that is one number, with or without a unit.
    pub fn value(phrase: &Phrase, question: &Question) -> Option<f64> {
        let list =
            List::read(phrase, Reading { units: true, words: false, capitals: false }, question)?;
        let [statement] = &list.statements[..] else { return None };
        let [Amount { expression, .. }] = &statement.sides[..] else { return None };
        (!expression.has_variables() && expression.is_worked_out())
            .then(|| expression.value(0))
            .filter(|value| value.is_finite())
    }
}

impl List {
    fn read(phrase: &Phrase, reading: Reading, question: &Question) -> Option<Self> {
        let tokens = tokens::read(phrase, reading, question.language)?;
        let is_comma = |token: &Token| matches!(token, Token::Sign(',') | Token::Also);
        let (inner, brackets) = match &tokens[..] {
            [
                Token::Sign(open @ ('(' | '[' | '{')),
                inner @ ..,
                Token::Sign(close @ (')' | ']' | '}')),
            ] if inner.iter().any(is_comma) => (inner, Some((*open, *close))),
            all => (all, None),
        };
        let mut statements = Vec::new();
        for part in inner.split(is_comma).filter(|part| !part.is_empty()) {
            for sign in if part.contains(&Token::Sign('±')) { "+-" } else { "+" }.chars() {
                let signed = |token: &Token| {
                    if *token == Token::Sign('±') { Token::Sign(sign) } else { token.clone() }
                };
                statements.push(Statement::read(&part.iter().map(signed).collect::<Vec<_>>())?);
            }
        }
        let is_set =
            inner.iter().any(|token| matches!(token, Token::Also | Token::Sign('±' | '=')))
                || brackets == Some(('{', '}'));
        (!statements.is_empty()).then_some(Self { statements, brackets, is_set })
    }

    fn sides(&self) -> impl Iterator<Item = &Amount> {
        self.statements.iter().flat_map(|statement| &statement.sides)
    }

    fn compare(&self, guess: &Self, question: &Question) -> Sameness {
        let is_interval = self.brackets.is_some_and(|(open, close)| open == '[' || close == ']');
        let has_other_brackets = self.brackets != guess.brackets
            && (is_interval || (self.brackets.is_some() && guess.brackets.is_some()));
        if self.statements.len() != guess.statements.len() || has_other_brackets {
            return Sameness::No;
        }
        // Values without names must come in the order of those that name them.
        let is_named_apart = self
            .statements
            .windows(2)
            .any(|pair| pair[0].name().is_some() && pair[0].name() != pair[1].name());
        let is_free = (self.is_set || (self.brackets.is_none() && question.asks(Ask::AnyOrder)))
            && !question.asks(Ask::Order)
            && (!is_named_apart || guess.statements.iter().all(|own| own.name().is_some()));
        let mut others: Vec<&Statement> = guess.statements.iter().collect();
        let mut nearest = |own: &Statement| {
            let tried = others.iter().take(if is_free { usize::MAX } else { 1 });
            let (sameness, at) = tried.map(|other| own.compare(other, question)).zip(0..).min()?;
            others.remove(at);
            Some(sameness)
        };
        self.statements
            .iter()
            .map(|own| nearest(own).unwrap_or(Sameness::No))
            .max()
            .unwrap_or(Sameness::No)
    }
}

impl Statement {
    fn read(tokens: &[Token]) -> Option<Self> {
        let relation = |token: &Token| match token {
            Token::Sign(sign) if RELATIONS.contains(*sign) => Some(*sign),
            _ => None,
        };
        let sides = tokens.split(|token| relation(token).is_some()).map(Amount::parse);
        Some(Self {
            sides: sides.collect::<Option<_>>()?,
            relations: tokens.iter().filter_map(relation).collect(),
        })
    }

    /// The x of "x = 7".
    fn name(&self) -> Option<&str> {
        match (&self.sides[0].expression, &self.relations[..]) {
            (Expression::Letter(name), ['=']) => Some(name),
            _ => None,
        }
    }

    /// As it reads from right to left. A ratio cannot be turned.
    fn turned(&self) -> Self {
        let turn = |relation: &char| match relation {
            '<' => '>',
            '>' => '<',
            '≤' => '≥',
            '≥' => '≤',
            ':' => ' ',
            other => *other,
        };
        Self {
            sides: self.sides.iter().rev().cloned().collect(),
            relations: self.relations.iter().rev().map(turn).collect(),
        }
    }

    fn compare(&self, guess: &Self, question: &Question) -> Sameness {
        let side_by_side = |guess: &Self| {
            let sides = self
                .sides
                .iter()
                .zip(&guess.sides)
                .map(|(own, other)| own.compare(other, question));
            sides.max().filter(|_| self.relations == guess.relations).unwrap_or(Sameness::No)
        };
        let result = || {
            self.sides[self.sides.len() - 1]
                .compare(&guess.sides[guess.sides.len() - 1], question)
                .max(Sameness::Value)
        };
        match (&self.sides[..], &guess.sides[..]) {
            // 7 for x = 7.
            ([_, _], [_]) if self.name().is_some() => result(),
            // x = 7 or 3 + 4 = 7 for 7; but not 6 = 7.
            ([_], [working, last]) if guess.relations == ['='] => {
                let is_true = working.expression.has_variables()
                    || working.has_unit()
                    || working.expression.equals(&last.expression, 1.0);
                if is_true { result() } else { Sameness::No }
            }
            _ => side_by_side(guess).min(side_by_side(&guess.turned())),
        }
    }
}
