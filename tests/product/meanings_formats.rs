//! What the records of servers, tables and transcripts mean.
