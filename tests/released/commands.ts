import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DRAFT_KINDS } from "@sincerely/documents";
import { isUserError } from "@sincerely/prose";
import { onTestFinished, vi } from "vitest";
import { COMMANDS } from "../../apps/cli/src/commands";
import { FAULTY_LETTER, JOB_FILE, RESUME_FILE, SPEECH, startSpeechServer } from "./inputs";
import { readSettings } from "./settings";
import { fieldsOf, parseLines, type Surface } from "./surface";

export async function readCommands(): Promise<Surface> {
  return { ...(await readFlags()), ...(await readJson()) };
}

/** The flags in each command's help that it really takes. */
async function readFlags(): Promise<Surface> {
  const surface: Surface = {};
  for (const [name, { details, load }] of COMMANDS) {
    const { run } = await load();
    // A command stops at its first bad flag, so it never starts its work, and names the last only if the rest are good.
    const takes = async (...args: string[]) => {
      const complaint = await (async () => run([...args, "--no-such-flag"]))().catch(String);
      return String(complaint).includes("Unknown option '--no-such-flag'");
    };
    const flags: string[] = [];
    for (const flag of String(Object.keys(details)).match(/--[a-z-]+/g) ?? []) {
      if (await takes(flag)) flags.push(`${flag}: switch`);
      else if (await takes(flag, "value")) flags.push(`${flag}: value`);
    }
    surface[`sincerely ${name}`] = flags;
  }
  return surface;
}

async function readJson(): Promise<Surface> {
  const folder = mkdtempSync(join(tmpdir(), "sincerely-"));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
    vi.unstubAllEnvs();
  });
  const [letter, speech] = [join(folder, "letter.txt"), join(folder, "speech.wav")];
  writeFileSync(letter, FAULTY_LETTER);
  writeFileSync(speech, SPEECH);
  // The developer's own model and traces stay out of it.
  for (const variable of readSettings().environment ?? []) vi.stubEnv(variable, undefined);
  vi.stubEnv("SINCERELY_DATA_DIR", folder);
  vi.stubEnv("SINCERELY_SPEECH_URL", await startSpeechServer());

  const sources = ["--resume", RESUME_FILE, "--job", JOB_FILE];
  const surface: Surface = {};
  /** `shown` names the subject, so it holds no path. */
  async function run(shown: string, ...args: string[]) {
    const [name = "", ...flags] = shown.split(" ");
    const command = await COMMANDS.get(name)?.load();
    let printed = "";
    const stdout = vi.spyOn(process.stdout, "write").mockImplementation((text) => {
      printed += text;
      return true;
    });
    const outcome = await (async () => command?.run([...flags, ...args]))().catch((error) =>
      isUserError(error) ? error.code : String(error),
    );
    stdout.mockRestore();
    surface[`sincerely ${shown}`] = [`exit: ${outcome}`, ...parseLines(printed).flatMap((line) => fieldsOf(line))];
  }

  await run("resume --json", RESUME_FILE);
  await run("job --json", JOB_FILE);
  await run("job --json no-such-file");
  await run("style --json", letter);
  await run("style --json --edited-from", JOB_FILE, letter);
  await run("check --json --limit 250w", letter, ...sources);
  await run("revise --json --limit 2000c", letter, ...sources);
  await run("proofread --json --fix --dialect us", letter, ...sources);
  await run("transcribe --json", speech, ...sources);
  // A known name would start a download.
  await run("models pull no-such-model");
  for (const kind of DRAFT_KINDS) {
    const question = kind === "answer" ? ["--question", "Why do you want to work here?"] : [];
    await run(`draft --json --kind ${kind}`, ...sources, ...question, "--note", "I use your product every day.");
  }
  return surface;
}
