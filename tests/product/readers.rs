//! Each reader against its files as people save, type and break them.

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252,
};
use flipko_core::{Color, Game, Rng, Size, go};
use flipko_formats::records::{Format, Info, Reader, Record};

use crate::support::*;

const SGF: &str = "(;GM[1]SZ[9]\nPB[Zoë]KM[6.5]\n;B[cc];W[gg]\n;B[gc])\n";
const GGF: &str = "(;GM[Othello]PB[Zoë]BO[4 ---- -O*- -*O- ---- *]B[a2//1]W[A1];)\n";
const PGN: &str = "[Black \"Zoë\"]\n[Result \"34-30\"]\n\n1. f5 d6\n2. c3 34-30\n\n";
const OBF: &str = "---------------------------OX------XO--------------------------- O; E3:+0;\n";

fn summary(bytes: impl AsRef<[u8]>) -> Vec<(Info, Game)> {
    read(bytes)
        .into_iter()
        .map(Result::unwrap)
        .map(|r| (r.info().clone(), r.replay(None).game))
        .collect()
}

#[track_caller]
fn errors(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes).into_iter().map(|game| game.err().unwrap_or_else(|| "ok".into())).collect()
}

#[test]
fn saving_a_file_another_way_changes_nothing() {
    let files = [SGF, GGF, PGN, OBF, "f5d6c3\n"].map(|game| game.repeat(2));
    for clean in files.iter().map(String::as_str).chain(["1 1 1\n2 1 2\n"]) {
        for bytes in resavings(clean).into_iter().chain([WINDOWS_1252.encode(clean).0.into_owned()])
        {
            assert_eq!(summary(&bytes), summary(clean), "{:?}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn a_title_is_passed_over_or_named_and_letter_case_does_not_matter() {
    for clean in [SGF, GGF, PGN] {
        assert_eq!(summary(format!("Our games (round 2) ;)\n\n{clean}")), summary(clean));
    }
    for clean in [OBF, "f5d6c3\n", "1 1 1\n2 1 2\n"] {
        assert!(errors(format!("Our games\n{clean}"))[0].starts_with("line 1, column"));
    }
    for clean in [SGF, GGF, PGN, OBF] {
        assert_eq!(summary(clean.to_lowercase())[0].1, summary(clean)[0].1);
    }
}

#[test]
fn numbered_moves_run_on_over_lines_and_numbered_games_do_not() {
    for typed in resavings("1. f5 d6\n2. c3 d3 3. c4 f4\n4. c5\n1. d3\n") {
        assert_eq!(summary(typed), summary("f5d6c3d3c4f4c5\nd3"));
    }
    assert_eq!(summary("1. f5d6c3\n2. d3c5"), summary("f5d6c3\nd3c5"));
}

#[test]
fn legacy_encodings_are_declared_or_guessed_or_given() {
    let cases: [(&'static Encoding, &str, &str); 10] = [
        (SHIFT_JIS, "山田 太郎", "これは評判の高い対局の棋譜です。十分な表"),
        (SHIFT_JIS, "能ゾ", "黒が先に打つ定石について解説します。次の表"),
        (EUC_JP, "山田 太郎", "これは練習の対局です。"),
        (ISO_2022_JP, "山田 太郎", "これは練習の対局です。"),
        (GBK, "李明山", "这是一盘练习对局，双方都下得很好。乗"),
        (GBK, "王小河", ""),
        (BIG5, "許功蓋", "這是一盤練習對局，雙方都下得很好，因此成功"),
        (EUC_KR, "김민수", ""),
        (WINDOWS_1251, "Иван Петров", "Это учебная партия."),
        (WINDOWS_1252, "Iñigo Färber", ""),
    ];
    for (encoding, name, comment) in cases {
        for declared in ["", &format!("CA[{}]", encoding.name()), "CA[UTF-8]"] {
            // ISO-2022-JP is valid UTF-8, so nothing shows that declaration to be wrong.
            if (encoding, declared) == (ISO_2022_JP, "CA[UTF-8]") {
                continue;
            }
            let text =
                format!("(;PB[{name}]{declared};B[aa]C[{comment}];W[bb]C[{comment}])").repeat(2);
            let is_given = declared == "CA[UTF-8]";
            let games: Vec<_> = Reader::from_bytes("", encoding.encode(&text).0.into())
                .with_encoding(is_given.then(|| encoding.name().parse().unwrap()))
                .map(|entry| entry.parse())
                .collect();
            assert_eq!(games.len(), 2, "{encoding:?} {declared}");
            for record in games.into_iter().map(Result::unwrap) {
                assert_eq!(
                    (record.info().black_name.as_deref(), record.moves().len()),
                    (Some(name), 2)
                );
                assert!(
                    record.write(Format::Sgf).unwrap().text.contains(&format!("C[{comment}])"))
                );
            }
        }
    }
}

#[test]
fn half_a_character_or_an_escaped_trail_byte_swallows_no_move() {
    for (name, expected) in
        [(&b"\x95\\\\"[..], "表"), (b"\x95\\\x95", "表\u{FFFD}"), (b"\x83\\]", "ゾ")]
    {
        let record = one([b"(;CA[Shift_JIS]PB[", name, b"];B[aa];W[bb])"].concat());
        assert_eq!(
            (record.info().black_name.as_deref(), record.moves().len()),
            (Some(expected), 2)
        );
    }
}

#[test]
fn komi_comes_out_in_points() {
    let cases = [
        ("KM[375]RU[Chinese]AP[foxwq]", 7.5),
        ("KM[650]RU[Japanese]AP[x]AP[foxwq]", 6.5),
        ("KM[50]AP[foxwq]", 0.5),
        ("KM[6.5]AP[foxwq]", 6.5),
        ("KM[750]", 7.5),
        ("KM[50]", 50.0),
        ("KM[6,5]", 6.5),
    ];
    for (properties, komi) in cases {
        assert_eq!(one(format!("(;{properties})")).info().komi, Some(komi), "{properties}");
    }
    assert_eq!(one("(;KM[nan])").info().komi, None);
}

#[test]
fn results_say_who_won() {
    let cases = [
        ("B+R", 1),
        ("w+0.5", -1),
        ("Draw", 0),
        ("0", 0),
        ("Black resigns", -1),
        ("226수 백불계승", -1),
        ("21-43", -1),
        ("+2.00:r", 1),
    ];
    for (result, outcome) in
        cases.map(|(r, o)| (r, Some(o))).into_iter().chain([("?", None), ("0-1", None)])
    {
        assert_eq!(one(format!("(;RE[{result}])")).outcome(), outcome, "{result}");
    }
}

#[test]
fn a_broken_game_is_named_with_its_place_and_the_next_is_read() {
    let cases = [
        (SGF, "(;GM[1]\n;B[aa]\n", "line 3, column 1: the closing parenthesis is missing"),
        (SGF, "(;PB[a[4k]]C[:)](;B[aa]))\n", "line 1, column 11: unexpected"),
        (SGF, "(;SZ[9];B[aa]);W[bb])\n", "after a closing parenthesis"),
        (SGF, "(;GM[3])\n", "not Go (1) or Othello (2)"),
        (SGF, "(;SZ[37])\n", "37x37"),
        (SGF, "(;B[D4])\n", "\"D4\" is not a point"),
        (SGF, "(;SZ[9]AB[aa:jj])\n", "is not a point"),
        (GGF, "(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[a\n", "cut off"),
        (GGF, "(;GM[Othello]BO[4 --- *];)\n", "expected 16 squares"),
        (GGF, "(;GM[Othello]BO[10 - *];)\n", "10x10"),
        (PGN, "[Event \"chess\"]\n1. e4 e5 2. Nf3\n", "line 2, column 13: expected a move"),
        (OBF, "--XO X;\n", "expected 64 squares"),
        ("f5d6c3\n", "f5d6c3d3c4f4c55\n", "line 1, column 15"),
    ];
    for (good, broken, message) in cases {
        let found = errors(format!("{broken}{good}"));
        assert!(
            found.len() == 2 && found[0].contains(message) && found[1] == "ok",
            "{broken}: {found:?}"
        );
    }
}

#[test]
fn a_wthor_file_of_the_wrong_length_gives_its_games_and_then_an_error() {
    let header = |games: u8| [20, 24, 1, 1, games, 0, 0, 0, 0, 0, 232, 7, 8, 0, 24, 0];
    let game = [&[0, 0, 0, 0, 0, 0, 40, 40, 56, 64][..], &[0; 58]].concat();
    assert_eq!(
        one([&header(1), &game[..]].concat()).write(Format::Transcript).unwrap().text,
        "f5d6\n"
    );
    for (count, extra) in [(2, 0), (0, 0), (2, 30), (1, 5)] {
        let found = errors([&header(count), &game[..], &game[..extra]].concat());
        assert!(
            found.len() == 2
                && found[0] == "ok"
                && found[1].starts_with("byte 84: the header counts")
        );
    }
}

#[test]
fn rules_come_from_the_record_and_are_lenient_without_it() {
    let reason = |rules| {
        let record = one(format!("(;SZ[3]{rules}AW[ab][bb][ca]AB[aa];B[ba];W[];B[];B[cc])"));
        record.replay(None).illegal.map(|illegal| illegal.illegal.reason())
    };
    assert_eq!(
        ["", "RU[Ing]", "RU[nz]", "RU[JAPANESE]"].map(reason),
        [None, None, None, Some("suicide")]
    );
}

#[test]
fn a_game_made_in_memory_is_written_whole() {
    let (mut game, mut rng) =
        (go::Game::new(Size::new(21, 7).unwrap(), go::Rules::AGA), Rng::new(1));
    game.fixed_handicap(3).unwrap();
    for number in 0..200 {
        game.random_move(&mut rng).map(|mv| game.play(mv).unwrap());
        if number == 50 {
            let stone = game.position().stones(Color::White).iter().next().unwrap();
            game.setup(&[(stone, None)]).unwrap();
        }
    }
    let game = Game::from(game);
    let written = Record::from_game(&game, Info::default()).write(Format::Sgf).unwrap();
    let Game::Go(again) = one(written.text).replay(None).game else { panic!() };
    let rules = again.rules();
    assert_eq!((again.handicap(), rules.name(), rules.komi.points()), (3, Some("aga"), 0.5));
    assert_eq!(
        (again.moves().collect(), (*again.position()).into()),
        (game.moves(), game.position())
    );
}

/// The smallest inputs of the faults that fuzzing has found.
#[test]
fn odd_games_can_be_read_again_once_written() {
    for text in ["(;a1A[])", "\u{FEFF}(;C[\x1b$B])"] {
        assert_eq!(one(one(text).write(Format::Sgf).unwrap().text).moves(), []);
    }
    let padded = one(format!("{}OX{} X\0\0", "-".repeat(31), "-".repeat(31)));
    assert_eq!(one(padded.write(Format::Obf).unwrap().text).moves(), []);
    assert_eq!(one("[Event \"(;(\"]").format(), Some(Format::Pgn));
    let second = read("[A \"(;B[])\"]\n\n[A \"\0\"]").remove(1).unwrap();
    assert_eq!(one(second.write(Format::Pgn).unwrap().text).moves(), []);
}

#[test]
fn seeded_damage_never_panics() {
    let mut dice = flipko_testkit::Dice::new(1);
    for _ in 0..20_000 {
        let mut bytes =
            dice.pick(&[SGF, GGF, PGN, OBF, "1. f5 d6\n", "1 1 1\n2 2 2\n"]).repeat(2).into_bytes();
        for _ in 0..=dice.below(4) {
            let at = dice.below(bytes.len());
            bytes.splice(
                at..at + dice.below(2),
                (0..dice.below(3)).map(|_| dice.pick(b"()[];\\:\"\n 29aBW\x95\xE4")),
            );
        }
        for record in read(&bytes).into_iter().flatten().filter(|r| r.format() == Some(Format::Sgf))
        {
            let written = record.write(Format::Sgf).unwrap().text;
            assert_eq!(one(&written).moves(), record.moves(), "{written}");
        }
    }
}

#[test]
fn utf8_is_read_under_a_declaration_that_an_editor_has_left() {
    let scratch = Scratch::new();
    for (declared, name) in [("ISO-8859-1", "José"), ("windows-1251", "Иван"), ("gb2312", "古力")]
    {
        let ran = scratch.shell("flipko check --json", format!("(;CA[{declared}]PB[{name}])"));
        assert_eq!(ran.rows()[0]["black_name"], name);
        ran.fails(0, "that it declares");
    }
    // In GBK these bytes are a name, and in UTF-8 two letters.
    let gbk = b"(;CA[GBK]PB[\xC2\xB3\xC3\xA9])";
    assert_eq!(scratch.shell("flipko check --json", gbk).rows()[0]["black_name"], "鲁茅");
    let obeyed = scratch.shell("flipko check --json --encoding latin1", "(;CA[latin1]PB[é])");
    assert_eq!(obeyed.rows()[0]["black_name"], "Ã©");
}

#[test]
fn the_column_called_moves_has_the_game() {
    let table = "black,white,opening_moves,moves\nA,B,f5d6,f5d6c3d3\n";
    assert_eq!(one(table).moves().len(), 4);
}
