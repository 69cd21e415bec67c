// Made by freeze_rust.py. If a line does not compile, a user's program does not either.

// flipko_core::Color
const _: () = { use flipko_core::Color; };
const _: () = { fn f() -> flipko_core::Color { flipko_core::Color::Black } };
const _: () = { fn f() -> flipko_core::Color { flipko_core::Color::White } };
const _: () = { fn f(this: flipko_core::Color) { match this { flipko_core::Color::Black { .. } | flipko_core::Color::White { .. } => {} } } };
const _: () = { assert!(flipko_core::Color::Black as isize == 0); };
const _: () = { assert!(flipko_core::Color::White as isize == 1); };
const _: () = { const _: [flipko_core::Color; 2] = flipko_core::Color::BOTH; };
const _: () = { const fn f(this: flipko_core::Color) -> flipko_core::Color { flipko_core::Color::opponent(this) } };
const _: () = { const fn f(this: flipko_core::Color) -> i8 { flipko_core::Color::sign(this) } };
const _: () = { fn f() where flipko_core::Color: Send {} };
const _: () = { fn f() where flipko_core::Color: Sync {} };
const _: () = { fn f() where flipko_core::Color: Unpin {} };
const _: () = { fn f() where flipko_core::Color: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Color: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Color: Clone {} };
const _: () = { fn f() where flipko_core::Color: Copy {} };
const _: () = { fn f() where flipko_core::Color: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Color: PartialEq {} };
const _: () = { fn f() where flipko_core::Color: Eq {} };
const _: () = { fn f() where flipko_core::Color: PartialOrd {} };
const _: () = { fn f() where flipko_core::Color: Ord {} };
const _: () = { fn f() where flipko_core::Color: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::Color: std::fmt::Display {} };

