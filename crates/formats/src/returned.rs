//! Return values, spelled as the handouts spell them.
//!
//! Each is written piece by piece, so a writer that fails cuts a huge value short at no cost.

use std::fmt::{self, Display, Formatter};

use clew_solver::Coordinate;

/// A list of cells, as Java prints it.
///
/// ```
/// use clew_formats::returned;
/// use clew_solver::Coordinate;
///
/// let cells = [Coordinate::new(0, 0), Coordinate::new(0, 1)];
/// assert_eq!(returned::path(&cells).to_string(), "[(0,0), (0,1)]");
/// assert_eq!(returned::path(&[]).to_string(), "[]");
/// ```
pub fn path(cells: &[Coordinate]) -> impl Display {
    Spelled(move |f: &mut Formatter<'_>| join(f, ["[", ", ", "]"], cells))
}

/// A list of paths, as Java prints it. With no path it is `[[]]`, as the handout demands.
///
/// ```
/// use clew_formats::returned;
/// use clew_solver::Coordinate;
///
/// let paths = [[Coordinate::new(0, 0)], [Coordinate::new(1, 0)]];
/// assert_eq!(returned::paths(&paths).to_string(), "[[(0,0)], [(1,0)]]");
/// assert_eq!(returned::paths(&paths[..0]).to_string(), "[[]]");
/// ```
pub fn paths(paths: impl IntoIterator<Item: AsRef<[Coordinate]>> + Clone) -> impl Display {
    Spelled(move |f: &mut Formatter<'_>| {
        let mut paths = paths.clone().into_iter();
        let first = paths.next();
        write!(f, "[{}", path(first.as_ref().map_or(&[], AsRef::as_ref)))?;
        paths.try_for_each(|cells| write!(f, ", {}", path(cells.as_ref())))?;
        f.write_str("]")
    })
}

/// The rows of a 0/1 mask, one a line, as Penn's handout prints them.
///
/// ```
/// let rows = [vec![1, 1, 0], vec![0, 1, 0]];
/// assert_eq!(clew_formats::returned::mask(&rows).to_string(), "{1, 1, 0},\n{0, 1, 0}");
/// ```
pub fn mask(rows: &[Vec<u8>]) -> impl Display {
    let row = |cells| Spelled(move |f: &mut Formatter<'_>| join(f, ["{", ", ", "}"], cells));
    Spelled(move |f: &mut Formatter<'_>| join(f, ["", ",\n", ""], rows.iter().map(row)))
}

fn join(
    f: &mut Formatter<'_>,
    [open, separator, close]: [&str; 3],
    items: impl IntoIterator<Item: Display>,
) -> fmt::Result {
    f.write_str(open)?;
    for (index, item) in items.into_iter().enumerate() {
        f.write_str(if index == 0 { "" } else { separator })?;
        item.fmt(f)?;
    }
    f.write_str(close)
}

struct Spelled<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Spelled<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
