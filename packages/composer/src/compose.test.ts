import { DRAFT_KINDS, factKey, type WritingStyleSummary } from "@sincerely/core";
import { countWords, fitsLimit, splitSentences } from "@sincerely/prose";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compose, composer } from "./compose";
import { planFor } from "./planning/plan-for";
import { APPLICATIONS, briefFor, CASES, styled } from "./testing/briefs";
import { TRADES } from "./testing/trades";

const STYLES: Partial<WritingStyleSummary>[] = [
  {},
  { formality: 0, warmth: 1, hedging: 1, avgSentenceLen: "short", jargonLevel: "low", structurePref: "bullet" },
  { formality: 1, warmth: 0, hedging: 0, avgSentenceLen: "long", jargonLevel: "high", structurePref: "mixed" },
  { usesMetrics: false },
];
const opening = (text: string) => text.split("\n\n")[1] ?? "";

describe.each(CASES)("the letter for $name", ({ brief, expected }) => {
  const { text, notices } = compose(brief);

  it("names the job, is signed and uses the best evidence", () => {
    for (const name of Object.values(expected.job).filter(Boolean)) expect(text).toContain(name);
    expect(text.split("\n").at(-1)?.toLowerCase()).toBe(expected.name.toLowerCase());
    expect(expected.bestEvidence.filter((mark: string) => text.includes(mark)).length).toBeGreaterThanOrEqual(2);
    expect(notices).toEqual([]);
  });

  const write = (style: Partial<WritingStyleSummary>) => compose(styled(brief, style)).text;
  const count = (style: Partial<WritingStyleSummary>, pattern: RegExp) => write(style).match(pattern)?.length ?? 0;

  it("follows each descriptor", () => {
    const hedges = /\b(?:might|perhaps|may|think|possibly)\b/gi;
    const warmWords = /\b(?:thank|love|glad|appreciate|delighted|pleasure)/gi;
    expect(count({ formality: 0.1 }, /I'[md]/g)).toBeGreaterThan(count({ formality: 0.9 }, /I'[md]/g));
    expect(count({ warmth: 0.9 }, warmWords)).toBeGreaterThan(count({ warmth: 0.1 }, warmWords) + 2);
    expect(count({ hedging: 0 }, hedges)).toBe(0);
    expect(count({ hedging: 0.9 }, hedges)).toBeGreaterThan(3);
    expect(count({ usesMetrics: false }, /\d+/g)).toBeLessThan(count({ usesMetrics: true }, /\d+/g));
    const [prose = 0, mixed = 0, bullets = 0] = (["paragraph", "mixed", "bullet"] as const).map((structurePref) =>
      count({ structurePref }, /^- /gm),
    );
    expect(mixed).toBeGreaterThan(prose);
    expect(bullets).toBeGreaterThanOrEqual(mixed);
    expect(write({ jargonLevel: "high" })).toContain("skills");
    expect(write({ jargonLevel: "low" })).not.toContain("skills");
  });

  it("writes sentences of the length asked for", () => {
    const [short = 0, medium = 0, long = 0] = (["short", "medium", "long"] as const).map((avgSentenceLen) => {
      const body = write({ avgSentenceLen }).split("\n\n").slice(1, -1).join("\n").replace(/^- .*/gm, "");
      return countWords(body) / splitSentences(body).length;
    });
    expect(short).toBeLessThan(14);
    expect(medium).toBeGreaterThanOrEqual(short + 1);
    expect(long).toBeGreaterThan(short + 3);
  });

  it("is direct at a hedging that the user knows as direct", () => {
    expect(write({ hedging: 0.39 })).not.toMatch(/\b(?:could|might|perhaps|think)\b/);
  });

  it("uses no joint twice, and 'also' at most once in a paragraph", () => {
    const joints =
      text.match(/(?<=^|\. )(?:Beyond that|In addition|In the same role|I (?:can|would) also \w+)/gm) ?? [];
    expect(joints).toEqual([...new Set(joints)]);
    for (const told of text.split("\n\n")) expect(told.split(/\bI also\b/).length).toBeLessThanOrEqual(2);
  });

  it("opens no paragraph on an achievement with no setting, and closes briefly", () => {
    const paragraphs = write({ formality: 0.1, warmth: 0.7 }).split("\n\n");
    for (const told of paragraphs.slice(2, -2)) expect(told).not.toMatch(/^(?:By|Through|I also) /);
    expect(splitSentences(paragraphs.at(-2) ?? "").length).toBeLessThanOrEqual(4);
  });

  it("hedges no achievement", () => {
    const middle = (hedging: number) => write({ hedging }).split("\n\n").slice(0, -2);
    expect(middle(1)).toEqual(middle(0));
  });
});

