import { normalizeText } from "@sincerely/core";
import type { Document } from "domhandler";
import { DomUtils } from "htmlparser2";
import { z } from "zod";
import { parsePage } from "./parse-page";

/** What a page tells search engines about its job, in the terms of schema.org. `description` is HTML or text. */
export type Posting = { role?: string; company?: string; deadline?: string; reference?: string; description: string };

// Longer than this, a value is prose in the wrong field.
const LONGEST_NAME = 200;
// What sites put where the employer is not to be named.
const UNNAMED = /^(?:(?:company )?confidential(?: company| employer)?|undisclosed|anonymous|unknown|n\/a)$/i;

const textOf = (html: string) => DomUtils.textContent(parsePage(html));
const tidy = (text: string) => normalizeText(text).replace(/\s+/g, " ").trim();
const first = (value: unknown) => (Array.isArray(value) ? value[0] : value);
const node = z.record(z.string(), z.unknown()).catch({});
const name = z
  .preprocess(first, z.union([z.string(), z.number()]))
  .transform((value) => tidy(textOf(String(value))))
  .pipe(z.string().min(1).max(LONGEST_NAME))
  .optional()
  .catch(undefined);

/** The page's own `JobPosting`. Of several, that is the one its main heading names. */
export function findPosting(page: Document): Posting | undefined {
  const nodes = DomUtils.getElementsByTagName("script", page)
    .filter(({ attribs }) => /ld\+json/i.test(attribs.type ?? ""))
    .flatMap((script) => readNodes(DomUtils.textContent(script)));
  const names = new Map(nodes.flatMap((item) => (item["@id"] && item.name ? [[item["@id"], item.name]] : [])));
  const postings = nodes
    .filter((item) => [item["@type"]].flat().some((type) => typeof type === "string" && /\bJobPosting$/.test(type)))
    .map((item) => toPosting(item, names));
  const headings = DomUtils.getElementsByTagName("h1", page).map((heading) => tidy(DomUtils.textContent(heading)));
  const isOneJob = (all: Posting[]) => new Set(all.map(({ role, company }) => `${role}\n${company}`)).size === 1;
  return [postings, postings.filter(({ role = "" }) => headings.includes(role))].find(isOneJob)?.[0];
}

/** The nodes of one script, or none if it is broken. */
function readNodes(json: string): Record<string, unknown>[] {
  const flatten = (value: unknown): Record<string, unknown>[] => {
    if (Array.isArray(value)) return value.flatMap(flatten);
    if (!value) return [];
    const item = node.parse(value);
    return [item, ...flatten(item["@graph"]), ...flatten(item.mainEntity)];
  };
  try {
    // Many sites leave line breaks unescaped in their strings.
    return flatten(JSON.parse(json.replace(/[\r\n\t]/g, " ")));
  } catch {
    return [];
  }
}

function toPosting(item: Record<string, unknown>, names: Map<unknown, unknown>): Posting {
  const [employer, identifier] = [first(item.hiringOrganization), first(item.identifier)];
  const { name: employerName, "@id": id } = node.parse(employer);
  const company = name.parse(employerName ?? names.get(id) ?? employer);
  const description = z.string().catch("").parse(item.description);
  return {
    role: name.parse(item.title) ?? name.parse(item.name),
    company: company && UNNAMED.test(company) ? undefined : company,
    deadline: z.iso.date().safeParse(name.parse(item.validThrough)?.slice(0, 10)).data,
    reference: name.parse(node.parse(identifier).value ?? identifier),
    // Many sites escape the HTML as well.
    description: /<[a-z]/i.test(description) ? description : textOf(description),
  };
}
