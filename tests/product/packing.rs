//! Compressed files and archives as their own programs make them, and what cannot be read.

use std::fs;

use crate::support::*;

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
    let methods = ["LZMA", "BZip2", "Deflate", "Copy"];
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
