import { expect, it } from "vitest";
import { readJobFile, readJobText } from "./read-job-file";
import { makeDocx, paragraph } from "./testing/make-docx";
import { makeOdt } from "./testing/make-odt";
import { column, makePdf } from "./testing/make-pdf";

const NEEDS = ["Three years of TIG welding", "Able to read drawings & plans"];
const DESCRIPTION = `<h2>Requirements</h2><ul>${NEEDS.map((need) => `<li>${need.replace("&", "&amp;")}</li>`).join("")}</ul>`;
const POSTING = {
  "@type": "JobPosting",
  title: "Welder &amp; Fitter",
  hiringOrganization: { "@type": "Organization", name: "Ironvale" },
  validThrough: "2027-01-29T23:59:00-07:00",
  identifier: { "@type": "PropertyValue", name: "Ironvale", value: 4471 },
  description: DESCRIPTION,
};
const page = (data: unknown, body = "<p>Sign in</p>") =>
  Buffer.from(
    `<!DOCTYPE html><script type="application/ld+json">${typeof data === "string" ? data : JSON.stringify(data)}</script>${body}`,
  );

it.each([
  ["alone", POSTING],
  ["in a list", [{ "@type": "WebSite" }, { ...POSTING, hiringOrganization: "Ironvale", identifier: "4471" }]],
  [
    "in a graph",
    {
      "@graph": [
        { ...POSTING, hiringOrganization: { "@id": "#a" } },
        { "@id": "#a", name: "Ironvale" },
      ],
    },
  ],
  ["with escaped HTML", { ...POSTING, description: DESCRIPTION.replaceAll("&", "&amp;").replaceAll("<", "&lt;") }],
  ["with plain text", { ...POSTING, description: `Requirements\n- ${NEEDS.join("\n- ")}` }],
  ["with raw line breaks", JSON.stringify(POSTING).replace("<ul>", "\n<ul>")],
])("takes a page's JobPosting %s as sure", async (_, data) => {
  const job = await readJobFile(page(data));
  expect(job).toMatchObject({
    role: "Welder & Fitter",
    company: "Ironvale",
    deadline: "2027-01-29",
    reference: "4471",
  });
  expect([job.requirements, job.doubtful, job.candidates]).toEqual([NEEDS, [], undefined]);
});

it("writes the data first, and the page's own text where there is no description", async () => {
  expect(await readJobText(page({ ...POSTING, description: "<p></p>" }, "<h2>Duties</h2><li>Weld"))).toBe(
    "Job title: Welder & Fitter\nCompany: Ironvale\nClosing date: 2027-01-29\nReference: 4471\n\n## Duties\n\n- Weld",
  );
});

it("takes no company from a word that withholds it", async () => {
  expect((await readJobFile(page({ ...POSTING, hiringOrganization: "Confidential" }))).company).toBeNull();
});

it("picks among several jobs only by the page's heading", async () => {
  const jobs = [{ ...POSTING, title: "Painter" }, POSTING];
  expect((await readJobFile(page(jobs, "<h1>Welder &amp; Fitter</h1>"))).role).toBe("Welder & Fitter");
  expect(await readJobText(page(jobs))).toBe("Sign in");
});

const LINES = ["Job title: Welder", "Company: Ironvale", "Requirements", "• Three years of TIG welding"];

it.each<[string, () => Uint8Array | Promise<Uint8Array>]>([
  ["a page with broken data", () => page("{", LINES.map((line) => `<p>${line}`).join(""))],
  ["text", () => Buffer.from(LINES.join("\n"))],
  ["DOCX", () => makeDocx(LINES.map(paragraph).join(""))],
  ["ODT", () => makeOdt(LINES.map((line) => `<text:p>${line}</text:p>`).join(""))],
  ["RTF", () => Buffer.from(`{\\rtf1 ${LINES.join("\\par ").replace("•", "\\bullet ")}}`)],
  ["PDF", () => makePdf((pdf) => column(pdf, [40, 40, 400], LINES))],
])("reads a post from %s", async (_, make) => {
  expect(await readJobFile(await make())).toMatchObject({
    role: "Welder",
    company: "Ironvale",
    requirements: [NEEDS[0]],
  });
});