describe.each(APPLICATIONS)("every draft for $name", ({ brief, forbidden }) => {
  const drafts = DRAFT_KINDS.filter((kind) => kind !== "answer").flatMap((kind) =>
    STYLES.flatMap((style) => [0, 1, 2].map((variant) => compose(styled({ ...brief, kind, variant }, style)).text)),
  );

  it("claims nothing that the resume lacks and leaves no seams", () => {
    for (const text of drafts) {
      for (const words of forbidden) expect(text).not.toMatch(new RegExp(`\\b${words}s?\\b`, "i"));
      expect(text).not.toMatch(/[—{}[\]|]|\bnull\b|undefined| {2}|\.\.|,,| [,.]/);
    }
  });

  it("puts each figure after its own employer", () => {
    const employers = [...new Set(brief.facts.flatMap(({ position }) => position?.employer ?? []))];
    for (const text of drafts) {
      for (const { 0: figure, index } of text.matchAll(/\d+%|\$[\d.,]+\w/g)) {
        const owners = brief.facts
          .filter((fact) => fact.text.includes(figure))
          .map(({ position }) => position?.employer);
        const [nearest] = employers.toSorted((a, b) => text.lastIndexOf(b, index) - text.lastIndexOf(a, index));
        expect(owners).toContain(nearest);
      }
    }
  });

  it("fits any limit in whole sentences", () => {
    for (const limit of [150, 100, 60, 35].map((max) => ({ max, unit: "words" as const }))) {
      const { text } = compose({ ...brief, limit });
      expect(fitsLimit(text, limit)).toBe(true);
      expect(text.split("\n\n").at(-2)).toMatch(/\.$|\n- .+$/);
    }
  });
});

