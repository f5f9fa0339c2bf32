import { expect, it } from "vitest";
import { readResumeFile } from "../read-file";
import { makeOdt, odtPart } from "../testing/make-odt";
import { linesIn, shown } from "../testing/shown";

const p = (text: string, style = "") => `<text:p text:style-name="${style}">${text}</text:p>`;
const span = (style: string, text: string) => `<text:span text:style-name="${style}">${text}</text:span>`;
const style = (name: string, family: string, properties: string, parent = "") =>
  `<style:style style:name="${name}" style:family="${family}" style:parent-style-name="${parent}"><style:text-properties ${properties}/></style:style>`;
const STYLES = `<office:styles>${[
  style("Strong", "text", 'fo:font-weight="bold"'),
  style("Both", "text", 'fo:font-style="italic"', "Strong"),
  style("Struck", "text", 'style:text-line-through-style="solid"'),
  style("Hidden", "text", 'text:display="none"'),
  style("Name", "paragraph", 'fo:font-size="200%"', "Name"),
  style("Large", "paragraph", 'fo:font-size="24pt"'),
].join("")}</office:styles>`;
const styled = (body: string, more = "") => makeOdt(body, { "styles.xml": odtPart(STYLES + more) });

it("reads headings, lists, faces, links, rows, frames and the page's header", async () => {
  const cells = [p(span("Strong", "Welder")), p("2019 – 2023")].map(
    (cell) => `<table:table-cell>${cell}</table:table-cell>`,
  );
  const body = [
    p('<text:a xlink:href="https://example.com/ada">Portfolio</text:a><text:s text:c="999999999"/>Denver'),
    '<text:list><text:list-item><text:h text:outline-level="2">Experience</text:h></text:list-item></text:list>',
    `<table:table><table:table-row>${cells.join("")}</table:table-row></table:table>`,
    p(`${span("Both", "Ironvale")}<text:tab/>Denver<text:line-break/>Nights`),
    `<text:list><text:list-item>${p("Welded\n   90 tanks")}</text:list-item></text:list>`,
    p(`<draw:frame><draw:text-box>${p("In a box")}</draw:text-box><svg:desc>A box</svg:desc></draw:frame>`),
  ];
  const header = `<office:master-styles><style:master-page><style:header>${p("Ada Moss")}</style:header></style:master-page></office:master-styles>`;
  expect(await shown(styled(body.join(""), header))).toEqual([
    "Ada Moss",
    "https://example.com/ada\tDenver",
    "## Experience",
    "<bold>Welder\t<>2019 – 2023",
    "<bold italic>Ironvale\t<>Denver",
    "Nights",
    "- Welded 90 tanks",
    "In a box",
  ]);
});

it("gives sizes against the body, and gaps", async () => {
  const lines = await linesIn(styled(`${p("Ada", "Large")}${p("")}${p("Welder in Denver")}`));
  expect(lines).toMatchObject([{ size: 2 }, { size: 1, gap: true }]);
});

it("leaves out what is struck, hidden, deleted, a comment or a prompt", async () => {
  const body = `<text:tracked-changes>${p("Deleted")}</text:tracked-changes><text:section text:display="none">${p("Off")}</text:section>
    ${p(`Led ${span("Struck", "40 ")}${span("Hidden", "x")}12<office:annotation>${p("Check")}</office:annotation><text:placeholder>Name</text:placeholder>`, "Name")}`;
  expect(await shown(styled(body))).toEqual(["Led 12"]);
});

it.each([
  ["empty", makeOdt(p(""))],
  ["broken-file", makeOdt("<text:p>")],
  ["broken-file", makeOdt(p("Ada")).subarray(0, 200)],
  ["locked-file", makeOdt("", { "META-INF/manifest.xml": "<m><file-entry><encryption-data/></file-entry></m>" })],
  ["archive-file", makeOdt("", { "content.xml": odtPart("<office:body><office:spreadsheet/></office:body>") })],
  ["too-large", makeOdt(p(`${"<text:span>".repeat(600)}Ada${"</text:span>".repeat(600)}`))],
  ["too-large", makeOdt(p("Ada").repeat(3001))],
])("is refused with %s (%#)", async (code, bytes) => {
  await expect(readResumeFile(bytes)).rejects.toMatchObject({ code });
});
