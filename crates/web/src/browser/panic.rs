//! What the user sees if Clew has a bug.

use gloo::utils::body;

use super::address;

const MESSAGE: &str = "<p class='trouble' role='alert'>Clew has run into a bug and stopped. \
                       Your maze is safe in the address bar: reload the page to get it back.</p>";

/// Makes a panic leave a plain message, and an address that reloads without running into it again.
pub fn explain_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let fragment = address::fragment();
        let safe: Vec<_> = fragment.split('&').filter(|key| !key.starts_with("step=")).collect();
        address::replace(None, Some(&safe.join("&")));
        body().set_inner_html(MESSAGE);
    }));
}