// flipko_core::Error
const _: () = { use flipko_core::Error; };
const _: () = { fn f(this: flipko_core::Error) -> flipko_core::IllegalMove { let flipko_core::Error::Illegal { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::IllegalMove) -> flipko_core::Error { flipko_core::Error::Illegal(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::Size { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_core::Error { flipko_core::Error::Size(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> flipko_core::Size { let flipko_core::Error::ReversiSize { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::Size) -> flipko_core::Error { flipko_core::Error::ReversiSize(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::Notation { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_core::Error { flipko_core::Error::Notation(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::RulesName { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_core::Error { flipko_core::Error::RulesName(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> f64 { let flipko_core::Error::Komi { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: f64) -> flipko_core::Error { flipko_core::Error::Komi(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::Handicap { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_core::Error { flipko_core::Error::Handicap(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::NoStone { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_core::Error { flipko_core::Error::NoStone(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::Load { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_core::Error { flipko_core::Error::Load(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::Features { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_core::Error { flipko_core::Error::Features(_0) } };
const _: () = { fn f(this: flipko_core::Error) -> &'static str { let flipko_core::Error::Length { name: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::Length { len: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::Length { expected: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::IllegalAction { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> i32 { let flipko_core::Error::IllegalAction { action: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> flipko_core::IllegalMove { let flipko_core::Error::IllegalAction { illegal: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::Mismatch { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::Mismatch { found: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::Mismatch { expected: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::Starts { starts: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::Starts { games: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() -> flipko_core::Error { flipko_core::Error::NoRoots } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::NoGame { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::NoGame { len: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::StaleNode { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> u64 { let flipko_core::Error::StaleNode { node: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::UnknownNode { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> u64 { let flipko_core::Error::UnknownNode { node: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Error) -> usize { let flipko_core::Error::Memory { bytes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() -> flipko_core::Error { flipko_core::Error::Interrupted } };
const _: () = { fn f(this: flipko_core::Error) -> String { let flipko_core::Error::Limit { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: String) -> flipko_core::Error { flipko_core::Error::Limit(_0) } };
const _: () = { fn f() where flipko_core::Error: Send {} };
const _: () = { fn f() where flipko_core::Error: Sync {} };
const _: () = { fn f() where flipko_core::Error: Unpin {} };
const _: () = { fn f() where flipko_core::Error: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Error: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Error: Clone {} };
const _: () = { fn f() where flipko_core::Error: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Error: PartialEq {} };
const _: () = { fn f() where flipko_core::Error: std::error::Error {} };
const _: () = { fn f() where flipko_core::Error: std::fmt::Display {} };
const _: () = { fn f() where flipko_core::Error: From<flipko_core::IllegalMove> {} };

// flipko_core::Game
const _: () = { use flipko_core::Game; };
const _: () = { fn f(this: flipko_core::Game) -> flipko_core::go::Game { let flipko_core::Game::Go { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::go::Game) -> flipko_core::Game { flipko_core::Game::Go(_0) } };
const _: () = { fn f(this: flipko_core::Game) -> flipko_core::reversi::Game { let flipko_core::Game::Reversi { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::reversi::Game) -> flipko_core::Game { flipko_core::Game::Reversi(_0) } };
const _: () = { fn f(this: flipko_core::Game) { match this { flipko_core::Game::Go { .. } | flipko_core::Game::Reversi { .. } => {} } } };
const _: () = { fn f(this: &flipko_core::Game) -> flipko_core::Kind { flipko_core::Game::kind(this) } };
const _: () = { fn f(this: &flipko_core::Game) -> flipko_core::Size { flipko_core::Game::size(this) } };
const _: () = { fn f(this: &flipko_core::Game) -> flipko_core::Color { flipko_core::Game::turn(this) } };
const _: () = { fn f(this: &flipko_core::Game) -> flipko_core::Position { flipko_core::Game::position(this) } };
const _: () = { fn f(this: &flipko_core::Game) -> Vec<(flipko_core::Color, flipko_core::Move)> { flipko_core::Game::moves(this) } };
const _: () = { fn f(this: &flipko_core::Game) -> usize { flipko_core::Game::move_count(this) } };
const _: () = { fn f(this: &flipko_core::Game) -> bool { flipko_core::Game::is_over(this) } };
const _: () = { fn f(this: &mut flipko_core::Game, mv: flipko_core::Move) -> Result<(), flipko_core::IllegalMove> { flipko_core::Game::play(this, mv) } };
const _: () = { fn f(this: &mut flipko_core::Game, color: flipko_core::Color, mv: flipko_core::Move) -> Result<(), flipko_core::IllegalMove> { flipko_core::Game::play_as(this, color, mv) } };
const _: () = { fn f(this: &mut flipko_core::Game, moves: impl IntoIterator<Item = flipko_core::Move>) -> Result<(), flipko_core::ReplayError> { flipko_core::Game::replay(this, moves) } };
const _: () = { fn f(this: &mut flipko_core::Game) -> Option<flipko_core::Move> { flipko_core::Game::undo(this) } };
const _: () = { fn f(this: &flipko_core::Game) -> Vec<flipko_core::Move> { flipko_core::Game::legal_moves(this) } };
const _: () = { fn f(this: &flipko_core::Game, mask: &mut [u8]) -> Result<(), flipko_core::Error> { flipko_core::Game::legal_mask(this, mask) } };
const _: () = { fn f(this: &flipko_core::Game, rng: &mut flipko_core::Rng) -> Option<flipko_core::Move> { flipko_core::Game::random_move(this, rng) } };
const _: () = { fn f(this: &flipko_core::Game, symmetry: flipko_core::Symmetry) -> flipko_core::Game { flipko_core::Game::transformed(this, symmetry) } };
const _: () = { fn f(this: &flipko_core::Game) -> Vec<u8> { flipko_core::Game::save(this) } };
const _: () = { fn f(bytes: &[u8]) -> Result<flipko_core::Game, flipko_core::Error> { flipko_core::Game::load(bytes) } };
const _: () = { fn f(this: &flipko_core::Game, depth: usize, threads: usize) -> Result<u64, flipko_core::Error> { flipko_core::Game::perft(this, depth, threads) } };
const _: () = { fn f() where flipko_core::Game: Send {} };
const _: () = { fn f() where flipko_core::Game: Sync {} };
const _: () = { fn f() where flipko_core::Game: Unpin {} };
const _: () = { fn f() where flipko_core::Game: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Game: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Game: Clone {} };
const _: () = { fn f() where flipko_core::Game: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Game: PartialEq {} };
const _: () = { fn f() where flipko_core::Game: Eq {} };
const _: () = { fn f() where flipko_core::Game: From<flipko_core::go::Game> {} };
const _: () = { fn f() where flipko_core::Game: From<flipko_core::reversi::Game> {} };

// flipko_core::IllegalMove
const _: () = { use flipko_core::IllegalMove; };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::Occupied } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::Suicide } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::Ko } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::Superko } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::NoFlips } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::OffBoard } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::GameOver } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::MustMove } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::WrongTurn } };
const _: () = { fn f() -> flipko_core::IllegalMove { flipko_core::IllegalMove::NoLiberty } };
const _: () = { assert!(flipko_core::IllegalMove::Occupied as isize == 0); };
const _: () = { assert!(flipko_core::IllegalMove::Suicide as isize == 1); };
const _: () = { assert!(flipko_core::IllegalMove::Ko as isize == 2); };
const _: () = { assert!(flipko_core::IllegalMove::Superko as isize == 3); };
const _: () = { assert!(flipko_core::IllegalMove::NoFlips as isize == 4); };
const _: () = { assert!(flipko_core::IllegalMove::OffBoard as isize == 5); };
const _: () = { assert!(flipko_core::IllegalMove::GameOver as isize == 6); };
const _: () = { assert!(flipko_core::IllegalMove::MustMove as isize == 7); };
const _: () = { assert!(flipko_core::IllegalMove::WrongTurn as isize == 8); };
const _: () = { assert!(flipko_core::IllegalMove::NoLiberty as isize == 9); };
const _: () = { const fn f(this: flipko_core::IllegalMove) -> &'static str { flipko_core::IllegalMove::reason(this) } };
const _: () = { fn f() where flipko_core::IllegalMove: Send {} };
const _: () = { fn f() where flipko_core::IllegalMove: Sync {} };
const _: () = { fn f() where flipko_core::IllegalMove: Unpin {} };
const _: () = { fn f() where flipko_core::IllegalMove: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::IllegalMove: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::IllegalMove: Clone {} };
const _: () = { fn f() where flipko_core::IllegalMove: Copy {} };
const _: () = { fn f() where flipko_core::IllegalMove: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::IllegalMove: PartialEq {} };
const _: () = { fn f() where flipko_core::IllegalMove: Eq {} };
const _: () = { fn f() where flipko_core::IllegalMove: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::IllegalMove: std::error::Error {} };
const _: () = { fn f() where flipko_core::IllegalMove: std::fmt::Display {} };
const _: () = { fn f() where flipko_core::Error: From<flipko_core::IllegalMove> {} };

// flipko_core::Kind
const _: () = { use flipko_core::Kind; };
const _: () = { fn f() -> flipko_core::Kind { flipko_core::Kind::Go } };
const _: () = { fn f() -> flipko_core::Kind { flipko_core::Kind::Reversi } };
const _: () = { fn f(this: flipko_core::Kind) { match this { flipko_core::Kind::Go { .. } | flipko_core::Kind::Reversi { .. } => {} } } };
const _: () = { assert!(flipko_core::Kind::Go as isize == 0); };
const _: () = { assert!(flipko_core::Kind::Reversi as isize == 1); };
const _: () = { const fn f(this: flipko_core::Kind) -> &'static str { flipko_core::Kind::name(this) } };
const _: () = { fn f(this: flipko_core::Kind, col: usize) -> char { flipko_core::Kind::col_label(this, col) } };
const _: () = { fn f(this: flipko_core::Kind, size: flipko_core::Size, row: usize) -> i64 { flipko_core::Kind::row_label(this, size, row) } };
const _: () = { fn f(this: flipko_core::Kind, size: flipko_core::Size, mv: flipko_core::Move) -> String { flipko_core::Kind::format_move(this, size, mv) } };
const _: () = { fn f(this: flipko_core::Kind, size: flipko_core::Size, text: &str) -> Result<flipko_core::Move, flipko_core::Error> { flipko_core::Kind::parse_move(this, size, text) } };
const _: () = { fn f() where flipko_core::Kind: Send {} };
const _: () = { fn f() where flipko_core::Kind: Sync {} };
const _: () = { fn f() where flipko_core::Kind: Unpin {} };
const _: () = { fn f() where flipko_core::Kind: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Kind: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Kind: Clone {} };
const _: () = { fn f() where flipko_core::Kind: Copy {} };
const _: () = { fn f() where flipko_core::Kind: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Kind: PartialEq {} };
const _: () = { fn f() where flipko_core::Kind: Eq {} };
const _: () = { fn f() where flipko_core::Kind: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::Kind: std::fmt::Display {} };

// flipko_core::Move
const _: () = { use flipko_core::Move; };
const _: () = { fn f(this: flipko_core::Move) -> flipko_core::Point { let flipko_core::Move::Place { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::Point) -> flipko_core::Move { flipko_core::Move::Place(_0) } };
const _: () = { fn f() -> flipko_core::Move { flipko_core::Move::Pass } };
const _: () = { fn f(this: flipko_core::Move) { match this { flipko_core::Move::Place { .. } | flipko_core::Move::Pass { .. } => {} } } };
const _: () = { const fn f(this: flipko_core::Move) -> Option<flipko_core::Point> { flipko_core::Move::point(this) } };
const _: () = { fn f() where flipko_core::Move: Send {} };
const _: () = { fn f() where flipko_core::Move: Sync {} };
const _: () = { fn f() where flipko_core::Move: Unpin {} };
const _: () = { fn f() where flipko_core::Move: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Move: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Move: Clone {} };
const _: () = { fn f() where flipko_core::Move: Copy {} };
const _: () = { fn f() where flipko_core::Move: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Move: PartialEq {} };
const _: () = { fn f() where flipko_core::Move: Eq {} };
const _: () = { fn f() where flipko_core::Move: PartialOrd {} };
const _: () = { fn f() where flipko_core::Move: Ord {} };
const _: () = { fn f() where flipko_core::Move: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::Move: From<flipko_core::Point> {} };

// flipko_core::Planes
const _: () = { use flipko_core::Planes; };
const _: () = { fn f(position: &flipko_core::Position) -> flipko_core::Planes { flipko_core::Planes::new(position) } };
const _: () = { fn f(game: &flipko_core::Game) -> flipko_core::Planes { flipko_core::Planes::of(game) } };
const _: () = { const fn f(kind: flipko_core::Kind) -> usize { flipko_core::Planes::depth(kind) } };
const _: () = { fn f(this: &mut flipko_core::Planes, position: &flipko_core::Position) -> () { flipko_core::Planes::push(this, position) } };
const _: () = { fn f(this: &flipko_core::Planes, observer: flipko_core::Color, symmetry: flipko_core::Symmetry, out: &mut [u8]) -> Result<(), flipko_core::Error> { flipko_core::Planes::write(this, observer, symmetry, out) } };
const _: () = { fn f() where flipko_core::Planes: Send {} };
const _: () = { fn f() where flipko_core::Planes: Sync {} };
const _: () = { fn f() where flipko_core::Planes: Unpin {} };
const _: () = { fn f() where flipko_core::Planes: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Planes: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Planes: Clone {} };
const _: () = { fn f() where flipko_core::Planes: std::fmt::Debug {} };

// flipko_core::Playout
const _: () = { use flipko_core::Playout; };
const _: () = { fn f(this: flipko_core::Playout) -> u32 { let flipko_core::Playout { moves: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::Playout) -> i32 { let flipko_core::Playout { margin: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::Playout: Send {} };
const _: () = { fn f() where flipko_core::Playout: Sync {} };
const _: () = { fn f() where flipko_core::Playout: Unpin {} };
const _: () = { fn f() where flipko_core::Playout: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Playout: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Playout: Clone {} };
const _: () = { fn f() where flipko_core::Playout: Copy {} };
const _: () = { fn f() where flipko_core::Playout: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Playout: Default {} };
const _: () = { fn f() where flipko_core::Playout: PartialEq {} };
const _: () = { fn f() where flipko_core::Playout: Eq {} };

// flipko_core::Point
const _: () = { use flipko_core::Point; };
const _: () = { const fn f(row: usize, col: usize) -> flipko_core::Point { flipko_core::Point::new(row, col) } };
const _: () = { const fn f(this: flipko_core::Point) -> usize { flipko_core::Point::row(this) } };
const _: () = { const fn f(this: flipko_core::Point) -> usize { flipko_core::Point::col(this) } };
const _: () = { fn f() where flipko_core::Point: Send {} };
const _: () = { fn f() where flipko_core::Point: Sync {} };
const _: () = { fn f() where flipko_core::Point: Unpin {} };
const _: () = { fn f() where flipko_core::Point: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Point: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Point: Clone {} };
const _: () = { fn f() where flipko_core::Point: Copy {} };
const _: () = { fn f() where flipko_core::Point: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Point: PartialEq {} };
const _: () = { fn f() where flipko_core::Point: Eq {} };
const _: () = { fn f() where flipko_core::Point: PartialOrd {} };
const _: () = { fn f() where flipko_core::Point: Ord {} };
const _: () = { fn f() where flipko_core::Point: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::Move: From<flipko_core::Point> {} };

// flipko_core::Position
const _: () = { use flipko_core::Position; };
const _: () = { fn f(this: flipko_core::Position) -> flipko_core::go::Position { let flipko_core::Position::Go { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::go::Position) -> flipko_core::Position { flipko_core::Position::Go(_0) } };
const _: () = { fn f(this: flipko_core::Position) -> flipko_core::reversi::Position { let flipko_core::Position::Reversi { 0: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(_0: flipko_core::reversi::Position) -> flipko_core::Position { flipko_core::Position::Reversi(_0) } };
const _: () = { fn f(this: flipko_core::Position) { match this { flipko_core::Position::Go { .. } | flipko_core::Position::Reversi { .. } => {} } } };
const _: () = { fn f(this: &flipko_core::Position, count: usize, options: flipko_core::rollouts::Options, outputs: flipko_core::rollouts::Outputs<'_>) -> Result<(), flipko_core::Error> { flipko_core::Position::rollouts(this, count, options, outputs) } };
const _: () = { fn f(this: &flipko_core::Position) -> flipko_core::Kind { flipko_core::Position::kind(this) } };
const _: () = { fn f(this: &flipko_core::Position) -> flipko_core::Size { flipko_core::Position::size(this) } };
const _: () = { fn f(this: &flipko_core::Position) -> flipko_core::Color { flipko_core::Position::turn(this) } };
const _: () = { fn f(this: &flipko_core::Position, point: flipko_core::Point) -> Option<flipko_core::Color> { flipko_core::Position::at(this, point) } };
const _: () = { fn f(this: &flipko_core::Position, out: &mut [i8]) -> Result<(), flipko_core::Error> { flipko_core::Position::board(this, out) } };
const _: () = { fn f(this: &flipko_core::Position, color: flipko_core::Color) -> usize { flipko_core::Position::count(this, color) } };
const _: () = { fn f(this: &flipko_core::Position) -> u64 { flipko_core::Position::hash(this) } };
const _: () = { fn f(this: &mut flipko_core::Position, mv: flipko_core::Move) -> Result<(), flipko_core::IllegalMove> { flipko_core::Position::play(this, mv) } };
const _: () = { fn f(this: &mut flipko_core::Position, moves: impl IntoIterator<Item = flipko_core::Move>) -> Result<(), flipko_core::ReplayError> { flipko_core::Position::replay(this, moves) } };
const _: () = { fn f(this: &flipko_core::Position, mask: &mut [u8]) -> Result<(), flipko_core::Error> { flipko_core::Position::legal_mask(this, mask) } };
const _: () = { fn f(this: &flipko_core::Position, rng: &mut flipko_core::Rng) -> Option<flipko_core::Move> { flipko_core::Position::random_move(this, rng) } };
const _: () = { fn f(this: &flipko_core::Position, seed: u64, results: &mut [flipko_core::Playout]) -> () { flipko_core::Position::playouts(this, seed, results) } };
const _: () = { fn f(this: &flipko_core::Position, symmetry: flipko_core::Symmetry) -> flipko_core::Position { flipko_core::Position::transformed(this, symmetry) } };
const _: () = { fn f(this: &flipko_core::Position) -> flipko_core::Symmetry { flipko_core::Position::canonical_symmetry(this) } };
const _: () = { fn f(this: &flipko_core::Position) -> (flipko_core::Position, flipko_core::Symmetry) { flipko_core::Position::canonical(this) } };
const _: () = { fn f() where flipko_core::Position: Send {} };
const _: () = { fn f() where flipko_core::Position: Sync {} };
const _: () = { fn f() where flipko_core::Position: Unpin {} };
const _: () = { fn f() where flipko_core::Position: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Position: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Position: Clone {} };
const _: () = { fn f() where flipko_core::Position: Copy {} };
const _: () = { fn f() where flipko_core::Position: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Position: PartialEq {} };
const _: () = { fn f() where flipko_core::Position: Eq {} };
const _: () = { fn f() where flipko_core::Position: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::Position: From<flipko_core::go::Position> {} };
const _: () = { fn f() where flipko_core::Position: From<flipko_core::reversi::Position> {} };
const _: () = { fn f() where flipko_core::Position: std::fmt::Display {} };

// flipko_core::ReplayError
const _: () = { use flipko_core::ReplayError; };
const _: () = { fn f(this: flipko_core::ReplayError) -> usize { let flipko_core::ReplayError { index: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::ReplayError) -> flipko_core::IllegalMove { let flipko_core::ReplayError { illegal: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::ReplayError: Send {} };
const _: () = { fn f() where flipko_core::ReplayError: Sync {} };
const _: () = { fn f() where flipko_core::ReplayError: Unpin {} };
const _: () = { fn f() where flipko_core::ReplayError: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::ReplayError: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::ReplayError: Clone {} };
const _: () = { fn f() where flipko_core::ReplayError: Copy {} };
const _: () = { fn f() where flipko_core::ReplayError: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::ReplayError: PartialEq {} };
const _: () = { fn f() where flipko_core::ReplayError: Eq {} };
const _: () = { fn f() where flipko_core::ReplayError: std::error::Error {} };
const _: () = { fn f() where flipko_core::ReplayError: std::fmt::Display {} };

// flipko_core::Rng
const _: () = { use flipko_core::Rng; };
const _: () = { const fn f(seed: u64) -> flipko_core::Rng { flipko_core::Rng::new(seed) } };
const _: () = { const fn f(seed: u64, index: u64) -> flipko_core::Rng { flipko_core::Rng::stream(seed, index) } };
const _: () = { const fn f(this: &flipko_core::Rng) -> u64 { flipko_core::Rng::save(this) } };
const _: () = { const fn f(saved: u64) -> flipko_core::Rng { flipko_core::Rng::load(saved) } };
const _: () = { fn f(this: &mut flipko_core::Rng, bound: usize) -> usize { flipko_core::Rng::below(this, bound) } };
const _: () = { fn f() where flipko_core::Rng: Send {} };
const _: () = { fn f() where flipko_core::Rng: Sync {} };
const _: () = { fn f() where flipko_core::Rng: Unpin {} };
const _: () = { fn f() where flipko_core::Rng: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Rng: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Rng: Clone {} };
const _: () = { fn f() where flipko_core::Rng: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Rng: PartialEq {} };
const _: () = { fn f() where flipko_core::Rng: Eq {} };

// flipko_core::Size
const _: () = { use flipko_core::Size; };
const _: () = { fn f(width: usize, height: usize) -> Result<flipko_core::Size, flipko_core::Error> { flipko_core::Size::new(width, height) } };
const _: () = { fn f(side: usize) -> Result<flipko_core::Size, flipko_core::Error> { flipko_core::Size::square(side) } };
const _: () = { const _: usize = flipko_core::Size::MAX_SIDE; };
const _: () = { const _: flipko_core::Size = flipko_core::Size::GO_9; };
const _: () = { const _: flipko_core::Size = flipko_core::Size::GO_19; };
const _: () = { const _: flipko_core::Size = flipko_core::Size::REVERSI; };
const _: () = { const fn f(this: flipko_core::Size) -> usize { flipko_core::Size::width(this) } };
const _: () = { const fn f(this: flipko_core::Size) -> usize { flipko_core::Size::height(this) } };
const _: () = { const fn f(this: flipko_core::Size) -> usize { flipko_core::Size::area(this) } };
const _: () = { const fn f(this: flipko_core::Size, point: flipko_core::Point) -> bool { flipko_core::Size::contains(this, point) } };
const _: () = { fn f(this: flipko_core::Size) -> impl Iterator<Item = flipko_core::Point> + Clone + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_core::Size::points(this) } };
const _: () = { fn f(this: flipko_core::Size, mv: flipko_core::Move) -> Option<usize> { flipko_core::Size::action(this, mv) } };
const _: () = { fn f(this: flipko_core::Size, action: usize) -> flipko_core::Move { flipko_core::Size::move_of(this, action) } };
const _: () = { fn f() where flipko_core::Size: Send {} };
const _: () = { fn f() where flipko_core::Size: Sync {} };
const _: () = { fn f() where flipko_core::Size: Unpin {} };
const _: () = { fn f() where flipko_core::Size: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Size: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Size: std::str::FromStr<Err = flipko_core::Error> {} };
const _: () = { fn f() where flipko_core::Size: Clone {} };
const _: () = { fn f() where flipko_core::Size: Copy {} };
const _: () = { fn f() where flipko_core::Size: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Size: PartialEq {} };
const _: () = { fn f() where flipko_core::Size: Eq {} };
const _: () = { fn f() where flipko_core::Size: PartialOrd {} };
const _: () = { fn f() where flipko_core::Size: Ord {} };
const _: () = { fn f() where flipko_core::Size: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::Size: std::fmt::Display {} };

// flipko_core::Symmetry
const _: () = { use flipko_core::Symmetry; };
const _: () = { fn f() -> flipko_core::Symmetry { flipko_core::Symmetry::Identity } };
const _: () = { fn f() -> flipko_core::Symmetry { flipko_core::Symmetry::Rotate90 } };
const _: () = { fn f() -> flipko_core::Symmetry { flipko_core::Symmetry::Rotate180 } };
const _: () = { fn f() -> flipko_core::Symmetry { flipko_core::Symmetry::Rotate270 } };
const _: () = { fn f() -> flipko_core::Symmetry { flipko_core::Symmetry::FlipLeftRight } };
const _: () = { fn f() -> flipko_core::Symmetry { flipko_core::Symmetry::FlipTopBottom } };
const _: () = { fn f() -> flipko_core::Symmetry { flipko_core::Symmetry::Transpose } };
const _: () = { fn f() -> flipko_core::Symmetry { flipko_core::Symmetry::AntiTranspose } };
const _: () = { fn f(this: flipko_core::Symmetry) { match this { flipko_core::Symmetry::Identity { .. } | flipko_core::Symmetry::Rotate90 { .. } | flipko_core::Symmetry::Rotate180 { .. } | flipko_core::Symmetry::Rotate270 { .. } | flipko_core::Symmetry::FlipLeftRight { .. } | flipko_core::Symmetry::FlipTopBottom { .. } | flipko_core::Symmetry::Transpose { .. } | flipko_core::Symmetry::AntiTranspose { .. } => {} } } };
const _: () = { assert!(flipko_core::Symmetry::Identity as isize == 0); };
const _: () = { assert!(flipko_core::Symmetry::Rotate90 as isize == 1); };
const _: () = { assert!(flipko_core::Symmetry::Rotate180 as isize == 2); };
const _: () = { assert!(flipko_core::Symmetry::Rotate270 as isize == 3); };
const _: () = { assert!(flipko_core::Symmetry::FlipLeftRight as isize == 4); };
const _: () = { assert!(flipko_core::Symmetry::FlipTopBottom as isize == 5); };
const _: () = { assert!(flipko_core::Symmetry::Transpose as isize == 6); };
const _: () = { assert!(flipko_core::Symmetry::AntiTranspose as isize == 7); };
const _: () = { const _: [flipko_core::Symmetry; 8] = flipko_core::Symmetry::ALL; };
const _: () = { const fn f(this: flipko_core::Symmetry) -> flipko_core::Symmetry { flipko_core::Symmetry::inverse(this) } };
const _: () = { const fn f(this: flipko_core::Symmetry, size: flipko_core::Size) -> flipko_core::Size { flipko_core::Symmetry::size(this, size) } };
const _: () = { fn f(this: flipko_core::Symmetry, size: flipko_core::Size, mv: flipko_core::Move) -> flipko_core::Move { flipko_core::Symmetry::transform(this, size, mv) } };
const _: () = { fn f<T: Copy>(this: flipko_core::Symmetry, size: flipko_core::Size, cells: &[T], image: &mut [T]) -> () { flipko_core::Symmetry::transform_cells(this, size, cells, image) } };
const _: () = { fn f() where flipko_core::Symmetry: Send {} };
const _: () = { fn f() where flipko_core::Symmetry: Sync {} };
const _: () = { fn f() where flipko_core::Symmetry: Unpin {} };
const _: () = { fn f() where flipko_core::Symmetry: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::Symmetry: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::Symmetry: Clone {} };
const _: () = { fn f() where flipko_core::Symmetry: Copy {} };
const _: () = { fn f() where flipko_core::Symmetry: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Symmetry: PartialEq {} };
const _: () = { fn f() where flipko_core::Symmetry: Eq {} };
const _: () = { fn f() where flipko_core::Symmetry: std::hash::Hash {} };

// flipko_core::batch
const _: () = { use flipko_core::batch; };

// flipko_core::batch::Batch
const _: () = { use flipko_core::batch::Batch; };
const _: () = { fn f(this: &flipko_core::batch::Batch) -> Result<Vec<u8>, flipko_core::Error> { flipko_core::batch::Batch::save(this) } };
const _: () = { fn f(bytes: &[u8]) -> Result<flipko_core::batch::Batch, flipko_core::Error> { flipko_core::batch::Batch::load(bytes) } };
const _: () = { fn f(start: &flipko_core::Game, len: usize, options: flipko_core::batch::Options) -> Result<flipko_core::batch::Batch, flipko_core::Error> { flipko_core::batch::Batch::new(start, len, options) } };
const _: () = { fn f(starts: &[impl std::borrow::Borrow<flipko_core::Game>], len: usize, options: flipko_core::batch::Options) -> Result<flipko_core::batch::Batch, flipko_core::Error> { flipko_core::batch::Batch::from_starts(starts, len, options) } };
const _: () = { fn f(this: &mut flipko_core::batch::Batch, features: flipko_core::features::Features) -> Result<(), flipko_core::Error> { flipko_core::batch::Batch::set_features(this, features) } };
const _: () = { fn f(this: &flipko_core::batch::Batch) -> usize { flipko_core::batch::Batch::len(this) } };
const _: () = { fn f(this: &mut flipko_core::batch::Batch, outputs: flipko_core::batch::Outputs<'_>) -> Result<(), flipko_core::Error> { flipko_core::batch::Batch::reset(this, outputs) } };
const _: () = { fn f(this: &mut flipko_core::batch::Batch, indices: &[usize], outputs: flipko_core::batch::Outputs<'_>) -> Result<(), flipko_core::Error> { flipko_core::batch::Batch::reset_games(this, indices, outputs) } };
const _: () = { fn f(this: &mut flipko_core::batch::Batch, actions: &[i32], outputs: flipko_core::batch::Outputs<'_>) -> Result<(), flipko_core::Error> { flipko_core::batch::Batch::step(this, actions, outputs) } };
const _: () = { fn f(this: &flipko_core::batch::Batch, outputs: flipko_core::batch::Outputs<'_>) -> Result<(), flipko_core::Error> { flipko_core::batch::Batch::observe(this, outputs) } };
const _: () = { fn f(this: &mut flipko_core::batch::Batch, actions: &mut [i32]) -> Result<(), flipko_core::Error> { flipko_core::batch::Batch::random_actions(this, actions) } };
const _: () = { fn f(this: &flipko_core::batch::Batch, index: usize) -> Result<flipko_core::Game, flipko_core::Error> { flipko_core::batch::Batch::game(this, index) } };
const _: () = { fn f(this: &mut flipko_core::batch::Batch, index: usize, game: &flipko_core::Game, outputs: flipko_core::batch::Outputs<'_>) -> Result<(), flipko_core::Error> { flipko_core::batch::Batch::set_game(this, index, game, outputs) } };
const _: () = { fn f(this: &flipko_core::batch::Batch) -> impl Iterator<Item = usize> + Send + Sync + Unpin { flipko_core::batch::Batch::finished(this) } };
const _: () = { fn f(this: &flipko_core::batch::Batch, index: usize) -> Result<Option<flipko_core::Game>, flipko_core::Error> { flipko_core::batch::Batch::finished_game(this, index) } };
const _: () = { fn f() where flipko_core::batch::Batch: Send {} };
const _: () = { fn f() where flipko_core::batch::Batch: Sync {} };
const _: () = { fn f() where flipko_core::batch::Batch: Unpin {} };

// flipko_core::batch::Options
const _: () = { use flipko_core::batch::Options; };
const _: () = { fn f(this: flipko_core::batch::Options) -> Option<usize> { let flipko_core::batch::Options { max_moves: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::batch::Options) -> bool { let flipko_core::batch::Options { auto_reset: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::batch::Options) -> usize { let flipko_core::batch::Options { threads: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::batch::Options) -> u64 { let flipko_core::batch::Options { seed: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::batch::Options: Send {} };
const _: () = { fn f() where flipko_core::batch::Options: Sync {} };
const _: () = { fn f() where flipko_core::batch::Options: Unpin {} };
const _: () = { fn f() where flipko_core::batch::Options: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::batch::Options: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::batch::Options: Clone {} };
const _: () = { fn f() where flipko_core::batch::Options: Copy {} };
const _: () = { fn f() where flipko_core::batch::Options: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::batch::Options: PartialEq {} };
const _: () = { fn f() where flipko_core::batch::Options: Eq {} };
const _: () = { fn f() where flipko_core::batch::Options: Default {} };

// flipko_core::batch::Outputs
const _: () = { use flipko_core::batch::Outputs; };
const _: () = { fn f<'a>(this: flipko_core::batch::Outputs<'a>) -> &'a mut [u8] { let flipko_core::batch::Outputs { planes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::batch::Outputs<'a>) -> &'a mut [f32] { let flipko_core::batch::Outputs { float_planes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::batch::Outputs<'a>) -> &'a mut [u8] { let flipko_core::batch::Outputs { masks: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::batch::Outputs<'a>) -> &'a mut [f32] { let flipko_core::batch::Outputs { rewards: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::batch::Outputs<'a>) -> &'a mut [u8] { let flipko_core::batch::Outputs { terminated: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::batch::Outputs<'a>) -> &'a mut [u8] { let flipko_core::batch::Outputs { truncated: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::batch::Outputs<'a>) -> &'a mut [i8] { let flipko_core::batch::Outputs { turns: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::batch::Outputs<'static>: Send {} };
const _: () = { fn f() where flipko_core::batch::Outputs<'static>: Sync {} };
const _: () = { fn f() where flipko_core::batch::Outputs<'static>: Unpin {} };
const _: () = { fn f() where flipko_core::batch::Outputs<'static>: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::batch::Outputs<'static>: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::batch::Outputs<'static>: Default {} };

// flipko_core::dispatch
const _: () = { use flipko_core::dispatch; };

// flipko_core::features
const _: () = { use flipko_core::features; };

// flipko_core::features::Element
const _: () = { use flipko_core::features::Element; };
const _: () = { fn f() -> flipko_core::features::Element { flipko_core::features::Element::Byte } };
const _: () = { fn f() -> flipko_core::features::Element { flipko_core::features::Element::Float } };
const _: () = { fn f() -> flipko_core::features::Element { flipko_core::features::Element::Bit } };
const _: () = { assert!(flipko_core::features::Element::Byte as isize == 0); };
const _: () = { assert!(flipko_core::features::Element::Float as isize == 1); };
const _: () = { assert!(flipko_core::features::Element::Bit as isize == 2); };
const _: () = { fn f() where flipko_core::features::Element: Send {} };
const _: () = { fn f() where flipko_core::features::Element: Sync {} };
const _: () = { fn f() where flipko_core::features::Element: Unpin {} };
const _: () = { fn f() where flipko_core::features::Element: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::features::Element: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::features::Element: Clone {} };
const _: () = { fn f() where flipko_core::features::Element: Copy {} };
const _: () = { fn f() where flipko_core::features::Element: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::features::Element: Default {} };
const _: () = { fn f() where flipko_core::features::Element: PartialEq {} };
const _: () = { fn f() where flipko_core::features::Element: Eq {} };

// flipko_core::features::Features
const _: () = { use flipko_core::features::Features; };
const _: () = { fn f(this: flipko_core::features::Features) -> Option<usize> { let flipko_core::features::Features { history: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> usize { let flipko_core::features::Features { liberties: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> bool { let flipko_core::features::Features { ko: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> bool { let flipko_core::features::Features { legal: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> bool { let flipko_core::features::Features { ladders: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> bool { let flipko_core::features::Features { pass_alive: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> usize { let flipko_core::features::Features { last_moves: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> bool { let flipko_core::features::Features { stable: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> bool { let flipko_core::features::Features { channels_first: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::features::Features) -> flipko_core::features::Element { let flipko_core::features::Features { element: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &flipko_core::features::Features, kind: flipko_core::Kind) -> Result<usize, flipko_core::Error> { flipko_core::features::Features::depth(this, kind) } };
const _: () = { fn f(this: &flipko_core::features::Features, kind: flipko_core::Kind) -> Result<Vec<String>, flipko_core::Error> { flipko_core::features::Features::names(this, kind) } };
const _: () = { fn f(this: &flipko_core::features::Features, kind: flipko_core::Kind, size: flipko_core::Size) -> Result<Vec<usize>, flipko_core::Error> { flipko_core::features::Features::shape(this, kind, size) } };
const _: () = { fn f(this: &flipko_core::features::Features, game: &flipko_core::Game, observer: flipko_core::Color, symmetry: flipko_core::Symmetry, out: &mut [u8]) -> Result<(), flipko_core::Error> { flipko_core::features::Features::write(this, game, observer, symmetry, out) } };
const _: () = { fn f(this: &flipko_core::features::Features, game: &flipko_core::Game, observer: flipko_core::Color, symmetry: flipko_core::Symmetry, out: &mut [f32]) -> Result<(), flipko_core::Error> { flipko_core::features::Features::write_floats(this, game, observer, symmetry, out) } };
const _: () = { fn f() where flipko_core::features::Features: Send {} };
const _: () = { fn f() where flipko_core::features::Features: Sync {} };
const _: () = { fn f() where flipko_core::features::Features: Unpin {} };
const _: () = { fn f() where flipko_core::features::Features: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::features::Features: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::features::Features: Clone {} };
const _: () = { fn f() where flipko_core::features::Features: Copy {} };
const _: () = { fn f() where flipko_core::features::Features: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::features::Features: Default {} };
const _: () = { fn f() where flipko_core::features::Features: PartialEq {} };
const _: () = { fn f() where flipko_core::features::Features: Eq {} };

// flipko_core::forest
const _: () = { use flipko_core::forest; };

// flipko_core::forest::Forest
const _: () = { use flipko_core::forest::Forest; };
const _: () = { fn f(games: &[impl std::borrow::Borrow<flipko_core::Game>], threads: usize) -> Result<flipko_core::forest::Forest, flipko_core::Error> { flipko_core::forest::Forest::new(games, threads) } };
const _: () = { fn f(this: &mut flipko_core::forest::Forest, features: flipko_core::features::Features) -> Result<(), flipko_core::Error> { flipko_core::forest::Forest::set_features(this, features) } };
const _: () = { fn f(this: &mut flipko_core::forest::Forest, games: &[impl std::borrow::Borrow<flipko_core::Game>]) -> Result<Vec<u64>, flipko_core::Error> { flipko_core::forest::Forest::add(this, games) } };
const _: () = { fn f(this: &flipko_core::forest::Forest) -> usize { flipko_core::forest::Forest::len(this) } };
const _: () = { fn f(this: &flipko_core::forest::Forest) -> bool { flipko_core::forest::Forest::is_empty(this) } };
const _: () = { fn f(this: &mut flipko_core::forest::Forest, parents: &[u64], actions: &[i32], nodes: &mut [u64], outputs: flipko_core::batch::Outputs<'_>) -> Result<(), flipko_core::Error> { flipko_core::forest::Forest::expand(this, parents, actions, nodes, outputs) } };
const _: () = { fn f(this: &flipko_core::forest::Forest, nodes: &[u64], outputs: flipko_core::batch::Outputs<'_>) -> Result<(), flipko_core::Error> { flipko_core::forest::Forest::observe(this, nodes, outputs) } };
const _: () = { fn f(this: &flipko_core::forest::Forest, node: u64) -> Result<flipko_core::Game, flipko_core::Error> { flipko_core::forest::Forest::game(this, node) } };
const _: () = { fn f(this: &mut flipko_core::forest::Forest, nodes: &[u64]) -> Result<(), flipko_core::Error> { flipko_core::forest::Forest::reroot(this, nodes) } };
const _: () = { fn f() where flipko_core::forest::Forest: Send {} };
const _: () = { fn f() where flipko_core::forest::Forest: Sync {} };
const _: () = { fn f() where flipko_core::forest::Forest: Unpin {} };

// flipko_core::go
const _: () = { use flipko_core::go; };

// flipko_core::go::Area
const _: () = { use flipko_core::go::Area; };
const _: () = { fn f(this: flipko_core::go::Area) -> u32 { let flipko_core::go::Area { black: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Area) -> u32 { let flipko_core::go::Area { white: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &flipko_core::go::Area) -> i32 { flipko_core::go::Area::margin(this) } };
const _: () = { fn f() where flipko_core::go::Area: Send {} };
const _: () = { fn f() where flipko_core::go::Area: Sync {} };
const _: () = { fn f() where flipko_core::go::Area: Unpin {} };
const _: () = { fn f() where flipko_core::go::Area: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Area: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Area: Clone {} };
const _: () = { fn f() where flipko_core::go::Area: Copy {} };
const _: () = { fn f() where flipko_core::go::Area: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Area: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Area: Eq {} };

// flipko_core::go::Captures
const _: () = { use flipko_core::go::Captures; };
const _: () = { fn f(this: flipko_core::go::Captures) -> u16 { let flipko_core::go::Captures { captured: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Captures) -> u16 { let flipko_core::go::Captures { lost: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::go::Captures: Send {} };
const _: () = { fn f() where flipko_core::go::Captures: Sync {} };
const _: () = { fn f() where flipko_core::go::Captures: Unpin {} };
const _: () = { fn f() where flipko_core::go::Captures: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Captures: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Captures: Clone {} };
const _: () = { fn f() where flipko_core::go::Captures: Copy {} };
const _: () = { fn f() where flipko_core::go::Captures: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Captures: Default {} };
const _: () = { fn f() where flipko_core::go::Captures: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Captures: Eq {} };

// flipko_core::go::Chain
const _: () = { use flipko_core::go::Chain; };
const _: () = { fn f(this: flipko_core::go::Chain) -> flipko_core::Color { let flipko_core::go::Chain { color: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Chain) -> flipko_core::go::PointSet { let flipko_core::go::Chain { stones: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Chain) -> flipko_core::go::PointSet { let flipko_core::go::Chain { liberties: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::go::Chain: Send {} };
const _: () = { fn f() where flipko_core::go::Chain: Sync {} };
const _: () = { fn f() where flipko_core::go::Chain: Unpin {} };
const _: () = { fn f() where flipko_core::go::Chain: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Chain: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Chain: Clone {} };
const _: () = { fn f() where flipko_core::go::Chain: Copy {} };
const _: () = { fn f() where flipko_core::go::Chain: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Chain: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Chain: Eq {} };

// flipko_core::go::Compensation
const _: () = { use flipko_core::go::Compensation; };
const _: () = { fn f() -> flipko_core::go::Compensation { flipko_core::go::Compensation::None } };
const _: () = { fn f() -> flipko_core::go::Compensation { flipko_core::go::Compensation::PerStone } };
const _: () = { fn f() -> flipko_core::go::Compensation { flipko_core::go::Compensation::PerStoneAfterFirst } };
const _: () = { assert!(flipko_core::go::Compensation::None as isize == 0); };
const _: () = { assert!(flipko_core::go::Compensation::PerStone as isize == 1); };
const _: () = { assert!(flipko_core::go::Compensation::PerStoneAfterFirst as isize == 2); };
const _: () = { fn f() where flipko_core::go::Compensation: Send {} };
const _: () = { fn f() where flipko_core::go::Compensation: Sync {} };
const _: () = { fn f() where flipko_core::go::Compensation: Unpin {} };
const _: () = { fn f() where flipko_core::go::Compensation: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Compensation: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Compensation: Clone {} };
const _: () = { fn f() where flipko_core::go::Compensation: Copy {} };
const _: () = { fn f() where flipko_core::go::Compensation: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Compensation: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Compensation: Eq {} };
const _: () = { fn f() where flipko_core::go::Compensation: std::hash::Hash {} };

// flipko_core::go::Estimate
const _: () = { use flipko_core::go::Estimate; };
const _: () = { fn f(this: flipko_core::go::Estimate) -> flipko_core::go::PointSet { let flipko_core::go::Estimate { dead: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Estimate) -> flipko_core::go::PointSet { let flipko_core::go::Estimate { seki: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Estimate) -> flipko_core::go::PointSet { let flipko_core::go::Estimate { doubtful: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Estimate) -> bool { let flipko_core::go::Estimate { is_finished: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &flipko_core::go::Estimate) -> bool { flipko_core::go::Estimate::is_sure(this) } };
const _: () = { fn f(this: &flipko_core::go::Estimate, point: flipko_core::Point) -> f32 { flipko_core::go::Estimate::owner(this, point) } };
const _: () = { fn f() where flipko_core::go::Estimate: Send {} };
const _: () = { fn f() where flipko_core::go::Estimate: Sync {} };
const _: () = { fn f() where flipko_core::go::Estimate: Unpin {} };
const _: () = { fn f() where flipko_core::go::Estimate: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Estimate: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Estimate: Clone {} };
const _: () = { fn f() where flipko_core::go::Estimate: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Estimate: PartialEq {} };

// flipko_core::go::Game
const _: () = { use flipko_core::go::Game; };
const _: () = { fn f(size: flipko_core::Size, rules: flipko_core::go::Rules) -> flipko_core::go::Game { flipko_core::go::Game::new(size, rules) } };
const _: () = { fn f(this: &flipko_core::go::Game) -> flipko_core::go::Rules { flipko_core::go::Game::rules(this) } };
const _: () = { fn f<'this>(this: &'this flipko_core::go::Game) -> &'this flipko_core::go::Position { flipko_core::go::Game::position(this) } };
const _: () = { fn f(this: &flipko_core::go::Game) -> impl ExactSizeIterator<Item = (flipko_core::Color, flipko_core::Move)> + DoubleEndedIterator + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_core::go::Game::moves(this) } };
const _: () = { fn f(this: &flipko_core::go::Game, color: flipko_core::Color) -> u32 { flipko_core::go::Game::prisoners(this, color) } };
const _: () = { fn f(this: &flipko_core::go::Game) -> bool { flipko_core::go::Game::is_over(this) } };
const _: () = { fn f(this: &mut flipko_core::go::Game, mv: flipko_core::Move) -> Result<flipko_core::go::Captures, flipko_core::IllegalMove> { flipko_core::go::Game::play(this, mv) } };
const _: () = { fn f(this: &mut flipko_core::go::Game, color: flipko_core::Color, mv: flipko_core::Move) -> Result<flipko_core::go::Captures, flipko_core::IllegalMove> { flipko_core::go::Game::play_as(this, color, mv) } };
const _: () = { fn f(this: &mut flipko_core::go::Game, moves: impl IntoIterator<Item = flipko_core::Move>) -> Result<(), flipko_core::ReplayError> { flipko_core::go::Game::replay(this, moves) } };
const _: () = { fn f(this: &flipko_core::go::Game) -> flipko_core::go::PointSet { flipko_core::go::Game::legal_points(this) } };
const _: () = { fn f(this: &flipko_core::go::Game, rng: &mut flipko_core::Rng) -> Option<flipko_core::Move> { flipko_core::go::Game::random_move(this, rng) } };
const _: () = { fn f(this: &mut flipko_core::go::Game) -> Option<flipko_core::Move> { flipko_core::go::Game::undo(this) } };
const _: () = { fn f(this: &mut flipko_core::go::Game) -> () { flipko_core::go::Game::resume(this) } };
const _: () = { fn f(this: &mut flipko_core::go::Game, color: flipko_core::Color) -> () { flipko_core::go::Game::set_turn(this, color) } };
const _: () = { fn f(this: &mut flipko_core::go::Game, changes: &[(flipko_core::Point, Option<flipko_core::Color>)]) -> Result<(), flipko_core::IllegalMove> { flipko_core::go::Game::setup(this, changes) } };
const _: () = { fn f(this: &flipko_core::go::Game, symmetry: flipko_core::Symmetry) -> flipko_core::go::Game { flipko_core::go::Game::transformed(this, symmetry) } };
const _: () = { fn f(this: &mut flipko_core::go::Game, stones: usize) -> Result<(), flipko_core::Error> { flipko_core::go::Game::fixed_handicap(this, stones) } };
const _: () = { fn f(this: &mut flipko_core::go::Game, points: &[flipko_core::Point]) -> Result<(), flipko_core::Error> { flipko_core::go::Game::free_handicap(this, points) } };
const _: () = { fn f(this: &mut flipko_core::go::Game, stones: usize) -> Result<(), flipko_core::Error> { flipko_core::go::Game::declare_handicap(this, stones) } };
const _: () = { fn f(this: &flipko_core::go::Game) -> usize { flipko_core::go::Game::handicap(this) } };
const _: () = { fn f<'this>(this: &'this flipko_core::go::Game) -> &'this [flipko_core::Point] { flipko_core::go::Game::handicap_points(this) } };
const _: () = { fn f(this: &flipko_core::go::Game) -> Vec<u8> { flipko_core::go::Game::save(this) } };
const _: () = { fn f(bytes: &[u8]) -> Result<flipko_core::go::Game, flipko_core::Error> { flipko_core::go::Game::load(bytes) } };
const _: () = { fn f(this: &flipko_core::go::Game, dead: &[flipko_core::Point]) -> Result<flipko_core::go::Score, flipko_core::Error> { flipko_core::go::Game::score(this, dead) } };
const _: () = { fn f() where flipko_core::go::Game: Send {} };
const _: () = { fn f() where flipko_core::go::Game: Sync {} };
const _: () = { fn f() where flipko_core::go::Game: Unpin {} };
const _: () = { fn f() where flipko_core::go::Game: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Game: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Game: Clone {} };
const _: () = { fn f() where flipko_core::go::Game: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Game: Eq {} };
const _: () = { fn f() where flipko_core::go::Game: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: From<&'static flipko_core::go::Game> {} };
const _: () = { fn f() where flipko_core::Game: From<flipko_core::go::Game> {} };

// flipko_core::go::Ko
const _: () = { use flipko_core::go::Ko; };
const _: () = { fn f() -> flipko_core::go::Ko { flipko_core::go::Ko::Simple } };
const _: () = { fn f() -> flipko_core::go::Ko { flipko_core::go::Ko::Positional } };
const _: () = { fn f() -> flipko_core::go::Ko { flipko_core::go::Ko::Situational } };
const _: () = { assert!(flipko_core::go::Ko::Simple as isize == 0); };
const _: () = { assert!(flipko_core::go::Ko::Positional as isize == 1); };
const _: () = { assert!(flipko_core::go::Ko::Situational as isize == 2); };
const _: () = { fn f() where flipko_core::go::Ko: Send {} };
const _: () = { fn f() where flipko_core::go::Ko: Sync {} };
const _: () = { fn f() where flipko_core::go::Ko: Unpin {} };
const _: () = { fn f() where flipko_core::go::Ko: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Ko: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Ko: Clone {} };
const _: () = { fn f() where flipko_core::go::Ko: Copy {} };
const _: () = { fn f() where flipko_core::go::Ko: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Ko: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Ko: Eq {} };
const _: () = { fn f() where flipko_core::go::Ko: std::hash::Hash {} };

// flipko_core::go::Komi
const _: () = { use flipko_core::go::Komi; };
const _: () = { fn f(points: f64) -> Result<flipko_core::go::Komi, flipko_core::Error> { flipko_core::go::Komi::new(points) } };
const _: () = { fn f(this: flipko_core::go::Komi) -> f64 { flipko_core::go::Komi::points(this) } };
const _: () = { fn f() where flipko_core::go::Komi: Send {} };
const _: () = { fn f() where flipko_core::go::Komi: Sync {} };
const _: () = { fn f() where flipko_core::go::Komi: Unpin {} };
const _: () = { fn f() where flipko_core::go::Komi: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Komi: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Komi: Clone {} };
const _: () = { fn f() where flipko_core::go::Komi: Copy {} };
const _: () = { fn f() where flipko_core::go::Komi: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Komi: Default {} };
const _: () = { fn f() where flipko_core::go::Komi: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Komi: Eq {} };
const _: () = { fn f() where flipko_core::go::Komi: PartialOrd {} };
const _: () = { fn f() where flipko_core::go::Komi: Ord {} };
const _: () = { fn f() where flipko_core::go::Komi: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::go::Komi: std::fmt::Display {} };

// flipko_core::go::PassAlive
const _: () = { use flipko_core::go::PassAlive; };
const _: () = { fn f(this: flipko_core::go::PassAlive) -> flipko_core::go::PointSet { let flipko_core::go::PassAlive { stones: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::PassAlive) -> flipko_core::go::PointSet { let flipko_core::go::PassAlive { territory: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::go::PassAlive: Send {} };
const _: () = { fn f() where flipko_core::go::PassAlive: Sync {} };
const _: () = { fn f() where flipko_core::go::PassAlive: Unpin {} };
const _: () = { fn f() where flipko_core::go::PassAlive: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::PassAlive: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::PassAlive: Clone {} };
const _: () = { fn f() where flipko_core::go::PassAlive: Copy {} };
const _: () = { fn f() where flipko_core::go::PassAlive: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::PassAlive: PartialEq {} };
const _: () = { fn f() where flipko_core::go::PassAlive: Eq {} };

// flipko_core::go::Placement
const _: () = { use flipko_core::go::Placement; };
const _: () = { fn f() -> flipko_core::go::Placement { flipko_core::go::Placement::Fixed } };
const _: () = { fn f() -> flipko_core::go::Placement { flipko_core::go::Placement::Free } };
const _: () = { assert!(flipko_core::go::Placement::Fixed as isize == 0); };
const _: () = { assert!(flipko_core::go::Placement::Free as isize == 1); };
const _: () = { fn f() where flipko_core::go::Placement: Send {} };
const _: () = { fn f() where flipko_core::go::Placement: Sync {} };
const _: () = { fn f() where flipko_core::go::Placement: Unpin {} };
const _: () = { fn f() where flipko_core::go::Placement: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Placement: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Placement: Clone {} };
const _: () = { fn f() where flipko_core::go::Placement: Copy {} };
const _: () = { fn f() where flipko_core::go::Placement: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Placement: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Placement: Eq {} };
const _: () = { fn f() where flipko_core::go::Placement: std::hash::Hash {} };

// flipko_core::go::PointSet
const _: () = { use flipko_core::go::PointSet; };
const _: () = { const fn f(size: flipko_core::Size) -> flipko_core::go::PointSet { flipko_core::go::PointSet::none(size) } };
const _: () = { fn f(size: flipko_core::Size) -> flipko_core::go::PointSet { flipko_core::go::PointSet::all(size) } };
const _: () = { fn f(this: &flipko_core::go::PointSet, point: flipko_core::Point) -> bool { flipko_core::go::PointSet::contains(this, point) } };
const _: () = { fn f(this: &mut flipko_core::go::PointSet, point: flipko_core::Point) -> Result<(), flipko_core::IllegalMove> { flipko_core::go::PointSet::insert(this, point) } };
const _: () = { fn f(this: &mut flipko_core::go::PointSet, point: flipko_core::Point) -> () { flipko_core::go::PointSet::remove(this, point) } };
const _: () = { fn f(this: &flipko_core::go::PointSet) -> usize { flipko_core::go::PointSet::len(this) } };
const _: () = { fn f(this: &flipko_core::go::PointSet) -> bool { flipko_core::go::PointSet::is_empty(this) } };
const _: () = { fn f(this: &flipko_core::go::PointSet) -> impl Iterator<Item = flipko_core::Point> + use<> + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_core::go::PointSet::iter(this) } };
const _: () = { fn f(this: &flipko_core::go::PointSet, row: usize) -> u32 { flipko_core::go::PointSet::row(this, row) } };
const _: () = { fn f(this: flipko_core::go::PointSet) -> flipko_core::go::PointSet { flipko_core::go::PointSet::neighbours(this) } };
const _: () = { fn f() where flipko_core::go::PointSet: Send {} };
const _: () = { fn f() where flipko_core::go::PointSet: Sync {} };
const _: () = { fn f() where flipko_core::go::PointSet: Unpin {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::PointSet: Clone {} };
const _: () = { fn f() where flipko_core::go::PointSet: Copy {} };
const _: () = { fn f() where flipko_core::go::PointSet: PartialEq {} };
const _: () = { fn f() where flipko_core::go::PointSet: Eq {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::BitAnd<Output = flipko_core::go::PointSet> {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::BitAndAssign {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::BitOr<Output = flipko_core::go::PointSet> {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::BitOrAssign {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::BitXor<Output = flipko_core::go::PointSet> {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::BitXorAssign {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::Sub<Output = flipko_core::go::PointSet> {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::SubAssign {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::ops::Not<Output = flipko_core::go::PointSet> {} };
const _: () = { fn f() where flipko_core::go::PointSet: std::fmt::Debug {} };

// flipko_core::go::Position
const _: () = { use flipko_core::go::Position; };
const _: () = { fn f(this: &flipko_core::go::Position) -> flipko_core::go::Area { flipko_core::go::Position::area(this) } };
const _: () = { fn f(this: &flipko_core::go::Position, color: flipko_core::Color) -> flipko_core::go::PassAlive { flipko_core::go::Position::pass_alive(this, color) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> flipko_core::go::Estimate { flipko_core::go::Position::estimate(this) } };
const _: () = { fn f(this: &flipko_core::go::Position, symmetry: flipko_core::Symmetry) -> flipko_core::go::Position { flipko_core::go::Position::transformed(this, symmetry) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> (flipko_core::go::Position, flipko_core::Symmetry) { flipko_core::go::Position::canonical(this) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> flipko_core::Symmetry { flipko_core::go::Position::canonical_symmetry(this) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> flipko_core::go::PointSet { flipko_core::go::Position::ladders(this) } };
const _: () = { fn f(this: &flipko_core::go::Position, rng: &mut flipko_core::Rng) -> flipko_core::Move { flipko_core::go::Position::random_move(this, rng) } };
const _: () = { fn f(this: &flipko_core::go::Position, seed: u64, results: &mut [flipko_core::Playout]) -> () { flipko_core::go::Position::playouts(this, seed, results) } };
const _: () = { fn f(this: &flipko_core::go::Position, kernel: impl flipko_core::simd::Kernel, seed: u64, results: &mut [flipko_core::Playout]) -> () { flipko_core::go::Position::playouts_with(this, kernel, seed, results) } };
const _: () = { const fn f(size: flipko_core::Size) -> flipko_core::go::Position { flipko_core::go::Position::new(size) } };
const _: () = { const fn f(this: flipko_core::go::Position, allowed: bool) -> flipko_core::go::Position { flipko_core::go::Position::with_suicide(this, allowed) } };
const _: () = { const fn f(this: flipko_core::go::Position, color: flipko_core::Color) -> flipko_core::go::Position { flipko_core::go::Position::with_turn(this, color) } };
const _: () = { const fn f(this: &flipko_core::go::Position) -> flipko_core::Size { flipko_core::go::Position::size(this) } };
const _: () = { const fn f(this: &flipko_core::go::Position) -> flipko_core::Color { flipko_core::go::Position::turn(this) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> Option<flipko_core::Point> { flipko_core::go::Position::ko(this) } };
const _: () = { const fn f(this: &flipko_core::go::Position, color: flipko_core::Color) -> flipko_core::go::PointSet { flipko_core::go::Position::stones(this, color) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> flipko_core::go::PointSet { flipko_core::go::Position::empty(this) } };
const _: () = { fn f(this: &flipko_core::go::Position, point: flipko_core::Point) -> Option<flipko_core::Color> { flipko_core::go::Position::at(this, point) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> u64 { flipko_core::go::Position::hash(this) } };
const _: () = { fn f(this: &mut flipko_core::go::Position, mv: flipko_core::Move) -> Result<flipko_core::go::Captures, flipko_core::IllegalMove> { flipko_core::go::Position::play(this, mv) } };
const _: () = { fn f(this: &mut flipko_core::go::Position, color: flipko_core::Color, mv: flipko_core::Move) -> Result<flipko_core::go::Captures, flipko_core::IllegalMove> { flipko_core::go::Position::play_as(this, color, mv) } };
const _: () = { fn f(this: &mut flipko_core::go::Position, kernel: impl flipko_core::simd::Kernel, mv: flipko_core::Move) -> Result<flipko_core::go::Captures, flipko_core::IllegalMove> { flipko_core::go::Position::play_with(this, kernel, mv) } };
const _: () = { fn f(this: &mut flipko_core::go::Position, moves: impl IntoIterator<Item = flipko_core::Move>) -> Result<(), flipko_core::ReplayError> { flipko_core::go::Position::replay(this, moves) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> flipko_core::go::PointSet { flipko_core::go::Position::legal_points(this) } };
const _: () = { fn f(this: &flipko_core::go::Position, kernel: impl flipko_core::simd::Kernel) -> flipko_core::go::PointSet { flipko_core::go::Position::legal_points_with(this, kernel) } };
const _: () = { fn f(this: &mut flipko_core::go::Position, changes: &[(flipko_core::Point, Option<flipko_core::Color>)]) -> Result<(), flipko_core::IllegalMove> { flipko_core::go::Position::setup(this, changes) } };
const _: () = { fn f(this: &flipko_core::go::Position, point: flipko_core::Point) -> Option<flipko_core::go::Chain> { flipko_core::go::Position::chain(this, point) } };
const _: () = { fn f(this: &flipko_core::go::Position, out: &mut [i32]) -> Result<(), flipko_core::Error> { flipko_core::go::Position::liberties(this, out) } };
const _: () = { fn f(this: &flipko_core::go::Position) -> impl Iterator<Item = flipko_core::go::Chain> + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_core::go::Position::chains(this) } };
const _: () = { fn f(this: &flipko_core::go::Position, point: flipko_core::Point) -> Option<u16> { flipko_core::go::Position::pattern(this, point) } };
const _: () = { fn f(this: &mut flipko_core::go::Position, moves: impl IntoIterator<Item = flipko_core::Move>, visit: impl FnMut(&flipko_core::go::PointSet) -> ()) -> Result<(), flipko_core::ReplayError> { flipko_core::go::Position::replay_with_masks(this, moves, visit) } };
const _: () = { fn f() where flipko_core::go::Position: Send {} };
const _: () = { fn f() where flipko_core::go::Position: Sync {} };
const _: () = { fn f() where flipko_core::go::Position: Unpin {} };
const _: () = { fn f() where flipko_core::go::Position: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Position: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Position: Clone {} };
const _: () = { fn f() where flipko_core::go::Position: Copy {} };
const _: () = { fn f() where flipko_core::go::Position: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Position: Eq {} };
const _: () = { fn f() where flipko_core::go::Position: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::go::Position: std::fmt::Display {} };
const _: () = { fn f() where flipko_core::go::Position: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: From<flipko_core::go::Position> {} };
const _: () = { fn f() where flipko_core::Position: From<flipko_core::go::Position> {} };

// flipko_core::go::Rules
const _: () = { use flipko_core::go::Rules; };
const _: () = { fn f(this: flipko_core::go::Rules) -> flipko_core::go::Ko { let flipko_core::go::Rules { ko: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Rules) -> bool { let flipko_core::go::Rules { suicide: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Rules) -> flipko_core::go::Scoring { let flipko_core::go::Rules { scoring: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Rules) -> flipko_core::go::Komi { let flipko_core::go::Rules { komi: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Rules) -> flipko_core::go::Compensation { let flipko_core::go::Rules { compensation: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Rules) -> flipko_core::go::Placement { let flipko_core::go::Rules { placement: field, .. } = this else { panic!() }; field } };
const _: () = { const _: flipko_core::go::Rules = flipko_core::go::Rules::JAPANESE; };
const _: () = { const _: flipko_core::go::Rules = flipko_core::go::Rules::CHINESE; };
const _: () = { const _: flipko_core::go::Rules = flipko_core::go::Rules::CHINESE_OGS; };
const _: () = { const _: flipko_core::go::Rules = flipko_core::go::Rules::AGA; };
const _: () = { const _: flipko_core::go::Rules = flipko_core::go::Rules::NEW_ZEALAND; };
const _: () = { const _: flipko_core::go::Rules = flipko_core::go::Rules::TROMP_TAYLOR; };
const _: () = { fn f() -> impl Iterator<Item = &'static str> + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_core::go::Rules::names() } };
const _: () = { fn f(name: &str) -> Result<flipko_core::go::Rules, flipko_core::Error> { flipko_core::go::Rules::named(name) } };
const _: () = { fn f<'this>(this: &'this flipko_core::go::Rules) -> Option<&'static str> { flipko_core::go::Rules::name(this) } };
const _: () = { fn f() where flipko_core::go::Rules: Send {} };
const _: () = { fn f() where flipko_core::go::Rules: Sync {} };
const _: () = { fn f() where flipko_core::go::Rules: Unpin {} };
const _: () = { fn f() where flipko_core::go::Rules: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Rules: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Rules: Clone {} };
const _: () = { fn f() where flipko_core::go::Rules: Copy {} };
const _: () = { fn f() where flipko_core::go::Rules: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Rules: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Rules: Eq {} };
const _: () = { fn f() where flipko_core::go::Rules: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::go::Rules: Default {} };

// flipko_core::go::Score
const _: () = { use flipko_core::go::Score; };
const _: () = { fn f(this: flipko_core::go::Score) -> flipko_core::go::Tally { let flipko_core::go::Score { black: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Score) -> flipko_core::go::Tally { let flipko_core::go::Score { white: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Score) -> flipko_core::go::PointSet { let flipko_core::go::Score { dead: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &flipko_core::go::Score) -> f64 { flipko_core::go::Score::margin(this) } };
const _: () = { fn f(this: &flipko_core::go::Score) -> Option<flipko_core::Color> { flipko_core::go::Score::winner(this) } };
const _: () = { fn f(this: &flipko_core::go::Score, point: flipko_core::Point) -> Option<flipko_core::Color> { flipko_core::go::Score::owner(this, point) } };
const _: () = { fn f() where flipko_core::go::Score: Send {} };
const _: () = { fn f() where flipko_core::go::Score: Sync {} };
const _: () = { fn f() where flipko_core::go::Score: Unpin {} };
const _: () = { fn f() where flipko_core::go::Score: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Score: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Score: Clone {} };
const _: () = { fn f() where flipko_core::go::Score: Copy {} };
const _: () = { fn f() where flipko_core::go::Score: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Score: PartialEq {} };

// flipko_core::go::Scoring
const _: () = { use flipko_core::go::Scoring; };
const _: () = { fn f() -> flipko_core::go::Scoring { flipko_core::go::Scoring::Area } };
const _: () = { fn f() -> flipko_core::go::Scoring { flipko_core::go::Scoring::Territory } };
const _: () = { assert!(flipko_core::go::Scoring::Area as isize == 0); };
const _: () = { assert!(flipko_core::go::Scoring::Territory as isize == 1); };
const _: () = { fn f() where flipko_core::go::Scoring: Send {} };
const _: () = { fn f() where flipko_core::go::Scoring: Sync {} };
const _: () = { fn f() where flipko_core::go::Scoring: Unpin {} };
const _: () = { fn f() where flipko_core::go::Scoring: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Scoring: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Scoring: Clone {} };
const _: () = { fn f() where flipko_core::go::Scoring: Copy {} };
const _: () = { fn f() where flipko_core::go::Scoring: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Scoring: PartialEq {} };
const _: () = { fn f() where flipko_core::go::Scoring: Eq {} };
const _: () = { fn f() where flipko_core::go::Scoring: std::hash::Hash {} };

// flipko_core::go::SearchPosition
const _: () = { use flipko_core::go::SearchPosition; };
const _: () = { fn f(this: &mut flipko_core::go::SearchPosition, mv: flipko_core::Move) -> Result<flipko_core::go::Captures, flipko_core::IllegalMove> { flipko_core::go::SearchPosition::play(this, mv) } };
const _: () = { fn f(this: &mut flipko_core::go::SearchPosition, kernel: impl flipko_core::simd::Kernel, mv: flipko_core::Move) -> Result<flipko_core::go::Captures, flipko_core::IllegalMove> { flipko_core::go::SearchPosition::play_with(this, kernel, mv) } };
const _: () = { fn f(this: &mut flipko_core::go::SearchPosition, moves: impl IntoIterator<Item = flipko_core::Move>) -> Result<(), flipko_core::ReplayError> { flipko_core::go::SearchPosition::replay(this, moves) } };
const _: () = { fn f(this: &mut flipko_core::go::SearchPosition, moves: impl IntoIterator<Item = flipko_core::Move>, visit: impl FnMut(&flipko_core::go::PointSet) -> ()) -> Result<(), flipko_core::ReplayError> { flipko_core::go::SearchPosition::replay_with_masks(this, moves, visit) } };
const _: () = { fn f(this: &flipko_core::go::SearchPosition, mv: flipko_core::Move) -> bool { flipko_core::go::SearchPosition::is_legal(this, mv) } };
const _: () = { fn f(this: &flipko_core::go::SearchPosition) -> flipko_core::go::PointSet { flipko_core::go::SearchPosition::legal_points(this) } };
const _: () = { fn f(this: &flipko_core::go::SearchPosition, kernel: impl flipko_core::simd::Kernel) -> flipko_core::go::PointSet { flipko_core::go::SearchPosition::legal_points_with(this, kernel) } };
const _: () = { fn f(this: &flipko_core::go::SearchPosition, color: flipko_core::Color) -> flipko_core::go::PointSet { flipko_core::go::SearchPosition::ataris(this, color) } };
const _: () = { fn f(this: &flipko_core::go::SearchPosition, color: flipko_core::Color) -> flipko_core::go::PointSet { flipko_core::go::SearchPosition::atari_liberties(this, color) } };
const _: () = { fn f(this: &flipko_core::go::SearchPosition) -> flipko_core::go::PointSet { flipko_core::go::SearchPosition::captured(this) } };
const _: () = { fn f(this: &flipko_core::go::SearchPosition, rng: &mut flipko_core::Rng) -> flipko_core::Move { flipko_core::go::SearchPosition::random_move(this, rng) } };
const _: () = { fn f(this: &flipko_core::go::SearchPosition, symmetry: flipko_core::Symmetry) -> flipko_core::go::SearchPosition { flipko_core::go::SearchPosition::transformed(this, symmetry) } };
const _: () = { fn f() where flipko_core::go::SearchPosition: Send {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: Sync {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: Unpin {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: Clone {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: Copy {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: From<flipko_core::go::Position> {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: From<&'static flipko_core::go::Game> {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: std::ops::Deref<Target = flipko_core::go::Position> {} };
const _: () = { fn f() where flipko_core::go::SearchPosition: std::fmt::Debug {} };

// flipko_core::go::Tally
const _: () = { use flipko_core::go::Tally; };
const _: () = { fn f(this: flipko_core::go::Tally) -> u32 { let flipko_core::go::Tally { stones: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Tally) -> u32 { let flipko_core::go::Tally { territory: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Tally) -> u32 { let flipko_core::go::Tally { prisoners: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Tally) -> f64 { let flipko_core::go::Tally { komi: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Tally) -> u32 { let flipko_core::go::Tally { compensation: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Tally) -> u32 { let flipko_core::go::Tally { eyes_in_seki: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::go::Tally) -> u32 { let flipko_core::go::Tally { false_eyes: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &flipko_core::go::Tally) -> f64 { flipko_core::go::Tally::total(this) } };
const _: () = { fn f() where flipko_core::go::Tally: Send {} };
const _: () = { fn f() where flipko_core::go::Tally: Sync {} };
const _: () = { fn f() where flipko_core::go::Tally: Unpin {} };
const _: () = { fn f() where flipko_core::go::Tally: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Tally: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::go::Tally: Clone {} };
const _: () = { fn f() where flipko_core::go::Tally: Copy {} };
const _: () = { fn f() where flipko_core::go::Tally: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::go::Tally: Default {} };
const _: () = { fn f() where flipko_core::go::Tally: PartialEq {} };

// flipko_core::reversi
const _: () = { use flipko_core::reversi; };

// flipko_core::reversi::Game
const _: () = { use flipko_core::reversi::Game; };
const _: () = { fn f(start: flipko_core::reversi::Position) -> flipko_core::reversi::Game { flipko_core::reversi::Game::new(start) } };
const _: () = { fn f<'this>(this: &'this flipko_core::reversi::Game) -> &'this flipko_core::reversi::Position { flipko_core::reversi::Game::position(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Game) -> impl ExactSizeIterator<Item = (flipko_core::Color, flipko_core::Move)> + DoubleEndedIterator + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_core::reversi::Game::moves(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Game) -> bool { flipko_core::reversi::Game::is_over(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Game) -> flipko_core::reversi::Score { flipko_core::reversi::Game::standing(this) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Game, mv: flipko_core::Move) -> Result<flipko_core::reversi::PointSet, flipko_core::IllegalMove> { flipko_core::reversi::Game::play(this, mv) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Game, color: flipko_core::Color, mv: flipko_core::Move) -> Result<flipko_core::reversi::PointSet, flipko_core::IllegalMove> { flipko_core::reversi::Game::play_as(this, color, mv) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Game, moves: impl IntoIterator<Item = flipko_core::Move>) -> Result<(), flipko_core::ReplayError> { flipko_core::reversi::Game::replay(this, moves) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Game) -> Option<flipko_core::Move> { flipko_core::reversi::Game::undo(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Game, symmetry: flipko_core::Symmetry) -> flipko_core::reversi::Game { flipko_core::reversi::Game::transformed(this, symmetry) } };
const _: () = { fn f(this: &flipko_core::reversi::Game) -> Vec<u8> { flipko_core::reversi::Game::save(this) } };
const _: () = { fn f(bytes: &[u8]) -> Result<flipko_core::reversi::Game, flipko_core::Error> { flipko_core::reversi::Game::load(bytes) } };
const _: () = { fn f() where flipko_core::reversi::Game: Send {} };
const _: () = { fn f() where flipko_core::reversi::Game: Sync {} };
const _: () = { fn f() where flipko_core::reversi::Game: Unpin {} };
const _: () = { fn f() where flipko_core::reversi::Game: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::reversi::Game: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::reversi::Game: Clone {} };
const _: () = { fn f() where flipko_core::reversi::Game: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::reversi::Game: Default {} };
const _: () = { fn f() where flipko_core::reversi::Game: PartialEq {} };
const _: () = { fn f() where flipko_core::reversi::Game: Eq {} };
const _: () = { fn f() where flipko_core::Game: From<flipko_core::reversi::Game> {} };

// flipko_core::reversi::PointSet
const _: () = { use flipko_core::reversi::PointSet; };
const _: () = { const fn f(bits: u64) -> flipko_core::reversi::PointSet { flipko_core::reversi::PointSet::from_bits(bits) } };
const _: () = { const fn f(this: &flipko_core::reversi::PointSet) -> u64 { flipko_core::reversi::PointSet::bits(this) } };
const _: () = { const fn f(this: &flipko_core::reversi::PointSet, point: flipko_core::Point) -> bool { flipko_core::reversi::PointSet::contains(this, point) } };
const _: () = { const fn f(this: &flipko_core::reversi::PointSet) -> usize { flipko_core::reversi::PointSet::len(this) } };
const _: () = { const fn f(this: &flipko_core::reversi::PointSet) -> bool { flipko_core::reversi::PointSet::is_empty(this) } };
const _: () = { fn f(this: &flipko_core::reversi::PointSet) -> impl Iterator<Item = flipko_core::Point> + use<> + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_core::reversi::PointSet::iter(this) } };
const _: () = { fn f() where flipko_core::reversi::PointSet: Send {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: Sync {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: Unpin {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: Clone {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: Copy {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: PartialEq {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: Eq {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::BitAnd<Output = flipko_core::reversi::PointSet> {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::BitAndAssign {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::BitOr<Output = flipko_core::reversi::PointSet> {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::BitOrAssign {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::BitXor<Output = flipko_core::reversi::PointSet> {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::BitXorAssign {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::Sub<Output = flipko_core::reversi::PointSet> {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::SubAssign {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::ops::Not<Output = flipko_core::reversi::PointSet> {} };
const _: () = { fn f() where flipko_core::reversi::PointSet: std::fmt::Debug {} };

// flipko_core::reversi::Position
const _: () = { use flipko_core::reversi::Position; };
const _: () = { fn f(this: &flipko_core::reversi::Position, seed: u64, results: &mut [flipko_core::Playout]) -> () { flipko_core::reversi::Position::playouts(this, seed, results) } };
const _: () = { fn f(this: &flipko_core::reversi::Position, kernel: impl flipko_core::simd::Kernel, seed: u64, results: &mut [flipko_core::Playout]) -> () { flipko_core::reversi::Position::playouts_with(this, kernel, seed, results) } };
const _: () = { fn f(size: flipko_core::Size) -> Result<flipko_core::reversi::Position, flipko_core::Error> { flipko_core::reversi::Position::new(size) } };
const _: () = { fn f(size: flipko_core::Size) -> Result<flipko_core::reversi::Position, flipko_core::Error> { flipko_core::reversi::Position::empty(size) } };
const _: () = { fn f(this: flipko_core::reversi::Position, color: flipko_core::Color) -> flipko_core::reversi::Position { flipko_core::reversi::Position::with_turn(this, color) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Position, changes: &[(flipko_core::Point, Option<flipko_core::Color>)]) -> Result<(), flipko_core::IllegalMove> { flipko_core::reversi::Position::setup(this, changes) } };
const _: () = { const fn f(this: &flipko_core::reversi::Position) -> flipko_core::Size { flipko_core::reversi::Position::size(this) } };
const _: () = { const fn f(this: &flipko_core::reversi::Position) -> flipko_core::Color { flipko_core::reversi::Position::turn(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Position, color: flipko_core::Color) -> flipko_core::reversi::PointSet { flipko_core::reversi::Position::stones(this, color) } };
const _: () = { fn f(this: &flipko_core::reversi::Position, color: flipko_core::Color) -> flipko_core::reversi::PointSet { flipko_core::reversi::Position::stable(this, color) } };
const _: () = { fn f(this: &flipko_core::reversi::Position, point: flipko_core::Point) -> Option<flipko_core::Color> { flipko_core::reversi::Position::at(this, point) } };
const _: () = { fn f(this: &flipko_core::reversi::Position) -> u64 { flipko_core::reversi::Position::hash(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Position) -> flipko_core::reversi::PointSet { flipko_core::reversi::Position::legal_points(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Position, kernel: impl flipko_core::simd::Kernel) -> flipko_core::reversi::PointSet { flipko_core::reversi::Position::legal_points_with(this, kernel) } };
const _: () = { fn f(this: &flipko_core::reversi::Position) -> bool { flipko_core::reversi::Position::must_pass(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Position) -> bool { flipko_core::reversi::Position::is_over(this) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Position, mv: flipko_core::Move) -> Result<flipko_core::reversi::PointSet, flipko_core::IllegalMove> { flipko_core::reversi::Position::play(this, mv) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Position, kernel: impl flipko_core::simd::Kernel, mv: flipko_core::Move) -> Result<flipko_core::reversi::PointSet, flipko_core::IllegalMove> { flipko_core::reversi::Position::play_with(this, kernel, mv) } };
const _: () = { fn f(this: &flipko_core::reversi::Position, rng: &mut flipko_core::Rng) -> Option<flipko_core::Move> { flipko_core::reversi::Position::random_move(this, rng) } };
const _: () = { fn f(this: &flipko_core::reversi::Position) -> flipko_core::reversi::Score { flipko_core::reversi::Position::score(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Position, symmetry: flipko_core::Symmetry) -> flipko_core::reversi::Position { flipko_core::reversi::Position::transformed(this, symmetry) } };
const _: () = { fn f(this: &flipko_core::reversi::Position) -> (flipko_core::reversi::Position, flipko_core::Symmetry) { flipko_core::reversi::Position::canonical(this) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Position, moves: impl IntoIterator<Item = flipko_core::Move>) -> Result<(), flipko_core::ReplayError> { flipko_core::reversi::Position::replay(this, moves) } };
const _: () = { fn f(this: &mut flipko_core::reversi::Position, moves: impl IntoIterator<Item = flipko_core::Move>, visit: impl FnMut(flipko_core::reversi::PointSet, bool) -> ()) -> Result<(), flipko_core::ReplayError> { flipko_core::reversi::Position::replay_with_masks(this, moves, visit) } };
const _: () = { fn f() where flipko_core::reversi::Position: Send {} };
const _: () = { fn f() where flipko_core::reversi::Position: Sync {} };
const _: () = { fn f() where flipko_core::reversi::Position: Unpin {} };
const _: () = { fn f() where flipko_core::reversi::Position: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::reversi::Position: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::reversi::Position: Clone {} };
const _: () = { fn f() where flipko_core::reversi::Position: Copy {} };
const _: () = { fn f() where flipko_core::reversi::Position: PartialEq {} };
const _: () = { fn f() where flipko_core::reversi::Position: Eq {} };
const _: () = { fn f() where flipko_core::reversi::Position: std::hash::Hash {} };
const _: () = { fn f() where flipko_core::reversi::Position: Default {} };
const _: () = { fn f() where flipko_core::reversi::Position: std::fmt::Display {} };
const _: () = { fn f() where flipko_core::reversi::Position: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::Position: From<flipko_core::reversi::Position> {} };

// flipko_core::reversi::Score
const _: () = { use flipko_core::reversi::Score; };
const _: () = { fn f(this: flipko_core::reversi::Score) -> u32 { let flipko_core::reversi::Score { black: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::reversi::Score) -> u32 { let flipko_core::reversi::Score { white: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::reversi::Score) -> u32 { let flipko_core::reversi::Score { empty: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: &flipko_core::reversi::Score) -> i32 { flipko_core::reversi::Score::margin(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Score) -> Option<flipko_core::Color> { flipko_core::reversi::Score::winner(this) } };
const _: () = { fn f(this: &flipko_core::reversi::Score) -> flipko_core::reversi::Score { flipko_core::reversi::Score::with_empties(this) } };
const _: () = { fn f() where flipko_core::reversi::Score: Send {} };
const _: () = { fn f() where flipko_core::reversi::Score: Sync {} };
const _: () = { fn f() where flipko_core::reversi::Score: Unpin {} };
const _: () = { fn f() where flipko_core::reversi::Score: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::reversi::Score: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::reversi::Score: Clone {} };
const _: () = { fn f() where flipko_core::reversi::Score: Copy {} };
const _: () = { fn f() where flipko_core::reversi::Score: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::reversi::Score: PartialEq {} };
const _: () = { fn f() where flipko_core::reversi::Score: Eq {} };

// flipko_core::reversi::bitboard
const _: () = { use flipko_core::reversi::bitboard; };

// flipko_core::reversi::bitboard::canonical
const _: () = { use flipko_core::reversi::bitboard::canonical; };
const _: () = { fn f(own: u64, other: u64) -> flipko_core::Symmetry { flipko_core::reversi::bitboard::canonical(own, other) } };

// flipko_core::reversi::bitboard::flips
const _: () = { use flipko_core::reversi::bitboard::flips; };
const _: () = { fn f(own: u64, other: u64, square: usize) -> u64 { flipko_core::reversi::bitboard::flips(own, other, square) } };

// flipko_core::reversi::bitboard::flips_with
const _: () = { use flipko_core::reversi::bitboard::flips_with; };
const _: () = { fn f(kernel: impl flipko_core::simd::Kernel, own: u64, other: u64, square: usize) -> u64 { flipko_core::reversi::bitboard::flips_with(kernel, own, other, square) } };

// flipko_core::reversi::bitboard::hash
const _: () = { use flipko_core::reversi::bitboard::hash; };
const _: () = { fn f(own: u64, other: u64) -> u64 { flipko_core::reversi::bitboard::hash(own, other) } };

// flipko_core::reversi::bitboard::moves
const _: () = { use flipko_core::reversi::bitboard::moves; };
const _: () = { fn f(own: u64, other: u64) -> u64 { flipko_core::reversi::bitboard::moves(own, other) } };

// flipko_core::reversi::bitboard::moves_with
const _: () = { use flipko_core::reversi::bitboard::moves_with; };
const _: () = { fn f(kernel: impl flipko_core::simd::Kernel, own: u64, other: u64) -> u64 { flipko_core::reversi::bitboard::moves_with(kernel, own, other) } };

// flipko_core::reversi::bitboard::stable
const _: () = { use flipko_core::reversi::bitboard::stable; };
const _: () = { fn f(own: u64, other: u64) -> u64 { flipko_core::reversi::bitboard::stable(own, other) } };

// flipko_core::reversi::bitboard::transform
const _: () = { use flipko_core::reversi::bitboard::transform; };
const _: () = { fn f(squares: u64, symmetry: flipko_core::Symmetry) -> u64 { flipko_core::reversi::bitboard::transform(squares, symmetry) } };

// flipko_core::rollouts
const _: () = { use flipko_core::rollouts; };

// flipko_core::rollouts::Options
const _: () = { use flipko_core::rollouts::Options; };
const _: () = { fn f(this: flipko_core::rollouts::Options) -> u64 { let flipko_core::rollouts::Options { seed: field, .. } = this else { panic!() }; field } };
const _: () = { fn f(this: flipko_core::rollouts::Options) -> usize { let flipko_core::rollouts::Options { threads: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::rollouts::Options: Send {} };
const _: () = { fn f() where flipko_core::rollouts::Options: Sync {} };
const _: () = { fn f() where flipko_core::rollouts::Options: Unpin {} };
const _: () = { fn f() where flipko_core::rollouts::Options: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::rollouts::Options: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::rollouts::Options: Clone {} };
const _: () = { fn f() where flipko_core::rollouts::Options: Copy {} };
const _: () = { fn f() where flipko_core::rollouts::Options: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::rollouts::Options: PartialEq {} };
const _: () = { fn f() where flipko_core::rollouts::Options: Eq {} };
const _: () = { fn f() where flipko_core::rollouts::Options: Default {} };

// flipko_core::rollouts::Outputs
const _: () = { use flipko_core::rollouts::Outputs; };
const _: () = { fn f<'a>(this: flipko_core::rollouts::Outputs<'a>) -> &'a mut [u32] { let flipko_core::rollouts::Outputs { moves: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::rollouts::Outputs<'a>) -> &'a mut [i32] { let flipko_core::rollouts::Outputs { margins: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::rollouts::Outputs<'a>) -> &'a mut [f32] { let flipko_core::rollouts::Outputs { owners: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::rollouts::Outputs<'a>) -> &'a mut [i32] { let flipko_core::rollouts::Outputs { actions: field, .. } = this else { panic!() }; field } };
const _: () = { fn f<'a>(this: flipko_core::rollouts::Outputs<'a>) -> &'a mut [i8] { let flipko_core::rollouts::Outputs { boards: field, .. } = this else { panic!() }; field } };
const _: () = { fn f() where flipko_core::rollouts::Outputs<'static>: Send {} };
const _: () = { fn f() where flipko_core::rollouts::Outputs<'static>: Sync {} };
const _: () = { fn f() where flipko_core::rollouts::Outputs<'static>: Unpin {} };
const _: () = { fn f() where flipko_core::rollouts::Outputs<'static>: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::rollouts::Outputs<'static>: std::fmt::Debug {} };
const _: () = { fn f() where flipko_core::rollouts::Outputs<'static>: Default {} };

// flipko_core::rollouts::max_moves
const _: () = { use flipko_core::rollouts::max_moves; };
const _: () = { fn f(kind: flipko_core::Kind, size: flipko_core::Size) -> usize { flipko_core::rollouts::max_moves(kind, size) } };

// flipko_core::simd
const _: () = { use flipko_core::simd; };

// flipko_core::simd::Kernel
const _: () = { use flipko_core::simd::Kernel; };

// flipko_core::simd::Simd
const _: () = { use flipko_core::simd::Simd; };
const _: () = { const _: [&'static str; 3] = flipko_core::simd::Simd::NAMES; };
const _: () = { fn f() -> impl Iterator<Item = &'static str> + Clone + Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { flipko_core::simd::Simd::names() } };
const _: () = { fn f() -> Vec<flipko_core::simd::Simd> { flipko_core::simd::Simd::available() } };
const _: () = { fn f() -> flipko_core::simd::Simd { flipko_core::simd::Simd::active() } };
const _: () = { const fn f(this: flipko_core::simd::Simd) -> &'static str { flipko_core::simd::Simd::name(this) } };
const _: () = { fn f() where flipko_core::simd::Simd: Send {} };
const _: () = { fn f() where flipko_core::simd::Simd: Sync {} };
const _: () = { fn f() where flipko_core::simd::Simd: Unpin {} };
const _: () = { fn f() where flipko_core::simd::Simd: std::panic::UnwindSafe {} };
const _: () = { fn f() where flipko_core::simd::Simd: std::panic::RefUnwindSafe {} };
const _: () = { fn f() where flipko_core::simd::Simd: Clone {} };
const _: () = { fn f() where flipko_core::simd::Simd: Copy {} };
const _: () = { fn f() where flipko_core::simd::Simd: std::fmt::Debug {} };
