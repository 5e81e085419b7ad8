//! One setting for many questions at once.

use leptos::{ev, prelude::*};
use protocol::editor::Edit;

use crate::ui::{
    afresh,
    browser::confirm,
    fields::{Input, Number, Select, options},
    form::Fields,
};

pub fn difficulties() -> Vec<(String, String)> {
    options([("", t!(not_set)), ("easy", t!(easy)), ("medium", t!(medium)), ("hard", t!(hard))])
}

pub fn judges(unset: &'static str) -> Vec<(String, String)> {
    options([
        ("", unset),
        ("fair", t!(forgiving)),
        ("spelling", t!(spelling_counts)),
        ("written", t!(exactly_as_written)),
        ("exact", t!(exact_all_but_case_accents_spacing)),
        ("classic", t!(classic_85_similar)),
    ])
}

/// `ticked` are the ids of the questions to change, and `listed` those of the page on show.
#[component]
pub fn Bulk(
    ticked: RwSignal<Vec<String>>,
    listed: Signal<Vec<String>>,
    on_edit: Callback<Edit>,
) -> impl IntoView {
    let key = RwSignal::new("theme".to_owned());
    let keys = options([
        ("theme", t!(theme_label)),
        ("difficulty", t!(difficulty)),
        ("seconds", t!(seconds_each)),
        ("judge", t!(typed_answers)),
        ("accents_count", t!(accents_count)),
    ]);
    let value = |key: String| {
        let label = t!(new_value);
        match key.as_str() {
            "difficulty" => view! { <Select label name="value" options=difficulties() /> }.into_any(),
            "judge" => view! { <Select label name="value" options=judges(t!(as_in_the_pack)) /> }.into_any(),
            "accents_count" => view! { <Select label name="value" options=options([("", t!(off)), ("true", t!(on))]) /> }.into_any(),
            "seconds" => view! { <Number label name="value" within=protocol::quiz::SECONDS may_be_empty=true /> }.into_any(),
            _ => view! { <Input label name="value" /> }.into_any(),
        }
    };
    let tick_page = move |_| {
        ticked.update(|ticked| {
            ticked.retain(|id| !listed.read().contains(id));
            ticked.extend(listed.get());
        })
    };
    let count = move || ticked.read().len();
    let apply = move |event: ev::SubmitEvent| {
        let value = Fields::take(&event).text("value");
        if confirm(&t!(replace_this_setting_in_n_questions, n = count())) {
            on_edit.run(Edit::Set { ids: ticked.get(), key: key.get(), value });
        }
    };
    view! {
        <div class="row tools">
            <button class="small" on:click=tick_page>
                {t!(tick_all_on_this_page)}
            </button>
            <button
                class="small"
                hidden=move || count() == 0
                on:click=move |_| ticked.write().clear()
            >
                {t!(tick_none)}
            </button>
        </div>
        <Show when=move || { count() > 0 }>
            <form class="inline" data-draft="off" on:submit=apply>
                <Select
                    label=t!(setting)
                    name="key"
                    options=keys.clone()
                    value=key.get_untracked()
                    on:change=move |event| key.set(event_target_value(&event))
                />
                {afresh(move || key.get(), value)}
                <button>{move || t!(change_n_questions, n = count())}</button>
            </form>
        </Show>
    }
}
