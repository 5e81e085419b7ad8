//! What Quizhall says, as keys with arguments, and the Fluent catalogues that word them.

#[cfg(not(target_arch = "wasm32"))]
mod catalogue;
mod language;
mod phrase;

#[cfg(not(target_arch = "wasm32"))]
pub use catalogue::Catalogue;
pub use language::Language;
pub use phrase::{Argument, Phrase, ToArgument};

/// A type for each message, whose fields are its arguments.
#[expect(non_camel_case_types, reason = "they are named as the catalogues name them")]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A message's key as text. It compiles only if the message takes just these arguments.
#[macro_export]
macro_rules! key {
    ($key:ident $(, $name:ident)*) => {{
        let _ = $crate::keys::$key { $($name: ()),* };
        stringify!($key)
    }};
}

/// `phrase!(good_luck_name, name = player)`, or just `name` for a variable of that name. The
/// argument `n` chooses among a message's plurals.
#[macro_export]
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase::new(
            $crate::key!($key $(, $name)*),
            &[$((
                stringify!($name),
                &$crate::phrase!(@value $name $($value)?) as &dyn $crate::ToArgument,
            )),*],
        )
    };
}
