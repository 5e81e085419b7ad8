#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        // The page is dead from here on, most often because a piece of it could not be fetched.
        leptos::prelude::document()
            .get_element_by_id("crashed")
            .map(|notice| notice.remove_attribute("hidden"));
    }));
    leptos::mount::hydrate_lazy(app::App);
}
