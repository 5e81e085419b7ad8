//! Lists that keep their elements, and views that never do.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::Arc,
    time::Duration,
};

use leptos::prelude::*;

/// A key, and what draws its item if the key is new.
type Item = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// Leptos's `For` with its types erased, since each kind of `For` adds several KB of WASM.
#[component]
pub fn Each<T, I, K, V>(
    each: impl Fn() -> I + Send + 'static,
    key: impl Fn(&T) -> K + Send + 'static,
    children: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Send + 'static,
    I: IntoIterator<Item = T> + 'static,
    K: Hash + 'static,
    V: IntoView + 'static,
{
    let show = Arc::new(children);
    let item = move |value: T| -> Item {
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(key(&value));
        let show = Arc::clone(&show);
        (key, Box::new(move || show(value).into_any()))
    };
    keyed(Box::new(move || each().into_iter().map(&item).collect()))
}

/// Draws `show` with new elements whenever `source` changes. A plain closure would reuse the old
/// ones, with whatever was typed in them, and would not play their animations again.
pub fn afresh<T, V>(
    source: impl Fn() -> T + Send + 'static,
    show: impl Fn(T) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    T: Send + 'static,
    V: IntoView + 'static,
{
    let (drawn, show) = (StoredValue::new(0_u64), Arc::new(show));
    keyed(Box::new(move || {
        drawn.update_value(|drawn| *drawn += 1);
        let (show, value) = (Arc::clone(&show), source());
        vec![(drawn.get_value(), Box::new(move || untrack(|| show(value).into_any())))]
    }))
}

/// A list that takes only a few new items at a time, so that drawing them never holds up the page.
pub fn gradually<T: PartialEq + Send + Sync + 'static>(
    all: impl Fn() -> Vec<T> + Send + Sync + 'static,
    is_same: fn(&T, &T) -> bool,
) -> Memo<Vec<T>> {
    const AT_ONCE: usize = 15;
    const PAUSE: Duration = Duration::from_millis(20);
    let passes = RwSignal::new(());
    Memo::new(move |shown: Option<&Vec<T>>| {
        passes.track();
        let (mut items, mut new) = (all(), 0);
        items.retain(|item| {
            let is_shown = shown.is_some_and(|shown| shown.iter().any(|own| is_same(own, item)));
            new += usize::from(!is_shown);
            is_shown || new <= AT_ONCE
        });
        if new > AT_ONCE {
            set_timeout(move || passes.try_set(()).unwrap_or_default(), PAUSE);
        }
        items
    })
}

fn keyed(items: Box<dyn Fn() -> Vec<Item> + Send>) -> impl IntoView {
    view! { <For each=items key=|(key, _): &Item| *key children=|(_, draw): Item| draw() /> }
}
