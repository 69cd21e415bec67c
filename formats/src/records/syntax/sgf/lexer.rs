//! The tokens of one SGF game.

use std::borrow::Cow;

use super::split::value_end;
use crate::{
    records::{
        limits,
        model::{Fault, fault},
        syntax::start::is_name_byte,
    },
    text::{plain, quoted},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// A value, still escaped, with its property's name as written. The name of a property's
    /// second and later values is empty.
    Value(&'a str, &'a str),
}

/// A property's name as FF[4] writes it. Before that, lower-case letters were padding.
#[inline]
pub(super) fn normal(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|b| b.is_ascii_lowercase()) {
        name.into()
    } else if name.bytes().any(|b| b.is_ascii_uppercase()) {
        let letters = name.chars().skip_while(|c| !c.is_ascii_uppercase());
        letters.filter(|c| !c.is_ascii_lowercase()).collect()
    } else {
        name.to_ascii_uppercase().into()
    }
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// The offset of the last token.
    pub start: usize,
    depth: usize,
    last: Token<'a>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        Lexer { text, at: 0, start: 0, depth: 0, last: Token::Open }
    }

    /// The next token; none after the game's last parenthesis.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<Token<'a>>, Fault> {
        let bytes = self.text.as_bytes();
        loop {
            self.start = self.at;
            self.at += 1;
            self.last = match bytes.get(self.start) {
                Some(b';') if self.last != Token::Close => Token::Node,
                Some(b' ' | b'\n' | b'\r') => continue,
                Some(b'(') => {
                    self.depth += 1;
                    if self.depth > limits::NESTING {
                        let limit = limits::NESTING;
                        return fault(
                            self.start,
                            format!("the variations pass the limit of {limit} deep"),
                        );
                    }
                    Token::Open
                }
                Some(b')') if self.depth > 0 => {
                    self.depth -= 1;
                    Token::Close
                }
                Some(b'[') if matches!(self.last, Token::Value(..)) => self.value("")?,
                Some(first) if first.is_ascii_alphabetic() && self.last != Token::Close => {
                    self.property()?
                }
                None if self.depth == 0 => return Ok(None),
                _ => {
                    self.skip_space()?;
                    continue;
                }
            };
            return Ok(Some(self.last));
        }
    }

    /// Takes the next two tokens at once if they are a node and a move such as `;B[pd]`, as most of a
    /// game is. Gives the move's name and value.
    #[inline(always)]
    pub fn next_plain_move(&mut self) -> Option<(&'a str, &'a str)> {
        let &[b';', letter @ (b'B' | b'W'), b'[', b'a'..=b'z', b'a'..=b'z', b']', ..] =
            self.text.as_bytes().get(self.at..)?
        else {
            return None;
        };
        if self.last == Token::Close {
            return None;
        }
        let name = if letter == b'B' { "B" } else { "W" };
        let value = &self.text[self.at + 3..self.at + 5];
        self.start = self.at + 1;
        self.at += 6;
        self.last = Token::Value(name, value);
        Some((name, value))
    }

    #[inline(always)]
    fn property(&mut self) -> Result<Token<'a>, Fault> {
        if self.last == Token::Open {
            // Some servers leave out the first `;`.
            self.at = self.start;
            return Ok(Token::Node);
        }
        let bytes = self.text.as_bytes();
        while bytes.get(self.at).is_some_and(|&byte| is_name_byte(byte)) {
            self.at += 1;
        }
        let name = &self.text[self.start..self.at];
        if bytes.get(self.at) != Some(&b'[') {
            let rest = self.text[self.at..].trim_start();
            if !rest.starts_with('[') {
                return self.unexpected(rest.is_empty());
            }
            self.at = self.text.len() - rest.len();
        }
        self.at += 1;
        self.value(name)
    }

    #[inline(always)]
    fn value(&mut self, name: &'a str) -> Result<Token<'a>, Fault> {
        let Some(end) = value_end(self.text.as_bytes(), self.at, None) else {
            return fault(self.at - 1, "the value has no closing bracket: the game is cut off");
        };
        let value = &self.text[self.at..end];
        self.at = end + 1;
        Ok(Token::Value(name, value))
    }

    /// Passes rarer white space; anything else is a fault.
    #[cold]
    fn skip_space(&mut self) -> Result<(), Fault> {
        match self.text[self.start..].chars().next() {
            Some(c) if plain(c) == ' ' => self.at = self.start + c.len_utf8(),
            // An empty node after the last variation harms nothing.
            Some(';') if self.text[self.at..].trim_start().starts_with(')') && self.depth > 0 => {}
            next => self.unexpected(next.is_none())?,
        }
        Ok(())
    }

    #[cold]
    fn unexpected<T>(&self, is_end: bool) -> Result<T, Fault> {
        let found = quoted(&self.text[self.start..]);
        let message = match self.last {
            _ if is_end => "the closing parenthesis is missing: the game is cut off".to_owned(),
            Token::Close => format!("unexpected {found} after a closing parenthesis"),
            Token::Value(..) => {
                format!("unexpected {found} after a value; a ] inside one is written \\]")
            }
            _ => format!("expected a property such as B[pd], found {found}"),
        };
        fault(self.start, message)
    }
}
