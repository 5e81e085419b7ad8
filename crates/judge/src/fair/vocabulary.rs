//! What the judge knows about single words and well-known names.

use std::{collections::HashMap, ops::BitOr, sync::LazyLock};

/// The roles that a word can play; a word may have several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class(u32);

impl Class {
    pub const NONE: Self = Self(0);
    pub const ARTICLE: Self = Self(1);
    /// Joins other words and says little itself.
    pub const LINK: Self = Self(1 << 1);
    /// What people say around an answer.
    pub const FILLER: Self = Self(1 << 2);
    pub const HEDGE: Self = Self(1 << 3);
    pub const NEGATION: Self = Self(1 << 4);
    /// Tells one thing from its namesake, so it is never added, dropped or misspelled into another.
    pub const QUALIFIER: Self = Self(1 << 5);
    /// Says what kind of thing a name is, as "Mount" does.
    pub const KIND: Self = Self(1 << 6);
    pub const TITLE: Self = Self(1 << 7);
    pub const UNIT: Self = Self(1 << 8);
    /// Belongs to a surname, as "van" does.
    pub const PARTICLE: Self = Self(1 << 9);
    /// A trade or role: "which painter" asks for a person.
    pub const ROLE: Self = Self(1 << 10);
    /// "Which novel" does not ask for a person, even if the answer is Jane Eyre.
    pub const WORK: Self = Self(1 << 11);
    pub const GIVEN_NAME: Self = Self(1 << 12);
    /// A family name that is written first.
    pub const LEADING_NAME: Self = Self(1 << 13);
    pub const FAMOUS: Self = Self(1 << 14);
    pub const PLACE: Self = Self(1 << 15);
    /// A country or state, which may follow a place to say where it is.
    pub const REGION: Self = Self(1 << 16);
    pub const PEOPLE: Self = Self(1 << 17);
    /// An ordinary word or a technical term.
    pub const TERM: Self = Self(1 << 18);
    /// The full name of someone who is known by the first word of it.
    pub const MONONYM: Self = Self(1 << 19);
    /// Anything that means something in itself, and so is no slip for something else.
    pub const THING: Self = Self::all_of(&[
        Self::FAMOUS,
        Self::PLACE,
        Self::REGION,
        Self::PEOPLE,
        Self::TERM,
        Self::QUALIFIER,
    ]);

    pub const fn all_of(classes: &[Self]) -> Self {
        match classes {
            [] => Self::NONE,
            [first, rest @ ..] => Self(first.0 | Self::all_of(rest).0),
        }
    }

    /// Whether it has any of these roles.
    pub fn is(self, roles: Self) -> bool {
        self.0 & roles.0 != 0
    }
}

impl BitOr for Class {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

const WORDS: &[(Class, &str)] = &[
    (Class::ARTICLE, "the a an"),
    (Class::LINK, "of and in on at to by for from with as is was are were"),
    (
        Class::FILLER,
        "it its thats that i im think guess believe reckon say id would be must maybe probably \
         perhaps surely definitely obviously answer final my um er erm uh hmm oh well please sure \
         course called named known he she they hes shes theyre about around approximately roughly \
         exactly circa number during every their his her our your this lol",
    ),
    (Class::HEDGE, "or either vs versus otherwise"),
    (
        Class::NEGATION,
        "not no non never isnt wasnt arent werent dont doesnt didnt cant neither nor except but \
         without anti",
    ),
    (
        Class::QUALIFIER,
        "north south east west northern southern eastern western northeast northwest southeast \
         southwest central upper lower inner outer new old great greater lesser little big left \
         right junior senior elder younger major minor sharp flat plus minus positive negative \
         bc decade before after over under more less vice equatorial",
    ),
    (
        Class::KIND,
        "mount mountain river lake sea ocean island isle desert gulf bay strait canal channel falls \
         valley peninsula city town state county province republic kingdom empire dynasty planet \
         company corporation inc ltd club team band group language tree gas element metal \
         colour month year film movie novel book game sport pub hotel newspaper magazine brand \
         family tribe breed species class continent region area district period era season surname \
         name nerve muscle bone gland galaxy constellation treaty battle temple airport stadium \
         syndrome disease series project programme system",
    ),
    (
        Class::TITLE,
        "mr mrs ms miss doctor professor sir dame lord lady king queen prince princess emperor \
         empress tsar pope president general admiral captain saint pharaoh sultan chancellor senator",
    ),
    (
        Class::UNIT,
        "millimetre centimetre metre kilometre inch foot yard mile gram kilogram tonne ton pound \
         ounce litre millilitre gallon pint second minute hour day week month year century degree \
         celsius fahrenheit kelvin percent dollar euro yen cent mph kph knot hertz volt watt byte \
         bit kilobyte megabyte gigabyte point time people ad am pm oclock per",
    ),
    (Class::PARTICLE, "da de del della di du van von der den la le bin ibn al el dos"),
    (
        Class::ROLE,
        "actor actress architect artist astronaut astronomer athlete author boxer character chemist \
         comedian composer conductor dancer designer detective director dramatist economist \
         engineer explorer footballer founder golfer guitarist inventor leader man mathematician \
         minister musician naturalist novelist painter person philosopher physician physicist \
         pianist player playwright poet politician rapper scientist sculptor singer sprinter \
         woman writer god goddess bassist drummer keyboardist vocalist songwriter producer duo trio \
         coach manager captain journalist presenter star band twins brothers sisters",
    ),
    (
        Class::WORK,
        "novel book film movie song album play opera musical ballet show series sitcom poem \
         painting band group company brand city town island ship cocktail drink dish game team \
         sequel episode title track single story comic anime expansion",
    ),
    (Class::LEADING_NAME, "mao deng xi zhou chiang ho ban kim ai yao lao zheng qin"),
];

const LISTS: &[(Class, &str)] = &[
    (Class::GIVEN_NAME, include_str!("../../data/given-names.txt")),
    (Class::FAMOUS, include_str!("../../data/names.txt")),
    (Class::MONONYM, include_str!("../../data/mononyms.txt")),
    (Class::PLACE, include_str!("../../data/places.txt")),
    (Class::REGION, include_str!("../../data/regions.txt")),
    (Class::PEOPLE, include_str!("../../data/peoples.txt")),
    (Class::TERM, include_str!("../../data/science.txt")),
    (Class::TERM, include_str!("../../data/words.txt")),
];

fn entries(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn pairs(list: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    entries(list).filter_map(|line| line.split_once(" = "))
}

/// The roles of a folded word, or of a name with its words run together.
pub fn class_of(word: &str) -> Class {
    static CLASSES: LazyLock<HashMap<String, Class>> = LazyLock::new(|| {
        let words =
            WORDS.iter().flat_map(|(c, text)| text.split_whitespace().map(move |w| (*c, w)));
        let listed = LISTS.iter().flat_map(|(c, list)| entries(list).map(move |name| (*c, name)));
        let mut classes = HashMap::<String, Class>::new();
        for (class, entry) in words.chain(listed) {
            let roles = classes.entry(crate::plain::exact_form(entry)).or_default();
            *roles = *roles | class;
        }
        classes
    });
    CLASSES.get(word).copied().unwrap_or_default()
}

/// The usual words for an abbreviation or another right spelling.
pub fn usual_form(word: &str) -> Option<&'static str> {
    static FORMS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let spellings = pairs(include_str!("../../data/spellings.txt"));
        spellings.chain(pairs(include_str!("../../data/abbreviations.txt"))).collect()
    });
    FORMS.get(word).copied()
}

