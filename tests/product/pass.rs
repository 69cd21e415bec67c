//! The pass on all cores, against the reader on one.

use std::{
    io::{self, Read},
    ops::ControlFlow,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use flipko_formats::records::{Entry, Pass, Reader};

use crate::{
    archives::{gzip, tar, zip},
    support::*,
};

fn summary(entry: &Entry) -> String {
    let record = entry.parse().map(|record| record.info().black_name.clone());
    format!("{} {} {record:?}", entry.file(), entry.index())
}

#[test]
fn any_number_of_threads_find_what_a_reader_does_in_its_order() {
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

    let mut expected = Vec::new();
    let mut skipped = 0;
    for mut reader in paths.iter().map(Reader::open) {
        expected.extend(reader.by_ref().map(|entry| summary(&entry)));
        skipped += reader.skipped();
    }
    assert!(expected.len() > 40_000 && skipped == 4);
    for threads in [1, 2, 7] {
        let mut pass = Pass::new().with_threads(threads);
        paths.iter().for_each(|path| pass.add_path(path));
        let mut found = Vec::new();
        let deliver = |run: Vec<_>, _| {
            found.extend(run);
            ControlFlow::Continue(())
        };
        let passed = pass.run(|entries| entries.iter().map(summary).collect(), deliver).unwrap();
        assert!(found == expected && passed.skipped == skipped, "{threads} threads");
    }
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
        let mut pass = Pass::new().with_threads(threads);
        let mut reads = 0;
        let count_read = move || {
            reads += 1;
            assert!(stage != 0 || reads < 50_000);
        };
        pass.add_stream("endless", Endless(count_read));
        let mut runs = 0;
        let passed = pass.run(
            |entries| assert!(stage != 1 || entries[0].index() < 5000),
            |(), _| {
                runs += 1;
                assert!(stage != 2 || runs < 5);
                ControlFlow::Continue(())
            },
        );
        assert!(passed.is_err());
    }
}

#[test]
fn later_input_is_read_only_so_far_while_an_earlier_one_stalls() {
    static READS: AtomicUsize = AtomicUsize::new(0);
    /// Ends once the other stream has stood still for a while, or has gone much too far.
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            let mut seen = usize::MAX;
            while READS.load(Relaxed) != seen && READS.load(Relaxed) < TOO_FAR {
                seen = READS.load(Relaxed);
                std::thread::sleep(std::time::Duration::from_millis(200));
            }
            Ok(0)
        }
    }
    const TOO_FAR: usize = 1_000_000;
    let mut pass = Pass::new().with_threads(2);
    pass.add_stream("stalled", Stalled);
    pass.add_stream("endless", Endless(|| _ = READS.fetch_add(1, Relaxed)));
    pass.run(|_| (), |(), _| ControlFlow::Break(())).unwrap();
    assert!(READS.load(Relaxed) < TOO_FAR);
}
