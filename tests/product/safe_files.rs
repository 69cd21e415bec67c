//! Nothing is lost without a word, and damage does not pass as sound.

use flipko_corpus::{Loss, Output, Reader, SaveError, Writer};
use flipko_formats::records::Format;

use crate::{archives::gzip, support::*};

fn games(count: usize) -> String {
    (0..count).map(|n| format!("(;PB[{n}]C[a];B[aa]C[b];W[bb];B[cc])\n")).collect()
}

fn outcomes(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes).into_iter().map(|game| game.err().unwrap_or_else(|| "ok".into())).collect()
}

const GAPS: [(&str, &[u8]); 9] = [
    ("empty.sgf", b""),
    ("prose.txt", b"no game"),
    ("cut.7z", b"7z\xBC\xAF\x27\x1C\0\x04 and no more"),
    ("first.sgf", b"(;PB[A"),
    ("branch.sgf", b"(;B[aa](;W[bb])"),
    ("stump.sgf", b"(;B[aa])\n(;G"),
    ("zeros.sgf", b"(;B[aa])\n\0\0\0\0\0\0\0\0(;B[bb])"),
    ("cut.txt", b"f5d6\nf5d"),
    ("folder/empty.sgf", b""),
];

#[test]
fn a_gap_in_any_input_protects_the_old_file() {
    let scratch = Scratch::new();
    scratch.write("a.sgf", games(12)).write("all.sgf", games(100));
    scratch.write("cut.gz", &gzip(games(100).as_bytes())[..30]);
    GAPS.iter().for_each(|(name, bytes)| _ = scratch.write(name, bytes));
    let names = GAPS.map(|(name, _)| name.split('/').next().unwrap());
    for bad in names.into_iter().chain(["cut.gz", "mistyped.sgf", "- < cut.gz"]) {
        for command in ["convert", "find"] {
            for inputs in [format!("a.sgf {bad}"), format!("{bad} a.sgf")] {
                scratch
                    .sh(&format!("flipko {command} {inputs} -o all.sgf"))
                    .fails(1, "left as it was");
                assert!(scratch.read("all.sgf") == games(100), "{command} {inputs}");
            }
        }
    }
    scratch.write("one.sgf", games(1));
    scratch.sh("flipko convert a.sgf one.sgf --game 3 -o all.sgf").fails(1, "left as it was");
    scratch.sh("flipko convert a.sgf -o all.sgf").success();
    assert_eq!(scratch.read("all.sgf").lines().count(), 12);
}

#[test]
fn a_writer_sees_the_gaps_of_its_own_time_and_thread() {
    let scratch = Scratch::new();
    let read_gap = || assert_eq!(Reader::open(scratch.path("mistyped")).count(), 1);
    let write = |meanwhile: &dyn Fn()| {
        let output = Output::create(scratch.write("all.sgf", games(5)).path("all.sgf")).unwrap();
        let mut writer = Writer::new(output, "sgf").unwrap();
        writer.add(&one("(;B[dd])")).unwrap();
        meanwhile();
        writer.finish()
    };
    assert!(matches!(write(&read_gap), Err(SaveError::Loss(Loss::DamagedInput))));
    write(&|| ()).unwrap();
    write(&|| std::thread::scope(|scope| _ = scope.spawn(read_gap))).unwrap();
}

#[test]
fn stdout_is_never_an_input() {
    let scratch = Scratch::new();
    scratch.write("games/a.sgf", games(3000)).write("linked.sgf", games(1));
    scratch.sh("ln -s ../linked.sgf games/z.sgf").success();
    for command in ["convert", "find"] {
        for rest in [
            "games -o - > games/all.sgf",
            "games -o /dev/stdout > games/all.sgf",
            "games -o - >> games/a.sgf",
            "games -o - >> linked.sgf",
            "games/a.sgf -o - >> games/a.sgf",
            "-o - < games/a.sgf >> games/a.sgf",
        ] {
            let line = format!("ulimit -f 9000; flipko {command} --format sgf {rest}");
            scratch.sh(&line).fails(2, "is the input");
        }
    }
    assert!(scratch.read("games/a.sgf") == games(3000));
    scratch.sh("rm games/all.sgf; flipko convert games --format sgf -o - > all.sgf").success();
    assert_eq!(scratch.read("all.sgf").lines().count(), 3001);
}

