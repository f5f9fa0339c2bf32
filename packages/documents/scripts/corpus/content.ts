// Reads the labelled text in ../content. Its README gives the format.
import { readdirSync, readFileSync } from "node:fs";
import { hashOf } from "@sincerely/core";
import type { SectionKind } from "../../src/labelling/likeness";
import type { Role } from "../../src/resume/line-features";

/** Text in one face. `name` is the letter that marks it as a name. */
export type Span = { text: string; name?: string; bold?: boolean; italic?: boolean };

/** One line as it was written, or one paragraph that a renderer may wrap. Its cells are set far apart. */
export type Row = {
  role: Role;
  section: SectionKind;
  cells: Span[][];
  bullet?: boolean;
  spaced?: boolean;
  scale?: number;
};

export type MarkedPost = { lines: { tag: string; spans: Span[] }[][] };

const FOLDER = new URL("../content/", import.meta.url);

const readList = (file: string): string[] =>
  readFileSync(new URL(file, FOLDER), "utf8")
    .split("\n")
    .filter((line) => line.trim());

function readDocuments(folder: string): string[][] {
  const files = readdirSync(new URL(folder, FOLDER)).sort();
  const texts = files.flatMap((file) => readFileSync(new URL(`${folder}/${file}`, FOLDER), "utf8").split(/^===\n/m));
  return texts.filter((text) => text.trim()).map((text) => text.trimEnd().split("\n"));
}

const toSpans = (text: string): Span[] =>
  text
    .split(/(\{\w:[^{}]*\})/)
    .map((part, at) => (at % 2 ? { name: part.charAt(1), text: part.slice(3, -1) } : { text: part }));

export const plain = (spans: readonly Span[]): string => spans.map(({ text }) => text).join("");

