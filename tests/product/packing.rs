//! Compressed files and archives as their own programs make them, and what cannot be read.

use std::fs;

use flipko_corpus::Reader;

use crate::{
    archives::{gzip, tar, zip},
    support::*,
};

/// Games that differ, so that they do not pack into next to nothing.
fn games(count: usize) -> String {
    (0..count).map(|game| format!("(;SZ[5]GN[{}];B[aa])\n", game * 7919 % 10007)).collect()
}

fn summary(scratch: &Scratch, line: &str) -> String {
    scratch.sh(line).stderr.lines().last().unwrap().to_owned()
}

const COMPRESSORS: [&str; 4] = ["gzip", "bzip2", "xz", "zstd"];

#[test]
fn every_compressor_is_read_alone_joined_padded_and_round_a_tar() {
    let scratch = Scratch::new();
    scratch.write("d/a.sgf", games(3000)).write("d/b.sgf", games(2));
    for program in COMPRESSORS.into_iter().filter(|program| has_program(program)) {
        let made = format!(
            "mkdir {program}; cd {program}; {program} -c ../d/a.sgf > alone
             (cat alone; head -c 1001 /dev/zero; cat alone; head -c 512 /dev/zero) > joined
             tar -C .. -c d | {program} > tarred"
        );
        scratch.sh(&made).success();
        let all = "12002 games: 12002 ok, 0 illegal, 0 unreadable";
        assert_eq!(summary(&scratch, &format!("flipko check {program}")), all);

        let whole = fs::read(scratch.path(&format!("{program}/alone"))).unwrap();
        let mut flipped = whole.clone();
        flipped[whole.len() - 3] ^= 1;
        let (cut, short) = (&whole[..whole.len() / 2], &whole[..whole.len() - 1]);
        for damaged in [cut, short, &flipped, &[&whole[..], b"junk"].concat()] {
            let ran = flipko("check", damaged).fails(1, " 1 unreadable");
            assert!(ran.stdout.contains(&format!("{program} stream")), "{ran:?}");
        }
    }
}

#[test]
fn a_7z_and_a_zip_are_read_by_each_method() {
    if !has_program("7zz") {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("d/a.sgf", games(3000)).write("d/é/b.sgf", games(2)).write("d/c.txt", "");
    let all = "3002 games: 3002 ok, 0 illegal, 0 unreadable; skipped 1 file with no record";
    let seven = ["", "-ms=off", "-mhc=off", "-mf=BCJ", "-mf=Delta:2"].map(str::to_owned);
    let methods = ["LZMA", "BZip2", "Deflate", "Deflate64", "Copy"];
    let seven = seven.into_iter().chain(methods.map(|method| format!("-m0={method}")));
    for options in seven.chain(methods.map(|method| format!("-tzip -mm={method}"))) {
        scratch
            .sh(&format!("rm -f a.x; LC_ALL=C.UTF-8 7zz a -t7z {options} a.x d")
                .replace("-t7z -tzip", "-tzip"))
            .success();
        assert_eq!(summary(&scratch, "flipko check a.x"), all, "{options}");
        let rows = scratch.sh("gzip < a.x | flipko check --json").rows();
        assert!(rows.iter().any(|row| row["file"] == "<stdin>/d/é/b.sgf"), "{options}");
    }
    let tarred = "tar -c d | 7zz a -si t.7z > /dev/null; flipko check t.7z";
    assert_eq!(summary(&scratch, tarred), all);

    for (options, why) in [("-m0=PPMd", "PPMd"), ("-px", "encrypted"), ("-px -mhe", "encrypted")] {
        let ran = scratch
            .sh(&format!("rm -f b.7z; 7zz a {options} b.7z d > /dev/null; flipko check b.7z"));
        assert!(ran.code == Some(1) && ran.stdout.contains(why), "{ran:?}");
    }
}

#[test]
fn no_damage_to_a_7z_goes_unnoticed() {
    if !has_program("7zz") {
        return;
    }
    let scratch = Scratch::new();
    scratch
        .write("a.sgf", games(3))
        .write("b.sgf", games(2))
        .sh("7zz a x.7z a.sgf b.sgf")
        .success();
    let whole = fs::read(scratch.path("x.7z")).unwrap();
    let intact = read(&whole);
    assert_eq!(intact.len(), 5);
    for at in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[at] ^= 0x24;
        for found in [read(damaged), read(&whole[..at])] {
            assert!(found == intact || found.iter().any(Result::is_err), "byte {at}");
        }
    }
}

