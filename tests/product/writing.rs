//! The safe writer, through the command and from Rust.

use std::fs;

use flipko_corpus::{Loss, Output, Reader, SaveError, Writer};
use flipko_formats::records::Record;

use crate::{archives::gzip, support::*};

const WITH_A_BAD_GAME: &str = "(;B[aa])\n(;SZ[0])\n(;B[bb])\n";

/// Games that do not compress to nothing.
fn many_games() -> String {
    (0..3000u32).map(|n| format!("(;PB[{}];B[aa])\n", n.wrapping_mul(0x9E37_79B9))).collect()
}

fn records(reader: Reader) -> Vec<Record> {
    reader.flat_map(|entry| entry.parse()).collect()
}

fn save(scratch: &Scratch, name: &str, records: &[Record]) -> Option<Loss> {
    let before = fs::read(scratch.path(name)).ok();
    let mut writer = Writer::new(Output::create(scratch.path(name)).unwrap(), "sgf").unwrap();
    records.iter().for_each(|record| writer.add(record).unwrap());
    let Err(error) = writer.finish() else { return None };
    assert_eq!(fs::read(scratch.path(name)).ok(), before);
    assert!(scratch.names().iter().all(|name| !name.starts_with('.')));
    let SaveError::Loss(loss) = error else { panic!("{error}") };
    Some(loss)
}

#[test]
fn the_remains_of_a_damaged_stream_replace_no_games() {
    let (scratch, games) = (Scratch::new(), many_games());
    let packed = gzip(games.as_bytes());
    scratch
        .write("cut.gz", &packed[..packed.len() / 4])
        .write("cut.sgf", &games[..games.len() / 4 - 9]);
    scratch.write("folder/a.sgf", "(;B[aa])").write("folder/b.gz", &packed[..20]);
    scratch.write("good.sgf", &games).write("small.sgf", "(;B[cc])");
    for input in ["cut.gz", "< cut.gz", "cut.sgf", "folder"] {
        scratch.sh(&format!("flipko convert {input} -o good.sgf")).fails(1, "damaged or cut-off");
        assert!(scratch.read("good.sgf") == games, "{input}");
    }
    scratch.sh("flipko convert cut.gz -o small.sgf").fails(1, "damaged or cut-off");
    scratch.sh("flipko convert cut.gz -o new.sgf").fails(1, "see the problems above");
    assert!((100..1000).contains(&scratch.read("new.sgf").lines().count()));
}

#[test]
fn a_bad_game_is_left_out_of_another_file() {
    let scratch = Scratch::new();
    scratch.write("in.sgf", WITH_A_BAD_GAME);
    for old in [WITH_A_BAD_GAME, &many_games()] {
        scratch.write("out.sgf", old).sh("flipko convert in.sgf -o out.sgf").fails(1, "wrote 2");
        assert_eq!(scratch.read("out.sgf").lines().count(), 2);
    }
}

#[test]
fn a_file_is_not_replaced_with_itself_less_some_games() {
    let scratch = Scratch::new();
    scratch.write("bad.sgf", WITH_A_BAD_GAME).write("good.sgf", "(;B[aa])(;B[bb])(;B[cc])");
    scratch.sh("ln -s good.sgf link.sgf").success();
    let [bad, good] = ["bad.sgf", "link.sgf"].map(|name| records(Reader::open(scratch.path(name))));
    let piped = records(Reader::from_bytes("", WITH_A_BAD_GAME.into()));
    let new = one("(;B[dd])");

    assert_eq!(save(&scratch, "good.sgf", &[]), Some(Loss::NoGames));
    assert_eq!(save(&scratch, "good.sgf", &good[1..]), Some(Loss::OwnGamesMissing));
    assert_eq!(save(&scratch, "bad.sgf", &bad), Some(Loss::OwnGamesMissing));
    assert_eq!(save(&scratch, "bad.sgf", &piped), Some(Loss::OwnGamesMissing));
    let refilled = [&bad[..], &[new.clone(), new.clone()]].concat();
    assert_eq!(save(&scratch, "bad.sgf", &refilled), Some(Loss::OwnGamesMissing));

    let edited = [&good[1..], std::slice::from_ref(&new)].concat();
    assert_eq!(save(&scratch, "good.sgf", &good), None);
    assert_eq!(save(&scratch, "good.sgf", &edited), None);
    assert_eq!(save(&scratch, "good.sgf", &[new]), None);
    assert_eq!(save(&scratch, "empty.sgf", &[]), None);
    assert_eq!(save(scratch.write("notes.sgf", "no game"), "notes.sgf", &[]), None);
}

