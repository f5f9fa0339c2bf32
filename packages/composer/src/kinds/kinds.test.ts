import { KIND_TRAITS, NEUTRAL_STYLE, NO_HABITS } from "@sincerely/core";
import { avoiding } from "@sincerely/english";
import { describe, expect, it } from "vitest";
import { compose } from "../compose";
import { previewParagraph } from "../preview";
import { briefFor } from "../testing/briefs";
import { TRADES } from "../testing/trades";

const brief = briefFor(TRADES.electrician);
const write = (changes) => compose({ ...brief, limit: KIND_TRAITS[changes.kind ?? brief.kind].limit, ...changes });

describe("a connection note", () => {
  it.each([1, 4, 12])("fits with names %i times as long, in whole sentences", (times) => {
    const job = {
      ...brief.job,
      role: "Principal Maintenance Lead ".repeat(times),
      company: "Dunlin Foods ".repeat(times),
    };
    const { text, subject } = write({ kind: "connection-note", job });
    expect(text.length).toBeLessThanOrEqual(200);
    expect(text).toMatch(/^Hello, .*connect\.$/);
    expect(subject).toBeNull();
    expect(write({ kind: "follow-up", job }).subject?.length).toBeLessThanOrEqual(200);
  });
});

describe.each(["follow-up", "thank-you"])("a %s", (kind) => {
  it("invents no meeting", () => {
    expect(write({ kind }).text).not.toMatch(/conversation|talking|speaking|making time|discuss/);
  });

  it("uses who, when and what was discussed", () => {
    const contact = { who: "the site manager, Sam Ito", when: "tuesday" };
    const { text } = write({ kind, contact, note: "We talked about their control panels" });
    expect(text).toMatch(/^Dear Sam Ito,.* on Tuesday .* We talked about your control panels\..*motor control panels/s);
  });

  it("warns of a time that will stop being true", () => {
    const notices = (when) => write({ kind, contact: { who: "Sam Ito", when } }).notices;
    expect(notices("Yesterday")).toEqual([expect.stringContaining('"yesterday"')]);
    expect(notices("3 March")).toEqual([]);
  });

  it("adds no achievement that has nothing to do with the conversation", () => {
    expect(write({ kind, note: "the canteen" }).text).not.toContain("Holloway");
  });

  it.each(["Tom Baker", "sarah cook"])("greets %s, whose name is also a trade", (who) => {
    expect(write({ kind, contact: { who, when: null } }).text.toLowerCase()).toContain(`dear ${who.toLowerCase()},`);
  });

  it("puts nobody else's words in the reader's mouth", () => {
    const note = "We talked about my old manager and how she said I was ready.";
    expect(write({ kind, note }).text).toContain(note);
  });

  it("greets no one by a description", () => {
    expect(write({ kind, contact: { who: "the recruiter", when: null } }).text).toMatch(
      /^Dear Hiring Team|^Dear Hiring Manager/,
    );
  });
});

describe("an answer", () => {
  it.each([
    ["How many years have you worked as an electrician?", /^I have 1[12] years/],
    ["Describe your experience with distribution boards.", / at Holloway Electrical Ltd, I install and test/],
    ["Do you hold a driving licence?", /^I hold a full UK driving licence\.$/i],
    ["What achievement are you most proud of?", /40%/],
  ])("replies to %s", (question, reply) => {
    expect(write({ kind: "answer", question }).text).toMatch(reply);
  });

  it.each([
    "Why us?",
    "What salary do you expect?",
    "What is your notice period?",
    "Have you programmed PLCs?",
    "How many years of welding?",
    "Do you have a master's degree?",
  ])("asks the user for %s", (question) => {
    expect(() => write({ kind: "answer", question })).toThrow(expect.objectContaining({ code: "needs-answer" }));
  });

  it("tells a story of the user's for a question about a time", () => {
    const story =
      "We kept being called back to jobs. I wrote a checklist for the handover, and call-backs fell by 40%.";
    const question = "Describe a time when you improved a process.";
    expect(write({ kind: "answer", question, answers: { story } }).text).toBe(story);
    expect(write({ kind: "answer", question }).notices).toEqual([expect.stringContaining("how it went")]);
  });

  it("gives no number of years for a skill that the dates cannot show", () => {
    const { text, notices } = write({ kind: "answer", question: "How many years of fault finding do you have?" });
    expect(text).toContain("“Fault finding on motor control panels.”");
    expect(text).not.toMatch(/\d+ years/);
    expect(notices).toEqual([expect.stringContaining("Add yours")]);
  });

  it("counts only the post's trade as relevant years", () => {
    const job = { ...brief.job, role: "Pastry Chef" };
    const ask = () => write({ kind: "answer", question: "How many years of relevant experience do you have?", job });
    expect(ask).toThrow(expect.objectContaining({ code: "needs-answer" }));
  });

  it("gives the user's own reply as it is", () => {
    expect(write({ kind: "answer", question: "Notice period?", note: "four weeks" }).text).toBe("Four weeks.");
  });
});

