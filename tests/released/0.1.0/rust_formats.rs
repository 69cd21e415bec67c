// Made by freeze_rust.py. If a line does not compile, a user's program does not either.

// flipko_formats::Picture
const _: () = { use flipko_formats::Picture; };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> bool { let flipko_formats::Picture { numbers: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> Option<&'a str> { let flipko_formats::Picture { black_name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> Option<&'a str> { let flipko_formats::Picture { white_name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> Option<&'a str> { let flipko_formats::Picture { result: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &flipko_formats::Picture<'_>) -> String { flipko_formats::Picture::svg(this) } };
const _: () = { fn f(this: &flipko_formats::Picture<'_>, ansi: bool) -> String { flipko_formats::Picture::text(this, ansi) } };
const _: () = { fn f<'a>(game: &'a flipko_core::Game) -> flipko_formats::Picture<'a> { flipko_formats::Picture::new(game) } };
const _: () = { fn f() where flipko_formats::Picture<'static>: Send {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: Sync {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: Unpin {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: Clone {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: std::fmt::Debug {} };

// flipko_formats::exercise
const _: () = { use flipko_formats::exercise; };

// flipko_formats::exercise::Error
const _: () = { use flipko_formats::exercise::Error; };
const _: () = { fn f(this: flipko_formats::exercise::Error) -> usize { let flipko_formats::exercise::Error::Syntax { line: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::exercise::Error) -> String { let flipko_formats::exercise::Error::Syntax { message: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::exercise::Error) -> usize { let flipko_formats::exercise::Error::Illegal { line: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::exercise::Error) -> String { let flipko_formats::exercise::Error::Illegal { text: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::exercise::Error) -> flipko_core::IllegalMove { let flipko_formats::exercise::Error::Illegal { illegal: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::exercise::Error) -> std::io::Error { let flipko_formats::exercise::Error::Io { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: std::io::Error) -> flipko_formats::exercise::Error { flipko_formats::exercise::Error::Io(_0) } };
const _: () = { fn f() where flipko_formats::exercise::Error: Send {} };
const _: () = { fn f() where flipko_formats::exercise::Error: Sync {} };
const _: () = { fn f() where flipko_formats::exercise::Error: Unpin {} };
const _: () = { fn f() where flipko_formats::exercise::Error: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::exercise::Error: std::error::Error {} };
const _: () = { fn f() where flipko_formats::exercise::Error: std::fmt::Display {} };
const _: () = { fn f() where flipko_formats::exercise::Error: From<std::io::Error> {} };

// flipko_formats::exercise::go
const _: () = { use flipko_formats::exercise::go; };

// flipko_formats::exercise::go::Ko
const _: () = { use flipko_formats::exercise::go::Ko; };
const _: () = { fn f(this: flipko_formats::exercise::go::Ko) -> flipko_core::go::Ko { let flipko_formats::exercise::go::Ko::Rule { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::go::Ko) -> flipko_formats::exercise::go::Ko { flipko_formats::exercise::go::Ko::Rule(_0) } };
const _: () = { fn f() -> flipko_formats::exercise::go::Ko { flipko_formats::exercise::go::Ko::Vacated } };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: Send {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: Sync {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: Unpin {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: Clone {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: Copy {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: PartialEq {} };
const _: () = { fn f() where flipko_formats::exercise::go::Ko: Eq {} };

// flipko_formats::exercise::go::Layout
const _: () = { use flipko_formats::exercise::go::Layout; };
const _: () = { fn f() -> flipko_formats::exercise::go::Layout { flipko_formats::exercise::go::Layout::Compact } };
const _: () = { fn f() -> flipko_formats::exercise::go::Layout { flipko_formats::exercise::go::Layout::Wide } };
const _: () = { assert!(flipko_formats::exercise::go::Layout::Compact as isize == 0); };
const _: () = { assert!(flipko_formats::exercise::go::Layout::Wide as isize == 1); };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: Send {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: Sync {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: Unpin {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: Clone {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: Copy {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: PartialEq {} };
const _: () = { fn f() where flipko_formats::exercise::go::Layout: Eq {} };

// flipko_formats::exercise::go::Step
const _: () = { use flipko_formats::exercise::go::Step; };
const _: () = { fn f() where flipko_formats::exercise::go::Step<'static>: Send {} };
const _: () = { fn f() where flipko_formats::exercise::go::Step<'static>: Sync {} };
const _: () = { fn f() where flipko_formats::exercise::go::Step<'static>: Unpin {} };
const _: () = { fn f() where flipko_formats::exercise::go::Step<'static>: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::exercise::go::Step<'static>: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::exercise::go::Step<'static>: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::exercise::go::Step<'static>: std::fmt::Display {} };

// flipko_formats::exercise::go::cell
const _: () = { use flipko_formats::exercise::go::cell; };
const _: () = { const fn f(content: Option<flipko_core::Color>) -> u8 { flipko_formats::exercise::go::cell(content) } };

// flipko_formats::exercise::go::print
const _: () = { use flipko_formats::exercise::go::print; };
const _: () = { fn f(size: flipko_core::Size, layout: flipko_formats::exercise::go::Layout, cell: impl Fn(flipko_core::Point) -> u8) -> Vec<u8> { flipko_formats::exercise::go::print(size, layout, cell) } };

// flipko_formats::exercise::go::replay
const _: () = { use flipko_formats::exercise::go::replay; };
const _: () = { fn f(input: impl std::io::Read, start: &flipko_core::go::Position, ko: flipko_formats::exercise::go::Ko, explain: impl FnMut(&flipko_formats::exercise::go::Step<'_>) -> ()) -> Result<flipko_core::go::Position, flipko_formats::exercise::Error> { flipko_formats::exercise::go::replay(input, start, ko, explain) } };

// flipko_formats::exercise::reversi
const _: () = { use flipko_formats::exercise::reversi; };

// flipko_formats::exercise::reversi::Cells
const _: () = { use flipko_formats::exercise::reversi::Cells; };
const _: () = { fn f(this: flipko_formats::exercise::reversi::Cells) -> [[u8; 8]; 8] { this } };

// flipko_formats::exercise::reversi::flip_line
const _: () = { use flipko_formats::exercise::reversi::flip_line; };
const _: () = { fn f(cells: &mut flipko_formats::exercise::reversi::Cells, own: u8, other: u8, from: flipko_core::Point, step: (i32, i32)) -> () { flipko_formats::exercise::reversi::flip_line(cells, own, other, from, step) } };

// flipko_formats::exercise::reversi::place
const _: () = { use flipko_formats::exercise::reversi::place; };
const _: () = { fn f(cells: &mut flipko_formats::exercise::reversi::Cells, turn: u8, point: flipko_core::Point) -> Result<(), flipko_core::IllegalMove> { flipko_formats::exercise::reversi::place(cells, turn, point) } };

// flipko_formats::exercise::reversi::print
const _: () = { use flipko_formats::exercise::reversi::print; };
const _: () = { fn f(cells: &flipko_formats::exercise::reversi::Cells) -> Vec<u8> { flipko_formats::exercise::reversi::print(cells) } };

// flipko_formats::exercise::reversi::replay
const _: () = { use flipko_formats::exercise::reversi::replay; };
const _: () = { fn f(input: impl std::io::Read) -> Result<flipko_formats::exercise::reversi::Cells, flipko_formats::exercise::Error> { flipko_formats::exercise::reversi::replay(input) } };

// flipko_formats::printable
const _: () = { use flipko_formats::printable; };
const _: () = { fn f(text: &str) -> String { flipko_formats::printable(text) } };

// flipko_formats::records
const _: () = { use flipko_formats::records; };

// flipko_formats::records::Entry
const _: () = { use flipko_formats::records::Entry; };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Entry) -> &'this str { flipko_formats::records::Entry::file(this) } };
const _: () = { fn f(this: &flipko_formats::records::Entry) -> usize { flipko_formats::records::Entry::index(this) } };
const _: () = { fn f(this: &flipko_formats::records::Entry) -> bool { flipko_formats::records::Entry::ends_file(this) } };
const _: () = { fn f(this: &flipko_formats::records::Entry) -> usize { flipko_formats::records::Entry::byte_len(this) } };
const _: () = { fn f(this: &flipko_formats::records::Entry) -> Result<flipko_formats::records::Record, flipko_formats::records::ReadError> { flipko_formats::records::Entry::parse(this) } };
const _: () = { fn f() where flipko_formats::records::Entry: Send {} };
const _: () = { fn f() where flipko_formats::records::Entry: Sync {} };
const _: () = { fn f() where flipko_formats::records::Entry: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Entry: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Entry: std::panic::RefUnwindSafe {} };

// flipko_formats::records::Format
const _: () = { use flipko_formats::records::Format; };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Sgf } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Ggf } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Pgn } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Obf } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Transcript } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Triples } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Wthor } };
const _: () = { assert!(flipko_formats::records::Format::Sgf as isize == 0); };
const _: () = { assert!(flipko_formats::records::Format::Ggf as isize == 1); };
const _: () = { assert!(flipko_formats::records::Format::Pgn as isize == 2); };
const _: () = { assert!(flipko_formats::records::Format::Obf as isize == 3); };
const _: () = { assert!(flipko_formats::records::Format::Transcript as isize == 4); };
const _: () = { assert!(flipko_formats::records::Format::Triples as isize == 5); };
const _: () = { assert!(flipko_formats::records::Format::Wthor as isize == 6); };
const _: () = { const _: [flipko_formats::records::Format; 6] = flipko_formats::records::Format::WRITABLE; };
const _: () = { const fn f(this: flipko_formats::records::Format) -> &'static str { flipko_formats::records::Format::name(this) } };
const _: () = { fn f(name: &str, kind: flipko_core::Kind) -> Option<flipko_formats::records::Format> { flipko_formats::records::Format::named(name, kind) } };
const _: () = { const fn f(this: flipko_formats::records::Format) -> bool { flipko_formats::records::Format::holds_several(this) } };
const _: () = { fn f() where flipko_formats::records::Format: Send {} };
const _: () = { fn f() where flipko_formats::records::Format: Sync {} };
const _: () = { fn f() where flipko_formats::records::Format: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Format: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Format: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Format: Clone {} };
const _: () = { fn f() where flipko_formats::records::Format: Copy {} };
const _: () = { fn f() where flipko_formats::records::Format: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Format: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Format: Eq {} };
const _: () = { fn f() where flipko_formats::records::Format: std::hash::Hash {} };
const _: () = { fn f() where flipko_formats::records::Format: std::fmt::Display {} };

// flipko_formats::records::Illegal
const _: () = { use flipko_formats::records::Illegal; };
const _: () = { fn f(this: flipko_formats::records::Illegal) -> usize { let flipko_formats::records::Illegal { number: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Illegal) -> Option<(flipko_core::Color, String)> { let flipko_formats::records::Illegal { played: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Illegal) -> flipko_core::IllegalMove { let flipko_formats::records::Illegal { illegal: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::records::Illegal: Send {} };
const _: () = { fn f() where flipko_formats::records::Illegal: Sync {} };
const _: () = { fn f() where flipko_formats::records::Illegal: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Illegal: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Illegal: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Illegal: Clone {} };
const _: () = { fn f() where flipko_formats::records::Illegal: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Illegal: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Illegal: Eq {} };
const _: () = { fn f() where flipko_formats::records::Illegal: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::Illegal: std::fmt::Display {} };

// flipko_formats::records::Info
const _: () = { use flipko_formats::records::Info; };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { black_name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { white_name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { result: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { date: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { event: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { place: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { rules: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<f64> { let flipko_formats::records::Info { komi: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::records::Info: Send {} };
const _: () = { fn f() where flipko_formats::records::Info: Sync {} };
const _: () = { fn f() where flipko_formats::records::Info: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Info: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Info: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Info: Clone {} };
const _: () = { fn f() where flipko_formats::records::Info: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Info: Default {} };
const _: () = { fn f() where flipko_formats::records::Info: PartialEq {} };

// flipko_formats::records::ReadError
const _: () = { use flipko_formats::records::ReadError; };
const _: () = { fn f(this: &flipko_formats::records::ReadError) -> Option<(usize, usize)> { flipko_formats::records::ReadError::line_and_column(this) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::ReadError) -> &'this str { flipko_formats::records::ReadError::message(this) } };
const _: () = { fn f() where flipko_formats::records::ReadError: Send {} };
const _: () = { fn f() where flipko_formats::records::ReadError: Sync {} };
const _: () = { fn f() where flipko_formats::records::ReadError: Unpin {} };
const _: () = { fn f() where flipko_formats::records::ReadError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::ReadError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::ReadError: Clone {} };
const _: () = { fn f() where flipko_formats::records::ReadError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::ReadError: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::ReadError: Eq {} };
const _: () = { fn f() where flipko_formats::records::ReadError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::ReadError: std::fmt::Display {} };

// flipko_formats::records::Reader
const _: () = { use flipko_formats::records::Reader; };
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> flipko_formats::records::Reader { flipko_formats::records::Reader::open(path) } };
const _: () = { fn f(name: &str, bytes: Vec<u8>) -> flipko_formats::records::Reader { flipko_formats::records::Reader::from_bytes(name, bytes) } };
const _: () = { fn f(name: &str, stream: impl std::io::Read + Send + 'static) -> flipko_formats::records::Reader { flipko_formats::records::Reader::from_stream(name, stream) } };
const _: () = { fn f(this: flipko_formats::records::Reader, size: flipko_core::Size) -> flipko_formats::records::Reader { flipko_formats::records::Reader::with_size(this, size) } };
const _: () = { fn f(this: flipko_formats::records::Reader) -> flipko_formats::records::Reader { flipko_formats::records::Reader::may_be_empty(this) } };
const _: () = { fn f(this: &flipko_formats::records::Reader) -> usize { flipko_formats::records::Reader::skipped(this) } };
const _: () = { fn f(this: &flipko_formats::records::Reader) -> u64 { flipko_formats::records::Reader::bytes_read(this) } };
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> u64 { flipko_formats::records::Reader::bytes_under(path) } };
const _: () = { fn f() where flipko_formats::records::Reader: Send {} };
const _: () = { fn f() where flipko_formats::records::Reader: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Reader: Iterator<Item = flipko_formats::records::Entry> {} };

// flipko_formats::records::Record
const _: () = { use flipko_formats::records::Record; };
const _: () = { fn f(game: &flipko_core::Game, info: flipko_formats::records::Info) -> flipko_formats::records::Record { flipko_formats::records::Record::from_game(game, info) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> flipko_core::Kind { flipko_formats::records::Record::kind(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> flipko_core::Size { flipko_formats::records::Record::size(this) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Record) -> &'this flipko_formats::records::Info { flipko_formats::records::Record::info(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> Option<flipko_formats::records::Format> { flipko_formats::records::Record::format(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> Option<i8> { flipko_formats::records::Record::outcome(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>) -> flipko_formats::records::Replay { flipko_formats::records::Record::replay(this, rules) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>, number: usize) -> flipko_formats::records::Replay { flipko_formats::records::Record::replay_to(this, rules, number) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>, count: usize) -> Result<flipko_core::Game, flipko_formats::records::Illegal> { flipko_formats::records::Record::game_at(this, rules, count) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> Vec<(flipko_core::Color, flipko_core::Move)> { flipko_formats::records::Record::moves(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record, format: flipko_formats::records::Format) -> Result<flipko_formats::records::Written, flipko_formats::records::WriteError> { flipko_formats::records::Record::write(this, format) } };
const _: () = { fn f() where flipko_formats::records::Record: Send {} };
const _: () = { fn f() where flipko_formats::records::Record: Sync {} };
const _: () = { fn f() where flipko_formats::records::Record: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Record: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Record: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Record: Clone {} };
const _: () = { fn f() where flipko_formats::records::Record: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Record: PartialEq {} };

// flipko_formats::records::Replay
const _: () = { use flipko_formats::records::Replay; };
const _: () = { fn f(this: flipko_formats::records::Replay) -> flipko_core::Game { let flipko_formats::records::Replay { game: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Replay) -> usize { let flipko_formats::records::Replay { moves: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Replay) -> Option<flipko_formats::records::Illegal> { let flipko_formats::records::Replay { illegal: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::records::Replay: Send {} };
const _: () = { fn f() where flipko_formats::records::Replay: Sync {} };
const _: () = { fn f() where flipko_formats::records::Replay: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Replay: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Replay: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Replay: Clone {} };
const _: () = { fn f() where flipko_formats::records::Replay: std::fmt::Debug {} };

// flipko_formats::records::WriteError
const _: () = { use flipko_formats::records::WriteError; };
const _: () = { fn f() where flipko_formats::records::WriteError: Send {} };
const _: () = { fn f() where flipko_formats::records::WriteError: Sync {} };
const _: () = { fn f() where flipko_formats::records::WriteError: Unpin {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::WriteError: Clone {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::WriteError: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::WriteError: Eq {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::fmt::Display {} };

// flipko_formats::records::Written
const _: () = { use flipko_formats::records::Written; };
const _: () = { fn f(this: flipko_formats::records::Written) -> String { let flipko_formats::records::Written { text: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Written) -> Vec<String> { let flipko_formats::records::Written { lost: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::records::Written: Send {} };
const _: () = { fn f() where flipko_formats::records::Written: Sync {} };
const _: () = { fn f() where flipko_formats::records::Written: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Written: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Written: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Written: Clone {} };
const _: () = { fn f() where flipko_formats::records::Written: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Written: Default {} };
const _: () = { fn f() where flipko_formats::records::Written: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Written: Eq {} };

// flipko_formats::training
const _: () = { use flipko_formats::training; };

// flipko_formats::training::Outputs
const _: () = { use flipko_formats::training::Outputs; };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [u8] { let flipko_formats::training::Outputs { planes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [u8] { let flipko_formats::training::Outputs { masks: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [i32] { let flipko_formats::training::Outputs { actions: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [f32] { let flipko_formats::training::Outputs { outcomes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [u8] { let flipko_formats::training::Outputs { has_outcome: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: Send {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: Sync {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: Unpin {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: Default {} };

// flipko_formats::training::Sampler
const _: () = { use flipko_formats::training::Sampler; };
const _: () = { fn f(kind: flipko_core::Kind, size: flipko_core::Size, symmetries: flipko_formats::training::Symmetries, rules: Option<flipko_core::go::Rules>) -> flipko_formats::training::Sampler { flipko_formats::training::Sampler::new(kind, size, symmetries, rules) } };
const _: () = { fn f(this: &flipko_formats::training::Sampler) -> usize { flipko_formats::training::Sampler::skipped(this) } };
const _: () = { fn f(this: &flipko_formats::training::Sampler, out: &flipko_formats::training::Outputs<'_>) -> Result<usize, flipko_core::Error> { flipko_formats::training::Sampler::capacity(this, out) } };
const _: () = { fn f(this: &mut flipko_formats::training::Sampler, record: flipko_formats::records::Record) -> Result<(), flipko_formats::records::Illegal> { flipko_formats::training::Sampler::load(this, record) } };
const _: () = { fn f(this: &mut flipko_formats::training::Sampler, out: &mut flipko_formats::training::Outputs<'_>, start: usize) -> Result<usize, flipko_core::Error> { flipko_formats::training::Sampler::fill(this, out, start) } };
const _: () = { fn f() where flipko_formats::training::Sampler: Send {} };
const _: () = { fn f() where flipko_formats::training::Sampler: Sync {} };
const _: () = { fn f() where flipko_formats::training::Sampler: Unpin {} };
const _: () = { fn f() where flipko_formats::training::Sampler: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::training::Sampler: std::panic::RefUnwindSafe {} };

// flipko_formats::training::Symmetries
const _: () = { use flipko_formats::training::Symmetries; };
const _: () = { fn f() -> flipko_formats::training::Symmetries { flipko_formats::training::Symmetries::None } };
const _: () = { fn f(this: flipko_formats::training::Symmetries) -> u64 { let flipko_formats::training::Symmetries::Random { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: u64) -> flipko_formats::training::Symmetries { flipko_formats::training::Symmetries::Random(_0) } };
const _: () = { fn f() -> flipko_formats::training::Symmetries { flipko_formats::training::Symmetries::All } };
const _: () = { fn f() where flipko_formats::training::Symmetries: Send {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: Sync {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: Unpin {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: Clone {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: Copy {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: PartialEq {} };
const _: () = { fn f() where flipko_formats::training::Symmetries: Eq {} };
