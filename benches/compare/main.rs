//! `cargo bench`: flipko against its peers, on the same work in one run.
//! `benches/README.md` has the method.

mod callers;
mod chart;
mod endings;
mod flipko;
mod go_game_board;
mod ladders;
mod loads;
mod masks;
mod measure;
mod programs;
mod records;
mod rollouts;
mod row;
mod rows;
mod workload;

use std::path::{Path, PathBuf};

use clap::Parser;
use flipko_core::simd::Simd;
use row::Row;
use workload::Workload;

/// Compares flipko with every peer that is present.
#[derive(Parser)]
struct Args {
    /// Only the rows whose title has one of these in it
    only: Vec<String>,
    /// Only the table of docs/performance.md, and the rows that words ask for
    #[arg(long)]
    callers: bool,
    /// A program for edax, katago or libego. NAME@avx2 or NAME@avx512 is for those paths alone.
    /// For released, a folder that holds the last release
    #[arg(long, value_name = "NAME=PATH")]
    peer: Vec<String>,
    /// Runs each row against the last release as well
    #[arg(long)]
    released: bool,
    /// A Python that has flipko and benches/requirements.txt installed
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// How often each program runs
    #[arg(long, default_value = "5", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Does one piece of work, as the benchmark asks of itself
    #[arg(long, hide = true, num_args = 3)]
    work: Vec<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

impl Args {
    /// The paths given for a peer.
    fn paths_of(&self, name: &str) -> Vec<&Path> {
        let given = self.peer.iter().filter_map(|peer| peer.split_once('='));
        given.filter(|&(key, _)| key == name).map(|(_, path)| Path::new(path)).collect()
    }

    fn rows(&self) -> Vec<Row> {
        let is_all = self.only.is_empty() && !self.callers;
        let is_named = |row: &Row| is_all || self.only.iter().any(|word| row.title.contains(word));
        let callers = rows::callers().into_iter().filter(|row| self.callers || is_named(row));
        let mut chosen = Vec::new();
        for row in callers.chain(rows::others().into_iter().filter(is_named)) {
            let again = row.against_release().filter(|_| self.released);
            chosen.push(row);
            chosen.extend(again);
        }
        chosen
    }
}

fn built() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("release")
}

fn work(threads: &str, name: &str, load: &Path) {
    let report = match threads.parse() {
        Ok(_) if name.ends_with("-estimate") => endings::run(name, load),
        Ok(threads) if load.is_dir() => records::run(name, load, threads),
        Ok(_) if name == "go-mask-bytes" => Some(masks::run(&Workload::read(load))),
        Ok(_) if name == "go-ladders" => Some(ladders::run(&Workload::read(load))),
        Ok(_) if name.ends_with("-rollouts") => Some(rollouts::run(name, &Workload::read(load))),
        Ok(threads) => flipko::run(name, &Workload::read(load), threads),
        Err(_) => go_game_board::run(name, &Workload::read(load)),
    };
    report.unwrap_or_else(|| std::process::exit(2)).print();
}

/// A number to three significant digits.
fn short(number: f64) -> String {
    format!("{number:.*}", (2.0 - number.log10().floor()).clamp(0.0, 6.0) as usize)
}

fn main() {
    let args = Args::parse();
    if let [threads, name, load] = &args.work[..] {
        return work(threads, name, load.as_ref());
    }
    programs::build(&args);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("workloads");
    loads::write(&folder);

    println!(
        "| Work | Path | flipko, M/s | Peer | Its M/s | Ratio | Target |\n|---|---|---|---|---|---|---|"
    );
    let with_range = |[least, median, most]: [f64; 3]| {
        format!("{} ({}–{})", short(median), short(least), short(most))
    };
    let mut bars = Vec::new();
    for row in &args.rows() {
        let mut ratios = Vec::new();
        for path in if row.every_path { Simd::available() } else { vec![Simd::active()] } {
            let Some(measured) = measure::measure(row, &folder, path, &args) else {
                eprintln!("skipped {}: its workload or its program is missing", row.title);
                break;
            };
            let target = ["avx2", "avx512"]
                .iter()
                .position(|&name| name == path.name())
                .map_or(0.0, |i| row.targets[i]);
            let comparison = measured.peer.map_or_else(
                || " |  |  | ".to_owned(),
                |(name, rate, ratio)| {
                    ratios.push((path.name(), ratio[1]));
                    let verdict = if ratio[1] < target { ", **missed**" } else { "" };
                    let target =
                        if target > 0.0 { format!("{target}{verdict}") } else { String::new() };
                    format!("{name} | {} | {} | {target}", short(rate), with_range(ratio))
                },
            );
            println!("| {} | {path:?} | {} | {comparison} |", row.title, with_range(measured.ours));
        }
        if row.every_path && !row.is_against_release() && !ratios.is_empty() {
            bars.push((row.title, ratios));
        }
    }
    std::fs::write(folder.join("chart.svg"), chart::svg(&bars)).unwrap();
    eprintln!("the workloads and chart.svg are in {}", folder.display());
}