/// The unit that a short form stands for when it follows a number.
pub fn unit_for(word: &str) -> Option<&'static str> {
    static UNITS: LazyLock<HashMap<&str, &str>> =
        LazyLock::new(|| pairs(include_str!("../../data/units.txt")).collect());
    UNITS.get(word).copied()
}

pub fn is_nickname(short: &str, full: &str) -> bool {
    static NAMES: LazyLock<Vec<(&str, &str)>> =
        LazyLock::new(|| pairs(include_str!("../../data/nicknames.txt")).collect());
    NAMES.contains(&(short, full))
}

/// The form that a word shares with its plural. It need not be a word itself.
pub fn stem(word: &str) -> String {
    const IRREGULAR: &[(&str, &str)] = &[
        ("men", "man"),
        ("women", "woman"),
        ("children", "child"),
        ("mice", "mouse"),
        ("lice", "louse"),
        ("geese", "goose"),
        ("teeth", "tooth"),
        ("feet", "foot"),
        ("oxen", "ox"),
        ("wolves", "wolf"),
        ("leaves", "leaf"),
        ("knives", "knife"),
        ("wives", "wife"),
        ("calves", "calf"),
        ("elves", "elf"),
        ("dwarves", "dwarf"),
        ("hooves", "hoof"),
        ("loaves", "loaf"),
        ("thieves", "thief"),
        ("cacti", "cactus"),
        ("fungi", "fungus"),
        ("nuclei", "nucleus"),
        ("alveoli", "alveolus"),
        ("bacteria", "bacterium"),
        ("mitochondria", "mitochondrion"),
        ("larvae", "larva"),
        ("vertebrae", "vertebra"),
        ("buses", "bus"),
        ("gases", "gas"),
        ("lenses", "lens"),
        ("viruses", "virus"),
        ("octopuses", "octopus"),
        ("movies", "movie"),
        ("cookies", "cookie"),
        ("zombies", "zombie"),
    ];
    if let Some((_, singular)) = IRREGULAR.iter().find(|(plural, _)| *plural == word) {
        return (*singular).to_owned();
    }
    let Some(cut) = word.strip_suffix('s').filter(|cut| cut.len() >= 3 && !cut.ends_with('s'))
    else {
        return word.to_owned();
    };
    // Mars is not several of "mar", nor Wales of "wale".
    if class_of(word).is(Class::THING | Class::GIVEN_NAME | Class::LINK) {
        return word.to_owned();
    }
    if let Some(start) = cut.strip_suffix("ie").filter(|start| start.len() >= 2) {
        return format!("{start}y");
    }
    let adds_es = ["sse", "xe", "che", "she", "oe"].iter().any(|end| cut.ends_with(end));
    let cut = if adds_es && !class_of(cut).is(Class::TERM) { &cut[..cut.len() - 1] } else { cut };
    cut.to_owned()
}
