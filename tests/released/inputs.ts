import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { writeWav } from "@sincerely/dictation";
import { inTurn, silence, voice } from "@sincerely/dictation/testing";
import { onTestFinished } from "vitest";
import { ROOT } from "./workspace";

export const RESUME_FILE = join(ROOT, "tests/cases/data-analyst/resume.txt");
export const JOB_FILE = join(ROOT, "tests/cases/data-analyst/job.txt");

/** An empty list shows no fields, so this has a fault for each list: of fact, form, voice and spelling. */
export const FAULTY_LETTER = `Dear Hiring Manager,

I am writing to express my interest in the role at [Company]. I led 40 engineers at Google. I hold 9 forklift licences.

I'm keen to talk, and I beleive it's the kind of work I love. I'd start soon. I don't need much notice. Call me any time, and I'll pick up. We'd get on well. That's my hope, anyway. Thanks so much for reading. It means a lot.

Sincerely,
Marisol`;

export const SPEECH = writeWav(inTurn(voice(2), silence(1)));

/** A server that hears the same words in any audio. Its address. */
export async function startSpeechServer(): Promise<string> {
  const server = createServer((request, response) =>
    request.resume().on("end", () => response.end(JSON.stringify({ text: "I worked in freight." }))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}
