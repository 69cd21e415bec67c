//! Folders and archives.

use std::io::{Cursor, Write};

use crate::support::*;

const GAME: &[u8] = b"(;SZ[5];B[aa])\n";

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn tar(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for &(name, bytes) in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, name, bytes).unwrap();
    }
    builder.into_inner().unwrap()
}

pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let methods = [zip::CompressionMethod::STORE, zip::CompressionMethod::DEFLATE];
    for (&(name, bytes), method) in members.iter().zip(methods.into_iter().cycle()) {
        writer
            .start_file(name, zip::write::SimpleFileOptions::default().compression_method(method))
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn listing(ran: &Ran) -> Vec<String> {
    let line = |row: &serde_json::Value| {
        format!("{} {} {}", row["file"], row["game"], row["status"]).replace('"', "")
    };
    ran.rows().iter().map(line).collect()
}

#[test]
fn a_folder_is_walked_in_order_and_archives_are_found_by_content() {
    let (scratch, long) = (Scratch::new(), "n".repeat(150));
    let inner = zip(&[("x", GAME), ("y.gz", &gzip(GAME))]);
    scratch.write(
        "d/b",
        gzip(&tar(&[("readme", b"hello"), (&long, GAME), ("in.zip", &inner), ("z", GAME)])),
    );
    scratch
        .write("d/a/two.gz", [gzip(GAME), gzip(GAME)].concat())
        .write("d/c", &inner)
        .write("d/empty", "");
    let ran = scratch.sh("mkfifo d/pipe; flipko check --json d");
    let expected = format!(
        "d/a/two.gz 0,d/a/two.gz 1,d/b/{long} 0,d/b/in.zip/x 0,d/b/in.zip/y.gz 0,d/b/z 0,d/c/x 0,d/c/y.gz 0,"
    );
    assert_eq!(listing(&ran).concat(), expected.replace(',', " ok"));
    assert_eq!(
        ran.stderr,
        "8 games: 8 ok, 0 illegal, 0 unreadable; skipped 3 files with no record\n"
    );
    assert_eq!(listing(&scratch.sh("cat d/c | flipko check --json"))[1], "<stdin>/y.gz 0 ok");
}

#[test]
fn a_damaged_archive_is_an_error_after_what_it_holds() {
    let members = [("a", GAME), ("b", &GAME.repeat(200))];
    let mut flipped = zip(&[members[0], ("c", GAME)]);
    let at = flipped.windows(2).position(|pair| pair == b"aa").unwrap();
    flipped[at] = b'b';
    let scratch = Scratch::new();
    scratch
        .write("cut.tar", &tar(&members)[..1600])
        .write("cut.zip", &zip(&members)[..60])
        .write("bad.zip", flipped);
    scratch
        .write("cut.gz", gzip(&GAME.repeat(2)).split_last_chunk::<4>().unwrap().0)
        .write("none.tar", tar(&[("a", b"hi")]));
    for (name, good) in
        [("cut.tar", 5), ("cut.zip", 0), ("bad.zip", 1), ("cut.gz", 2), ("none.tar", 0)]
    {
        let rows =
            listing(&scratch.sh(&format!("flipko check --json {name}")).fails(1, " 1 unreadable"));
        assert_eq!(rows.iter().filter(|row| row.ends_with("ok")).count(), good, "{rows:?}");
    }
}

#[test]
fn wthor_names_are_found_beside_the_games_and_anywhere_in_their_archive() {
    let games = [
        &[20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 232, 7, 8, 0, 24, 0, 0, 0, 1, 0, 0, 0, 40, 40, 56][..],
        &[0; 59],
    ]
    .concat();
    let names = [&[0; 36][..], b"Ren\xE9", &[0; 16]].concat();
    let members = [("games.wtb", &games[..]), ("wthor.jou", &names)];
    let scratch = Scratch::new();
    scratch.write("a/games.wtb", &games).write("a/Wthor.Jou", &names).write("b.zip", zip(&members));
    scratch.write("c.tgz", gzip(&tar(&members))).write("d/games.wtb", &games);
    scratch.write("e/games.wtb", &games).write("e/WTH.JOU", &names);
    let rows = scratch.sh("flipko check --json a/games.wtb b.zip c.tgz d e").rows();
    assert_eq!(
        rows.iter().map(|row| row["black_name"].as_str()).collect::<Vec<_>>(),
        [Some("René"), Some("René"), Some("René"), None, Some("René")]
    );
}

#[test]
fn a_loop_a_dangling_link_and_a_missing_file_do_not_stop_the_rest() {
    let scratch = Scratch::new();
    let ran = scratch
        .write("d/z", GAME)
        .sh("ln -s .. d/loop; ln -s gone d/link; flipko check --json nothing d");
    let rows = listing(&ran.fails(1, "1 ok"));
    assert_eq!(rows, ["nothing 0 error", "d/link 0 error", "d/loop 0 error", "d/z 0 ok"]);
}
