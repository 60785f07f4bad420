//! Measuring the room for the maze, and painting it where it is too fine for divs.

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, ImageData, ResizeObserver,
    ResizeObserverEntry,
};
use yew::Callback;

use crate::model::camera::Pixels;
use crate::model::drawing::Bitmap;
use crate::model::picture::rgba;
use crate::model::scene::State;

/// Reports an element's size, at first and whenever it changes.
pub struct Measure {
    observer: ResizeObserver,
    _report: Closure<dyn Fn(Array)>,
}

impl Measure {
    pub fn new(element: &Element, report: Callback<Pixels>) -> Self {
        let _report = Closure::new(move |entries: Array| {
            let room = entries.pop().unchecked_into::<ResizeObserverEntry>().content_rect();
            report.emit([room.width(), room.height()]);
        });
        let observer = ResizeObserver::new(_report.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(element);
        Self { observer, _report }
    }
}

impl Drop for Measure {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Where a point of the window is, measured from the middle of `element`.
pub fn from_middle(element: &Element, event: &web_sys::MouseEvent) -> Pixels {
    let area = element.get_bounding_client_rect();
    [
        f64::from(event.client_x()) + 0.5 - area.x() - area.width() / 2.0,
        f64::from(event.client_y()) + 0.5 - area.y() - area.height() / 2.0,
    ]
}

/// Paints in the style sheet's colours.
pub fn paint(canvas: &HtmlCanvasElement, bitmap: &Bitmap) -> Result<(), JsValue> {
    let (width, height) = (bitmap.width as u32, (bitmap.pixels.len() / bitmap.width) as u32);
    let context = sized(canvas, width, height)?;
    let style = window().get_computed_style(canvas)?.ok_or(JsValue::NULL)?;
    let colours = State::ALL.map(|state| {
        // However an opaque colour is spelled, a canvas gives it back as #rrggbb.
        let name = format!("--{}", state.id());
        context.set_fill_style_str(&style.get_property_value(&name).unwrap_or_default());
        rgba(&context.fill_style().as_string().unwrap_or_default())
    });
    let pixels = bitmap.coloured(colours);
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
    context.put_image_data(&image, 0.0, 0.0)
}

pub fn sized(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Result<CanvasRenderingContext2d, JsValue> {
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}
