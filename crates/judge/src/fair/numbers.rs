//! Reads numbers written in digits, English words or Roman numerals.

use super::phrase::Word;
use crate::fold::{is_minus, is_word_char};

pub struct Digits {
    /// Without separators or an ordinal's ending.
    pub text: String,
    /// `None` when it has too many digits to compare by value.
    pub value: Option<f64>,
    /// How many characters it took.
    pub length: usize,
    /// Whether it ends as 1980s does.
    pub decade: bool,
}

/// Reads the number that `chars` starts with. A leading sign or point counts only if `signed`.
pub fn read_digits(chars: &[char], signed: bool) -> Option<Digits> {
    let run = |from: usize| chars.iter().skip(from).take_while(|c| c.is_ascii_digit()).count();
    let is = |at: usize, marks: &[char]| chars.get(at).is_some_and(|c| marks.contains(c));
    let negative = signed && is_minus(*chars.first()?);
    let mut at = usize::from(negative);
    let whole = run(at);
    if whole == 0 && !(signed && is(at, &['.']) && run(at + 1) > 0) {
        return None;
    }
    let mut text = String::from(if negative { "-" } else { "" });
    let mut take = |from: usize, mark: &str| {
        text.push_str(mark);
        text.extend(&chars[from..from + run(from)]);
        from + run(from)
    };
    at = take(at, if whole == 0 { "0" } else { "" });

    // One point before three digits is a decimal point; two such are separators.
    let dotted = is(at, &['.']) && run(at + 1) == 3 && is(at + 4, &['.']) && run(at + 5) == 3;
    let separators: &[char] = if dotted { &['.'] } else { &[',', ' ', '\'', '’'] };
    let lakh =
        |at: usize| is(at, &[',']) && run(at + 1) == 2 && is(at + 3, &[',']) && run(at + 4) == 3;
    while (1..=3).contains(&whole) && ((is(at, separators) && run(at + 1) == 3) || lakh(at)) {
        at = take(at + 1, "");
    }
    // A third group makes it a date or a list, not a decimal or a fraction.
    let last_group = |at: usize| {
        let end = at + 1 + run(at + 1);
        run(at + 1) > 0 && !(is(end, &[chars[at]]) && run(end + 1) > 0)
    };
    if is(at, &['.', ','])
        && last_group(at)
        && (signed || whole > 0)
        && (is(at, &['.']) || whole < 4)
    {
        at = take(at + 1, ".");
    } else if is(at, &['/', '⁄']) && last_group(at) {
        at = take(at + 1, "/");
    }

    let ending: String =
        chars[at..].iter().take_while(|c| is_word_char(**c) || **c == '\'').collect();
    let decade = text.ends_with('0') && text.len() >= 2 && matches!(&*ending, "s" | "'s");
    if decade || matches!(&*ending, "st" | "nd" | "rd" | "th") {
        at += ending.len();
    }
    let value = match text.split_once('/') {
        _ if text.len() > 15 => None,
        Some((top, bottom)) => {
            top.parse::<f64>().ok().zip(bottom.parse::<f64>().ok()).map(|(t, b)| t / b)
        }
        None => text.parse().ok(),
    };
    Some(Digits { text, value, length: at, decade })
}

pub fn same_value(a: &Word, b: &Word) -> bool {
    let (Some(x), Some(y)) = (a.value, b.value) else { return false };
    // 6/8 time is not 3/4 time, and 4/4 is not 1.
    let fractions = [a, b].iter().filter(|word| word.text.contains('/')).count();
    (fractions == 0 || (fractions == 1 && x.fract() != 0.0)) && (x - y).abs() <= x.abs() * 1e-15
}

/// The value of a Roman numeral in its strict form, so that "did" and "civil" stay words.
pub fn roman(word: &str) -> Option<f64> {
    const SIGNS: [(&str, u32, usize); 13] = [
        ("m", 1000, 3),
        ("cm", 900, 1),
        ("d", 500, 1),
        ("cd", 400, 1),
        ("c", 100, 3),
        ("xc", 90, 1),
        ("l", 50, 1),
        ("xl", 40, 1),
        ("x", 10, 3),
        ("ix", 9, 1),
        ("v", 5, 1),
        ("iv", 4, 1),
        ("i", 1, 3),
    ];
    let (mut rest, mut total) = (word, 0);
    for (sign, value, most) in SIGNS {
        for _ in 0..most {
            let Some(after) = rest.strip_prefix(sign) else { break };
            (rest, total) = (after, total + value);
        }
    }
    (rest.is_empty() && total > 0).then_some(f64::from(total))
}

fn small(word: &str) -> Option<f64> {
    const ONES: [&str; 20] = [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
    ];
    const TENS: [&str; 8] =
        ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    let cardinal = match word {
        "first" => "one",
        "second" => "two",
        "third" => "three",
        "fifth" => "five",
        "eighth" => "eight",
        "ninth" => "nine",
        "twelfth" => "twelve",
        "nought" => "zero",
        "fourty" => "forty",
        "ninty" => "ninety",
        _ => word.strip_suffix("th").unwrap_or(word),
    };
    let tens =
        |name: &&str| cardinal == *name || cardinal.strip_suffix("ie") == name.strip_suffix('y');
    let value = ONES.iter().position(|name| *name == cardinal);
    let value = value.or_else(|| TENS.iter().position(tens).map(|at| at * 10 + 20))?;
    u8::try_from(value).ok().map(f64::from)
}