describe("compose", () => {
  const brief = briefFor(TRADES.sales);

  it("opens ten posts in at least five ways", () => {
    const openings = APPLICATIONS.slice(0, 10).map(({ brief: { job } }) => {
      const masked = opening(compose({ ...brief, job }).text)
        .replace(job.role ?? "", "")
        .replace(job.company ?? "", "");
      return masked.split(" ", 4).join(" ");
    });
    expect(new Set(openings).size).toBeGreaterThanOrEqual(5);
  });

  it("gives another opening and another order for each version", () => {
    const versions = [0, 1, 2].map((variant) => compose({ ...brief, variant }).text.split("\n\n"));
    for (const index of [1, 2]) expect(new Set(versions.map((paragraphs) => paragraphs[index])).size).toBe(3);
  });

  it("writes with no names at all, and says what is missing", () => {
    const job = { ...brief.job, company: null, role: null, recipient: null };
    const { text, notices } = compose({ ...brief, job, author: { name: null } });
    expect(opening(text)).toMatch(/the advertised role/i);
    expect(notices).toEqual([expect.stringContaining("job title"), expect.stringContaining("No name")]);
  });

  it("claims no match for an unrelated post", () => {
    const { text, notices } = compose(briefFor({ resume: TRADES.chef.resume, post: TRADES.paralegal.post }));
    expect(text).not.toMatch(/ready to|similar|someone/);
    expect(notices).toEqual([expect.stringContaining("little in common")]);
  });

  it("names a graduate's degree", () => {
    expect(compose(briefFor(TRADES.graduate)).text).toContain("B.S. in Computer Science from Lakeshore University");
  });

  it("writes a short letter from a thin resume, and says what would make it better", () => {
    const resume = "Ana Silva\n\nExperience\nCashier, Corner Foods Ltd (2024 - present)\n- Trained four new starters";
    const { text, notices } = compose(briefFor({ resume, post: TRADES.sales.post }));
    expect(text).toContain("I trained four new starters.");
    expect(countWords(text)).toBeLessThan(100);
    expect(notices).toContainEqual(expect.stringContaining("tell the story behind one"));
  });

  it("says that it writes English only", () => {
    expect(compose({ ...brief, job: { ...brief.job, language: "de" } }).notices[0]).toContain("English only");
  });

  it("avoids the words that the user never uses", () => {
    const neverUse = ["Sincerely", "believe", "also", "territory revenue", "apply", "thank you"];
    for (const variant of [0, 1, 2, 3]) {
      expect(compose({ ...brief, neverUse, variant }).text).not.toMatch(new RegExp(neverUse.join("|"), "i"));
    }
  });

  it("refuses a limit that nothing fits", () => {
    expect(() => compose({ ...brief, limit: { max: 20, unit: "characters" } })).toThrow(/limit is 20/);
  });

  it("gives outreach a subject and keeps it shorter", () => {
    const message = compose({ ...brief, kind: "outreach" });
    expect(message.subject).toContain("Territory Sales Manager");
    expect(message.text.length).toBeLessThan(compose(brief).text.length);
  });

  it("signs a letter whatever the facts hold", () => {
    const fact = fc.string({ unit: "grapheme", maxLength: 80 });
    fc.assert(
      fc.property(fc.array(fact, { minLength: 1 }), fact, (lines, word) => {
        const facts = brief.facts.map((old, index) => ({ ...old, text: lines[index % lines.length] ?? "" }));
        expect(compose({ ...brief, facts, neverUse: [word] }).text).toMatch(/Tom Okoro$/);
      }),
      { seed: 1 },
    );
  });

  it("is the built-in writer", async () => {
    const seen: string[] = [];
    const draft = await composer.write(brief, { onText: (text) => seen.push(text) });
    expect(draft).toEqual(compose(brief));
    expect(seen).toEqual([draft.text]);
    await expect(composer.write(brief, { signal: AbortSignal.abort() })).rejects.toThrow();
  });
});

describe("a resume with titles stacked above one list", () => {
  const resume = `Hana Sandhu

Experience

Northfield Implements Ltd
Finance Director (2021 - present)
Financial Controller (2018 - 2021)
- Negotiated an $85M credit facility with three lenders
- Released $19M of working capital in 2024`;
  const post =
    "Chief Financial Officer\nPrairie Pulse\n\nYou will manage working capital and lenders.\nWrite to Dr. Nadine Okafor.";
  const { text } = compose(briefFor({ resume, post }));

  it("gives its lines to the employer, and not to the older title", () => {
    expect(text).toMatch(/Finance Director at Northfield[\s\S]*\$19M/);
    expect(text).not.toContain("Controller");
  });

  it("greets the reader by the title that the post gives", () => expect(text).toMatch(/^Dear Dr\. Okafor,/));
});

it("tells a line that the user has said meets a requirement", () => {
  const [{ brief }] = CASES;
  const spare = planFor(brief).spare.find(({ kind }) => kind === "achievement");
  const rulings = [{ ask: brief.job.requirements[0], fact: factKey(spare), shows: true }];
  const { themes } = planFor({ ...brief, answers: { plan: { rulings } } });
  expect(themes.flatMap(({ facts }) => facts)).toContain(spare);
});
