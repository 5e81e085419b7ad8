//! An expression: its value, and its shape apart from the order of terms and factors.

use std::collections::BTreeMap;

use super::tokens::Token;
use crate::{phrase::has_leading_zero, units::is_near};

/// Deeper brackets than any pupil writes.
const MOST_DEPTH: usize = 12;

#[derive(Clone, Debug)]
pub enum Expression {
    Number(f64, String),
    Letter(String),
    Call(&'static str, Box<Self>),
    Negative(Box<Self>),
    Sum(Vec<Self>),
    /// Each factor, and whether it divides.
    Product(Vec<(Self, bool)>),
    Power(Box<Self>, Box<Self>),
}

use Expression::{Call, Letter, Negative, Number, Power, Product, Sum};

struct Parser<'a> {
    rest: &'a [Token],
    depth: usize,
}

impl Parser<'_> {
    fn take(&mut self, signs: &str) -> Option<char> {
        let [Token::Sign(sign), rest @ ..] = self.rest else { return None };
        signs.contains(*sign).then(|| self.rest = rest).map(|()| *sign)
    }

    fn sum(&mut self) -> Option<Expression> {
        let (mut terms, mut sign) = (Vec::new(), self.take("+-").or(Some('+')));
        while let Some(own) = sign {
            let term = self.product()?;
            terms.push(if own == '-' { Negative(term.into()) } else { term });
            sign = self.take("+-");
        }
        if terms.len() == 1 { terms.pop() } else { Some(Sum(terms)) }
    }

    fn product(&mut self) -> Option<Expression> {
        let mut factors = vec![(self.power()?, false)];
        loop {
            let sign = self.take("×/");
            let is_implied = match self.rest.first() {
                Some(Token::Letter(_) | Token::Function(_) | Token::Sign('(')) => true,
                // (x + 1)2 is a product, but "1 2" is not.
                Some(Token::Number(..)) => {
                    factors.last().is_some_and(|(last, _)| matches!(last, Sum(_)))
                }
                _ => false,
            };
            if sign.is_none() && !is_implied {
                return if factors.len() == 1 {
                    factors.pop().map(|(only, _)| only)
                } else {
                    Some(Product(factors))
                };
            }
            // In a/2b all of 2b divides, but 1/2x may well be half of x.
            let is_fraction = factors.iter().all(|(factor, _)| matches!(factor, Number(..)));
            let divides = sign.map_or(!is_fraction && factors.last()?.1, |sign| sign == '/');
            factors.push((self.power()?, divides));
        }
    }

    fn power(&mut self) -> Option<Expression> {
        self.depth = Some(self.depth + 1).filter(|depth| *depth <= MOST_DEPTH)?;
        let read = match self.take("-") {
            Some(_) => Negative(self.power()?.into()),
            None => match (self.atom()?, self.take("^")) {
                (base, Some(_)) => Power(base.into(), self.power()?.into()),
                (base, None) => base,
            },
        };
        self.depth -= 1;
        Some(read)
    }

    fn atom(&mut self) -> Option<Expression> {
        let first;
        (first, self.rest) = self.rest.split_first()?;
        match first {
            Token::Number(value, digits) => Some(Number(*value, digits.clone())),
            Token::Letter(name) => Some(Letter(name.clone())),
            Token::Function(name) if self.rest.first() == Some(&Token::Sign('(')) => {
                Some(Call(name, self.atom()?.into()))
            }
            Token::Function(name) => {
                let mut factors = vec![(self.power()?, false)];
                // sin 2x is the sine of 2x, but √2x is x times √2.
                while !name.ends_with("rt") && matches!(self.rest.first(), Some(Token::Letter(_))) {
                    factors.push((self.power()?, false));
                }
                Some(Call(name, Product(factors).into()))
            }
            Token::Sign('(' | '[' | '{') => self.sum().filter(|_| self.take(")]}").is_some()),
            _ => None,
        }
    }
}

/// What two expressions must share to have one shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    /// Their product in each term: x/2 is 0.5x.
    Multiplied,
    /// Each value: 6/8 is not 3/4.
    Values,
    /// Each digit: 2.7 is not 2.70.
    Digits,
}

impl Expression {
    pub fn parse(tokens: &[Token]) -> Option<Self> {
        let mut parser = Parser { rest: tokens, depth: 0 };
        parser.sum().filter(|_| parser.rest.is_empty())
    }

    pub fn any(&self, is_it: &dyn Fn(&Self) -> bool) -> bool {
        is_it(self)
            || match self {
                Number(..) | Letter(_) => false,
                Call(_, inner) | Negative(inner) => inner.any(is_it),
                Sum(terms) => terms.iter().any(|term| term.any(is_it)),
                Product(factors) => factors.iter().any(|(factor, _)| factor.any(is_it)),
                Power(base, power) => base.any(is_it) || power.any(is_it),
            }
    }

    pub fn has_variables(&self) -> bool {
        self.any(&|own| matches!(own, Letter(name) if name != "π"))
    }

