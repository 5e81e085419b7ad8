//! Units of measure, by their symbols and by a language's names for them.

use std::sync::LazyLock;

use crate::language::{Language, look_up};

const BASES: [&str; 16] = [
    "m", "kg", "s", "A", "mol", "K", "C", "F", "bit", "month", "pint", "pound", "°", "$", "€", "¥",
];
const PREFIXES: [(char, i32); 11] = [
    ('p', -12),
    ('n', -9),
    ('μ', -6),
    ('m', -3),
    ('c', -2),
    ('d', -1),
    ('h', 2),
    ('k', 3),
    ('M', 6),
    ('G', 9),
    ('T', 12),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub size: f64,
    /// The power of each of [`BASES`].
    dimension: [i8; BASES.len()],
}

/// Each symbol, with every prefix that it takes. Those with none come first.
static SYMBOLS: LazyLock<Vec<(String, Unit)>> = LazyLock::new(|| {
    let (mut plain, mut prefixed) = (Vec::new(), Vec::new());
    for line in include_str!("../languages/units.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let [symbol, size, prefixes, bases @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
            continue;
        };
        let power = |base: &str| {
            let count = |name: &str| bases.iter().filter(|own| **own == name).count() as i8;
            count(base) - count(&format!("/{base}"))
        };
        let unit = Unit { size: size.parse().unwrap_or(1.0), dimension: BASES.map(power) };
        plain.push(((*symbol).to_owned(), unit));
        for (prefix, power) in PREFIXES.iter().filter(|(prefix, _)| prefixes.contains(*prefix)) {
            prefixed.push((
                format!("{prefix}{symbol}"),
                Unit { size: unit.size * 10_f64.powi(*power), ..unit },
            ));
        }
    }
    [plain, prefixed].concat()
});

pub fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= a.abs() * 1e-14
}

impl Unit {
    pub const ONE: Self = Self { size: 1.0, dimension: [0; BASES.len()] };

    /// Case is forgiven where it makes no other unit: KM is km, but MW is not mW.
    pub fn of_symbol(symbol: &str) -> Option<Self> {
        let find = |fits: &dyn Fn(&str) -> bool| {
            SYMBOLS.iter().find(|(own, _)| fits(own)).map(|(_, unit)| *unit)
        };
        let exact = |symbol: &str| find(&|own| own == symbol);
        let is_alike = |own: &str| own.eq_ignore_ascii_case(symbol) || (own, symbol) == ("Ω", "ω");
        if symbol.len() > 5 {
            return None;
        }
        exact(symbol)
            .or_else(|| find(&|own| is_alike(own) && own.chars().next() == symbol.chars().next()))
            .or_else(|| find(&is_alike))
            .or_else(|| exact(&format!("μ{}", symbol.strip_prefix('u')?)))
            // People add a plural's ending: kms, lbs.
            .or_else(|| exact(symbol.strip_suffix('s').filter(|symbol| symbol.len() > 1)?))
    }

    pub fn named(word: &str, language: &Language) -> Option<Self> {
        let symbol = |name: &str| {
            look_up(&language.units, name).map(str::to_owned).or_else(|| {
                language.prefixes.iter().find_map(|(prefix, sign)| {
                    Some(format!(
                        "{sign}{}",
                        look_up(&language.units, name.strip_prefix(prefix.as_str())?)?
                    ))
                })
            })
        };
        let found =
            symbol(word).or_else(|| language.singulars(word).iter().find_map(|one| symbol(one)));
        Self::of_symbol(&found?)
    }

    pub fn times(self, other: Self, power: i8) -> Self {
        let dimension = std::array::from_fn(|at| {
            self.dimension[at].saturating_add(other.dimension[at].saturating_mul(power))
        });
        Self { size: self.size * other.size.powi(power.into()), dimension }
    }

    pub fn measures_as(self, other: Self) -> bool {
        self.dimension == other.dimension
    }

    pub fn is(self, other: Self) -> bool {
        self.measures_as(other) && is_near(self.size, other.size)
    }

    pub fn is_any(self, symbols: &[&str]) -> bool {
        symbols.iter().filter_map(|symbol| Self::of_symbol(symbol)).any(|other| self.is(other))
    }

    pub fn is_temperature(self) -> bool {
        self.is_any(&["C", "F", "K"])
    }

    /// Whether a question that names one of the two would not be answered in the other.
    pub fn rivals(self, other: Self) -> bool {
        !self.is(other)
            && (self.measures_as(other) || (self.is_temperature() && other.is_temperature()))
    }
}