fn scale(word: &str) -> Option<f64> {
    match word.strip_suffix("th").unwrap_or(word) {
        "dozen" => Some(12.0),
        "hundred" => Some(100.0),
        "thousand" => Some(1e3),
        "million" => Some(1e6),
        "billion" => Some(1e9),
        "trillion" => Some(1e12),
        _ => None,
    }
}

/// Replaces each run such as "minus two hundred and twelve" or "1.5 million" by one numeric word.
pub fn join_number_words(words: Vec<Word>) -> Vec<Word> {
    let mut joined = Vec::with_capacity(words.len());
    let mut rest = &words[..];
    while let Some(first) = rest.first() {
        let is_money = joined
            .last()
            .is_some_and(|sign: &Word| matches!(&*sign.typed, "dollar" | "pound" | "euro"));
        let found = read_sum(rest)
            .filter(|_| is_money)
            .or_else(|| read_fraction(rest))
            .or_else(|| read_signed(rest));
        let tens = first.typed.strip_suffix("ies").and_then(|start| small(&format!("{start}y")));
        if let Some(tens) = tens {
            joined.push(Word { value: Some(tens), numeric: true, ..first.clone() });
            joined.push(Word { typed: "decade".to_owned(), ..Word::default() });
            rest = &rest[1..];
            continue;
        }
        let length = found.map_or(1, |(_, length)| length);
        joined.push(match found {
            Some((value, _)) => {
                let typed =
                    rest[..length].iter().map(|word| word.typed.as_str()).collect::<String>();
                Word {
                    typed: typed.replace('/', " "),
                    value: Some(value),
                    numeric: true,
                    ..first.clone()
                }
            }
            None => first.clone(),
        });
        rest = &rest[length..];
    }
    joined
}

/// After a currency sign, 50m is fifty million.
fn read_sum(words: &[Word]) -> Option<(f64, usize)> {
    let scale = match &*words.get(1)?.typed {
        "k" => 1e3,
        "m" => 1e6,
        "bn" => 1e9,
        _ => return None,
    };
    Some(((words[0].value? * scale).round(), 2))
}

fn read_fraction(words: &[Word]) -> Option<(f64, usize)> {
    let part = |word: &Word| match word.typed.as_str() {
        "half" => Some(2.0),
        "third" | "thirds" => Some(3.0),
        "quarter" | "quarters" => Some(4.0),
        _ => None,
    };
    match words {
        [whole, part, ..] if whole.numeric && part.typed.contains('/') && !part.after_break => {
            Some((whole.value? + part.value?, 2))
        }
        [count, name, ..] if part(name).is_some() && small(&count.typed).is_some() => {
            Some((small(&count.typed)? / part(name)?, 2))
        }
        [a, name] if a.typed == "a" => Some((1.0 / part(name)?, 2)),
        [name] if name.typed == "half" => Some((0.5, 1)),
        _ => None,
    }
}

fn read_signed(words: &[Word]) -> Option<(f64, usize)> {
    let (first, rest) = words.split_first()?;
    if !matches!(first.typed.as_str(), "minus" | "negative") {
        // A number in digits alone keeps its own text.
        return read_unsigned(words).filter(|(_, length)| *length > 1 || !first.numeric);
    }
    read_unsigned(rest).map(|(value, length)| (-value, length + 1))
}

fn read_unsigned(words: &[Word]) -> Option<(f64, usize)> {
    let text =
        |at: usize| words.get(at).filter(|w| at == 0 || !w.after_break).map_or("", |w| &*w.typed);
    let below_hundred = |at: usize| {
        let value = small(text(at))?;
        let ones = small(text(at + 1)).filter(|ones| value >= 20.0 && (1.0..10.0).contains(ones));
        Some((value + ones.unwrap_or(0.0), 1 + usize::from(ones.is_some())))
    };
    let (mut group, mut at) = match words.first()? {
        first if first.numeric => (first.value?, 1),
        _ if scale(text(0)).is_some() => (1.0, 0),
        _ => below_hundred(0)?,
    };
    // A year as it is spoken: nineteen forty-five, nineteen oh five.
    if !words[0].numeric && (10.0..=20.0).contains(&group) {
        let oh = usize::from(text(at) == "oh");
        if let Some((rest, length)) =
            below_hundred(at + oh).filter(|(rest, _)| (*rest >= 10.0) == (oh == 0))
        {
            return Some((group * 100.0 + rest, at + oh + length));
        }
    }
    if text(at) == "point" && small(text(at + 1)).is_some() {
        let digits = (at + 1..).map_while(|at| small(text(at)).filter(|digit| *digit < 10.0));
        let digits: String = digits.map(|digit| digit.to_string()).collect();
        at += 1 + digits.len();
        group = format!("{group}.{digits}").parse().ok()?;
    }
    let mut total = 0.0;
    while let Some(scale) = scale(text(at)) {
        at += 1;
        group = (group * scale * 1e3).round() / 1e3;
        if scale >= 1e3 {
            total += std::mem::take(&mut group);
        }
        let and = usize::from(text(at) == "and");
        if let Some((more, length)) = below_hundred(at + and) {
            group += more;
            at += and + length;
        }
    }
    Some((total + group, at))
}
