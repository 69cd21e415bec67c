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

/// One entry of a tar, whose header claims `size` bytes whatever its `data` has.
fn tar_entry(kind: u8, name: &str, size: u64, data: &[u8]) -> Vec<u8> {
    let mut header = tar::Header::new_ustar();
    header.set_entry_type(tar::EntryType::new(kind));
    header.set_path(name).unwrap();
    header.set_size(size);
    header.set_cksum();
    let mut bytes = [header.as_bytes(), data].concat();
    bytes.resize(bytes.len().next_multiple_of(512), 0);
    bytes
}

#[test]
fn pax_headers_give_the_next_member_its_name_and_size() {
    let pax = |kind, fields: &str| tar_entry(kind, "pax", fields.len() as u64, fields.as_bytes());
    let entries = [
        pax(b'g', "13 comment=x\n"),
        tar_entry(b'5', "folder", 0, b""),
        pax(b'x', "15 path=é.sgf\n11 size=15\n"),
        tar_entry(b'0', "short", 0, GAME),
        tar(&[("last", GAME)]),
    ];
    let ran = flipko("check --json", entries.concat());
    assert_eq!(listing(&ran), ["<stdin>/é.sgf 0 ok", "<stdin>/last 0 ok"]);
}

#[test]
fn a_tar_may_have_a_label_and_lists_of_its_folders() {
    let scratch = Scratch::new();
    scratch.write("d/a.sgf", GAME);
    for options in ["--label=games", "--label=games -H pax", "--listed-incremental=seen"] {
        let ran = scratch.sh(&format!("tar {options} -cf x d; flipko check --json x"));
        assert_eq!(listing(&ran), ["x/d/a.sgf 0 ok"], "{options}");
    }
}

#[test]
fn a_bad_header_of_a_tar_is_an_error_after_the_members_before_it() {
    let first = tar_entry(b'0', "a", GAME.len() as u64, GAME);
    let endless = |kind| tar_entry(kind, "long", 1 << 40, &vec![b'n'; 2 << 20]);
    for (rest, why) in [
        (endless(b'L'), "passes the limit of 1 MiB"),
        (endless(b'x'), "passes the limit of 1 MiB"),
        (vec![b'?'; 1024], "a header of the archive is damaged"),
        (tar_entry(b'0', "b", u64::MAX, GAME), "a header of the archive is damaged"),
        (first[..100].to_vec(), "cut off"),
        (Vec::new(), "cut off"),
    ] {
        let scratch = Scratch::new();
        let ran = scratch.write("x", [&first[..], &rest].concat()).sh("flipko check x");
        assert!(ran.fails(1, "1 ok, 0 illegal, 1 unreadable").stdout.contains(why), "{why}");
    }
}

/// A 7z of `data`, and an index that is reached because its checksums are right.
fn seven_zip(data: &[u8], index: &[u8]) -> Vec<u8> {
    let crc = |bytes: &[u8]| {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        crc.sum().to_le_bytes()
    };
    let mut start = [data.len() as u64, index.len() as u64].map(u64::to_le_bytes).concat();
    start.extend(crc(index));
    [b"7z\xBC\xAF\x27\x1C\0\x04", &crc(&start)[..], &start, data, index].concat()
}

#[test]
fn an_index_of_a_7z_that_claims_too_much_is_refused() {
    let number = |value: u64| [&[0xFF][..], &value.to_le_bytes()].concat();
    let members = |count| [&[1, 5][..], &number(count), &[0, 0]].concat();
    // The index is said to be what one stored block, of one byte, unpacks to.
    let block = [0x17, 6, 0, 1, 9, 1, 0, 7, 0x0B, 1, 0, 1, 1, 0, 0x0C];
    let packed = |len| [&block[..], &number(len), &[0, 0]].concat();
    for (index, why) in [
        (members(4_000_000), "the index of the 7z is damaged"),
        (members(4_000_001), "the limit of 4000000 members"),
        (members(u64::MAX), "the limit of 4000000 members"),
        (packed(256 << 20), "cut off"),
        (packed((256 << 20) + 1), "the limit of 256 MiB"),
    ] {
        let ran = flipko("check", seven_zip(&[1], &index)).fails(1, "1 unreadable");
        assert!(ran.stdout.contains(why), "{why}: {ran:?}");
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
    scratch.sh("flipko check d").fails(0, "WTHOR.JOU is not with the games");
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
