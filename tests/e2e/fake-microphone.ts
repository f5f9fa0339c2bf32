import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findChromium } from "./find-chromium";

const WORDS_A_MINUTE = "140";
// A person waits for "Listening". The file starts as soon as the device opens.
const LEAD_IN_SECONDS = 3;
const HEADER_BYTES = 44;
const FAKE_DEVICE = "--use-fake-device-for-media-stream";
// The headless shell has no prompt of its own, and takes no notice of a granted permission.
const FAKE_PROMPT = "--use-fake-ui-for-media-stream";

/** espeak-ng drops a pause that comes first. */
function withLeadIn(wav: Buffer): Buffer {
  const silence = Buffer.alloc(LEAD_IN_SECONDS * wav.readUInt32LE(28));
  const longer = Buffer.concat([wav.subarray(0, HEADER_BYTES), silence, wav.subarray(HEADER_BYTES)]);
  longer.writeUInt32LE(longer.length - 8, 4);
  longer.writeUInt32LE(longer.length - HEADER_BYTES, HEADER_BYTES - 4);
  return longer;
}

/** Launch options for a Chromium whose microphone says `ssml` each time it is opened, and is then silent. */
export function speakingChromium(ssml: string) {
  const folder = mkdtempSync(join(tmpdir(), "sincerely-speech-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const wav = join(folder, "speech.wav");
  execFileSync("espeak-ng", ["-m", "-v", "en-us", "-s", WORDS_A_MINUTE, "-w", wav, `<speak>${ssml}</speak>`]);
  writeFileSync(wav, withLeadIn(readFileSync(wav)));
  return {
    executablePath: findChromium(),
    args: [FAKE_DEVICE, FAKE_PROMPT, `--use-file-for-fake-audio-capture=${wav}%noloop`],
  };
}

/** Launch options for a Chromium whose user blocks the microphone. */
export const refusingChromium = () => ({ executablePath: findChromium(), args: [FAKE_DEVICE, `${FAKE_PROMPT}=deny`] });
