use rust_embed::Embed;

/// Starts the slug of every built-in pack, and of no other.
pub const BUILT_IN_PREFIX: &str = "builtin-";

#[derive(Embed)]
#[folder = "../../questions"]
struct Files;

/// The name and the file's content of each pack that comes with Quizhall.
pub fn built_in() -> impl Iterator<Item = (String, Vec<u8>)> {
    Files::iter().filter_map(|path| {
        Some((path.strip_suffix(".toml")?.to_owned(), Files::get(&path)?.data.into_owned()))
    })
}
