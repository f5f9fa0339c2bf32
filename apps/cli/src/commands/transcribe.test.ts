import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { writeWav } from "@sincerely/dictation";
import { inTurn, silence, voice } from "@sincerely/dictation/testing";
import { expect, it, onTestFinished } from "vitest";
import { caseFile, jsonLines, sincerely, temporaryFolder } from "../testing/command-line";

const input = writeWav(inTurn(voice(2), silence(1), voice(2)));

it("prints the finals with the resume's names, and goes on past a file that is no WAV", async () => {
  const replies = ["I worked at Harrogate Freight.", "New paragraph. Thank you."];
  const server = createServer((request, response) =>
    request.resume().on("end", () => response.end(JSON.stringify({ text: replies.shift() }))),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const env = { SINCERELY_SPEECH_URL: `http://127.0.0.1:${server.address().port}/v1` };
  const resume = caseFile("data-analyst/resume.txt");

  const { code, stdout } = await sincerely(["transcribe", resume, "-", "--resume", resume, "--json"], { input, env });
  const finals = [
    { finalIndex: 0, segmentId: 1, source: "grammar", start: 0 },
    { finalIndex: 1, segmentId: 2, source: "recognizer" },
  ];
  expect([code, ...jsonLines(stdout)]).toMatchObject([
    2,
    { error: expect.stringContaining("not a WAV") },
    { file: "-", text: "I worked at Harrowgate Freight.\n\nThank you.", finals },
  ]);
});

it("says how to get a model, and when a folder's model does not load", async () => {
  const folder = temporaryFolder();
  const transcribe = (env) => sincerely(["transcribe", "-"], { input, env });
  expect(await transcribe({ SINCERELY_DATA_DIR: folder })).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("sincerely models pull speech"),
  });
  writeFileSync(join(folder, "config.json"), "{}");
  expect((await transcribe({ SINCERELY_SPEECH_FOLDER: folder })).stderr).toContain("could not be loaded");
});
