//! Edits to a tree. A refused one changes nothing, and the others reach what is written and saved.
#![no_main]

use flipko_formats::records::{Format, NodeError, NodeId, Reader, Record};

const RECORDS: [&str; 4] = [
    "(;SZ[3]HA[2]KM[375];B[aa];B[cc](;W[bb]C[c])(;AW[ab];W[?]))",
    "(;GM[Othello]PB[a]TY[4a]RE[+2:r]BO[4 -----O*--*O----- *]B[b1/1]W[a1];)",
    "[Black \"a\"]\n1. f5 {c} d6 3-3",
    "2 1 1\n1 1 1\n1 2 2",
];
const NAMES: [&str; 12] = ["B", "W", "AB", "AW", "AE", "PL", "SZ", "HA", "KM", "RE", "PB", "C"];
const TEXTS: [&str; 12] = ["aa", "bb", "ab", "ca", "", "aa:bb", "2", "4", "B", "B+R", "3-1", "]\\"];

fn edit(record: &mut Record, [call, node, a, b]: [u8; 4]) -> Result<(), NodeError> {
    let mv = record.size().move_of(usize::from(a) % (record.size().area() + 2));
    let name = NAMES[usize::from(a) % NAMES.len()];
    let mut node = record.node_mut(NodeId::new(u32::from(node % 16)))?;
    match call % 6 {
        0 => node.add(mv).map(drop),
        1 => node.add_empty().map(drop),
        2 => node.remove(),
        3 => node.promote(),
        4 => node.unset(name),
        _ => node.set_text(name, TEXTS[usize::from(b) % TEXTS.len()]),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [first, calls @ ..] = bytes else { return };
    let text = RECORDS[usize::from(first % 4)];
    let mut record = Reader::from_bytes("", text.into()).next().unwrap().parse().unwrap();
    for &call in calls.as_chunks().0.iter().take(24) {
        let before = record.clone();
        if edit(&mut record, call).is_err() {
            assert_eq!(record, before);
        }
    }
    assert_eq!(Record::load(&record.save()).as_ref(), Ok(&record));
    record.bad_variations(None);
    flipko_fuzz::rewrite(&record);
    _ = record.write(Format::Triples);
});
