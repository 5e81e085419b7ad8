//! Cuts a text at spaces, at punctuation, and between letters and digits.

use super::Word;
use crate::{
    class::Class,
    fold::{fold, is_word_char},
    language::Language,
    notation::{ends_lone_letters, is_operator},
};

/// The words, and the marks after the last.
pub fn scan(text: &str, language: &Language) -> (Vec<Word>, String) {
    let chars: Vec<char> = text.chars().collect();
    let mut words: Vec<Word> = Vec::new();
    let (mut at, mut marks) = (0, String::new());
    // For each open bracket or quotation, whether it holds an aside.
    let mut open: Vec<bool> = Vec::new();
    while let Some(&c) = chars.get(at) {
        let after_word = at > 0 && (is_word_char(chars[at - 1]) || "+)".contains(chars[at - 1]));
        let after_number =
            words.last().is_some_and(|before| before.numeric) && !marks.contains([',', ';', '(']);
        let in_tuple = matches!(chars[0], '(' | '[' | '{');
        let mut word = Word { in_brackets: open.contains(&true), ..Word::default() };
        let start = at;
        if let Some(digits) =
            read_digits(&chars[at..], !after_word && !after_number, in_tuple, language)
        {
            at += digits.length;
            word = Word { text: digits.text, value: digits.value, numeric: true, ..word };
            let ending = fold(
                &chars[at..]
                    .iter()
                    .take_while(|c| c.is_alphabetic() || **c == '\'')
                    .collect::<String>(),
            );
            let is_decade = word.text.len() > 1
                && word.text.ends_with('0')
                && language.decade_endings.contains(&ending);
            word.is_ordinal = !is_decade && language.ordinal_endings.contains(&ending);
            if is_decade || word.is_ordinal {
                at += ending.chars().count();
            }
            word.typed = word.text.clone();
            if is_decade {
                words.push(Word { marks: std::mem::take(&mut marks), ..word });
                word = Word { text: "decade".to_owned(), ..Word::default() };
            }
        } else if is_word_char(c) {
            let in_word = |c: &&char| (is_word_char(**c) && !c.is_ascii_digit()) || **c == '\'';
            let run: String = chars[at..].iter().take_while(in_word).collect();
            let elided = run.split_inclusive('\'').next().filter(|start| {
                start.ends_with('\'') && language.roles(&fold(start)) != Class::NONE
            });
            at += elided.unwrap_or(&run).chars().count();
            word.written = elided.map_or_else(|| run.replace('\'', ""), str::to_owned);
            word.typed = fold(&word.written);
            word.text = word.typed.clone();
        } else {
            at += 1;
            match c {
                // Iron(II) and Ca(OH)2 have no aside.
                '(' | '[' => open.push(!after_word),
                ')' | ']' => drop(open.pop()),
                // A nickname in the middle of a name is an aside too.
                '"' if open.is_empty()
                    && !words.is_empty()
                    && has_word_after_quotation(&chars[at..]) =>
                {
                    open.push(true)
                }
                '"' => open.clear(),
                _ => {}
            }
            let before_word = chars[at..].iter().copied().any(is_word_char);
            word.text = match c {
                '+' if !before_word => "plus".to_owned(),
                '+' => "&".to_owned(),
                '#' | '♯' if after_word => "sharp".to_owned(),
                '♭' => "flat".to_owned(),
                '-' if ends_lone_letters(&chars, start) => "minus".to_owned(),
                _ if is_operator(c) || "&%°$£€¥¢".contains(c) => c.to_string(),
                _ => {
                    marks.push(c);
                    continue;
                }
            };
            (word.typed, word.written) = (c.to_string(), c.to_string());
        }
        words.push(Word { marks: std::mem::take(&mut marks), ..word });
    }
    (words, marks)
}

fn has_word_after_quotation(rest: &[char]) -> bool {
    rest.iter().skip_while(|c| **c != '"').any(|c| is_word_char(*c))
}

struct Digits {
    /// With a decimal point, and no separators.
    text: String,
    /// `None` when it has too many digits to compare by value.
    value: Option<f64>,
    length: usize,
}

/// Reads the number that `chars` starts with. A leading sign or point counts only if `signed`.
fn read_digits(
    chars: &[char],
    signed: bool,
    in_tuple: bool,
    language: &Language,
) -> Option<Digits> {
    let run = |from: usize| chars.iter().skip(from).take_while(|c| c.is_ascii_digit()).count();
    let is = |at: usize, marks: &[char]| {
        chars.get(at).is_some_and(|c| marks.contains(c) && !(in_tuple && *c == ','))
    };
    let negative = signed && is(0, &['-']);
    let mut at = usize::from(negative);
    let whole = run(at);
    if whole == 0 && !(signed && is(at, &['.']) && run(at + 1) > 0) {
        return None;
    }
    let is_grouped = (1..=3).contains(&whole) && chars[at] != '0';
    let mut text = String::from(if negative { "-" } else { "" });
    let mut take = |from: usize, mark: &str| {
        text.push_str(mark);
        text.extend(&chars[from..from + run(from)]);
        from + run(from)
    };
    at = take(at, if whole == 0 { "0" } else { "" });

    // Two marks before groups of three part thousands in any language.
    let repeats =
        |mark| is(at, &[mark]) && run(at + 1) == 3 && is(at + 4, &[mark]) && run(at + 5) == 3;
    let usual = if language.has_decimal_comma { '.' } else { ',' };
    let separators =
        [['.', ','].into_iter().find(|mark| repeats(*mark)).unwrap_or(usual), ' ', '\''];
    let lakh =
        |at: usize| is(at, &[',']) && run(at + 1) == 2 && is(at + 3, &[',']) && run(at + 4) == 3;
    while is_grouped && ((is(at, &separators) && run(at + 1) == 3) || lakh(at)) {
        at = take(at + 1, "");
    }
    // A third group makes it a date or a list, not a decimal or a fraction.
    let is_last_group = |at: usize| {
        let end = at + 1 + run(at + 1);
        run(at + 1) > 0 && !(is(end, &[chars[at]]) && run(end + 1) > 0)
    };
    if (is(at, &['.']) || (is(at, &[',']) && (whole < 4 || language.has_decimal_comma)))
        && is_last_group(at)
    {
        at = take(at + 1, ".");
    } else if is(at, &['/']) && is_last_group(at) {
        at = take(at + 1, "/");
    }
    let exponent = at + 1 + usize::from(is(at + 1, &['-', '+']));
    if is(at, &['e', 'E']) && run(exponent) > 0 {
        at = take(exponent, if is(at + 1, &['-']) { "e-" } else { "e" });
    }
    let value = match text.split_once('/') {
        _ if text.trim_end_matches('0').len() > 15 => None,
        Some((top, bottom)) => {
            top.parse::<f64>().ok().zip(bottom.parse::<f64>().ok()).map(|(t, b)| t / b)
        }
        None => text.parse().ok(),
    };
    Some(Digits { text, value, length: at })
}
