import { composer } from "@sincerely/composer";
import type { Instruction, Writer } from "@sincerely/core";
import { parseJob, parseResume } from "@sincerely/documents";
import { scriptedModel } from "@sincerely/models/testing";
import { describe, expect, it } from "vitest";
import type { DraftRequest } from "../../brief/brief";
import { modelWriter } from "../../writers/model-writer";
import { writeDraft } from "../write-draft";
import { instructionsOf } from "./instructions";
import { statusOf } from "./status-of";

const resume = parseResume(`Ada Brennock
ada@example.com

Experience

Warehouse Supervisor, Norvale Supply (Mar 2021 - Present)
- Lead a team of 16 pickers on the night shift
- Reduced picking errors from 4% to 1% by introducing barcode scanning
- Helped plan the move to a new distribution center
- Trained 9 new starters in load securement and safe lifting
- Makes sure the pallets is wrapped before dispatch

Inventory Clerk, Quenby Paper (Jan 2017 - Feb 2021)
- Recovered $1.2M in misplaced stock through weekly cycle counts
- Wrote a returns handbook for new hires
- Booked in deliveries from 40 suppliers and chased short shipments`);
const job = {
  ...parseJob("Operations Manager\nHalden Freight\n\nHalden Freight ships 9,000 pallets a week."),
  company: "Halden Freight",
  role: "Operations Manager",
};
const request: DraftRequest = { kind: "cover-letter", resume, job, today: "2026-12-25" };

const letter = (body: string) => `Dear Hiring Team,\n\n${body}\n\nSincerely,\nAda Brennock`;
const OPENING = "I am applying for the Operations Manager role at Halden Freight.";
const STUB = `${OPENING} I lead a team of 16 pickers.`;
const BODY =
  `${STUB} I reduced picking errors from 4% to 1% by introducing barcode scanning. At Quenby Paper I recovered $1.2M ` +
  "in misplaced stock through weekly cycle counts. I would welcome the chance to talk about the role.";

const openIn = async (text: string, changes: Partial<DraftRequest> = {}, subject: string | null = null) =>
  (await statusOf({ text, subject }, { ...request, ...changes }, [])).status
    .filter(({ state }) => state === "open")
    .map(({ id }) => id);

it("leaves nothing open in a true letter, and says what it did not check", async () => {
  expect(await openIn(letter(BODY))).toEqual([]);
  const { status } = await statusOf({ text: letter(BODY), subject: null }, request, null);
  expect(status.filter(({ state }) => state === "unchecked").map(({ id }) => id)).toEqual(["grammar", "meaning"]);
});

it("opens an item for an untrue figure and for a placeholder", async () => {
  expect(await openIn(letter(`${BODY.replace("16", "61")} [Start date]`))).toEqual(["facts", "form"]);
});

it("calls twenty words a stub, but not from a thin resume or under a small limit", async () => {
  expect(await openIn(letter(STUB))).toEqual(["length"]);
  expect(await openIn(letter(STUB), { limit: { max: 40, unit: "words" } })).toEqual([]);
  const thin = parseResume(
    "Ada Brennock\n\nExperience\n\nSupervisor, Norvale Supply (2021 - Present)\n- Lead a team of 16 pickers",
  );
  const text = letter(`${STUB} I would welcome the chance to talk.`);
  expect((await statusOf({ text, subject: null }, { ...request, resume: thin }, [])).status[1]).toMatchObject({
    id: "length",
    state: "checked",
    message: expect.stringContaining("a few more lines"),
  });
});

it.each([
  ["cover-letter", "Unfortunately the job description was not included in your message. ".repeat(8)],
  [
    "cover-letter",
    letter(`${OPENING} ${"Once you send more about the warehouse team, a proper letter can follow. ".repeat(5)}`),
  ],
  ["outreach", "Your resume shows that you lead 16 pickers, but which Halden Freight job is this for? ".repeat(3)],
  ["thank-you", "There is too little here about the Operations Manager interview to go on. Who was there? ".repeat(2)],
  ["connection-note", "Whom at Halden Freight should this note go to? That part seems to be missing."],
  ["answer", "The question did not come through. Could you paste it again?"],
] as const)("knows an excuse in place of a %s", async (kind, text) => {
  expect(await openIn(text, { kind })).toContain("substance");
});

it("takes the user's own reply as a whole answer", async () => {
  const question = "What is your notice period?";
  const answers = { form: [{ question, reply: "Four weeks." }] };
  expect(await openIn("Four weeks.", { kind: "answer", question, answers })).toEqual([]);
});

it("stays open while the role or the name has not been read", async () => {
  expect(await openIn(letter(BODY), { job: { ...job, role: null } })).toContain("reading");
  expect(await openIn(letter(BODY), { resume: { ...resume, name: null } })).toEqual(["name"]);
});

