import { factKey, listFacts } from "@sincerely/core";
import { countWords } from "@sincerely/prose";
import { describe, expect, it } from "vitest";
import { compose } from "../compose";
import { APPLICATIONS, briefFor } from "../testing/briefs";
import { TRADES } from "../testing/trades";
import { planFor } from "./plan-for";

const brief = briefFor(TRADES.electrician);
const choosing = (plan, from = brief) => ({ ...from, answers: { ...from.answers, plan } });
const told = (from) => planFor(from).themes.flatMap(({ facts }) => facts);
const factWith = (words) => brief.facts.find(({ text }) => text.includes(words));
const STORY = "We kept getting call-backs. I wrote a checklist for the handover, and they fell by 40%.";

describe.each(APPLICATIONS)("the plan for $name", (application) => {
  it("has at most four themes, tells no fact twice and is the same for every version", () => {
    const plan = planFor(application.brief);
    expect(plan.themes.length).toBeLessThanOrEqual(4);
    expect(new Set(told(application.brief)).size).toBe(told(application.brief).length);
    expect(planFor({ ...application.brief, variant: 3 })).toEqual(plan);
  });

  it("keeps a letter with long answers to a page", () => {
    const [note, story] = [5, 12].map((times) => "I have wanted to do this work for a long time. ".repeat(times));
    expect(countWords(compose({ ...application.brief, note, answers: { story } }).text)).toBeLessThanOrEqual(400);
  });
});

describe("the user's choices", () => {
  it("pin a fact", () => {
    const spare = planFor(brief).spare.find(({ kind }) => kind === "achievement");
    const words = spare.text.slice(1);
    expect(compose(brief).text).not.toContain(words);
    expect(compose(choosing({ pinned: [{ fact: factKey(spare) }] })).text).toContain(words);
  });

  it("leave one out, and can still find it", () => {
    const fact = factWith("distribution boards");
    const without = choosing({ leftOut: [factKey(fact)] });
    expect(compose(brief).text).toContain("three-phase");
    expect(compose(without).text).not.toContain("three-phase");
    expect(planFor(without).spare).toContain(fact);
  });

  it("order the themes", () => {
    const { themes } = planFor(brief);
    const { text } = compose(choosing({ order: themes.map(({ id }) => id).reverse() }));
    const places = themes.map(({ facts }) => text.indexOf(facts[0].text.slice(1, 12)));
    expect(places.length).toBeGreaterThan(1);
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => b - a));
  });

  it("put their own sentence under the line of the post that it answers", () => {
    const [own] = listFacts(null, [{ id: "own", text: "I passed my CompEx assessment in May" }]);
    const pinned = [{ fact: factKey(own), ask: "CompEx certificate" }];
    const having = choosing({ pinned }, { ...brief, facts: [...brief.facts, own] });
    expect(planFor(having).themes).toContainEqual(expect.objectContaining({ ask: "CompEx certificate", facts: [own] }));
    expect(compose(having).text).toMatch(/CompEx certificate”?\. I passed my CompEx assessment in May\./);
  });

  it("speak of a gap only in their words", () => {
    const gap = "I took a year out to care for my father.";
    expect(compose({ ...brief, answers: { gap } }).text.replace(`${gap}\n\n`, "")).toBe(compose(brief).text);
  });
});

describe("a story", () => {
  it("is asked for about a fact that the letter tells", () => {
    expect(told(brief)).toContain(planFor(brief).storyWanted);
  });

  it("follows the fact that it is about", () => {
    const telling = { ...brief, answers: { story: STORY } };
    expect(planFor(telling)).toMatchObject({ story: { about: factWith("call-backs") }, storyWanted: null });
    expect(compose(telling).text).toMatch(/pre-handover checklist\n\n[^.]*last point\. We kept getting call-backs/);
  });

  it("is tied to no fact when it is about none", () => {
    const story = "A customer's dog got out while I was there, and I spent the afternoon finding it.";
    expect(planFor({ ...brief, answers: { story } }).story.about).toBeNull();
    expect(compose({ ...brief, answers: { story } }).text).toContain(`how I work. ${story}`);
  });

  it("is used again when it was saved with a fact that the letter tells", () => {
    const saved = listFacts(null, [{ id: "saved", text: STORY, about: factWith("call-backs").text }]);
    expect(compose({ ...brief, facts: [...brief.facts, ...saved] }).text).toContain(STORY);
  });
});

describe("the post's instructions", () => {
  const quote = "Please state your earliest start date and salary expectations in your letter.";
  const post = `${TRADES.electrician.post}\n\nThe salary is £38,000. Send your CV to jobs@example.com. ${quote}`;
  const asked = briefFor({ ...TRADES.electrician, post });

  it("are told from what the post only states", () => {
    expect(planFor(asked).instructions).toEqual([{ quote, topics: ["start", "pay"], reply: null }]);
  });

  it("are answered in the user's words", () => {
    const reply = "I can start on 1 March, and I am looking for £40,000.";
    expect(compose({ ...asked, answers: { form: [{ question: quote, reply }] } }).text).toContain(`\n\n${reply}\n\n`);
  });
});

describe("a name that may be misread", () => {
  // Without marks, as an earlier release stored it.
  const movedTo = (employer, doubtful = undefined) => ({
    ...brief,
    facts: brief.facts.map((fact) =>
      fact.position?.end === "present" ? { ...fact, position: { ...fact.position, employer, doubtful } } : fact,
    ),
  });

  it("is none in a plain resume and post", () => {
    expect(planFor(brief).doubts).toEqual([]);
  });

  it.each(["online retail", "Jun. 2023", "503 555 0166", "Leeds"])("is left out until confirmed: %s", (value) => {
    const misread = movedTo(value);
    expect(planFor(misread).doubts).toEqual([{ field: "employer", value }]);
    expect(compose(misread).text).not.toContain(value);
    expect(compose(choosing({ confirmed: [value] }, misread)).text).toContain(`at ${value}`);
  });

  it("is what the reader marked, where it left marks", () => {
    const value = "Ardley Steel Ltd";
    expect(planFor(movedTo(value, ["employer"])).doubts).toEqual([{ field: "employer", value }]);
    expect(planFor(movedTo("Leeds", [])).doubts).toEqual([]);
  });

  it("is the role too, unless the user typed it", () => {
    const misread = { ...brief, job: { ...brief.job, role: "Dunlin Foods Ltd", doubtful: ["role"] } };
    expect(planFor(misread).doubts).toEqual([{ field: "role", value: "Dunlin Foods Ltd" }]);
    expect(compose(misread).text).toContain("the advertised role");
    expect(planFor({ ...brief, job: { ...misread.job, role: "Sparks Wrangler" } }).doubts).toEqual([]);
  });
});
