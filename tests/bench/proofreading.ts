import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkBlockWithModel, PROOFREADING_CALLS } from "@sincerely/ai";
import { chooseWriter, writeDraft } from "@sincerely/ai/drafting";
import { readModelConfig } from "@sincerely/config";
import { parseJob, parseResume } from "@sincerely/documents";
import { connectModel } from "@sincerely/models";
import { languageOf, Proofreader } from "@sincerely/proofread";
import { englishChecker } from "@sincerely/proofread/node";
import { proofreaderFor } from "@sincerely/proofread/server";
import { countWords } from "@sincerely/prose";
import { detokenise, gleu, tokenise } from "./proofreading/gleu";

type Row = { measure: string; value: string; target: string; met: boolean };

const HARPER_ALONE = 45.2;
const PARAGRAPHS = 40;
const KEYSTROKES = 5;
const MODEL_BLOCKS = 5;
const US = { dialect: "us", knownText: "" } as const;

const jsonLines = <Line>(path: string): Line[] =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function measureGleu(sharedDir: string): Promise<Row> {
  const proofread = proofreaderFor(US);
  const tokens = (text: string) => tokenise(detokenise(text));
  const rows = [];
  for (const { text, references } of jsonLines<{ text: string; references: string[] }>(
    join(sharedDir, "data/grammar.jsonl"),
  )) {
    const corrected = tokenise((await proofread(detokenise(text), { fix: true })).text);
    rows.push({ source: tokens(text), corrected, references: references.map(tokens) });
  }
  const [score, untouched] = [gleu(rows), gleu(rows.map((row) => ({ ...row, corrected: row.source })))];
  const value = `${score.toFixed(1)} (untouched: ${untouched.toFixed(1)})`;
  return {
    measure: "GLEU with --fix, no model",
    value,
    target: `above ${HARPER_ALONE}; aim 47`,
    met: score > HARPER_ALONE,
  };
}

/** Each case's supported claims, and its letter. */
async function honestTexts(sharedDir: string) {
  const folders = readdirSync(join(sharedDir, "cases"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return Promise.all(
    folders.map(async ({ name }) => {
      const path = (file: string) => join(sharedDir, "cases", name, file);
      const [resume, job] = [
        parseResume(readFileSync(path("resume.txt"), "utf8")),
        parseJob(readFileSync(path("job.txt"), "utf8")),
      ];
      const claims = jsonLines<{ text: string; supported: boolean }>(path("claims.jsonl")).filter(
        ({ supported }) => supported,
      );
      const letter = await writeDraft(await chooseWriter(null), { kind: "cover-letter", resume, job });
      return {
        language: languageOf({ resume, job }),
        lines: [...claims.map(({ text }) => text), ...letter.text.split(/\n+/)],
      };
    }),
  );
}

async function measureFalseAlarms(cases: Awaited<ReturnType<typeof honestTexts>>): Promise<Row> {
  const namesAndFigures = (text: string) => text.match(/\p{Lu}\p{L}+|\d[\d.,]*/gu)?.join();
  let [alarms, words, altered] = [0, 0, 0];
  for (const { language, lines } of cases) {
    const text = lines.join("\n");
    const result = await proofreaderFor(language)(text, { fix: true });
    alarms += result.problems.length;
    words += countWords(text);
    altered += Number(namesAndFigures(text) !== namesAndFigures(result.text));
  }
  const value = `${alarms} in ${words} words; a name or figure changed in ${altered} cases`;
  return {
    measure: "False alarms on supported claims and letters",
    value,
    target: "1 in 500; none",
    met: alarms * 500 <= words && altered === 0,
  };
}

/** Through the same proofreader as the editor's. The time is the checker's own, without the pauses. */
async function measureKeystroke(lines: string[]): Promise<Row> {
  const paragraphs = Array.from({ length: PARAGRAPHS }, (_, index) => `${lines[index]} ${lines[index + PARAGRAPHS]}`);
  let [blocks, ms, queue, done] = [0, 0, Promise.resolve(), () => {}];
  async function analyse(block: string) {
    const checking = queue.then(async () => {
      const started = performance.now();
      await englishChecker.check(block, US);
      [blocks, ms] = [blocks + 1, ms + performance.now() - started];
    });
    queue = checking;
    return checking.then(() => ({ issues: [] }));
  }
  const proofreader = new Proofreader(
    { analyse, verify: async () => ({ issues: [] }) },
    ({ status }) => status === "verified" && done(),
  );
  async function type() {
    [blocks, ms] = [0, 0];
    await new Promise<void>((resolve) => {
      done = resolve;
      proofreader.type(paragraphs.join("\n\n"));
    });
    return { blocks, ms };
  }

  const whole = await type();
  const keystrokes = [];
  for (let count = 0; count < KEYSTROKES; count++) {
    paragraphs[count * 7] += "s";
    keystrokes.push(await type());
  }
  const [most, mean] = [
    Math.max(...keystrokes.map((one) => one.blocks)),
    keystrokes.reduce((sum, one) => sum + one.ms, 0) / KEYSTROKES,
  ];
  const value = `${most} block in ${mean.toFixed(0)} ms; all ${whole.blocks} in ${whole.ms.toFixed(0)} ms`;
  return {
    measure: "One keystroke in 40 paragraphs",
    value,
    target: "1 block, a tenth of the time",
    met: most === 1 && mean <= whole.ms / 10,
  };
}

function measureBudget(): Row {
  const [analysis, verification] = [PROOFREADING_CALLS.analyse, PROOFREADING_CALLS.verify];
  const shares = [
    verification.system.length / analysis.system.length,
    verification.maxOutputTokens / analysis.maxOutputTokens,
  ];
  const [instructions, output] = shares.map((share) => `${Math.round(share * 100)}%`);
  const value = `instructions ${instructions}; output cap ${output} (${verification.maxOutputTokens} of ${analysis.maxOutputTokens})`;
  return {
    measure: "Verification's budget against the analysis's",
    value,
    target: "40%",
    met: shares.every((share) => share <= 0.4),
  };
}

/** With `SINCERELY_MODEL` set: what its server counted for the same blocks, analysed and verified. */
async function measureTokens(lines: string[]): Promise<Row[]> {
  const config = readModelConfig();
  if (!config) return [];
  const used = { analyse: 0, verify: 0 };
  let unreadable = 0;
  for (const block of lines.slice(0, MODEL_BLOCKS)) {
    for (const kind of ["analyse", "verify"] as const) {
      const onTokens = (tokens: number) => (used[kind] += tokens);
      await checkBlockWithModel(connectModel(config), kind, block, { onTokens }).catch(() => unreadable++);
    }
  }
  const value = `analysis ${used.analyse}, verification ${used.verify}; ${unreadable} of ${2 * MODEL_BLOCKS} calls failed`;
  return [{ measure: `Tokens used on ${MODEL_BLOCKS} blocks by ${config.id}`, value, target: "(reported)", met: true }];
}

export async function run(sharedDir: string): Promise<Row[]> {
  const cases = await honestTexts(sharedDir);
  const lines = cases.flatMap((one) => one.lines);
  return [
    await measureGleu(sharedDir),
    await measureFalseAlarms(cases),
    await measureKeystroke(lines),
    measureBudget(),
    ...(await measureTokens(lines)),
  ];
}
