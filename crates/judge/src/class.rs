//! The roles that a word can play; a word may have several.

use std::ops::BitOr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class(u32);

macro_rules! classes {
    ($bit:expr;) => {};
    ($bit:expr; $(#[$doc:meta])* $name:ident, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: Self = Self($bit);
        classes!($bit << 1; $($rest)*);
    };
}

impl Class {
    // From a language's table.
    classes!(1;
        ARTICLE,
        /// Joins other words and says little itself.
        LINK,
        OF,
        AND,
        BUT,
        PRONOUN,
        /// What people say around an answer.
        FILLER,
        HEDGE,
        NEGATION,
        /// Tells one thing from its namesake, so it is never added or dropped.
        QUALIFIER,
        /// Says what kind of thing a name is, as "Mount" does.
        KIND,
        /// Before an ordinary word it names another thing: a sea lion is no lion.
        MAKES_ANOTHER,
        TITLE,
        /// Junior and senior.
        SUFFIX,
        UNIT,
        /// Belongs to a surname, as "van" does.
        PARTICLE,
        /// A trade: "which painter" asks for a person.
        ROLE,
        /// "Which novel" does not ask for a person, even if the answer is Jane Eyre.
        WORK,
        /// A family name that is written first.
        FAMILY_FIRST,
        /// A link that turns a sentence round when it is put in: "invaded by".
        REVERSES,
    );
    // From the lexicon.
    classes!(1 << 20;
        COMMON,
        RARE,
        /// A term of biology, medicine or physics.
        TERM,
        SUBSTANCE,
        GIVEN_NAME,
        PERSON,
        /// The full name of someone who is known by the first word of it.
        MONONYM,
        PLACE,
        /// A country or state, which may follow a place to say where it is.
        REGION,
        /// A people or its language.
        PEOPLE,
        /// Any other proper name.
        PROPER,
    );

    pub const NONE: Self = Self(0);
    pub const WORD: Self = Self(Self::COMMON.0 | Self::RARE.0);
    pub const SOMEWHERE: Self = Self(Self::PLACE.0 | Self::REGION.0);
    pub const SOMEONE: Self = Self(Self::GIVEN_NAME.0 | Self::PERSON.0);
    pub const NAME: Self =
        Self(Self::SOMEWHERE.0 | Self::SOMEONE.0 | Self::PEOPLE.0 | Self::PROPER.0);

    /// Whether it has any of these roles.
    pub fn is(self, roles: Self) -> bool {
        self.0 & roles.0 != 0
    }

    pub fn only(self, roles: Self) -> Self {
        Self(self.0 & roles.0)
    }
}

impl BitOr for Class {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
