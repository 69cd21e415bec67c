// Times the sides of one kind of work against each other.

const ROUNDS = 5;
/** The least processor time of one side in one round, in microseconds. */
const ROUND_TIME = 200_000;

/** The process's processor time in microseconds, with that of its collector's threads. */
export function clock() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function timeOf(run) {
  const start = clock();
  let runs = 0;
  do {
    run();
    runs += 1;
  } while (clock() - start < ROUND_TIME);
  return (clock() - start) / runs;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A figure to three digits. */
export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");

/** Prints a Markdown table. */
export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rule = `|${"---|".repeat(header.length)}`;
  console.log([title, "", line(header), rule, ...rows.map(line), ""].join("\n"));
}

/**
 * Prints the time that each side takes for one of `count` units, and flipko's ratio to the fastest
 * peer. A side's `run` does all the work once, and its `checksum` sums up what `run` returned.
 */
export function compare({ title, unit, count, ours, peers }) {
  const sides = [...ours, ...peers];
  const sums = sides.map(({ run, checksum }) => checksum(run()));
  if (new Set(sums).size > 1) {
    const found = sides.map(({ name }, at) => `${name} ${sums[at]}`);
    throw new Error(`${title}: the checksums differ: ${found.join(", ")}`);
  }

  // The first round only lets the compilers finish.
  const round = () => sides.map(({ run }) => timeOf(run) / count);
  const rounds = Array.from({ length: 1 + ROUNDS }, round).slice(1);
  const rows = sides.map(({ name }, at) => {
    const time = figure(median(rounds.map((times) => times[at])));
    if (at >= ours.length) return [name, time, ""];
    const ratios = rounds.map((times) => Math.min(...times.slice(ours.length)) / times[at]);
    const range = `${figure(Math.min(...ratios))}–${figure(Math.max(...ratios))}`;
    return [name, time, `${figure(median(ratios))} (${range})`];
  });
  const header = ["Program", `µs for ${unit}`, "Ratio to the fastest peer"];
  printTable(`${title}, with the checksum ${sums[0]}`, header, rows);
}
