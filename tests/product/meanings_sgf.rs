//! What SGF records mean, and how they are written.
