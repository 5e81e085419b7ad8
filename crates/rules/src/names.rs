//! Names for players who gave none, and codes for rooms and teams.

use protocol::{Language, Name, room::GameId};
use rand::RngExt;

use crate::Seed;

const MANNERS: [&str; 24] = [
    "Brave", "Bright", "Breezy", "Canny", "Cheery", "Clever", "Cosmic", "Curious", "Dapper",
    "Daring", "Eager", "Gallant", "Jolly", "Keen", "Lively", "Lucky", "Merry", "Mighty", "Nimble",
    "Plucky", "Quick", "Sunny", "Wise", "Witty",
];
const ANIMALS: [&str; 24] = [
    "Axolotl", "Badger", "Capybara", "Dolphin", "Falcon", "Fennec", "Gecko", "Heron", "Ibex",
    "Jaguar", "Koala", "Lemur", "Lynx", "Meerkat", "Narwhal", "Okapi", "Otter", "Owl", "Panda",
    "Puffin", "Quokka", "Tapir", "Toucan", "Wombat",
];

/// Such as "Plucky Otter 42". Where an adjective would have to agree, a longer number stands in.
pub fn generate(seed: Seed, language: Language) -> Name {
    let mut random = seed.generator(u64::MAX);
    let animals: [&str; 8] = match language {
        Language::English => return in_english(&mut random),
        Language::Spanish => {
            ["Ajolote", "Delfín", "Garza", "Halcón", "Lince", "Nutria", "Tejón", "Tucán"]
        }
        Language::German => {
            ["Dachs", "Delfin", "Eule", "Falke", "Igel", "Luchs", "Reiher", "Steinbock"]
        }
        Language::French => {
            ["Chouette", "Dauphin", "Faucon", "Héron", "Hérisson", "Loutre", "Macareux", "Renard"]
        }
        Language::Polish => ["Borsuk", "Czapla", "Delfin", "Jeż", "Ryś", "Sokół", "Sowa", "Wydra"],
    };
    let (animal, number) =
        (animals[random.random_range(0..animals.len())], random.random_range(1000..10_000));
    Name::parse(&format!("{animal} {number}")).expect("the lists hold only letters")
}

fn in_english(random: &mut impl RngExt) -> Name {
    let manner = MANNERS[random.random_range(0..MANNERS.len())];
    let animal = ANIMALS[random.random_range(0..ANIMALS.len())];
    let number: u32 = random.random_range(10..100);
    Name::parse(&format!("{manner} {animal} {number}")).expect("the lists hold only letters")
}

/// No vowels, nothing that can pass for one, and no signs that are mistaken for each other.
const SIGNS: &[u8] = b"BCDFGHJKMNPQRSTWXZ256789";
/// What is still read as rude without its vowels.
const UNWANTED: [&str; 19] = [
    "FCK", "FKK", "FKN", "CNT", "KNT", "SHT", "DCK", "CCK", "TWT", "PRN", "WTF", "FGT", "NGG",
    "NGR", "KKK", "XXX", "666", "69", "88",
];

/// Each sign holds 4.6 bits.
pub fn code(seed: Seed, length: usize) -> String {
    draw_code(&mut seed.generator(0), length)
}

pub(crate) fn draw_code(random: &mut impl RngExt, length: usize) -> String {
    let mut code = String::new();
    while code.len() < length {
        code.push(char::from(SIGNS[random.random_range(0..SIGNS.len())]));
        if UNWANTED.iter().any(|rude| code.ends_with(rude)) {
            code.pop();
        }
    }
    code
}

/// A code as it was made, from how it was typed.
pub fn read_code(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_uppercase()
}

/// For a new pack. The random start keeps it from replacing another, or passing for a built-in one.
pub fn slug(seed: Seed, title: &str) -> String {
    let words: String =
        judge::words(title).join("-").chars().filter(char::is_ascii).take(40).collect();
    format!("{}-{words}", code(seed, 8).to_lowercase()).trim_end_matches('-').to_owned()
}

pub fn game_id(seed: Seed) -> GameId {
    GameId::parse(&code(seed, GameId::LENGTH))
        .expect("it has the right length and only letters and digits")
}

/// It never starts with 0, which people leave out.
pub fn pin(seed: Seed) -> String {
    let least = 10_u32.pow(protocol::show::PIN_DIGITS as u32 - 1);
    seed.generator(0).random_range(least..10 * least).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_code_can_spell_a_word() {
        let signs = code(Seed([7; 32]), 200_000);
        assert!(!signs.contains(|c| "AEIOUYV0134".contains(c)));
        assert!(!signs.contains("FCK") && !signs.contains("KKK"));
        assert!(SIGNS.iter().all(|sign| signs.contains(char::from(*sign))));
    }
}
