//! Running the programs of one row in alternation.

use std::{path::Path, process::Command};

use flipko_core::simd::Simd;

use crate::{
    Args, programs,
    row::{Agreement, Row, Side},
    workload::Report,
};

/// Leaves of perft 11 that are finished games. Edax does not count them.
const FINISHED_GAMES: u64 = 584;

struct Runner {
    name: String,
    command: Command,
    reports: Vec<Report>,
}

fn runners(side: &Side, load: &Path, path: Simd, args: &Args) -> Vec<Runner> {
    let runner = |mut command: Command| {
        command.arg(load).env("FLIPKO_SIMD", path.name());
        Runner { name: side.name().to_owned(), command, reports: Vec::new() }
    };
    programs::commands(side, path, args).into_iter().map(runner).collect()
}

impl Runner {
    /// Runs once more. Gives false if the program is absent or declines the work.
    fn run(&mut self) -> bool {
        let output = match self.command.output() {
            Ok(output) if output.status.code() != Some(2) => output,
            Ok(_) => return false,
            Err(error) => {
                eprintln!("cannot run {:?}: {error}", self.command);
                return false;
            }
        };
        let report = Report::parse(&String::from_utf8_lossy(&output.stdout));
        self.reports
            .push(report.unwrap_or_else(|| panic!("{:?} failed: {output:?}", self.command)));
        true
    }

    fn rates(&self) -> impl Iterator<Item = f64> {
        self.reports.iter().map(|report| report.count as f64 / report.seconds / 1e6)
    }

    fn check_against(&self, ours: &Runner, agreement: Agreement) {
        if agreement == Agreement::None {
            return;
        }
        let (theirs, ours) = (self.reports[0], ours.reports[0]);
        let is_edax_perft =
            self.name == "edax" && theirs.checksum + FINISHED_GAMES == ours.checksum;
        let is_near = agreement == Agreement::Nearly
            && theirs.checksum.abs_diff(ours.checksum) <= ours.checksum / 1000;
        assert!(
            theirs.checksum == ours.checksum || is_edax_perft || is_near,
            "{:?}: the checksums differ",
            self.command
        );
        let lengths = theirs.count as f64 / ours.count as f64;
        assert!(
            agreement != Agreement::Lengths || (0.99..1.01).contains(&lengths),
            "{:?}: the mean lengths differ, by a factor of {lengths}",
            self.command
        );
    }
}

/// The least, the median and the greatest.
fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    [values[0], values[values.len() / 2], values[values.len() - 1]]
}

pub struct Measured {
    /// Millions a second.
    pub ours: [f64; 3],
    /// The fastest peer: its name, its rate, and our ratio to it, round by round.
    pub peer: Option<(String, f64, [f64; 3])>,
}

pub fn measure(row: &Row, loads: &Path, path: Simd, args: &Args) -> Option<Measured> {
    let [our_load, their_load] = row.loads.map(|name| loads.join(name));
    let mut ours = runners(&row.ours, &our_load, path, args).pop().filter(|_| our_load.exists())?;
    let mut theirs: Vec<_> =
        row.theirs.iter().flat_map(|side| runners(side, &their_load, path, args)).collect();
    for round in 0..args.rounds {
        ours.run().then_some(())?;
        theirs.retain_mut(Runner::run);
        theirs.iter().for_each(|peer| peer.check_against(&ours, row.agreement));
        // A peer at under half the speed of another cannot turn out the fastest.
        let best = theirs.iter().flat_map(Runner::rates).fold(0.0, f64::max);
        theirs.retain(|peer| round > 0 || peer.rates().any(|rate| rate > best / 2.0));
    }
    let fastest =
        theirs.iter().max_by(|a, b| spread(a.rates())[1].total_cmp(&spread(b.rates())[1]));
    let peer = fastest.map(|peer| {
        let ratios = ours.rates().zip(peer.rates()).map(|(ours, theirs)| ours / theirs);
        (peer.name.clone(), spread(peer.rates())[1], spread(ratios))
    });
    Some(Measured { ours: spread(ours.rates()), peer })
}