#[test]
fn a_file_with_hard_links_is_never_written_into() {
    let scratch = Scratch::new();
    scratch
        .write("a.txt", "d3c3\n")
        .sh("ln a.txt b.txt; echo f5 | flipko convert -o a.txt")
        .success();
    assert_eq!([scratch.read("a.txt"), scratch.read("b.txt")], ["f5\n", "d3c3\n"]);
}

#[test]
fn a_game_without_its_opening_parenthesis_is_an_error() {
    let good = "(;GM[1]SZ[9];B[aa])\n";
    for headless in [
        ";GM[1]SZ[9];B[aa];W[bb])\n",
        "GM[1]SZ[9]AB[aa])\n",
        ";B[cc](;W[aa])(;W[bb]))\n",
        ";SZ[9]\n(\n;B[aa])\n(\n;B[bb]))\n",
        "A title\n;FF[4]\nC[one (two)]\n;B[aa])",
    ] {
        let found = outcomes(format!("{headless}{good}"));
        assert!(
            found.len() == 2 && found[0].contains("opening parenthesis") && found[1] == "ok",
            "{found:?}"
        );
    }
    let found = outcomes(format!("{good};GM[1];B[aa])\n{good};PB[Ann];B[aa])"));
    assert_eq!(found[1], "line 2, column 1: the opening parenthesis is missing");
    assert_eq!([&found[0], &found[2], &found[3][..6]], ["ok", "ok", "line 4"]);
    let ggf = ";GM[Othello]BO[4 ---- -O*- -*O- ---- *];)\n";
    assert!(outcomes(format!("({ggf}{ggf}"))[1].contains("opening parenthesis"));
    for prose in
        ["Black played ;B[pd] (a star point)", "for (;;) a[i];", "Sad :(", "PB[x] is a name"]
    {
        assert_eq!(outcomes(format!("{prose}\n{good}{prose}")), ["ok"], "{prose}");
    }

    let scratch = Scratch::new();
    let path = scratch.write("p.sgf", format!("{good};GM[1];B[bb])")).path("p.sgf");
    let mut writer = Writer::new(Output::create(&path).unwrap(), "sgf").unwrap();
    Reader::open(&path).flat_map(|entry| entry.parse()).for_each(|it| writer.add(&it).unwrap());
    assert!(matches!(writer.finish(), Err(SaveError::Loss(Loss::OwnGamesMissing))));
}

#[test]
fn what_reading_drops_is_named_as_lost() {
    let told = |input: &[u8]| flipko("convert -o - --format sgf", input).fails(0, "").stderr;
    for input in
        ["Round 1\n(;B[aa])", "(;B[aa]) won (;B[bb])", "(;B[aa])\n-- Ann", "# ours\nf5d6\n"]
    {
        assert!(told(input.as_bytes()).contains("text outside the games"), "{input}");
    }
    for input in [
        &b"(;CA[UTF-8]C[a\xFFb])"[..],
        b"(;CA[EUC-KR]C[\xB0])",
        b"\xFF\xFE(\0;\0C\0[\0\0\xD8]\0)\0",
    ] {
        assert!(told(input).contains("bytes that could not be decoded"), "{input:?}");
    }
    for clean in ["\u{FEFF}(;B[aa]))\r\n\r\n(;C[\u{FFFD}])\0", "f5d6\n\n"] {
        assert_eq!(told(clean.as_bytes()), "");
    }
    let scratch = Scratch::new();
    scratch.write("a.sgf", "(;B[aa]) the end").write("b.sgf", "(;B[bb])");
    scratch.sh("flipko convert a.sgf b.sgf -o out/").fails(0, "text outside the games");
}

