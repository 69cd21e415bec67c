//! Why an SVG cannot be drawn.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Xml(#[from] roxmltree::Error),
    #[error("the element <{0}> is not supported")]
    Element(String),
    #[error("{name}=\"{value}\" is not supported")]
    Attribute { name: String, value: String },
    #[error("it would be {width} by {height} pixels; write an SVG instead")]
    TooLarge { width: f32, height: f32 },
    #[error(transparent)]
    Encoding(#[from] std::io::Error),
}
