//! The keys must be string literals, since `build.rs` reads them from the source.

/// `t!("Skip")` is a `&'static str`, and `t!("Hello, {name}", name = player)` a `String`.
///
/// A word with two meanings takes a context, which is not shown: `t!("kind::Number")`.
macro_rules! t {
    ($key:literal $(,)?) => {
        $crate::i18n::text($key)
    };
    ($key:literal $(, $name:ident = $value:expr)+ $(,)?) => {
        $crate::i18n::phrase($key, &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),+])
    };
}

/// `tn!(score, "{n} point", "{n} points")`, with further named values as in `t!`.
macro_rules! tn {
    ($count:expr, $one:literal, $other:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::plural(
            $crate::i18n::count($count),
            $one,
            $other,
            &[$((stringify!($name), &$value as &dyn ::std::fmt::Display)),*],
        )
    };
}

/// A sentence with markup in it: `tv!("It was {answer}.", answer = view! { <b>{answer}</b> })`.
macro_rules! tv {
    ($key:literal $(, $name:ident = $view:expr)+ $(,)?) => {
        $crate::i18n::marked_up(
            $key,
            vec![$((stringify!($name), ::leptos::prelude::IntoAny::into_any($view))),+],
        )
    };
}
