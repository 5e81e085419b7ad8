//! An expression with its unit, if it has one.

use super::{
    Sameness,
    expression::{Expression, Numbers},
    tokens::Token,
};
use crate::{
    phrase::Word,
    question::{Ask, Question},
    units::Unit,
};

#[derive(Clone, Debug)]
pub struct Amount {
    pub expression: Expression,
    unit: Option<Unit>,
}

/// Reads the likes of kg m/s², and returns what follows it.
fn read_unit(mut rest: &[Token]) -> Option<(Unit, &[Token])> {
    let (mut all, mut sign, mut power) = (Unit::ONE, 1, 1);
    loop {
        match rest {
            [Token::Sign('/'), after @ ..] => (sign, rest) = (-1, after),
            [Token::Sign('×' | '-'), after @ ..] if matches!(after, [Token::Unit(_), ..]) => {
                rest = after
            }
            [Token::UnitPower(own), after @ ..] => (power, rest) = (*own, after),
            [Token::Unit(unit), after @ ..] => {
                (power, rest) = match after {
                    [Token::Sign('^'), Token::Sign('-'), Token::Number(own, _), after @ ..]
                    | [Token::Sign('-'), Token::Number(own, _), after @ ..] => {
                        (-(own.min(9.0) as i8), after)
                    }
                    [Token::Sign('^'), Token::Number(own, _), after @ ..] => {
                        (own.min(9.0) as i8, after)
                    }
                    _ => (power, after),
                };
                all = all.times(*unit, sign * std::mem::replace(&mut power, 1));
            }
            _ => return Some((all, rest)).filter(|_| power == 1),
        }
    }
}

impl Amount {
    pub fn parse(tokens: &[Token]) -> Option<Self> {
        let Some(start) =
            tokens.iter().position(|token| matches!(token, Token::Unit(_) | Token::UnitPower(_)))
        else {
            return Some(Self { expression: Expression::parse(tokens)?, unit: None });
        };
        let (unit, rest) = read_unit(&tokens[start..])?;
        // A currency's sign comes first.
        let (number, rest) = if start == 0 { (rest, &[][..]) } else { (&tokens[..start], rest) };
        let expression = Expression::parse(number)
            .filter(|own| !own.has_variables() && !matches!(own, Expression::Sum(_)))?;
        if rest.is_empty() {
            return Some(Self { expression, unit: Some(unit) });
        }
        // 2 h 30 min, 5 feet and 3 inches.
        let rest = rest.strip_prefix(&[Token::Also]).unwrap_or(rest);
        let (smaller, own) =
            Self::parse(rest).and_then(|rest| Some((rest.unit?, rest.expression)))?;
        let value = expression.value(0) + own.value(0) * smaller.size / unit.size;
        let expression = Expression::Number(value, value.to_string());
        (smaller.measures_as(unit) && smaller.size < unit.size)
            .then_some(Self { expression, unit: Some(unit) })
    }

    pub fn has_unit(&self) -> bool {
        self.unit.is_some()
    }

    pub fn compare(&self, guess: &Self, question: &Question) -> Sameness {
        let is_named = |unit: Unit| question.units.iter().any(|own| own.is(unit));
        let is_share = |unit: Unit| unit.measures_as(Unit::ONE);
        let converted = |own: Unit, other: Unit| {
            let is_open = !question.asks(Ask::NumberForm) && !question.asks(Ask::Places);
            let is_asked_in = !is_share(own)
                && question.units_asked_for.iter().any(|asked| asked.is(own) || asked.is(other));
            let is_equal = self.expression.equals(&guess.expression, other.size / own.size)
                && guess.expression.is_worked_out();
            let is_given = |pair: &[Word]| {
                pair[0].value == Some(guess.expression.value(0))
                    && pair[1].unit.is_some_and(|unit| unit.is(other))
            };
            let is_copied = question.phrase.words.windows(2).any(is_given);
            if is_open && !is_asked_in && !is_copied && own.measures_as(other) && is_equal {
                Sameness::Value
            } else {
                Sameness::No
            }
        };
        let as_numbers = || self.compare_numbers(guess, question);
        let loosely = || as_numbers().max(Sameness::Value);
        match (self.unit, guess.unit) {
            (None, None) => as_numbers(),
            (Some(own), Some(other)) if own.is(other) => as_numbers(),
            (Some(own), Some(other))
                if [(own, other), (other, own)]
                    .iter()
                    .any(|(a, b)| a.is_any(&["°"]) && b.is_temperature()) =>
            {
                if question
                    .units
                    .iter()
                    .any(|named| named.rivals(other) && !named.is(own) && !is_named(other))
                {
                    Sameness::No
                } else {
                    loosely()
                }
            }
            (Some(own), Some(other)) => converted(own, other),
            (Some(own), None) if is_share(own) => loosely().min(converted(own, Unit::ONE)),
            (Some(_), None) if question.asks(Ask::Unit) => Sameness::No,
            (Some(_), None) => loosely(),
            (None, Some(other)) if is_named(other) => loosely(),
            (None, Some(other)) if is_share(other) => converted(Unit::ONE, other),
            (None, Some(other)) if question.units.iter().any(|named| named.rivals(other)) => {
                Sameness::No
            }
            (None, Some(_)) => loosely(),
        }
    }

    fn compare_numbers(&self, guess: &Self, question: &Question) -> Sameness {
        let (own, other) = (&self.expression, &guess.expression);
        let numbers = match own.has_variables() {
            true => Numbers::Multiplied,
            false if question.asks(Ask::Places) => Numbers::Digits,
            false => Numbers::Values,
        };
        if own.shape(numbers) == other.shape(numbers) {
            return Sameness::Shape;
        }
        // With no question, there is no telling whether 6/8 is a fraction or a metre in music.
        let wants_shape = question.asks(Ask::NumberForm)
            || question.asks(Ask::Places)
            || (question.is_blank()
                && (own.has_variables() || (own.is_fraction() && other.is_fraction())));
        let is_equal = own.equals(other, 1.0) && (own.has_variables() || other.is_worked_out());
        if is_equal && !wants_shape { Sameness::Value } else { Sameness::No }
    }
}
