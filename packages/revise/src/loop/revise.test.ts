import { applyPatches } from "@sincerely/prose";
import { describe, expect, it } from "vitest";
import { revise } from "./revise";

const finds = (category, severity, patterns) => (text) =>
  Object.entries(patterns).flatMap(([rule, pattern]) =>
    [...text.matchAll(pattern)].map(({ 0: quote, index: start }) => {
      return {
        category,
        severity,
        rule,
        start,
        end: start + quote.length,
        quote,
        message: `${rule}: ${quote}`,
        suggestions: [],
      };
    }),
  );
const checkers = {
  // The one true figure is 18%.
  verify: finds("fact", "error", { figure: /\b(?!18%)\d+%/g, inflated: /\bled\b/g }),
  audit: finds("voice", "warning", { stock: /thrilled/g }),
};

const FAULTY = "I led a project that cut waste by 28%.";
const MENDED = "I helped with a project that cut waste by 18%.";
const letter = (sentence) =>
  `Dear Sam,\n\nI run the night shift. ${sentence} My team likes it.\n\nThank you for reading.`;

/** A string replaces, and the last line repeats. */
function scripted(...script) {
  const requests = [];
  const patch = async (request) => {
    const line = script[Math.min(requests.length, script.length - 1)];
    requests.push(request);
    const reply = typeof line === "function" ? await line(request) : line;
    return { tokens: 10, ...(typeof reply === "string" ? { action: "replace", text: reply } : reply) };
  };
  return { usesModel: true, requests, patch };
}
const reasons = ({ stats }) => stats.outcomes.map(({ reason }) => reason);

it("sends a sentence's problems in one request, with its neighbours and no more", async () => {
  const writer = scripted(MENDED);
  const revision = await revise(letter(FAULTY), { writer, checkers });

  expect(revision).toMatchObject({ text: letter(MENDED), problems: [], stats: { status: "passed", rounds: 1 } });
  expect(revision.patches).toMatchObject([{ quote: FAULTY, replacement: MENDED, rules: ["figure", "inflated"] }]);
  expect(writer.requests).toMatchObject([
    { snippet: FAULTY, before: "I run the night shift.", after: "My team likes it." },
  ]);
  expect(writer.requests[0].problems.map(({ start, end }) => FAULTY.slice(start, end))).toEqual(["28%", "led"]);
});

describe("a patch is discarded, and the retry is told why, when it", () => {
  it.each([
    ["fixes one problem of two", "I led a project that cut waste by 18%.", "problem-remains"],
    ["invents a figure", "I helped with a project that cut waste by 18% and costs by 40%.", "new-claim"],
    ["repeats itself", `${MENDED} ${MENDED}`, "repeats-text"],
    ["repeats a neighbour", `I run the night shift. ${MENDED}`, "repeats-text"],
    ["returns nothing", " ", "empty"],
    ["changes nothing", FAULTY, "unchanged"],
    ["breaks off", "I helped with a project that", "unfinished"],
  ])("%s", async (_what, reply, reason) => {
    const writer = scripted(reply, MENDED);
    const revision = await revise(letter(FAULTY), { writer, checkers });
    expect([revision.text, reasons(revision)]).toEqual([letter(MENDED), [reason, "valid"]]);
    expect(writer.requests[1].failures).toEqual([
      { replacement: expect.any(String), why: expect.stringMatching(/\w/) },
    ]);
  });
});

it("rewrites the paragraph when deleting would orphan the next sentence", async () => {
  const text = `Dear Sam,\n\nI run the night shift. ${FAULTY} This saved money.\n\nThank you.`;
  const writer = scripted({ action: "delete" }, { action: "delete" }, "I run the night shift.");
  const revision = await revise(text, { writer, checkers });
  expect(reasons(revision)).toEqual(["orphaned-reference", "repeated", "valid"]);
  expect(writer.requests[2]).toMatchObject({ scope: "paragraph", snippet: text.split("\n\n")[1] });
  expect(revision.text).toBe("Dear Sam,\n\nI run the night shift.\n\nThank you.");
});

it("leaves the text and reports the problems after three failures", async () => {
  const writer = scripted("I led it.");
  const revision = await revise(letter(FAULTY), { writer, checkers });
  expect(revision).toMatchObject({
    text: letter(FAULTY),
    patches: [],
    problems: [{}, {}],
    stats: { status: "stalled" },
  });
  expect(writer.requests).toHaveLength(3);
});

it.each([
  ["One. I led it. Two.", "One. Two."],
  ["One. I led it.\n\nTwo.", "One.\n\nTwo."],
  ["One.\n\nI led it. I led that.\n\nTwo.", "One.\n\nTwo."],
  ["One:\n- I led it.\n- Two.\n\nEnd.", "One:\n- Two.\n\nEnd."],
  ["One:\n- Two.\n- I led it.\n\nEnd.", "One:\n- Two.\n\nEnd."],
  ["One.\n\nI led it.", "One."],
])("deletes cleanly from %j", async (text, expected) => {
  const revision = await revise(text, { writer: scripted({ action: "delete" }), checkers });
  expect([revision.text, applyPatches(text, revision.patches)]).toEqual([expected, expected]);
});

it("keeps what was mended when the model never answers", async () => {
  const text = `I was thrilled.\n\n${FAULTY}`;
  const writer = scripted(MENDED, () => new Promise(() => {}));
  const revision = await revise(text, { writer, checkers, timeoutMs: 200 });
  expect(revision).toMatchObject({ text: `I was thrilled.\n\n${MENDED}`, failure: { code: "model-silent" } });
  expect(reasons(revision)).toEqual(["valid", "no-answer"]);
});

it("stops when told to", async () => {
  const stop = new AbortController();
  const writer = scripted(() => new Promise(() => stop.abort()));
  const revision = await revise(letter(FAULTY), { writer, checkers, signal: stop.signal });
  expect(revision).toMatchObject({ text: letter(FAULTY), stats: { status: "cancelled" } });
});

it("pays for writing and judging from one budget, and keeps their accounts apart and free of text", async () => {
  const judge = async () => ({ accepted: false, why: "It does not suit the night shift.", tokens: 3 });
  const writer = scripted(MENDED, "I helped cut waste by 18%.");
  const { text, stats } = await revise(letter(FAULTY), { writer, judge, checkers, maxModelCalls: 3 });

  expect(text).toBe(letter(FAULTY));
  expect(stats).toMatchObject({
    status: "out-of-budget",
    generation: { calls: 2, tokens: 20 },
    validation: { calls: 1, tokens: 3 },
  });
  expect(JSON.stringify(stats)).not.toMatch(/night|waste/);
});

it("does what was asked, and holds that to the facts too", async () => {
  const text = letter(MENDED);
  const ask = {
    problems: finds("voice", "warning", { ask: /My team likes it\./g })(text),
    isMet: (before, after) => after.length < before.length,
  };
  const writer = scripted(
    "My team likes it very much.",
    "99% like it.",
    "I run the night shift. I helped cut waste by 18%.",
  );
  const revision = await revise(text, { writer, checkers, ask });
  expect(reasons(revision)).toEqual(["problem-remains", "new-claim", "valid"]);
});

it("only reports what it is told not to patch", async () => {
  const shouldPatch = ({ severity }) => severity === "error";
  const revision = await revise("I was thrilled.", { writer: scripted("I was glad."), checkers, shouldPatch });
  expect(revision).toMatchObject({ patches: [], problems: [{ rule: "stock" }], stats: { status: "passed" } });
});
