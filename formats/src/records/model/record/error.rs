//! What can be wrong with a node, or with an edit.

use crate::records::model::{Fault, Illegal, NodeId};

/// Why a node cannot be read or changed. A change that is refused changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NodeError {
    /// The node was removed, or never was in this record.
    #[error("the record has no node {}", .0.number())]
    Unknown(NodeId),
    /// The root cannot be removed.
    #[error("the root cannot be removed")]
    Root,
    /// The rules refuse a move or a setup.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    /// A property's name or value is not of the form that it must have.
    #[error("{0}")]
    Property(String),
}

impl From<Fault> for NodeError {
    fn from(fault: Fault) -> NodeError {
        NodeError::Property(fault.message)
    }
}

impl From<flipko_core::Error> for NodeError {
    fn from(error: flipko_core::Error) -> NodeError {
        NodeError::Property(error.to_string())
    }
}