/// Finds a byte of the checksum, or of stored data.
type Spot = fn(&[u8]) -> usize;

/// Lines of shell that pack `a.sgf` into `x`.
fn packers() -> Vec<(String, Spot)> {
    let in_data: Spot = |bytes| bytes.windows(3).position(|it| it == b"GN[").unwrap() + 3;
    let mut all = Vec::new();
    let sums: [Spot; 4] = [
        |it| it.len() - 6,
        |it| it.len() - 2,
        // The sum stands before the index, whose length the footer gives.
        |it| it.len() - 13 - 4 * (usize::from(it[it.len() - 8]) + 1),
        |it| it.len() - 2,
    ];
    for (program, at) in COMPRESSORS.into_iter().zip(sums).filter(|(it, _)| has_program(it)) {
        all.push((format!("{program} -1 < a.sgf > x"), at));
        all.push((format!("tar -c a.sgf | {program} -1 > x"), at));
    }
    if has_program("7zz") {
        all.push(("7zz a -mx0 y.7z a.sgf; mv y.7z x".to_owned(), in_data));
        all.push(("7zz a -mx0 y.zip a.sgf; mv y.zip x".to_owned(), in_data));
    }
    all
}

#[test]
fn what_fails_its_checksum_is_withheld_if_small_and_suspect_if_large() {
    let large = format!("(;SZ[5]GN[1]C[{}])\n", "x".repeat(50_000)).repeat(100);
    for (content, is_large) in [(games(3), false), (games(9000), false), (large, true)] {
        let scratch = Scratch::new();
        scratch.write("a.sgf", content);
        for (line, at) in packers() {
            scratch.sh(&line).success();
            let mut bytes = fs::read(scratch.path("x")).unwrap();
            let at = at(&bytes);
            bytes[at] ^= 1;
            let ran = scratch.write("x", bytes).sh("flipko check x").fails(1, " 1 unreadable");
            assert_eq!(ran.stderr.contains(" 0 ok"), !is_large, "{line}: {ran:?}");
            let (place, why) = ran.stdout.split_once(": error: ").unwrap();
            assert!(["x", "x/a.sgf"].contains(&place), "{line}: {ran:?}");
            assert_eq!(why.contains("suspect"), is_large, "{line}: {ran:?}");
        }
    }
}

#[test]
fn no_flipped_bit_of_a_small_gzip_changes_a_game() {
    let whole = gzip(games(6).as_bytes());
    let intact = read(&whole);
    for bit in 16..8 * whole.len() {
        let mut damaged = whole.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let found = read(damaged);
        assert!(found == intact || found.iter().all(Result::is_err), "bit {bit}: {found:?}");
    }
    let mut second_bad = whole.repeat(2);
    second_bad[2 * whole.len() - 6] ^= 1;
    assert_eq!(read(second_bad).iter().flatten().count(), 6);
}

#[test]
fn a_damaged_header_in_a_large_compressed_tar_makes_the_games_before_it_suspect() {
    let mut tarred = tar(&[("a.sgf", b"(;)"), ("b.sgf", b"(;)"), ("c", &vec![b' '; 5 << 20])]);
    tarred[1024] ^= 1;
    let mut packed = gzip(&tarred);
    let sum = packed.len() - 6;
    packed[sum] ^= 1;
    assert!(flipko("check", packed).fails(1, "1 ok").stdout.contains("suspect"));
}

#[test]
fn the_parts_of_a_split_archive_are_read_once_or_refused_by_name() {
    if !has_program("7zz") {
        return;
    }
    let all = "3002 games: 3002 ok, 0 illegal, 0 unreadable";
    for (name, make) in [
        ("x.7z", "7zz a -v1k p/x.7z d"),
        ("x.zip", "7zz a -v1k p/x.zip d"),
        ("x.tgz", "tar -cz d | split -b 1k -a 3 --numeric-suffixes=1 - p/x.tgz."),
        ("x", "tar -cz d | split -b 1k -a 3 -d - p/x."),
    ] {
        let scratch = Scratch::new();
        scratch.write("d/a.sgf", games(3000)).write("d/b.sgf", games(2));
        scratch.sh(&format!("mkdir p; {make}")).success();
        for paths in ["p", "p/*", "$(ls -r p/*)", "$(ls p/* | head -1)"] {
            assert_eq!(summary(&scratch, &format!("flipko check {paths}")), all, "{name} {paths}");
        }
        scratch.sh("flipko convert p/* -o all.sgf").success();
        assert_eq!(read(scratch.read("all.sgf")).len(), 3002);
        let mut shards = 0;
        for index in 0..3 {
            let mut reader = Reader::open(scratch.path("p"));
            reader.keep_shard(index, 3).unwrap();
            shards += reader.inspect(|entry| assert!(entry.parse().is_ok())).count();
        }
        assert_eq!(shards, 3002);

        let says = |line: String, words: String| {
            let ran = scratch.sh(&line);
            assert!(ran.code == Some(1) && ran.stdout.contains(&words), "{words}: {ran:?}");
        };
        says(format!("flipko check p/{name}.002"), format!("name p/{name}.00"));
        if name != "x" {
            says("tar -c p | flipko check".into(), "unpack the parts first".into());
        }
        says(format!("rm p/{name}.002; flipko check p"), format!("no {name}.002 to join"));
        says("flipko check p".into(), format!("{name}.002 is missing"));
    }
}

