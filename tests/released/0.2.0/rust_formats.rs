// Made by freeze_rust.py. If a line does not compile, a user's program does not either.

// flipko_formats::Picture
const _: () = { use flipko_formats::Picture; };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> bool { let flipko_formats::Picture { numbers: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> Option<&'a str> { let flipko_formats::Picture { black_name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> Option<&'a str> { let flipko_formats::Picture { white_name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> Option<&'a str> { let flipko_formats::Picture { result: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::Picture<'a>) -> Option<&'a flipko_core::go::Score> { let flipko_formats::Picture { score: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &mut flipko_formats::Picture<'_>, node: flipko_formats::records::Node<'_>) -> () { flipko_formats::Picture::annotate(this, node) } };
const _: () = { fn f<'a>(game: &'a flipko_core::Game) -> flipko_formats::Picture<'a> { flipko_formats::Picture::new(game) } };
const _: () = { fn f<'a>(this: &mut flipko_formats::Picture<'a>, first: usize, last: Option<usize>) -> Result<(), flipko_formats::PictureError> { flipko_formats::Picture::number_moves(this, first, last) } };
const _: () = { fn f<'a>(this: &mut flipko_formats::Picture<'a>, area: &str) -> Result<(), flipko_formats::PictureError> { flipko_formats::Picture::crop(this, area) } };
const _: () = { fn f<'a>(this: &flipko_formats::Picture<'a>) -> String { flipko_formats::Picture::svg(this) } };
const _: () = { fn f<'a>(this: &flipko_formats::Picture<'a>, ansi: bool) -> String { flipko_formats::Picture::text(this, ansi) } };
const _: () = { fn f() where flipko_formats::Picture<'static>: Send {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: Sync {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: Unpin {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: Clone {} };
const _: () = { fn f() where flipko_formats::Picture<'static>: std::fmt::Debug {} };

// flipko_formats::PictureError
const _: () = { use flipko_formats::PictureError; };
const _: () = { fn f(this: flipko_formats::PictureError) -> usize { let flipko_formats::PictureError::Moves { first: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::PictureError) -> usize { let flipko_formats::PictureError::Moves { last: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::PictureError) -> usize { let flipko_formats::PictureError::Moves { count: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::PictureError) -> String { let flipko_formats::PictureError::Crop { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_formats::PictureError { flipko_formats::PictureError::Crop(_0) } };
const _: () = { fn f() where flipko_formats::PictureError: Send {} };
const _: () = { fn f() where flipko_formats::PictureError: Sync {} };
const _: () = { fn f() where flipko_formats::PictureError: Unpin {} };
const _: () = { fn f() where flipko_formats::PictureError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::PictureError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::PictureError: Clone {} };
const _: () = { fn f() where flipko_formats::PictureError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::PictureError: PartialEq {} };
const _: () = { fn f() where flipko_formats::PictureError: Eq {} };
const _: () = { fn f() where flipko_formats::PictureError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::PictureError: std::fmt::Display {} };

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

// flipko_formats::find
const _: () = { use flipko_formats::find; };

// flipko_formats::find::By
const _: () = { use flipko_formats::find::By; };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Player } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Black } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::White } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Rank } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::BlackRank } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::WhiteRank } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Date } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Winner } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Kind } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Size } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Komi } };
const _: () = { fn f() -> flipko_formats::find::By { flipko_formats::find::By::Length } };
const _: () = { assert!(flipko_formats::find::By::Player as isize == 0); };
const _: () = { assert!(flipko_formats::find::By::Black as isize == 1); };
const _: () = { assert!(flipko_formats::find::By::White as isize == 2); };
const _: () = { assert!(flipko_formats::find::By::Rank as isize == 3); };
const _: () = { assert!(flipko_formats::find::By::BlackRank as isize == 4); };
const _: () = { assert!(flipko_formats::find::By::WhiteRank as isize == 5); };
const _: () = { assert!(flipko_formats::find::By::Date as isize == 6); };
const _: () = { assert!(flipko_formats::find::By::Winner as isize == 7); };
const _: () = { assert!(flipko_formats::find::By::Kind as isize == 8); };
const _: () = { assert!(flipko_formats::find::By::Size as isize == 9); };
const _: () = { assert!(flipko_formats::find::By::Komi as isize == 10); };
const _: () = { assert!(flipko_formats::find::By::Length as isize == 11); };
const _: () = { fn f() where flipko_formats::find::By: Send {} };
const _: () = { fn f() where flipko_formats::find::By: Sync {} };
const _: () = { fn f() where flipko_formats::find::By: Unpin {} };
const _: () = { fn f() where flipko_formats::find::By: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::By: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::By: Clone {} };
const _: () = { fn f() where flipko_formats::find::By: Copy {} };
const _: () = { fn f() where flipko_formats::find::By: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::find::By: PartialEq {} };
const _: () = { fn f() where flipko_formats::find::By: Eq {} };