#[test]
fn no_block_of_zeros_passes_as_sound() {
    let clean = games(4).into_bytes();
    let last_game = clean.len() / 4 * 3;
    for start in 1..last_game {
        for len in [3, 4, 9, 20, clean.len() / 4] {
            let mut bytes = clean.clone();
            bytes[start..start + len].fill(0);
            let found = outcomes(&bytes);
            assert!(found.iter().any(|it| it.contains("zero bytes")), "{start} {len}: {found:?}");
        }
    }
    assert_eq!(outcomes("(;C[a\n\0\0\0b])")[0].split(':').next(), Some("line 2, column 1"));
    assert_eq!(outcomes("(;PB[Ann\0];B[aa])\0(;B[bb])\0\0\0\0\0\0"), ["ok", "ok"]);
    flipko("check", "(;B[aa])\n\0\0\0\0").fails(0, "taken for padding");
    assert!(outcomes(one("(;B[aa])").save())[0].contains("no game found"));
}

#[test]
fn a_closed_pipe_does_not_hide_a_fault() {
    for command in ["check", "check --json", "convert -o - --format sgf 2> /dev/null"] {
        let line = format!("(yes '(;B[aa];W[aa])' || true) | flipko {command} | head -n 1");
        assert_eq!(Scratch::new().sh(&line).code, Some(1), "{command}");
    }
}

#[test]
fn check_and_score_say_what_they_left_out() {
    let games = "(;B[aa](;W[bb])(;W[aa])) (;B[aa](;W[bb](;B[cc]C[)(])))";
    flipko("check", games).fails(0, "the variations of 1 game were not played; --variations");
    assert!(!flipko("check --variations", games).stderr.contains("not played"));
    flipko("score --alive A19", games).fails(0, "only game 0 is taken; --game");
    assert_eq!(flipko("score --game 0", games).stderr, "");
    assert_eq!(flipko("score", "(;B[aa])").stderr, "");
}

#[test]
fn no_game_found_lists_every_format() {
    let said = &outcomes("hello")[0];
    for name in ["SGF", "WTHOR", "CSV", "JSON", "diagram", "transcript", "triples"] {
        assert!(said.contains(name), "{said}");
    }
}

#[test]
fn an_encoding_is_declared_or_given_or_guessed_and_said_once() {
    let scratch = Scratch::new();
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    scratch.write(
        "in/1.sgf",
        b"(;PB[\xA3ukasz])(;CA[ISO-8859-1]PB[\xA3ukasz])(;CA[UTF-8]PB[\xA3ukasz])",
    );
    scratch.write("in/2.sgf", "(;PB[Zoë])").write("in/3.pgn", b"[Black \"\xA3ukasz\"]\n1. f5\n");
    let names = |ran: &Ran| {
        ran.rows()
            .iter()
            .map(|row| row["black_name"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let ran = scratch.sh("flipko check --json in --encoding cp1250");
    assert_eq!(names(&ran), ["Łukasz", "£ukasz", "Łukasz", "Zoë", "Łukasz"]);
    assert!(!ran.stderr.contains("--encoding"));
    for command in ["show", "score", "convert -o - --format sgf"] {
        let ran = scratch.sh(&format!("flipko {command} in/3.pgn --encoding windows-1250"));
        assert!(ran.success().contains("Łukasz"), "{command}");
        scratch.sh(&format!("flipko {command} in/3.pgn")).fails(0, "--encoding");
    }
    scratch.sh("flipko check in").fails(0, "is not the UTF-8 that it declares");
    scratch.sh("flipko check in --encoding morse").fails(2, "no encoding is named");

    // The first name alone would be too little to go by.
    let collection = gbk("(;PB[白])(;PB[李明山]C[这是一盘练习对局，双方都下得很好。])");
    scratch.write("gbk/1.sgf", &collection).write("gbk/2.sgf", &collection);
    let ran = scratch.sh("flipko check --json gbk").fails(0, "guessed GBK for");
    assert_eq!(names(&ran), ["白", "李明山", "白", "李明山"]);
    assert_eq!(ran.stderr.matches("--encoding").count(), 1);
    let declared =
        encoding_rs::SHIFT_JIS.encode("(;PB[山田]CA[Shift_JIS]C[これは練習の対局です。])").0;
    let mixed = read([&collection, "(;PB[이세돌])".as_bytes(), &declared].concat());
    let written = |index: usize| mixed[index].as_ref().unwrap().write(Format::Sgf).unwrap().text;
    assert!(
        written(0).contains('白') && written(2).contains("이세돌") && written(3).contains("山田")
    );
}