#[test]
fn pipes_devices_and_descriptors_are_written_through() {
    let scratch = Scratch::new();
    scratch.write("g", "f5d6");
    let convert = "flipko convert g --format transcript -o";
    let lines = [
        format!("mkfifo p; (sleep 0.2; timeout 20 cat p) & {convert} p; wait; test -p p"),
        format!("{convert} /dev/null; test -c /dev/null; {convert} /dev/stdout | cat"),
        format!("{convert} >(cat); wait $!"),
    ];
    for line in lines {
        assert_eq!(scratch.sh(&line).success(), "f5d6\n", "{line}");
    }
    let lines = [
        format!("(echo a; {convert} /dev/stdout; echo b) > log"),
        format!("echo a > log; {convert} /dev/stdout >> log; echo b >> log"),
        format!("ln -s /dev/stderr e; (echo a; {convert} e 2>&1; echo b) > log"),
        format!("echo a > log; {convert} /dev/fd/5 5>> log; echo b >> log"),
    ];
    for line in lines {
        scratch.sh(&line).success();
        assert_eq!(scratch.read("log"), "a\nf5d6\nb\n", "{line}");
    }
}

#[test]
fn a_read_only_file_is_refused() {
    let scratch = Scratch::new();
    scratch.write("g", "f5d6").write("old.svg", "old").sh("chmod 444 old.svg").success();
    for line in ["flipko convert g --format transcript -o old.svg", "flipko show g -o old.svg"] {
        scratch.sh(line).fails(1, "cannot write old.svg");
        assert_eq!(scratch.read("old.svg"), "old");
    }
}

#[test]
fn links_owner_and_mode_are_kept() {
    let scratch = Scratch::new();
    scratch.write("g", "f5d6");
    // Only the administrator can give a file away; for others the owner is simply theirs.
    let setup = "echo the longer old text > a.txt; chown 1234:4321 ?.txt || true; chmod 640 ?.txt";
    let links = "ln -s a.txt soft.txt; ln -s later.txt dangling.txt";
    scratch.sh(&format!("{setup}; {links}")).success();
    let facts = || scratch.sh("stat -c '%n %F %u %g %a %h' [ads]*.txt").success();
    let before = facts();
    scratch.sh("for f in soft dangling; do flipko convert g -o $f.txt; done").success();
    assert_eq!(facts(), before);
    assert_eq!(["a.txt", "later.txt"].map(|name| scratch.read(name)), ["f5d6\n"; 2]);
}

#[test]
fn a_folder_can_be_written_into_itself() {
    let scratch = Scratch::new();
    scratch.write("a/games.sgf", many_games()).write("z/last.sgf", "(;B[aa])");
    scratch.sh("flipko convert . -o z/all.sgf").success();
    assert_eq!(scratch.read("z/all.sgf").lines().count(), 3001);
}

#[test]
fn every_record_is_saved_whole() {
    let Some(data) = shared("data") else { return };
    let mut count = 0;
    for record in Reader::open(data).step_by(7).flat_map(|entry| entry.parse()) {
        let made = Record::from_game(&record.replay(None).game, record.info().clone());
        for record in [record, made] {
            let saved = record.save();
            assert_eq!(Record::load(&saved).unwrap(), record);
            assert!(Record::load(&saved[..saved.len() - 1]).is_err());
        }
        count += 1;
    }
    assert!(count > 1000);
}

#[test]
fn a_saved_row_with_a_separator_between_quotes_in_a_field_loads() {
    // As 0.2.0 saved it.
    let saved = b"FLPR\x01\x0c\x08\x08(\0\0\0\0\0\0\0\
        Ann \"a, b\" C,f5d6c3d3,\nblack,moves,event\x1a\xfb\xe2M";
    let record = Record::load(saved).unwrap();
    assert_eq!(record.info().black_name.as_deref(), Some("Ann \"a, b\" C"));
    assert_eq!(record.moves().len(), 4);
}

#[test]
fn saved_records_in_a_folder_are_skipped() {
    let scratch = Scratch::new();
    let long = format!("(;C[{}];B[aa])", "x".repeat(0x2020));
    let texts = ["(;SZ[9];B[aa])", "(;SZ[10]PB[Ann]\n;B[aa])", &long, "(;GM[2];B[f5])", "f5d6c3"];
    for (number, text) in texts.into_iter().enumerate() {
        scratch.write(&format!("games/{number}.bin"), one(text).save());
    }
    let ran = scratch.write("games/a.sgf", texts[0]).sh("flipko check games");
    ran.fails(0, "1 game: 1 ok, 0 illegal, 0 unreadable; skipped 5 files");
}
