//! Following the main line of an SGF game, the first variation at every branch, with no tree.

use super::lexer::{Lexer, Token, normal};
use crate::records::{
    limits,
    model::{Fault, Reading, Record, check_nodes},
};

pub(super) fn main_line(text: &str) -> Result<Record, Fault> {
    let mut reading = Reading::with_capacity((text.len() / 6).min(512));
    let mut lexer = Lexer::new(text);
    loop {
        while let Some((name, value)) = lexer.next_plain_move() {
            reading.start_node();
            reading.take(name, value, lexer.start)?;
        }
        match lexer.next()? {
            None | Some(Token::Close) => break,
            Some(Token::Open | Token::Node) => reading.start_node(),
            Some(Token::Value(name @ ("" | "B" | "W"), value)) => {
                reading.take(name, value, lexer.start)?;
            }
            Some(Token::Value(name, value)) => reading.take(&normal(name), value, lexer.start)?,
        }
    }
    // The rest must be well formed too.
    while lexer.next()?.is_some() {}
    if text.len() > limits::NODES {
        count_nodes(text)?;
    }
    reading.finish()
}

fn count_nodes(text: &str) -> Result<(), Fault> {
    let mut lexer = Lexer::new(text);
    let mut nodes = 0;
    while let Some(token) = lexer.next()? {
        if token == Token::Node {
            check_nodes(nodes, lexer.start)?;
            nodes += 1;
        }
    }
    Ok(())
}
