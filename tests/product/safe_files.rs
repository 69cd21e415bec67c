//! Nothing is lost or misread on the way from one file to another.
