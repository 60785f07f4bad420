//! The only place for side effects. Each listener, timer and worker is owned, and stops when dropped.

pub mod address;
pub mod clock;
pub mod effects;
pub mod input;
pub mod panic;
pub mod surface;
pub mod workers;