describe("the user's note", () => {
  it.each([
    ["because i grew up near their factory", /Ltd\. I grew up near your factory\.\n/],
    ["their new bottling line", /: your new bottling line\.\n/],
    ["It's a new unit", /Ltd\. It's a new unit\.\n/],
    ["the pension", /: the pension\.\n/],
  ])("enters whole from %s", (note, sentence) => {
    expect(write({ note }).text).toMatch(sentence);
  });

  it("outlasts the achievements under a limit", () => {
    expect(write({ note: "I love their bread", limit: { max: 75, unit: "words" } }).text).toContain("your bread");
  });
});

it("keeps a gap sentence before any achievement under a limit", () => {
  const gap = "I took a year out.";
  expect(write({ answers: { gap }, limit: { max: 60, unit: "words" } }).text).toContain(gap);
});

it("brings in no story that has no words", () => {
  expect(write({ answers: { story: "👍" } }).text).toBe(write({}).text);
});

it("avoids the other forms of a word that the user never uses", () => {
  expect(["applied", "planned", "loving", "applique"].map(avoiding(["apply", "plan", "love"]))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

describe("habits", () => {
  const withHabits = (habits) => write({ habits: { ...NO_HABITS, ...habits } }).text;

  it("change nothing when there is no evidence", () => {
    expect(withHabits({})).toBe(write({}).text);
  });

  it.each([
    [{ greeting: "hey" }, /^Hey there,/],
    [{ signOff: "warmly" }, /\nWarmly,\n/],
    [{ contractions: 1 }, /I'm /],
    [{ exclamations: 1 }, /!/],
    [{ dashes: 1, sentenceWords: 24 }, / – /],
    [{ semicolons: 1, sentenceWords: 24 }, /; /],
  ])("follow %o", (habits, mark) => {
    expect(withHabits(habits)).toMatch(mark);
    expect(withHabits({})).not.toMatch(mark);
  });

  it.each([
    ["commas", 1, 6, /,/g],
    ["paragraphSentences", 6, 1, /\n\n/g],
    ["sentenceWords", 25, 8, /\./g],
  ])("follow the measure of %s", (habit, fewer, more, mark) => {
    const count = (value) => withHabits({ [habit]: value }).match(mark)?.length ?? 0;
    expect(count(fewer)).toBeLessThan(count(more));
  });
});

describe("the preview", () => {
  it("shows every descriptor, and the spelling", () => {
    const changes = [
      {},
      { formality: 0.1 },
      { warmth: 0.9 },
      { hedging: 0.9 },
      { avgSentenceLen: "short" },
      { avgSentenceLen: "long" },
      { jargonLevel: "high" },
      { usesMetrics: false },
      { structurePref: "bullet" },
    ];
    const previews = changes.map((change) => previewParagraph({ ...NEUTRAL_STYLE, ...change }, NO_HABITS));
    expect(new Set(previews).size).toBe(changes.length);
    expect(previewParagraph(NEUTRAL_STYLE, { ...NO_HABITS, spelling: "uk" })).toContain("reorganising");
  });
});