// flipko_formats::find::Continuation
const _: () = { use flipko_formats::find::Continuation; };
const _: () = { fn f(this: flipko_formats::find::Continuation) -> flipko_formats::find::Next { let flipko_formats::find::Continuation { next: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Continuation) -> String { let flipko_formats::find::Continuation { name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Continuation) -> Option<char> { let flipko_formats::find::Continuation { label: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Continuation) -> u64 { let flipko_formats::find::Continuation { games: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Continuation) -> u64 { let flipko_formats::find::Continuation { wins: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Continuation) -> u64 { let flipko_formats::find::Continuation { losses: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::find::Continuation: Send {} };
const _: () = { fn f() where flipko_formats::find::Continuation: Sync {} };
const _: () = { fn f() where flipko_formats::find::Continuation: Unpin {} };
const _: () = { fn f() where flipko_formats::find::Continuation: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Continuation: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Continuation: Clone {} };
const _: () = { fn f() where flipko_formats::find::Continuation: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::find::Continuation: PartialEq {} };
const _: () = { fn f() where flipko_formats::find::Continuation: Eq {} };

// flipko_formats::find::Explorer
const _: () = { use flipko_formats::find::Explorer; };
const _: () = { fn f(this: &flipko_formats::find::Explorer) -> Vec<flipko_formats::find::Continuation> { flipko_formats::find::Explorer::continuations(this) } };
const _: () = { fn f(this: &flipko_formats::find::Explorer) -> String { flipko_formats::find::Explorer::svg(this) } };
const _: () = { fn f(this: &flipko_formats::find::Explorer, ansi: bool) -> String { flipko_formats::find::Explorer::text(this, ansi) } };
const _: () = { fn f() where flipko_formats::find::Explorer: Send {} };
const _: () = { fn f() where flipko_formats::find::Explorer: Sync {} };
const _: () = { fn f() where flipko_formats::find::Explorer: Unpin {} };
const _: () = { fn f() where flipko_formats::find::Explorer: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Explorer: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Explorer: Clone {} };
const _: () = { fn f() where flipko_formats::find::Explorer: std::fmt::Debug {} };

// flipko_formats::find::Finder
const _: () = { use flipko_formats::find::Finder; };
const _: () = { fn f(query: flipko_formats::find::Query, threads: usize) -> Result<flipko_formats::find::Finder, flipko_core::Error> { flipko_formats::find::Finder::new(query, threads) } };
const _: () = { fn f(this: &mut flipko_formats::find::Finder, entries: &mut impl Iterator<Item = flipko_formats::records::Entry>) -> Result<Option<flipko_formats::find::Found>, flipko_formats::records::StreamError> { flipko_formats::find::Finder::next(this, entries) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::find::Finder) -> &'this flipko_formats::find::Tally { flipko_formats::find::Finder::tally(this) } };
const _: () = { fn f() where flipko_formats::find::Finder: Send {} };
const _: () = { fn f() where flipko_formats::find::Finder: Sync {} };
const _: () = { fn f() where flipko_formats::find::Finder: Unpin {} };

// flipko_formats::find::Found
const _: () = { use flipko_formats::find::Found; };
const _: () = { fn f(this: flipko_formats::find::Found) -> String { let flipko_formats::find::Found { file: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Found) -> usize { let flipko_formats::find::Found { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Found) -> flipko_formats::records::Record { let flipko_formats::find::Found { record: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Found) -> flipko_formats::find::Match { let flipko_formats::find::Found { sighting: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::find::Found: Send {} };
const _: () = { fn f() where flipko_formats::find::Found: Sync {} };
const _: () = { fn f() where flipko_formats::find::Found: Unpin {} };
const _: () = { fn f() where flipko_formats::find::Found: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Found: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Found: Clone {} };
const _: () = { fn f() where flipko_formats::find::Found: std::fmt::Debug {} };

// flipko_formats::find::Match
const _: () = { use flipko_formats::find::Match; };
const _: () = { fn f(this: flipko_formats::find::Match) -> Option<usize> { let flipko_formats::find::Match { moves: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::find::Match: Send {} };
const _: () = { fn f() where flipko_formats::find::Match: Sync {} };
const _: () = { fn f() where flipko_formats::find::Match: Unpin {} };
const _: () = { fn f() where flipko_formats::find::Match: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Match: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Match: Clone {} };
const _: () = { fn f() where flipko_formats::find::Match: Copy {} };
const _: () = { fn f() where flipko_formats::find::Match: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::find::Match: PartialEq {} };
const _: () = { fn f() where flipko_formats::find::Match: Eq {} };

// flipko_formats::find::Next
const _: () = { use flipko_formats::find::Next; };
const _: () = { fn f(this: flipko_formats::find::Next) -> flipko_core::Color { let flipko_formats::find::Next::Inside { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Next) -> flipko_core::Point { let flipko_formats::find::Next::Inside { 1: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::Color, _1: flipko_core::Point) -> flipko_formats::find::Next { flipko_formats::find::Next::Inside(_0, _1) } };
const _: () = { fn f(this: flipko_formats::find::Next) -> flipko_core::Color { let flipko_formats::find::Next::Elsewhere { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::Color) -> flipko_formats::find::Next { flipko_formats::find::Next::Elsewhere(_0) } };
const _: () = { fn f(this: flipko_formats::find::Next) -> flipko_core::Color { let flipko_formats::find::Next::Pass { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::Color) -> flipko_formats::find::Next { flipko_formats::find::Next::Pass(_0) } };
const _: () = { fn f() -> flipko_formats::find::Next { flipko_formats::find::Next::End } };
const _: () = { fn f(this: flipko_formats::find::Next) -> Option<flipko_core::Color> { flipko_formats::find::Next::color(this) } };
const _: () = { fn f() where flipko_formats::find::Next: Send {} };
const _: () = { fn f() where flipko_formats::find::Next: Sync {} };
const _: () = { fn f() where flipko_formats::find::Next: Unpin {} };
const _: () = { fn f() where flipko_formats::find::Next: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Next: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Next: Clone {} };
const _: () = { fn f() where flipko_formats::find::Next: Copy {} };
const _: () = { fn f() where flipko_formats::find::Next: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::find::Next: PartialEq {} };
const _: () = { fn f() where flipko_formats::find::Next: Eq {} };
const _: () = { fn f() where flipko_formats::find::Next: std::hash::Hash {} };

// flipko_formats::find::Pattern
const _: () = { use flipko_formats::find::Pattern; };
const _: () = { fn f(text: &str) -> Result<flipko_formats::find::Pattern, flipko_formats::find::QueryError> { flipko_formats::find::Pattern::parse(text) } };
const _: () = { fn f(bytes: &[u8]) -> Result<flipko_formats::find::Pattern, flipko_formats::find::QueryError> { flipko_formats::find::Pattern::from_bytes(bytes) } };
const _: () = { fn f(position: &flipko_core::Position) -> flipko_formats::find::Pattern { flipko_formats::find::Pattern::of_position(position) } };
const _: () = { fn f(this: flipko_formats::find::Pattern) -> flipko_formats::find::Pattern { flipko_formats::find::Pattern::in_corner(this) } };
const _: () = { fn f(this: flipko_formats::find::Pattern) -> flipko_formats::find::Pattern { flipko_formats::find::Pattern::with_fixed_orientation(this) } };
const _: () = { fn f(this: flipko_formats::find::Pattern) -> flipko_formats::find::Pattern { flipko_formats::find::Pattern::with_fixed_colors(this) } };
const _: () = { fn f() where flipko_formats::find::Pattern: Send {} };
const _: () = { fn f() where flipko_formats::find::Pattern: Sync {} };
const _: () = { fn f() where flipko_formats::find::Pattern: Unpin {} };
const _: () = { fn f() where flipko_formats::find::Pattern: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Pattern: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Pattern: Clone {} };
const _: () = { fn f() where flipko_formats::find::Pattern: std::fmt::Debug {} };

// flipko_formats::find::Query
const _: () = { use flipko_formats::find::Query; };
const _: () = { fn f(this: flipko_formats::find::Query) -> Option<flipko_formats::find::Pattern> { let flipko_formats::find::Query { pattern: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::Query) -> bool { let flipko_formats::find::Query { unique: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &mut flipko_formats::find::Query, by: flipko_formats::find::By, text: &str) -> Result<(), flipko_formats::find::QueryError> { flipko_formats::find::Query::require(this, by, text) } };
const _: () = { fn f(this: &flipko_formats::find::Query, record: &flipko_formats::records::Record) -> Result<Option<flipko_formats::find::Match>, flipko_formats::records::Illegal> { flipko_formats::find::Query::search(this, record) } };
const _: () = { fn f() where flipko_formats::find::Query: Send {} };
const _: () = { fn f() where flipko_formats::find::Query: Sync {} };
const _: () = { fn f() where flipko_formats::find::Query: Unpin {} };
const _: () = { fn f() where flipko_formats::find::Query: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Query: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Query: Clone {} };
const _: () = { fn f() where flipko_formats::find::Query: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::find::Query: Default {} };

// flipko_formats::find::QueryError
const _: () = { use flipko_formats::find::QueryError; };
const _: () = { fn f(this: flipko_formats::find::QueryError) -> &'static str { let flipko_formats::find::QueryError::Criterion { name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::QueryError) -> String { let flipko_formats::find::QueryError::Criterion { text: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::QueryError) -> &'static str { let flipko_formats::find::QueryError::Criterion { expected: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::QueryError) -> usize { let flipko_formats::find::QueryError::Pattern { line: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::find::QueryError) -> String { let flipko_formats::find::QueryError::Pattern { why: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::find::QueryError: Send {} };
const _: () = { fn f() where flipko_formats::find::QueryError: Sync {} };
const _: () = { fn f() where flipko_formats::find::QueryError: Unpin {} };
const _: () = { fn f() where flipko_formats::find::QueryError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::QueryError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::QueryError: Clone {} };
const _: () = { fn f() where flipko_formats::find::QueryError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::find::QueryError: PartialEq {} };
const _: () = { fn f() where flipko_formats::find::QueryError: Eq {} };
const _: () = { fn f() where flipko_formats::find::QueryError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::find::QueryError: std::fmt::Display {} };

// flipko_formats::find::Tally
const _: () = { use flipko_formats::find::Tally; };
const _: () = { fn f(query: &flipko_formats::find::Query) -> flipko_formats::find::Tally { flipko_formats::find::Tally::new(query) } };
const _: () = { fn f(this: &mut flipko_formats::find::Tally, found: &flipko_formats::find::Match) -> bool { flipko_formats::find::Tally::add(this, found) } };
const _: () = { fn f(this: &flipko_formats::find::Tally) -> u64 { flipko_formats::find::Tally::repeats(this) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::find::Tally) -> Option<&'this flipko_formats::find::Explorer> { flipko_formats::find::Tally::explorer(this) } };
const _: () = { fn f() where flipko_formats::find::Tally: Send {} };
const _: () = { fn f() where flipko_formats::find::Tally: Sync {} };
const _: () = { fn f() where flipko_formats::find::Tally: Unpin {} };
const _: () = { fn f() where flipko_formats::find::Tally: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Tally: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::find::Tally: Clone {} };
const _: () = { fn f() where flipko_formats::find::Tally: std::fmt::Debug {} };

// flipko_formats::printable
const _: () = { use flipko_formats::printable; };
const _: () = { fn f(text: &str) -> String { flipko_formats::printable(text) } };

// flipko_formats::records
const _: () = { use flipko_formats::records; };

// flipko_formats::records::Audit
const _: () = { use flipko_formats::records::Audit; };
const _: () = { fn f() -> flipko_formats::records::Audit { flipko_formats::records::Audit::Agrees } };
const _: () = { fn f(this: flipko_formats::records::Audit) -> flipko_formats::records::Verdict { let flipko_formats::records::Audit::Contradicts { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_formats::records::Verdict) -> flipko_formats::records::Audit { flipko_formats::records::Audit::Contradicts(_0) } };
const _: () = { fn f() -> flipko_formats::records::Audit { flipko_formats::records::Audit::NotJudged } };
const _: () = { fn f() where flipko_formats::records::Audit: Send {} };
const _: () = { fn f() where flipko_formats::records::Audit: Sync {} };
const _: () = { fn f() where flipko_formats::records::Audit: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Audit: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Audit: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Audit: Clone {} };
const _: () = { fn f() where flipko_formats::records::Audit: Copy {} };
const _: () = { fn f() where flipko_formats::records::Audit: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Audit: PartialEq {} };

// flipko_formats::records::BadVariation
const _: () = { use flipko_formats::records::BadVariation; };
const _: () = { fn f(this: flipko_formats::records::BadVariation) -> usize { let flipko_formats::records::BadVariation { number: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::BadVariation) -> flipko_formats::records::NodeId { let flipko_formats::records::BadVariation { node: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::BadVariation) -> flipko_formats::records::NodeError { let flipko_formats::records::BadVariation { error: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::records::BadVariation: Send {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: Sync {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: Unpin {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: Clone {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: Eq {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: std::fmt::Display {} };
const _: () = { fn f() where flipko_formats::records::BadVariation: std::error::Error {} };

// flipko_formats::records::Date
const _: () = { use flipko_formats::records::Date; };
const _: () = { fn f(this: flipko_formats::records::Date) -> u16 { let flipko_formats::records::Date { year: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Date) -> Option<u8> { let flipko_formats::records::Date { month: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Date) -> Option<u8> { let flipko_formats::records::Date { day: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::records::Date: Send {} };
const _: () = { fn f() where flipko_formats::records::Date: Sync {} };
const _: () = { fn f() where flipko_formats::records::Date: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Date: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Date: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Date: Clone {} };
const _: () = { fn f() where flipko_formats::records::Date: Copy {} };
const _: () = { fn f() where flipko_formats::records::Date: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Date: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Date: Eq {} };
const _: () = { fn f() where flipko_formats::records::Date: PartialOrd {} };
const _: () = { fn f() where flipko_formats::records::Date: Ord {} };
const _: () = { fn f() where flipko_formats::records::Date: std::hash::Hash {} };
const _: () = { fn f() where flipko_formats::records::Date: std::fmt::Display {} };

// flipko_formats::records::Ending
const _: () = { use flipko_formats::records::Ending; };
const _: () = { fn f() -> flipko_formats::records::Ending { flipko_formats::records::Ending::Margin } };
const _: () = { fn f() -> flipko_formats::records::Ending { flipko_formats::records::Ending::Resignation } };
const _: () = { fn f() -> flipko_formats::records::Ending { flipko_formats::records::Ending::Time } };
const _: () = { fn f() -> flipko_formats::records::Ending { flipko_formats::records::Ending::Forfeit } };
const _: () = { fn f() -> flipko_formats::records::Ending { flipko_formats::records::Ending::Win } };
const _: () = { fn f() -> flipko_formats::records::Ending { flipko_formats::records::Ending::Draw } };
const _: () = { fn f() -> flipko_formats::records::Ending { flipko_formats::records::Ending::Void } };
const _: () = { assert!(flipko_formats::records::Ending::Margin as isize == 0); };
const _: () = { assert!(flipko_formats::records::Ending::Resignation as isize == 1); };
const _: () = { assert!(flipko_formats::records::Ending::Time as isize == 2); };
const _: () = { assert!(flipko_formats::records::Ending::Forfeit as isize == 3); };
const _: () = { assert!(flipko_formats::records::Ending::Win as isize == 4); };
const _: () = { assert!(flipko_formats::records::Ending::Draw as isize == 5); };
const _: () = { assert!(flipko_formats::records::Ending::Void as isize == 6); };
const _: () = { const fn f(this: flipko_formats::records::Ending) -> &'static str { flipko_formats::records::Ending::name(this) } };
const _: () = { fn f() where flipko_formats::records::Ending: Send {} };
const _: () = { fn f() where flipko_formats::records::Ending: Sync {} };
const _: () = { fn f() where flipko_formats::records::Ending: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Ending: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Ending: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Ending: Clone {} };
const _: () = { fn f() where flipko_formats::records::Ending: Copy {} };
const _: () = { fn f() where flipko_formats::records::Ending: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Ending: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Ending: Eq {} };
const _: () = { fn f() where flipko_formats::records::Ending: std::hash::Hash {} };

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

// flipko_formats::records::FolderWriter
const _: () = { use flipko_formats::records::FolderWriter; };
const _: () = { fn f(folder: impl AsRef<std::path::Path>, format: &str) -> Result<flipko_formats::records::FolderWriter, flipko_formats::records::SaveError> { flipko_formats::records::FolderWriter::new(folder, format) } };
const _: () = { fn f(this: &mut flipko_formats::records::FolderWriter, record: &flipko_formats::records::Record) -> Result<std::path::PathBuf, flipko_formats::records::SaveError> { flipko_formats::records::FolderWriter::add(this, record) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::FolderWriter) -> &'this [String] { flipko_formats::records::FolderWriter::lost(this) } };
const _: () = { fn f() where flipko_formats::records::FolderWriter: Send {} };
const _: () = { fn f() where flipko_formats::records::FolderWriter: Sync {} };
const _: () = { fn f() where flipko_formats::records::FolderWriter: Unpin {} };
const _: () = { fn f() where flipko_formats::records::FolderWriter: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::FolderWriter: std::panic::RefUnwindSafe {} };

// flipko_formats::records::Format
const _: () = { use flipko_formats::records::Format; };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Sgf } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Ggf } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Pgn } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Obf } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Transcript } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Triples } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Wthor } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Gib } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Ngf } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Ugf } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Diagram } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Csv } };
const _: () = { fn f() -> flipko_formats::records::Format { flipko_formats::records::Format::Json } };
const _: () = { assert!(flipko_formats::records::Format::Sgf as isize == 0); };
const _: () = { assert!(flipko_formats::records::Format::Ggf as isize == 1); };
const _: () = { assert!(flipko_formats::records::Format::Pgn as isize == 2); };
const _: () = { assert!(flipko_formats::records::Format::Obf as isize == 3); };
const _: () = { assert!(flipko_formats::records::Format::Transcript as isize == 4); };
const _: () = { assert!(flipko_formats::records::Format::Triples as isize == 5); };
const _: () = { assert!(flipko_formats::records::Format::Wthor as isize == 6); };
const _: () = { assert!(flipko_formats::records::Format::Gib as isize == 7); };
const _: () = { assert!(flipko_formats::records::Format::Ngf as isize == 8); };
const _: () = { assert!(flipko_formats::records::Format::Ugf as isize == 9); };
const _: () = { assert!(flipko_formats::records::Format::Diagram as isize == 10); };
const _: () = { assert!(flipko_formats::records::Format::Csv as isize == 11); };
const _: () = { assert!(flipko_formats::records::Format::Json as isize == 12); };
const _: () = { const _: [flipko_formats::records::Format; 6] = flipko_formats::records::Format::WRITABLE; };
const _: () = { fn f() -> impl Iterator<Item = flipko_formats::records::Format> + Clone + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_formats::records::Format::writable() } };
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
const _: () = { fn f() where flipko_formats::records::NodeError: From<flipko_formats::records::Illegal> {} };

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
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { black_rank: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { white_rank: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<f64> { let flipko_formats::records::Info { time: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Info) -> Option<String> { let flipko_formats::records::Info { overtime: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &flipko_formats::records::Info) -> Option<flipko_formats::records::Verdict> { flipko_formats::records::Info::verdict(this) } };
const _: () = { fn f(this: &flipko_formats::records::Info) -> Option<flipko_formats::records::Date> { flipko_formats::records::Info::parsed_date(this) } };
const _: () = { fn f() where flipko_formats::records::Info: Send {} };
const _: () = { fn f() where flipko_formats::records::Info: Sync {} };
const _: () = { fn f() where flipko_formats::records::Info: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Info: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Info: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Info: Clone {} };
const _: () = { fn f() where flipko_formats::records::Info: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Info: Default {} };
const _: () = { fn f() where flipko_formats::records::Info: PartialEq {} };

// flipko_formats::records::Loss
const _: () = { use flipko_formats::records::Loss; };
const _: () = { fn f() -> flipko_formats::records::Loss { flipko_formats::records::Loss::NoGames } };
const _: () = { fn f() -> flipko_formats::records::Loss { flipko_formats::records::Loss::DamagedInput } };
const _: () = { fn f() -> flipko_formats::records::Loss { flipko_formats::records::Loss::OwnGamesMissing } };
const _: () = { assert!(flipko_formats::records::Loss::NoGames as isize == 0); };
const _: () = { assert!(flipko_formats::records::Loss::DamagedInput as isize == 1); };
const _: () = { assert!(flipko_formats::records::Loss::OwnGamesMissing as isize == 2); };
const _: () = { fn f() where flipko_formats::records::Loss: Send {} };
const _: () = { fn f() where flipko_formats::records::Loss: Sync {} };
const _: () = { fn f() where flipko_formats::records::Loss: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Loss: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Loss: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Loss: Clone {} };
const _: () = { fn f() where flipko_formats::records::Loss: Copy {} };
const _: () = { fn f() where flipko_formats::records::Loss: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Loss: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Loss: Eq {} };
const _: () = { fn f() where flipko_formats::records::Loss: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::Loss: std::fmt::Display {} };

// flipko_formats::records::Node
const _: () = { use flipko_formats::records::Node; };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>) -> flipko_formats::records::NodeId { flipko_formats::records::Node::id(this) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>) -> Option<flipko_formats::records::Node<'a>> { flipko_formats::records::Node::parent(this) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>) -> impl ExactSizeIterator<Item = flipko_formats::records::Node<'a>> + DoubleEndedIterator + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_formats::records::Node::children(this) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>) -> impl ExactSizeIterator<Item = &'a str> + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_formats::records::Node::names(this) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>, name: &str) -> Vec<String> { flipko_formats::records::Node::texts(this, name) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>, name: &str) -> Option<String> { flipko_formats::records::Node::text(this, name) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>, name: &str) -> Result<Vec<flipko_core::Point>, flipko_formats::records::NodeError> { flipko_formats::records::Node::points(this, name) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>) -> Result<Vec<(flipko_core::Point, String)>, flipko_formats::records::NodeError> { flipko_formats::records::Node::labels(this) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>) -> Result<Option<(flipko_core::Color, flipko_core::Move)>, flipko_formats::records::NodeError> { flipko_formats::records::Node::played(this) } };
const _: () = { fn f<'a>(this: flipko_formats::records::Node<'a>, rules: Option<flipko_core::go::Rules>) -> Result<flipko_core::Game, flipko_formats::records::NodeError> { flipko_formats::records::Node::game(this, rules) } };
const _: () = { fn f() where flipko_formats::records::Node<'static>: Send {} };
const _: () = { fn f() where flipko_formats::records::Node<'static>: Sync {} };
const _: () = { fn f() where flipko_formats::records::Node<'static>: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Node<'static>: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Node<'static>: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Node<'static>: Clone {} };
const _: () = { fn f() where flipko_formats::records::Node<'static>: Copy {} };
const _: () = { fn f() where flipko_formats::records::Node<'static>: std::fmt::Debug {} };

// flipko_formats::records::NodeError
const _: () = { use flipko_formats::records::NodeError; };
const _: () = { fn f(this: flipko_formats::records::NodeError) -> flipko_formats::records::NodeId { let flipko_formats::records::NodeError::Unknown { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_formats::records::NodeId) -> flipko_formats::records::NodeError { flipko_formats::records::NodeError::Unknown(_0) } };
const _: () = { fn f() -> flipko_formats::records::NodeError { flipko_formats::records::NodeError::Root } };
const _: () = { fn f(this: flipko_formats::records::NodeError) -> flipko_formats::records::Illegal { let flipko_formats::records::NodeError::Illegal { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_formats::records::Illegal) -> flipko_formats::records::NodeError { flipko_formats::records::NodeError::Illegal(_0) } };
const _: () = { fn f(this: flipko_formats::records::NodeError) -> String { let flipko_formats::records::NodeError::Property { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_formats::records::NodeError { flipko_formats::records::NodeError::Property(_0) } };
const _: () = { fn f() where flipko_formats::records::NodeError: Send {} };
const _: () = { fn f() where flipko_formats::records::NodeError: Sync {} };
const _: () = { fn f() where flipko_formats::records::NodeError: Unpin {} };
const _: () = { fn f() where flipko_formats::records::NodeError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::NodeError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::NodeError: Clone {} };
const _: () = { fn f() where flipko_formats::records::NodeError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::NodeError: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::NodeError: Eq {} };
const _: () = { fn f() where flipko_formats::records::NodeError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::NodeError: std::fmt::Display {} };
const _: () = { fn f() where flipko_formats::records::NodeError: From<flipko_formats::records::Illegal> {} };

// flipko_formats::records::NodeId
const _: () = { use flipko_formats::records::NodeId; };
const _: () = { const _: flipko_formats::records::NodeId = flipko_formats::records::NodeId::ROOT; };
const _: () = { const fn f(number: u32) -> flipko_formats::records::NodeId { flipko_formats::records::NodeId::new(number) } };
const _: () = { const fn f(this: flipko_formats::records::NodeId) -> u32 { flipko_formats::records::NodeId::number(this) } };
const _: () = { fn f() where flipko_formats::records::NodeId: Send {} };
const _: () = { fn f() where flipko_formats::records::NodeId: Sync {} };
const _: () = { fn f() where flipko_formats::records::NodeId: Unpin {} };
const _: () = { fn f() where flipko_formats::records::NodeId: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::NodeId: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::NodeId: Clone {} };
const _: () = { fn f() where flipko_formats::records::NodeId: Copy {} };
const _: () = { fn f() where flipko_formats::records::NodeId: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::NodeId: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::NodeId: Eq {} };
const _: () = { fn f() where flipko_formats::records::NodeId: PartialOrd {} };
const _: () = { fn f() where flipko_formats::records::NodeId: Ord {} };
const _: () = { fn f() where flipko_formats::records::NodeId: std::hash::Hash {} };

// flipko_formats::records::NodeMut
const _: () = { use flipko_formats::records::NodeMut; };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>, mv: flipko_core::Move) -> Result<flipko_formats::records::NodeId, flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::add(this, mv) } };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>, color: flipko_core::Color, mv: flipko_core::Move) -> Result<flipko_formats::records::NodeId, flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::add_as(this, color, mv) } };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>) -> Result<flipko_formats::records::NodeId, flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::add_empty(this) } };
const _: () = { fn f(this: flipko_formats::records::NodeMut<'_>) -> Result<(), flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::remove(this) } };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>) -> Result<(), flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::promote(this) } };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>, name: &str, text: &str) -> Result<(), flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::set_text(this, name, text) } };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>, name: &str, texts: &[impl AsRef<str>]) -> Result<(), flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::set_texts(this, name, texts) } };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>, name: &str) -> Result<(), flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::unset(this, name) } };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>, name: &str, points: &[flipko_core::Point]) -> Result<(), flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::set_points(this, name, points) } };
const _: () = { fn f(this: &mut flipko_formats::records::NodeMut<'_>, labels: &[(flipko_core::Point, impl AsRef<str>)]) -> Result<(), flipko_formats::records::NodeError> { flipko_formats::records::NodeMut::set_labels(this, labels) } };
const _: () = { fn f(this: flipko_formats::records::NodeMut<'_>, rules: Option<flipko_core::go::Rules>) -> flipko_formats::records::NodeMut<'_> { flipko_formats::records::NodeMut::with_rules(this, rules) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::NodeMut<'_>) -> flipko_formats::records::Node<'this> { flipko_formats::records::NodeMut::as_node(this) } };
const _: () = { fn f() where flipko_formats::records::NodeMut<'static>: Send {} };
const _: () = { fn f() where flipko_formats::records::NodeMut<'static>: Sync {} };
const _: () = { fn f() where flipko_formats::records::NodeMut<'static>: Unpin {} };
const _: () = { fn f() where flipko_formats::records::NodeMut<'static>: std::panic::RefUnwindSafe {} };

// flipko_formats::records::Output
const _: () = { use flipko_formats::records::Output; };
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> std::io::Result<flipko_formats::records::Output> { flipko_formats::records::Output::create(path) } };
const _: () = { fn f() -> flipko_formats::records::Output { flipko_formats::records::Output::stdout() } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Output) -> Option<&'this std::path::Path> { flipko_formats::records::Output::temporary_path(this) } };
const _: () = { fn f(this: flipko_formats::records::Output) -> std::io::Result<()> { flipko_formats::records::Output::finish(this) } };
const _: () = { fn f() where flipko_formats::records::Output: Send {} };
const _: () = { fn f() where flipko_formats::records::Output: Sync {} };
const _: () = { fn f() where flipko_formats::records::Output: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Output: std::io::Write {} };

// flipko_formats::records::Panicked
const _: () = { use flipko_formats::records::Panicked; };
const _: () = { fn f() where flipko_formats::records::Panicked: Send {} };
const _: () = { fn f() where flipko_formats::records::Panicked: Sync {} };
const _: () = { fn f() where flipko_formats::records::Panicked: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Panicked: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Panicked: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Panicked: Clone {} };
const _: () = { fn f() where flipko_formats::records::Panicked: Copy {} };
const _: () = { fn f() where flipko_formats::records::Panicked: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Panicked: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Panicked: Eq {} };
const _: () = { fn f() where flipko_formats::records::Panicked: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::Panicked: std::fmt::Display {} };

// flipko_formats::records::Pass
const _: () = { use flipko_formats::records::Pass; };
const _: () = { fn f() -> flipko_formats::records::Pass { flipko_formats::records::Pass::new() } };
const _: () = { fn f(this: &mut flipko_formats::records::Pass, path: impl AsRef<std::path::Path>) -> () { flipko_formats::records::Pass::add_path(this, path) } };
const _: () = { fn f(this: &mut flipko_formats::records::Pass, name: &str, stream: impl std::io::Read + Send + 'static) -> () { flipko_formats::records::Pass::add_stream(this, name, stream) } };
const _: () = { fn f(this: flipko_formats::records::Pass, size: flipko_core::Size) -> flipko_formats::records::Pass { flipko_formats::records::Pass::with_size(this, size) } };
const _: () = { fn f(this: flipko_formats::records::Pass, threads: usize) -> flipko_formats::records::Pass { flipko_formats::records::Pass::with_threads(this, threads) } };
const _: () = { fn f<R: Send>(this: flipko_formats::records::Pass, work: impl Fn(&[flipko_formats::records::Entry]) -> R + Sync, deliver: impl FnMut(R, flipko_formats::records::Passed) -> std::ops::ControlFlow<()> + Send) -> Result<flipko_formats::records::Passed, flipko_formats::records::Panicked> { flipko_formats::records::Pass::run(this, work, deliver) } };
const _: () = { fn f() where flipko_formats::records::Pass: Send {} };
const _: () = { fn f() where flipko_formats::records::Pass: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Pass: Default {} };

// flipko_formats::records::Passed
const _: () = { use flipko_formats::records::Passed; };
const _: () = { fn f(this: flipko_formats::records::Passed) -> usize { let flipko_formats::records::Passed { skipped: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Passed) -> u64 { let flipko_formats::records::Passed { bytes_read: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Passed) -> std::time::Duration { let flipko_formats::records::Passed { serial: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::records::Passed: Send {} };
const _: () = { fn f() where flipko_formats::records::Passed: Sync {} };
const _: () = { fn f() where flipko_formats::records::Passed: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Passed: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Passed: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Passed: Clone {} };
const _: () = { fn f() where flipko_formats::records::Passed: Copy {} };
const _: () = { fn f() where flipko_formats::records::Passed: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Passed: Default {} };
const _: () = { fn f() where flipko_formats::records::Passed: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Passed: Eq {} };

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
const _: () = { fn f(paths: impl IntoIterator<Item = impl AsRef<std::path::Path>>) -> flipko_formats::records::Reader { flipko_formats::records::Reader::open_all(paths) } };
const _: () = { fn f(name: &str, bytes: Vec<u8>) -> flipko_formats::records::Reader { flipko_formats::records::Reader::from_bytes(name, bytes) } };
const _: () = { fn f(name: &str, stream: impl std::io::Read + Send + 'static) -> flipko_formats::records::Reader { flipko_formats::records::Reader::from_stream(name, stream) } };
const _: () = { fn f(this: flipko_formats::records::Reader, size: flipko_core::Size) -> flipko_formats::records::Reader { flipko_formats::records::Reader::with_size(this, size) } };
const _: () = { fn f(this: flipko_formats::records::Reader) -> flipko_formats::records::Reader { flipko_formats::records::Reader::may_be_empty(this) } };
const _: () = { fn f(this: &mut flipko_formats::records::Reader, index: usize, count: usize) -> Result<(), flipko_formats::records::ShardError> { flipko_formats::records::Reader::keep_shard(this, index, count) } };
const _: () = { fn f(this: &mut flipko_formats::records::Reader, seed: u64) -> () { flipko_formats::records::Reader::shuffle_files(this, seed) } };
const _: () = { fn f(this: &mut flipko_formats::records::Reader) -> Option<Result<std::path::PathBuf, flipko_formats::records::Entry>> { flipko_formats::records::Reader::next_file(this) } };
const _: () = { fn f(this: &flipko_formats::records::Reader) -> usize { flipko_formats::records::Reader::skipped(this) } };
const _: () = { fn f(this: &flipko_formats::records::Reader) -> u64 { flipko_formats::records::Reader::bytes_read(this) } };
const _: () = { fn f(path: impl AsRef<std::path::Path>) -> u64 { flipko_formats::records::Reader::bytes_under(path) } };
const _: () = { fn f() where flipko_formats::records::Reader: Send {} };
const _: () = { fn f() where flipko_formats::records::Reader: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Reader: Iterator<Item = flipko_formats::records::Entry> {} };

// flipko_formats::records::Record
const _: () = { use flipko_formats::records::Record; };
const _: () = { fn f(this: &flipko_formats::records::Record, format: flipko_formats::records::Format) -> Result<flipko_formats::records::Written, flipko_formats::records::WriteError> { flipko_formats::records::Record::write(this, format) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> Option<flipko_formats::records::Format> { flipko_formats::records::Record::format(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> Vec<u8> { flipko_formats::records::Record::save(this) } };
const _: () = { fn f(bytes: &[u8]) -> Result<flipko_formats::records::Record, flipko_core::Error> { flipko_formats::records::Record::load(bytes) } };
const _: () = { fn f(this: &flipko_formats::records::Record, replay: &flipko_formats::records::Replay, rules: Option<flipko_core::go::Rules>) -> flipko_formats::records::Audit { flipko_formats::records::Record::audit(this, replay, rules) } };
const _: () = { fn f<'this>(this: &'this mut flipko_formats::records::Record) -> flipko_formats::records::NodeMut<'this> { flipko_formats::records::Record::root_mut(this) } };
const _: () = { fn f<'this>(this: &'this mut flipko_formats::records::Record, id: flipko_formats::records::NodeId) -> Result<flipko_formats::records::NodeMut<'this>, flipko_formats::records::NodeError> { flipko_formats::records::Record::node_mut(this, id) } };
const _: () = { fn f(this: &mut flipko_formats::records::Record, info: &flipko_formats::records::Info) -> Result<(), flipko_formats::records::NodeError> { flipko_formats::records::Record::set_info(this, info) } };
const _: () = { fn f(this: &flipko_formats::records::Record, last: &flipko_core::go::Position) -> Result<Option<Vec<flipko_core::Point>>, flipko_formats::records::NodeError> { flipko_formats::records::Record::marked_dead(this, last) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>, dead: &[flipko_core::Point]) -> Result<flipko_formats::records::Verdict, flipko_formats::records::NodeError> { flipko_formats::records::Record::count(this, rules, dead) } };
const _: () = { fn f(this: &flipko_formats::records::Record, last: &flipko_core::Game, dead: &[flipko_core::Point]) -> Result<flipko_formats::records::Verdict, flipko_formats::records::NodeError> { flipko_formats::records::Record::count_game(this, last, dead) } };
const _: () = { fn f(this: &mut flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>, dead: &[flipko_core::Point]) -> Result<flipko_formats::records::Verdict, flipko_formats::records::NodeError> { flipko_formats::records::Record::end_by_count(this, rules, dead) } };
const _: () = { fn f(this: &mut flipko_formats::records::Record, loser: flipko_core::Color, ending: flipko_formats::records::Ending) -> Result<flipko_formats::records::Verdict, flipko_formats::records::NodeError> { flipko_formats::records::Record::end_by_loss(this, loser, ending) } };
const _: () = { fn f(game: &flipko_core::Game, info: flipko_formats::records::Info) -> flipko_formats::records::Record { flipko_formats::records::Record::from_game(game, info) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> u64 { flipko_formats::records::Record::id(this) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Record) -> impl Iterator<Item = flipko_formats::records::Node<'this>> + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_formats::records::Record::nodes(this) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Record, number: usize) -> Option<Vec<flipko_formats::records::Node<'this>>> { flipko_formats::records::Record::variation(this, number) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Record, variation: usize, number: usize) -> Option<flipko_formats::records::Node<'this>> { flipko_formats::records::Record::node_after(this, variation, number) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Record) -> flipko_formats::records::Node<'this> { flipko_formats::records::Record::root(this) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Record, id: flipko_formats::records::NodeId) -> Result<flipko_formats::records::Node<'this>, flipko_formats::records::NodeError> { flipko_formats::records::Record::node(this, id) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Record) -> impl Iterator<Item = flipko_formats::records::Node<'this>> + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_formats::records::Record::main_line(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> flipko_core::Kind { flipko_formats::records::Record::kind(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> flipko_core::Size { flipko_formats::records::Record::size(this) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Record) -> &'this flipko_formats::records::Info { flipko_formats::records::Record::info(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> usize { flipko_formats::records::Record::handicap(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> Option<i8> { flipko_formats::records::Record::outcome(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> bool { flipko_formats::records::Record::has_unknown_rules(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> bool { flipko_formats::records::Record::is_anti_othello(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>) -> flipko_formats::records::Replay { flipko_formats::records::Record::replay(this, rules) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>) -> Result<(), flipko_formats::records::Illegal> { flipko_formats::records::Record::check(this, rules) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>, number: usize) -> flipko_formats::records::Replay { flipko_formats::records::Record::replay_to(this, rules, number) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>, count: usize) -> Result<flipko_core::Game, flipko_formats::records::Illegal> { flipko_formats::records::Record::game_at(this, rules, count) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> Vec<(flipko_core::Color, flipko_core::Move)> { flipko_formats::records::Record::moves(this) } };
const _: () = { fn f(this: &flipko_formats::records::Record, rules: Option<flipko_core::go::Rules>) -> Vec<flipko_formats::records::BadVariation> { flipko_formats::records::Record::bad_variations(this, rules) } };
const _: () = { fn f(this: &flipko_formats::records::Record) -> usize { flipko_formats::records::Record::variation_count(this) } };
const _: () = { fn f() where flipko_formats::records::Record: Send {} };
const _: () = { fn f() where flipko_formats::records::Record: Sync {} };
const _: () = { fn f() where flipko_formats::records::Record: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Record: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Record: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Record: Clone {} };
const _: () = { fn f() where flipko_formats::records::Record: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Record: std::fmt::Debug {} };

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

// flipko_formats::records::SaveError
const _: () = { use flipko_formats::records::SaveError; };
const _: () = { fn f(this: flipko_formats::records::SaveError) -> String { let flipko_formats::records::SaveError::UnknownFormat { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_formats::records::SaveError { flipko_formats::records::SaveError::UnknownFormat(_0) } };
const _: () = { fn f(this: flipko_formats::records::SaveError) -> flipko_formats::records::WriteError { let flipko_formats::records::SaveError::Game { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_formats::records::WriteError) -> flipko_formats::records::SaveError { flipko_formats::records::SaveError::Game(_0) } };
const _: () = { fn f(this: flipko_formats::records::SaveError) -> flipko_formats::records::Format { let flipko_formats::records::SaveError::Full { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_formats::records::Format) -> flipko_formats::records::SaveError { flipko_formats::records::SaveError::Full(_0) } };
const _: () = { fn f(this: flipko_formats::records::SaveError) -> flipko_formats::records::Loss { let flipko_formats::records::SaveError::Loss { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_formats::records::Loss) -> flipko_formats::records::SaveError { flipko_formats::records::SaveError::Loss(_0) } };
const _: () = { fn f(this: flipko_formats::records::SaveError) -> std::io::Error { let flipko_formats::records::SaveError::Io { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: std::io::Error) -> flipko_formats::records::SaveError { flipko_formats::records::SaveError::Io(_0) } };
const _: () = { fn f() where flipko_formats::records::SaveError: Send {} };
const _: () = { fn f() where flipko_formats::records::SaveError: Sync {} };
const _: () = { fn f() where flipko_formats::records::SaveError: Unpin {} };
const _: () = { fn f() where flipko_formats::records::SaveError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::SaveError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::SaveError: std::fmt::Display {} };
const _: () = { fn f() where flipko_formats::records::SaveError: From<flipko_formats::records::WriteError> {} };
const _: () = { fn f() where flipko_formats::records::SaveError: From<std::io::Error> {} };

// flipko_formats::records::ShardError
const _: () = { use flipko_formats::records::ShardError; };
const _: () = { fn f(this: flipko_formats::records::ShardError) -> usize { let flipko_formats::records::ShardError::Unknown { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::ShardError) -> usize { let flipko_formats::records::ShardError::Unknown { count: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() -> flipko_formats::records::ShardError { flipko_formats::records::ShardError::Second } };
const _: () = { fn f() where flipko_formats::records::ShardError: Send {} };
const _: () = { fn f() where flipko_formats::records::ShardError: Sync {} };
const _: () = { fn f() where flipko_formats::records::ShardError: Unpin {} };
const _: () = { fn f() where flipko_formats::records::ShardError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::ShardError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::ShardError: Clone {} };
const _: () = { fn f() where flipko_formats::records::ShardError: Copy {} };
const _: () = { fn f() where flipko_formats::records::ShardError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::ShardError: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::ShardError: Eq {} };
const _: () = { fn f() where flipko_formats::records::ShardError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::ShardError: std::fmt::Display {} };

// flipko_formats::records::StreamError
const _: () = { use flipko_formats::records::StreamError; };
const _: () = { fn f(this: flipko_formats::records::StreamError) -> String { let flipko_formats::records::StreamError::Unreadable { file: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::StreamError) -> usize { let flipko_formats::records::StreamError::Unreadable { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::StreamError) -> flipko_formats::records::ReadError { let flipko_formats::records::StreamError::Unreadable { error: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::StreamError) -> String { let flipko_formats::records::StreamError::Illegal { file: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::StreamError) -> usize { let flipko_formats::records::StreamError::Illegal { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::StreamError) -> flipko_formats::records::Illegal { let flipko_formats::records::StreamError::Illegal { illegal: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::StreamError) -> flipko_core::Error { let flipko_formats::records::StreamError::Refused { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::Error) -> flipko_formats::records::StreamError { flipko_formats::records::StreamError::Refused(_0) } };
const _: () = { fn f() where flipko_formats::records::StreamError: Send {} };
const _: () = { fn f() where flipko_formats::records::StreamError: Sync {} };
const _: () = { fn f() where flipko_formats::records::StreamError: Unpin {} };
const _: () = { fn f() where flipko_formats::records::StreamError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::StreamError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::StreamError: Clone {} };
const _: () = { fn f() where flipko_formats::records::StreamError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::StreamError: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::StreamError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::StreamError: std::fmt::Display {} };
const _: () = { fn f() where flipko_formats::records::StreamError: From<flipko_core::Error> {} };

// flipko_formats::records::Verdict
const _: () = { use flipko_formats::records::Verdict; };
const _: () = { fn f(this: flipko_formats::records::Verdict) -> flipko_formats::records::Ending { let flipko_formats::records::Verdict { ending: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Verdict) -> Option<flipko_core::Color> { let flipko_formats::records::Verdict { winner: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::records::Verdict) -> Option<f64> { let flipko_formats::records::Verdict { margin: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::records::Verdict: Send {} };
const _: () = { fn f() where flipko_formats::records::Verdict: Sync {} };
const _: () = { fn f() where flipko_formats::records::Verdict: Unpin {} };
const _: () = { fn f() where flipko_formats::records::Verdict: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Verdict: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::Verdict: Clone {} };
const _: () = { fn f() where flipko_formats::records::Verdict: Copy {} };
const _: () = { fn f() where flipko_formats::records::Verdict: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::Verdict: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::Verdict: std::fmt::Display {} };

// flipko_formats::records::WriteError
const _: () = { use flipko_formats::records::WriteError; };
const _: () = { fn f() where flipko_formats::records::WriteError: Send {} };
const _: () = { fn f() where flipko_formats::records::WriteError: Sync {} };
const _: () = { fn f() where flipko_formats::records::WriteError: Unpin {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::records::SaveError: From<flipko_formats::records::WriteError> {} };
const _: () = { fn f() where flipko_formats::records::WriteError: Clone {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::records::WriteError: PartialEq {} };
const _: () = { fn f() where flipko_formats::records::WriteError: Eq {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::error::Error {} };
const _: () = { fn f() where flipko_formats::records::WriteError: std::fmt::Display {} };

// flipko_formats::records::Writer
const _: () = { use flipko_formats::records::Writer; };
const _: () = { fn f(output: flipko_formats::records::Output, format: &str) -> Result<flipko_formats::records::Writer, flipko_formats::records::SaveError> { flipko_formats::records::Writer::new(output, format) } };
const _: () = { fn f(this: &mut flipko_formats::records::Writer, record: &flipko_formats::records::Record) -> Result<(), flipko_formats::records::SaveError> { flipko_formats::records::Writer::add(this, record) } };
const _: () = { fn f(this: &flipko_formats::records::Writer) -> Option<flipko_formats::records::Format> { flipko_formats::records::Writer::format(this) } };
const _: () = { fn f<'this>(this: &'this flipko_formats::records::Writer) -> &'this [String] { flipko_formats::records::Writer::lost(this) } };
const _: () = { fn f(this: flipko_formats::records::Writer) -> Result<(), flipko_formats::records::SaveError> { flipko_formats::records::Writer::finish(this) } };
const _: () = { fn f() where flipko_formats::records::Writer: Send {} };
const _: () = { fn f() where flipko_formats::records::Writer: Sync {} };
const _: () = { fn f() where flipko_formats::records::Writer: Unpin {} };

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

// flipko_formats::training::Options
const _: () = { use flipko_formats::training::Options; };
const _: () = { fn f(this: flipko_formats::training::Options) -> usize { let flipko_formats::training::Options { shuffle: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::training::Options) -> u64 { let flipko_formats::training::Options { seed: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::training::Options) -> usize { let flipko_formats::training::Options { threads: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_formats::training::Options) -> bool { let flipko_formats::training::Options { endings: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::training::Options: Send {} };
const _: () = { fn f() where flipko_formats::training::Options: Sync {} };
const _: () = { fn f() where flipko_formats::training::Options: Unpin {} };
const _: () = { fn f() where flipko_formats::training::Options: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_formats::training::Options: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::training::Options: Clone {} };
const _: () = { fn f() where flipko_formats::training::Options: Copy {} };
const _: () = { fn f() where flipko_formats::training::Options: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::training::Options: PartialEq {} };
const _: () = { fn f() where flipko_formats::training::Options: Eq {} };
const _: () = { fn f() where flipko_formats::training::Options: Default {} };

// flipko_formats::training::Outputs
const _: () = { use flipko_formats::training::Outputs; };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [u8] { let flipko_formats::training::Outputs { planes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [f32] { let flipko_formats::training::Outputs { float_planes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [u8] { let flipko_formats::training::Outputs { masks: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [i32] { let flipko_formats::training::Outputs { actions: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [f32] { let flipko_formats::training::Outputs { outcomes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [u8] { let flipko_formats::training::Outputs { has_outcome: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [u64] { let flipko_formats::training::Outputs { game_ids: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [i32] { let flipko_formats::training::Outputs { move_numbers: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [i8] { let flipko_formats::training::Outputs { movers: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [f32] { let flipko_formats::training::Outputs { margins: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [i8] { let flipko_formats::training::Outputs { owners: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_formats::training::Outputs<'a>) -> &'a mut [u8] { let flipko_formats::training::Outputs { has_ending: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: Send {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: Sync {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: Unpin {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: std::fmt::Debug {} };
const _: () = { fn f() where flipko_formats::training::Outputs<'static>: Default {} };

// flipko_formats::training::Sampler
const _: () = { use flipko_formats::training::Sampler; };
const _: () = { fn f(kind: flipko_core::Kind, size: flipko_core::Size, symmetries: flipko_formats::training::Symmetries, rules: Option<flipko_core::go::Rules>) -> flipko_formats::training::Sampler { flipko_formats::training::Sampler::new(kind, size, symmetries, rules) } };
const _: () = { fn f(this: flipko_formats::training::Sampler, options: flipko_formats::training::Options) -> Result<flipko_formats::training::Sampler, flipko_core::Error> { flipko_formats::training::Sampler::with(this, options) } };
const _: () = { fn f(this: &mut flipko_formats::training::Sampler, features: flipko_core::features::Features) -> Result<(), flipko_core::Error> { flipko_formats::training::Sampler::set_features(this, features) } };
const _: () = { fn f(this: &mut flipko_formats::training::Sampler, rules: Option<flipko_core::go::Rules>) -> () { flipko_formats::training::Sampler::set_rules(this, rules) } };
const _: () = { fn f(this: &flipko_formats::training::Sampler) -> usize { flipko_formats::training::Sampler::skipped(this) } };
const _: () = { fn f(this: &flipko_formats::training::Sampler) -> usize { flipko_formats::training::Sampler::skipped_anti_othello(this) } };
const _: () = { fn f(this: &flipko_formats::training::Sampler, out: &flipko_formats::training::Outputs<'_>) -> Result<usize, flipko_core::Error> { flipko_formats::training::Sampler::capacity(this, out) } };
const _: () = { fn f(this: &mut flipko_formats::training::Sampler, record: flipko_formats::records::Record) -> Result<(), flipko_formats::records::Illegal> { flipko_formats::training::Sampler::load(this, record) } };
const _: () = { fn f(this: &mut flipko_formats::training::Sampler) -> () { flipko_formats::training::Sampler::drain(this) } };
const _: () = { fn f(this: &mut flipko_formats::training::Sampler, out: &mut flipko_formats::training::Outputs<'_>, start: usize) -> Result<usize, flipko_core::Error> { flipko_formats::training::Sampler::fill(this, out, start) } };
const _: () = { fn f(this: &mut flipko_formats::training::Sampler, entries: &mut impl Iterator<Item = flipko_formats::records::Entry>, out: &mut flipko_formats::training::Outputs<'_>, count: &mut usize) -> Result<(), flipko_formats::records::StreamError> { flipko_formats::training::Sampler::fill_from(this, entries, out, count) } };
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
