use unicode_segmentation::UnicodeSegmentation;

/// A word shorter than this shows no letter, since its first would be most of it.
const SHORTEST_WITH_INITIAL: usize = 3;

/// First letters and word lengths: "Loch Ness" gives "L___ N___".
pub fn mask(answer: &str) -> String {
    let mask_word = |word: &str| {
        let signs: Vec<&str> = word.graphemes(true).collect();
        let is_letter = |sign: &str| sign.starts_with(char::is_alphanumeric);
        let letters = signs.iter().filter(|sign| is_letter(sign)).count();
        // The first digit of 100 or 300 all but says the number.
        let shortest = SHORTEST_WITH_INITIAL + usize::from(word.starts_with(char::is_numeric));
        let initial = signs.iter().position(|sign| is_letter(sign)).filter(|_| letters >= shortest);
        let shown = |at: usize, sign: &str| {
            Some(at) == initial || (initial.is_some() && matches!(sign, "-" | "'" | "’"))
        };
        signs
            .iter()
            .enumerate()
            .map(|(at, sign)| if shown(at, sign) { sign } else { "_" })
            .collect()
    };
    answer.split_whitespace().map(mask_word).collect::<Vec<String>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::mask;

    #[test]
    fn shows_first_letters_and_lengths() {
        assert_eq!(mask("Port-au-Prince of Haiti"), "P___-__-______ __ H____");
    }

    #[test]
    fn j5_no_accented_letter_shows_through() {
        assert_eq!(mask("Éloña"), "É____");
        assert_eq!(mask("E\u{301}lon\u{303}a"), "E\u{301}____");
    }

    #[test]
    fn j6_a_short_answer_is_not_given_away() {
        for (answer, hint) in
            [("Ur", "__"), ("8", "_"), ("C++", "___"), ("🍕", "_"), ("300", "___")]
        {
            assert_eq!(mask(answer), hint);
        }
    }
}