    pub fn is_fraction(&self) -> bool {
        self.any(
            &|own| matches!(own, Product(factors) if factors.iter().any(|(_, divides)| *divides)),
        )
    }

    /// Whether it states a value, as 3/4, 2√3 and 6 × 10^3 do. 2^5 and 3 + 4 leave the sum undone.
    pub fn is_worked_out(&self) -> bool {
        let is_undone = |own: &Self| match own {
            Sum(_) => !own.any(&|part| matches!(part, Call(..) | Letter(_))),
            Power(base, _) => matches!(**base, Number(value, _) if value != 10.0),
            Product(factors) => {
                let numbers = |divides| {
                    factors
                        .iter()
                        .filter(|own| matches!(own.0, Number(..)) && own.1 == divides)
                        .count()
                };
                numbers(false) > 1
                    || numbers(true) > 1
                    || (numbers(true) == 1 && own.value(0).fract() == 0.0)
            }
            Call(..) => own.value(0).fract() == 0.0,
            Number(..) | Letter(_) | Negative(_) => false,
        };
        !self.any(&is_undone)
    }

    /// With some value for each variable; each `trial` picks others.
    pub fn value(&self, trial: u32) -> f64 {
        match self {
            Number(value, _) => *value,
            Letter(name) if name == "π" => std::f64::consts::PI,
            Letter(name) => {
                let seed = name
                    .chars()
                    .fold(f64::from(trial + 1), |seed, c| seed * 1.618 + f64::from(c as u32));
                1.2 + (seed * f64::from(trial + 2)).sin() * 0.9
            }
            Call(name, inner) => {
                let inner = inner.value(trial);
                match *name {
                    "sqrt" => inner.sqrt(),
                    "cbrt" => inner.cbrt(),
                    "sin" => inner.sin(),
                    "cos" => inner.cos(),
                    "tan" => inner.tan(),
                    "log" => inner.log10(),
                    "ln" => inner.ln(),
                    _ => inner.exp(),
                }
            }
            Negative(inner) => -inner.value(trial),
            Sum(terms) => terms.iter().map(|term| term.value(trial)).sum(),
            Product(factors) => factors.iter().fold(1.0, |all, (factor, divides)| {
                if *divides { all / factor.value(trial) } else { all * factor.value(trial) }
            }),
            Power(base, power) => base.value(trial).powf(power.value(trial)),
        }
    }

    /// Whether it is always `scale` times the other.
    pub fn equals(&self, other: &Self, scale: f64) -> bool {
        let agrees = |trial| {
            let (own, other) = (self.value(trial), other.value(trial) * scale);
            own.is_finite()
                && if self.has_variables() {
                    (own - other).abs() <= own.abs() * 1e-10
                } else {
                    is_near(own, other)
                }
        };
        (0..4).all(agrees)
            && !self.any(&|own| matches!(own, Number(_, digits) if has_leading_zero(digits)))
    }

    pub fn shape(&self, numbers: Numbers) -> String {
        let (mut coefficient, mut factors) = (1.0, BTreeMap::new());
        self.gather(1.0, numbers, &mut coefficient, &mut factors);
        factors.iter().fold(format!("{coefficient:.13e}"), |shape, (factor, power)| {
            format!("{shape} {factor}^{power}")
        })
    }

    /// Multiplies this, raised to `power`, into a term.
    fn gather(
        &self,
        power: f64,
        numbers: Numbers,
        coefficient: &mut f64,
        factors: &mut BTreeMap<String, f64>,
    ) {
        let factor = match self {
            Number(value, _) if numbers == Numbers::Multiplied || *value == 1.0 => {
                return *coefficient *= value.powf(power);
            }
            Number(_, digits)
                if numbers == Numbers::Digits
                    || digits.contains(' ')
                    || has_leading_zero(digits) =>
            {
                digits.clone()
            }
            Number(value, _) => value.to_string(),
            Letter(name) => name.clone(),
            Call(name, inner) => format!("{name}({})", inner.shape(numbers)),
            Negative(inner) => {
                *coefficient *= (-1_f64).powf(power);
                return inner.gather(power, numbers, coefficient, factors);
            }
            Sum(terms) => {
                let mut terms: Vec<String> = terms.iter().map(|term| term.shape(numbers)).collect();
                terms.sort();
                format!("({})", terms.join(" + "))
            }
            Product(own) => {
                return own.iter().for_each(|(factor, divides)| {
                    factor.gather(
                        if *divides { -power } else { power },
                        numbers,
                        coefficient,
                        factors,
                    );
                });
            }
            Power(base, own) if !own.has_variables() && own.value(0).fract() == 0.0 => {
                return base.gather(power * own.value(0), numbers, coefficient, factors);
            }
            Power(base, own) => format!("({})^({})", base.shape(numbers), own.shape(numbers)),
        };
        *factors.entry(factor).or_default() += power;
    }
}
