//! The product as its users meet it: the command, the C libraries, and real records.

mod abi;
mod archives;
mod boundary;
mod c_programs;
mod check;
mod class;
mod convert;
mod corpus;
mod drop_in;
mod endings;
mod exercises;
mod figures;
mod find;
mod grade;
mod habits;
mod header;
mod installed;
mod limits;
mod losses;
mod match_parts;
mod matches;
mod meaning;
mod meanings_formats;
mod meanings_sgf;
mod packing;
mod pass;
mod patterns;
mod readers;
mod released_command;
mod safe_files;
mod score;
mod show;
mod solver;
mod support;
mod tables;
mod tree;
mod verdicts;
mod writing;

// The C layer looks for these at the root of its crate.
use boundary::ffi::{pointers, sized, status};