/** Each is one cell a row, with its own spacing and markers. */
export const readResumes = (): Row[][] =>
  readDocuments("resumes").map((lines) => {
    let section: SectionKind = "contact";
    return lines.flatMap((line, at): Row[] => {
      const [, hash, tag = "", text = ""] = /^<(#?)(\w+)>(.*)$/.exec(line) ?? [];
      if (hash) section = tag as SectionKind;
      if (!text.trim()) return [];
      const spaced = lines[at - 1] === "" || (/^<#\w+>$/.test(lines[at - 1] ?? "") && lines[at - 2] === "");
      return [
        {
          role: hash ? "heading" : (tag as Role),
          section: tag === "top" ? "contact" : section,
          cells: [toSpans(text)],
          spaced,
        },
      ];
    });
  });

export const readPosts = (): MarkedPost[] =>
  readDocuments("posts").map((lines) => ({
    lines: lines.map((line) =>
      [...line.matchAll(/<(#?\w)>((?:(?!<#?\w>).)*)/g)].map(([, tag = "", text = ""]) => ({
        tag,
        spans: toSpans(text),
      })),
    ),
  }));

/** The same text always falls in the same one of `count` folds. */
export const foldOf = (text: string, count: number): number => (hashOf(text.toLowerCase()) >>> 8) % count;

const distinct = (texts: readonly string[]) => [...new Set(texts.map((text) => text.trim()).filter(Boolean))];
const bare = (text: string) =>
  text
    .replace(/[*_`#]/g, "")
    .replace(/^[^\p{L}\d$£€]+/u, "")
    .replace(/\s+/g, " ")
    .trim();

export type Pools = ReturnType<typeof gatherPools>;

/** Every title, employer, bullet and so on that the content has, to draw on. */
export function gatherPools(resumes: readonly Row[][], posts: readonly MarkedPost[]) {
  const rows = resumes.flat();
  const inResumes = rows.flatMap(({ cells }) => cells.flat());
  const inPosts = posts.flatMap(({ lines }) => lines.flat().flatMap(({ spans }) => spans));
  const inProse = posts.flatMap(({ lines }) =>
    lines.flat().flatMap(({ tag, spans }) => ("airt".includes(tag) ? spans : [])),
  );
  const named = (spans: readonly Span[], letters: string) =>
    spans.flatMap(({ name, text }) =>
      name && letters.includes(name) && /\p{Lu}/u.test(text) && /\p{Ll}/u.test(text) ? text : [],
    );
  const listed = (label: string) =>
    readList("names.tsv").flatMap((line) => (line.startsWith(`${label}\t`) ? line.slice(label.length + 1) : []));
  const whole = rows.flatMap((row, at) => {
    const end = rows.findIndex((next, index) => index > at && next.role !== "more");
    return row.role === "more"
      ? []
      : {
          ...row,
          text: bare(
            rows
              .slice(at, Math.max(end, at + 1))
              .map(({ cells }) => plain(cells.flat()))
              .join(" "),
          ),
        };
  });
  const textsOf = (role: Role, ...sections: SectionKind[]) =>
    distinct(whole.flatMap((row) => (row.role === role && sections.includes(row.section) ? row.text : [])));
  const partsOf = (texts: readonly string[]) =>
    distinct(
      texts
        .flatMap((text) => text.split(/[,;:|()•·]| [-–—/] | at |\b(?:19|20)\d\d\b/))
        .filter((part) => /\p{L}{2}/u.test(part)),
    );
  const studies = partsOf(textsOf("entry", "education"));
  const isSchool = (text: string) =>
    /univ|college|school|institut|academy|polytech/i.test(text) && !/diploma/i.test(text);
  const unnamed = (spans: readonly Span[]) => partsOf(spans.flatMap(({ name, text }) => (name ? [] : bare(text))));
  return {
    titles: distinct([
      ...readList("titles.txt"),
      ...listed("title"),
      ...named(inResumes, "t"),
      ...named(inPosts, "rj"),
    ]),
    employers: distinct([
      ...readList("employers.txt"),
      ...readList("known-employers.txt"),
      ...listed("employer"),
      ...named(inResumes, "e"),
      ...named(inPosts, "co"),
    ]),
    people: distinct([...listed("person"), ...named(inResumes, "n"), ...named(inPosts, "wn")]).filter((name) =>
      name.includes(" "),
    ),
    places: distinct([...named(inResumes, "p"), ...named(inPosts, "p")]),
    bodies: distinct(named(inPosts, "g")),
    breaks: distinct(named(inResumes, "b")),
    departments: readList("departments.txt"),
    headings: [
      ...readList("headings.txt").map((line) => line.split("\t") as [SectionKind, string]),
      ...whole.flatMap(({ role, section, text }): [SectionKind, string][] =>
        role === "heading" ? [[section, text.replace(/[^\p{L})]+$/u, "")]] : [],
      ),
    ],
    achievements: textsOf("item", "work", "volunteering"),
    summaries: textsOf("item", "summary"),
    labels: textsOf("label", "work"),
    noise: textsOf("noise", "contact", "work", "education", "skills", "other", "references", "summary"),
    skillLines: textsOf("item", "skills"),
    skills: partsOf(textsOf("item", "skills")).filter((skill) => skill.length < 35),
    schools: studies.filter(isSchool),
    degrees: studies.filter(
      (text) =>
        /^(?:[BM]\.?[A-Z]|Ph|Bach|Master|Dip|Cert|Assoc|NVQ|BTEC|GCSE|A.Level|HN|High School D|Level)/.test(text) &&
        !isSchool(text),
    ),
    studyNotes: textsOf("item", "education"),
    otherEntries: textsOf("entry", "other"),
    otherItems: textsOf("item", "other"),
    praise: textsOf("item", "references"),
    /** Capitalised in a post's prose and yet no name: forms, laws, products, the first word of a sentence. */
    capitalised: distinct(
      inProse.flatMap(({ name, text }) =>
        name ? [] : (text.match(/\p{Lu}[\p{L}-]+(?: (?:of |and )?\p{Lu}[\p{L}-]+)*/gu) ?? []),
      ),
    ),
    asides: distinct([
      ...listed("other").filter((text) => /\d/.test(text)),
      ...unnamed(
        rows.flatMap(({ role, section, cells }) => (role === "entry" && section === "work" ? cells.flat() : [])),
      ),
      ...unnamed(
        posts.flatMap(({ lines }) =>
          lines.flat().flatMap(({ tag, spans }) => (tag === "f" || tag === "h" ? spans : [])),
        ),
      ),
      ...whole.flatMap(({ role, text }) => (role === "noise" ? text : [])),
    ]),
  };
}
