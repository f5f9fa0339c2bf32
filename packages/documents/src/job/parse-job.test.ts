import { isUserError, MAX_PASTE_CHARACTERS } from "@sincerely/core";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { classifyMessage } from "./classify-message";
import { parseJob } from "./parse-job";
import { CASES, POSTS, readCase } from "./testing/fixtures";

describe("parseJob", () => {
  it.each(CASES)("reads the %s case", (name) => {
    const { job: labels, neverMention } = JSON.parse(readCase(name, "expected.json"));
    const { otherCompanies, bait, ...job } = parseJob(readCase(name, "job.txt"));
    expect(job).toMatchObject(labels);
    for (const phrase of neverMention) {
      expect(JSON.stringify(job)).not.toContain(phrase);
      expect([...otherCompanies, ...bait].join()).toContain(phrase);
    }
  });

  it.each(POSTS)("states no wrong name in $name without a mark of doubt", ({ text, language, ...names }) => {
    const job = parseJob(text);
    expect(job.language).toBe(language);
    for (const name of ["role", "company"]) {
      if (!job.doubtful.includes(name)) expect([names[name], null].flat()).toContain(job[name]);
    }
  });

  // A fitted model gets a few of these wrong, and another few after each fit. So the count is held, not each case.
  it("reads most posts wholly right", () => {
    const wrong = POSTS.filter(({ text, requirements, stray, ...names }) => {
      const { otherCompanies, bait, candidates, ...job } = parseJob(text);
      const isNamed = ["role", "company", "recipient"].every((name) => [names[name]].flat().includes(job[name]));
      return (
        !isNamed ||
        job.requirements.length !== requirements ||
        stray.some((phrase) => JSON.stringify(job).includes(phrase))
      );
    });
    expect(wrong.length, wrong.map(({ name }) => name).join()).toBeLessThanOrEqual(8);
  });

  it.each(POSTS)("reads $name alike as Windows saves it", ({ text }) => {
    const saved = `\uFEFF${text.replaceAll("'", "’").replaceAll("\n", " \r\n")}`;
    expect(parseJob(saved)).toEqual(parseJob(text));
  });

  it.each([
    ["SENIOR HVAC TECHNICIAN II", "Senior HVAC Technician II"],
    ["HEAD OF IT AND DATA", "Head of IT and Data"],
    ["Now hiring: Barista (Part-time)", "Barista"],
    ["Contract Manager | Ardley Steel | Leeds", "Contract Manager"],
  ])("takes the role from %s", (line, role) => {
    expect(parseJob(`${line}\n\nRequirements\n- Patience`).role).toBe(role);
  });

  it.each([
    ["Marlow Finch", "Marlow Finch is a specialist recruitment consultancy.", null],
    ["Ashby Cole", "We are recruiting for a family-run architecture practice in Soho.", null],
    ["Northway Talent", "Northway Talent is seeking a clerk.", null],
    ["WorkNest", "Apply on WorkNest\nAbout WorkNest", null],
    ["Hirely", "Hirely is a job board for the trades.", null],
    ["Ardley Steel", "We are recruiting for a clerk. No recruitment agencies, please.", "Ardley Steel"],
  ])("is sure of an employer, and not of an agency or a board: %s", (name, body, company) => {
    const job = parseJob(`Payroll Clerk\n${name}\nTulsa, OK\n${body}\n\nRequirements\n- Patience`);
    expect(job.doubtful.includes("company") ? null : job.company).toBe(company);
  });

  it("keeps alternatives together, and leaves out how to file", () => {
    const list = "1. A diploma; and\n2. Two years as a welder; or\n3. Four years as a fitter\nOR\n4. A trade ticket.";
    const { requirements } = parseJob(`Welder\n\nRequirements\n${list}\nThe diploma must be attached.`);
    expect(requirements).toEqual(["A diploma", "Two years as a welder; OR Four years as a fitter; OR A trade ticket"]);
  });

  it("takes a whole list of requirements, though some read like duties", () => {
    const items = [
      "5+ years of bookkeeping experience",
      "Proficiency in QuickBooks Online",
      "Prepare financial statements each month",
      "Experience with a payroll provider",
      "Familiarity with job costing",
    ];
    expect(parseJob(`Bookkeeper\n\nQualifications:\n- ${items.join("\n- ")}`).requirements).toEqual(items);
  });

  it("guesses nothing that the post does not say", () => {
    const job = parseJob("Requirements\n- Two years of welding\n\nYou will report to Ines Calloway.");
    expect(job).toMatchObject({ role: null, company: null, recipient: null, reference: null, deadline: null });
  });

  it.each([
    ["Closing date: 29th January 2027", "2027-01-29"],
    ["Apply by Friday, March 5, 2027", "2027-03-05"],
    ["Deadline: 25/02/2027", "2027-02-25"],
    ["Deadline: 03/04/2027", null],
    ["Closing date: 29 January", "2027-01-29"],
    ["Closing date: March 3, interviews on 10 March", "2027-03-03"],
    ["Closing date: 14/01/2027. Start date: 1 March 2027", "2027-01-14"],
    ["Apply by December 1", "2026-12-01"],
    ["Closing date: 12 noon on 3 Sept", "2027-09-03"],
    ["Closing date: 30 February 2027", null],
  ])("reads the deadline in %s", (line, deadline) => {
    vi.setSystemTime("2026-12-25");
    onTestFinished(() => void vi.useRealTimers());
    expect(parseJob(`Welder\n${line}`).deadline).toBe(deadline);
  });

  it.each([
    [" \n", "empty"],
    ["a\n".repeat(5001), "too-large"],
    ["https://example.com/jobs/1", "bare-link"],
    ["write a cover letter for this: example.com/jobs/1", "bare-link"],
    ["a".repeat(MAX_PASTE_CHARACTERS + 1), "too-large"],
  ])("refuses bad input %#", (text, code) => {
    expect(() => parseJob(text)).toThrow(expect.objectContaining({ code }));
  });

  it("gives a result or a clear error for any mangled post", () => {
    const cut = fc.tuple(
      fc.nat(1500),
      fc.nat(200),
      fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("\n", "\n- ", "(", ": ", "$&", "**")),
    );
    const mangled = fc
      .tuple(fc.constantFrom(...POSTS), fc.array(cut, { maxLength: 12 }))
      .map(([post, cuts]) =>
        cuts.reduce((text, [at, length, insert]) => text.slice(0, at) + insert + text.slice(at + length), post.text),
      );
    const law = fc.property(mangled, (text) => {
      classifyMessage(text);
      try {
        const { role, company, requirements, duties, about } = parseJob(text);
        for (const line of [role ?? "x", company ?? "x", ...requirements, ...duties, ...about])
          expect(line).toMatch(/^[^\n]+$/);
      } catch (error) {
        if (!isUserError(error)) throw error;
      }
    });
    fc.assert(law, { seed: 4, numRuns: 200 });
  });
});