it("checks the subject apart from the body", async () => {
  const subject = "Supervisor of 61 pickers";
  const { check, subjectProblems } = await statusOf(
    { text: letter(BODY), subject },
    { ...request, kind: "outreach" },
    [],
  );
  expect(check.problems).toEqual([]);
  expect(subjectProblems.map(({ start, end }) => subject.slice(start, end))).toEqual(["61"]);
  expect(await openIn(letter(BODY), { kind: "outreach" }, subject)).toEqual(["subject"]);
});

describe("an instruction of the post", () => {
  const quote = "Please include the details in your letter.";
  const stateOf = (topics: Instruction["topics"], reply: string | null, text: string) =>
    instructionsOf(text, [{ quote, topics, reply }], { reference: "WM-09" })[0]?.state;

  it.each<Parameters<typeof stateOf>>([
    [["start"], "", BODY],
    [["tell"], "I hold a forklift ticket.", "I also hold a forklift ticket."],
    [["reference"], "WM-09", "I am applying (ref. WM-09)."],
    [["start", "reference"], null, "The code is WM-09. I can start on 3 March."],
    [["pay"], null, "I am looking for a salary of £34,000."],
    [["hours"], null, "I am available for nights and weekends."],
    [["right"], null, "I have the right to work in New Zealand."],
    [["link"], null, "My work is at ada.example.com/work."],
  ])("is answered for %j with reply %j", (...given) => expect(stateOf(...given)).toBe("checked"));

  it.each<Parameters<typeof stateOf>>([
    [["start"], null, BODY],
    [["start"], "I can start in 4 weeks.", "I can start in 9 or so."],
    [["reference"], "WM-09", BODY],
    [["start", "reference"], "WM-09", "I am applying (ref. WM-09)."],
    [["pay"], null, "I cut the pay bill by £34,000."],
    [["link"], null, "Write to ada@example.com."],
    [["tell"], null, `You say: ${quote}`],
  ])("is open for %j with reply %j", (...given) => expect(stateOf(...given)).toBe("open"));
});

describe("grammar", { timeout: 60_000 }, () => {
  const written = (text: string, options = {}) => {
    const writer: Writer = { ...composer, write: async () => ({ text: letter(text), subject: null, notices: [] }) };
    return writeDraft(writer, request, options);
  };

  it.each(["I has enjoyed it.", "I would definately enjoy it."])(
    "keeps a draft with %j from being ready",
    async (slip) => {
      const { ready, status, problems, text } = await written(`${BODY} ${slip}`);
      expect([ready, status[0]?.id]).toEqual([false, "grammar"]);
      expect(problems.map(({ start, end }) => slip.includes(text.slice(start, end)))).toEqual([true]);
    },
  );

  it("raises no alarm on a quoted line, a term of the trade or another country's spelling", async () => {
    const list = "My work includes:\n- Makes sure the pallets is wrapped before dispatch";
    const draft = await written(`${BODY} I would like your programme, its colour and its 64 seater.\n\n${list}`);
    expect(draft.status).toContainEqual(expect.objectContaining({ id: "grammar", state: "checked" }));
  });

  it("says so when it was left out", async () => {
    const { ready, status } = await written(BODY, { proofread: false });
    expect(ready).toBe(true);
    expect(status).toContainEqual(expect.objectContaining({ id: "grammar", state: "unchecked" }));
  });
});

it("takes years from the dates, or what the user typed, for an answer", async () => {
  const asked = { kind: "answer", question: "How many years of experience do you have?" } as const;
  expect(await openIn("I have 9 years of experience.", asked)).toEqual([]);
  expect(await openIn("I have 19 years of experience.", asked)).toEqual(["facts", "substance"]);

  const text = "Enough for this job.";
  const isOpen = async (origin: "typed" | "writer") =>
    (
      await statusOf(
        { text, subject: null, origins: [{ start: 0, end: text.length, origin }] },
        { ...request, ...asked },
        [],
      )
    ).status.some(({ id }) => id === "substance");
  expect([await isOpen("writer"), await isOpen("typed")]).toEqual([true, false]);
});

it("says so when a model leaves out the user's own words", async () => {
  const answers = {
    why: "I want to work for a family firm.",
    story: "The scanners came late. I ran a class each night.",
  };
  const noticesOn = async (body: string) =>
    (await writeDraft(modelWriter(scriptedModel(letter(body))), { ...request, answers }, { proofread: false })).notices;
  expect(await noticesOn(`${BODY} ${answers.why}`)).toEqual(["The model left out or reworded your story."]);
  expect(await noticesOn(`${BODY} ${answers.why} ${answers.story}`)).toEqual([]);
});
