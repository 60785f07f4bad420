//! Clew's page. Actions flow one way:
//!
//! ```text
//! components --Action--> model --Effect--> browser
//!      ^-------------------'
//! ```

mod app;
mod browser;
mod components;
pub mod model;
pub mod worker;

pub use app::App;
pub use browser::panic::explain_panics;
