//! The pass on all cores, against the reader on one.

use std::{
    io::{self, Read},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use flipko_corpus::{Pass, Reader, Work};
use flipko_formats::records::Entry;

use crate::{
    archives::{gzip, tar, zip},
    support::*,
};

fn summary(entry: &Entry) -> String {
    let record = entry.parse().map(|record| record.info().black_name.clone());
    format!("{} {} {record:?}", entry.file(), entry.index())
}

/// Files, folders and archives of all sizes, some of them bad.
fn mixed_input() -> (Scratch, [std::path::PathBuf; 6]) {
    let games = |count| -> Vec<u8> {
        (0..count).flat_map(|n| format!("(;PB[{n}])").into_bytes()).collect()
    };
    let scratch = Scratch::new();
    let (large, small) = (games(5000), games(2));
    let names: Vec<_> = (0..40).map(|number| format!("m{number}")).collect();
    let mut members: Vec<_> = names.iter().map(|name| (&**name, &small[..])).collect();
    let inner = gzip(&tar(&members));
    members.splice(
        7..7,
        [("large", &large[..]), ("notes", b"hi"), ("inner", &inner), ("no.sgf", b"")],
    );
    for folder in ["a", "b/c", "b/d"] {
        scratch
            .write(&format!("{folder}/0"), &large)
            .write(&format!("{folder}/m.zip"), zip(&members));
        names.iter().for_each(|name| _ = scratch.write(&format!("{folder}/{name}"), &small));
    }
    scratch.write("b/cut", &gzip(&large)[..5000]).write("none.zip", zip(&[("notes", b"hi")]));
    let paths = ["a", "none.zip", "a/m.zip", "missing", "b", "a/0"].map(|name| scratch.path(name));
    (scratch, paths)
}

#[test]
fn any_number_of_threads_find_what_a_reader_does_in_its_order() {
    let (_scratch, paths) = mixed_input();
    let mut expected = Vec::new();
    let mut skipped = 0;
    for mut reader in paths.iter().map(Reader::open) {
        expected.extend(reader.by_ref().map(|entry| summary(&entry)));
        skipped += reader.skipped();
    }
    assert!(expected.len() > 40_000 && skipped == 4);
    for threads in [1, 2, 7] {
        let mut reader = Reader::open_all(&paths);
        let found: Vec<_> = Pass::new(summary, threads).over(&mut reader).collect();
        assert!(found == expected && reader.skipped() == skipped, "{threads} threads");
    }
}

#[test]
fn a_reader_goes_on_from_the_last_result_that_a_pass_gave() {
    let (_scratch, paths) = mixed_input();
    let expected: Vec<_> = Reader::open_all(&paths).map(|entry| summary(&entry)).collect();
    let mut reader = Reader::open_all(&paths);
    let mut rng = flipko_core::Rng::new(1);
    let mut found = Vec::new();
    while !reader.is_used_up() {
        let count = rng.below(2000);
        found.extend(Pass::new(summary, 3).over(&mut reader).take(count));
        found.extend(reader.by_ref().take(count % 3).map(|entry| summary(&entry)));
    }
    assert!(found == expected && reader.skipped() == 4);
}

#[test]
fn shards_on_several_threads_have_each_entry_once() {
    let (_scratch, paths) = mixed_input();
    let mut expected: Vec<_> = Reader::open_all(&paths).map(|entry| summary(&entry)).collect();
    let mut found = Vec::new();
    for shard in 0..7 {
        let mut reader = Reader::open_all(&paths);
        assert!(reader.peek().unwrap().0.file.ends_with("a/0"));
        reader.keep_shard(shard, 7).unwrap();
        reader.shuffle_files(shard as u64);
        found.extend(Pass::new(summary, 1 + shard % 3).over(&mut reader));
    }
    found.sort();
    expected.sort();
    assert!(found == expected);
}

#[test]
fn a_stream_keeps_what_was_peeked_at_and_says_so_if_a_pass_took_its_rest() {
    let games = io::Cursor::new(format!("(;B[zz]SZ[9]SZ[x]){}", "(;B[aa])".repeat(5000)));
    let mut reader = Reader::from_stream("pipe", games);
    let peeked = reader.peek().unwrap().0.index;
    assert_eq!(reader.peek().unwrap().0.index, peeked + 1);
    let indices: Vec<_> = Pass::new(Entry::index, 2).over(&mut reader).take(9).collect();
    assert!(indices.into_iter().eq(0..9));
    let rest: Vec<_> = reader.map(|entry| entry.parse().unwrap_err().to_string()).collect();
    assert!(matches!(&rest[..], [fault] if fault.contains("cannot be read twice")), "{rest:?}");
}

/// Games without end, which calls `before` at each read.
struct Endless<F>(F);

impl<F: FnMut()> Read for Endless<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0();
        (&b"(;B[aa])"[..]).read(buffer)
    }
}

#[test]
fn a_panic_at_any_stage_ends_an_endless_pass() {
    for (stage, threads) in [0, 1, 2].into_iter().flat_map(|stage| [(stage, 1), (stage, 4)]) {
        let mut reads = 0;
        let count_read = move || {
            reads += 1;
            assert!(stage != 0 || reads < 50_000);
        };
        let mut reader = Reader::from_stream("endless", Endless(count_read));
        let work = move |entry: &Entry| assert!(stage != 1 || entry.index() < 5000);
        let take = |(number, ())| assert!(stage != 2 || number < 5000);
        let run = || Pass::new(work, threads).over(&mut reader).enumerate().for_each(take);
        assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
    }
}

#[test]
fn input_is_read_only_so_far_while_the_caller_or_one_game_stalls() {
    static READS: AtomicUsize = AtomicUsize::new(0);
    const TOO_FAR: usize = 1_000_000;
    /// Returns once the stream has stood still for a while, or has gone much too far.
    fn stall() {
        let mut seen = usize::MAX;
        while READS.load(Relaxed) != seen && READS.load(Relaxed) < TOO_FAR {
            seen = READS.load(Relaxed);
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
    }
    let mut reader = Reader::from_stream("endless", Endless(|| _ = READS.fetch_add(1, Relaxed)));
    let mut pass = Pass::new(|entry: &Entry| (entry.index() == 0).then(stall), 2);
    pass.next(&mut reader).unwrap();
    stall();
    assert!(READS.load(Relaxed) < TOO_FAR);
}

#[test]
fn threads_share_a_small_file_of_slow_games() {
    /// The first game waits for the last, which another thread must therefore do.
    #[derive(Default)]
    struct Slow(AtomicUsize);
    impl Work for Slow {
        type Done = bool;

        fn on(&self, entry: &Entry) -> bool {
            self.0.fetch_max(entry.index(), Relaxed);
            let is_last_begun = |_| {
                std::thread::sleep(std::time::Duration::from_millis(10));
                self.0.load(Relaxed) == 9
            };
            entry.index() > 0 || (0..3000).any(is_last_begun)
        }

        fn is_slow(&self) -> bool {
            true
        }
    }
    if flipko_core::internal::useful_threads(2) < 2 {
        return;
    }
    let games = format!("(;C[{}])", "x".repeat(1500)).repeat(10);
    let mut reader = Reader::from_bytes("slow", games.into_bytes());
    assert_eq!(Vec::from_iter(Pass::new(Slow::default(), 2).over(&mut reader)), [true; 10]);
}