#[test]
fn whole_files_with_numbers_are_not_joined() {
    let scratch = Scratch::new();
    for number in ["001", "002", "007"] {
        scratch.write(&format!("d/a.zip.{number}"), zip(&[("a.sgf", b"(;)")]));
        scratch.write(&format!("d/game.{number}"), "(;)");
    }
    assert_eq!(summary(&scratch, "flipko check d"), "6 games: 6 ok, 0 illegal, 0 unreadable");
}

#[test]
fn each_part_of_a_split_zip_says_to_join_them() {
    if !has_program("zip") {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("a.sgf", games(7000)).sh("mkdir p; zip -0 -s 64k p/x.zip a.sgf").success();
    let ran = scratch.sh("flipko check p").fails(1, "0 ok, 0 illegal, 3 unreadable");
    assert_eq!(ran.stdout.matches("join the parts").count(), 3, "{ran:?}");
}

#[test]
fn archives_from_other_programs_hold_their_games() {
    for (name, count) in [("volumes.7z.001", 3), ("deflate64.zip", 1), ("one-segment.zip", 3)] {
        let Some(path) = shared(&format!("data/meanings/{name}")) else { return };
        let sound: Vec<_> = Reader::open(path).map(|entry| entry.parse().is_ok()).collect();
        assert_eq!(sound, vec![true; count], "{name}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let scratch = Scratch::new();
    scratch.write("d/empty.sgf", "").write("d/zeroed.SGF", [0; 600]).write("d/page.zip", "<html>");
    scratch.write("d/a.rar", b"Rar!\x1A\x07\x01\0").write("d/good.sgf", games(1));
    scratch.write("d/._good.sgf", [0, 5, 0x16, 7, 0]).write("d/notes.txt", "Notes");
    let tars =
        "gzip < /dev/null > d/nothing.sgf.gz; mkdir t; cp d/good.sgf t/a.sgf; cp t/a.sgf t/z.sgf
        ln t/a.sgf t/hard.sgf; ln -s a.sgf t/soft.sgf
        for hole in $(seq 40); do echo x | dd of=t/sparse.sgf bs=64K seek=$hole conv=notrunc; done
        for format in gnu pax; do tar --sort=name -H $format -S -C t -cf d/$format.tar .; done";
    scratch.sh(tars).success();
    let in_tar = |tar: &str| {
        let causes = [("hard", "only a link"), ("soft", "only a link"), ("sparse", "sparse")];
        causes.map(|(name, why)| (format!("{tar}.tar/{name}.sgf"), why))
    };
    let alone = [
        ("a.rar", "does not unpack RAR"),
        ("empty.sgf", "is empty"),
        ("nothing.sgf.gz", "is empty"),
        ("page.zip", "expected an archive"),
        ("zeroed.SGF", "only zero bytes"),
    ];
    let named = alone.map(|(name, why)| (name.to_owned(), why));
    let check = scratch.sh("flipko check d").fails(1, "5 ok, 0 illegal, 11 unreadable; skipped 2");
    let convert = scratch.sh("flipko convert d -o out.sgf").fails(1, "skipped 2 files");
    for (name, why) in named.into_iter().chain(in_tar("gnu")).chain(in_tar("pax")) {
        for told in [&check.stdout, &convert.stderr] {
            let is_it =
                |line: &str| line.starts_with(&format!("d/{name}: error")) && line.contains(why);
            assert!(told.lines().any(is_it), "{name} in {told}");
        }
    }
    assert_eq!(read(scratch.read("out.sgf")).len(), 5);
}
