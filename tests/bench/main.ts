// `pnpm bench FOLDER [NAME...]`: runs the modules beside this one that export `run`, and prints what they measured.
// `--wrong` also lists the labelled cases that went wrong.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

type Measurement = { measure: string; value: string | number; target: string | number; met: boolean; wrong?: string[] };
type Benchmark = { run(sharedDir: string): Measurement[] | Promise<Measurement[]> };

const EXPORTS_RUN = /^export (?:async function|function|const) run\b/m;

const available = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".ts") && EXPORTS_RUN.test(readFileSync(new URL(file, import.meta.url), "utf8")))
  .map((file) => file.slice(0, -".ts".length));

function formatTable(measurements: Measurement[]): string {
  const header = ["Measure", "Value", "Target", "Met"];
  const rows = measurements.map(({ measure, value, target, met }) => [
    measure,
    `${value}`,
    `${target}`,
    met ? "yes" : "NO",
  ]);
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]?.length ?? 0)));
  return [header, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

const listsWrong = process.argv.includes("--wrong");
const [folder, ...chosen] = process.argv.slice(2).filter((argument) => argument !== "--wrong");
if (!folder || !existsSync(folder) || chosen.some((name) => !available.includes(name))) {
  process.stderr.write(
    `Usage: pnpm bench FOLDER [NAME...] [--wrong]\nFOLDER holds cases/, letters/, layouts/, chat/ and data/.\nNames: ${available.join(", ")}\n`,
  );
  process.exit(2);
}

for (const name of chosen.length > 0 ? chosen : available) {
  const benchmark: Benchmark = await import(`./${name}.ts`);
  const measurements = await benchmark.run(resolve(folder));
  process.stdout.write(`\n${name}\n\n${formatTable(measurements)}\n`);
  for (const { measure, wrong = [] } of listsWrong ? measurements : []) {
    if (wrong.length > 0) process.stdout.write(`\nWrong in "${measure}":\n- ${wrong.join("\n- ")}\n`);
  }
  if (measurements.some(({ met }) => !met)) process.exitCode = 1;
}
// The in-memory database stays open for whoever needs it next.
process.exit();
