// What the models see of a resume's lines: to tell what part each plays, and which section it stands in.
import { readVerb } from "@sincerely/english";
import { band } from "@sincerely/labelling";
import { grade, type Liken, type Likeness, lookFeatures, SECTION_KINDS, type SectionKind } from "../labelling/likeness";
import { type Piece, phrasesOf, piecesOf, shapeOf, textOf } from "../labelling/pieces";
import { datesIn } from "../lines/dates";
import { faceAt, isAllCaps, type Line } from "../lines/line";
import { wordClassOf } from "../names/word-classes";

/**
 * `top` is the name, headline and contact details. An `entry` heads a job, degree or project. An `item` starts a bullet
 * or paragraph, and `more` carries it on. A `label` is a sub-heading inside a job; `noise` says nothing of the person.
 */
export const ROLES = ["top", "heading", "entry", "item", "more", "label", "noise"] as const;
export type Role = (typeof ROLES)[number];

export type Phrase = { pieces: Piece[]; likeness: Likeness };

/** A line, with all that is worked out from it alone. */
export type SeenLine = Line & {
  pieces: Piece[];
  phrases: Phrase[];
  likeness: Likeness;
  dates: ReturnType<typeof datesIn>;
  /** Lines that are set alike have the same. */
  style: string;
};

// The names in a line stand near its start.
const CHARACTERS_SEEN = 300;
const PHRASES_SEEN = 8;

export function seeLines(lines: readonly Line[], liken: Liken): SeenLine[] {
  return lines.map((line, index) => {
    const text = line.text.slice(0, CHARACTERS_SEEN);
    const dates = datesIn(text);
    const pieces = piecesOf(
      text,
      index,
      dates.map(({ at, isRange }) => ({ ...at, key: isRange ? "<dates>" : "<date>" })),
    );
    const phrases = phrasesOf(pieces, (piece, before) => faceAt(line, piece.start) !== faceAt(line, before.start))
      .slice(0, PHRASES_SEEN)
      .map((own) => ({ pieces: own, likeness: liken(textOf(own)) }));
    const style = [
      line.level,
      line.size.toFixed(1),
      faceAt(line, 0),
      isAllCaps(text),
      line.bullet,
      text.endsWith(":"),
    ].join();
    return { ...line, pieces, phrases, dates, style, likeness: liken(text) };
  });
}

const most = ({ phrases }: SeenLine, look: "title" | "employer" | "place" | "study" | "person") =>
  Math.max(0, ...phrases.map(({ likeness }) => likeness.of(look)));
const datingOf = ({ dates }: SeenLine) =>
  dates.some(({ isRange }) => isRange) ? "range" : dates.length > 0 ? "date" : "none";
const lengthOf = ({ text }: SeenLine) => band(text.length, 12, 25, 45, 70, 110);
const endingOf = ({ pieces, text }: SeenLine) =>
  text.length > CHARACTERS_SEEN ? "long" : pieces.at(-1)?.isWord ? "word" : pieces.at(-1)?.key.replaceAll("_", "");
const hasContact = ({ text }: SeenLine) =>
  /\w@\w|\d{3}[ .)-]{1,2}\d{3}[ .-]?\d{3}|\+\d\d|\w\.\w{2,3}\/\w/.test(text.slice(0, CHARACTERS_SEEN));

/** The looks of its phrases in their order: "title employer <dates>". */
function outlineOf({ phrases, dates }: SeenLine): string {
  const parts = [
    ...phrases.map(({ pieces, likeness }) => ({
      at: pieces[0]?.start ?? 0,
      name: likeness.best.replace(/#.*/, "heading"),
    })),
    ...dates.map(({ at }) => ({ at: at.start, name: "date" })),
  ];
  return parts
    .sort((a, b) => a.at - b.at)
    .slice(0, 3)
    .map(({ name }) => name)
    .join(" ");
}

/** What a line shows of itself to its neighbours. */
function glance(line: SeenLine | undefined): string[] {
  if (!line) return ["edge"];
  const { bullet, gap, likeness, full } = line;
  return [
    `bullet ${bullet} ${gap}`,
    `dates ${datingOf(line)} ${bullet} ${line.phrases.length === 0}`,
    `length ${lengthOf(line)} ${endingOf(line)}`,
    `names ${grade(most(line, "title")) > 1} ${grade(most(line, "employer")) > 1} ${datingOf(line)} ${bullet}`,
    `heading ${grade(likeness.heading)}`,
    `prose ${grade(likeness.of("prose"))} ${bullet}`,
    `full ${full} ${endingOf(line)}`,
    `opens ${shapeOf(line.pieces[0])}`,
    `contact ${hasContact(line)}`,
  ];
}

/** A resume sets all its headings alike, and all its entries. So the other lines in a style speak for each one. */
function styleFeatures(lines: readonly SeenLine[]): (line: SeenLine) => string[] {
  const measures = (line: SeenLine) => [
    line.likeness.heading,
    Math.max(most(line, "title"), most(line, "employer")),
    Number(line.dates.length > 0),
    line.likeness.of("prose"),
  ];
  const totals = new Map<string, { count: number; sums: number[] }>();
  for (const line of lines) {
    const { count = 0, sums = [] } = totals.get(line.style) ?? {};
    totals.set(line.style, { count: count + 1, sums: measures(line).map((value, at) => value + (sums[at] ?? 0)) });
  }
  const headed = lines.filter(({ likeness }) => likeness.heading > 0.8);
  const isHeadingStyle = (style: string) => headed.filter((line) => line.style === style).length;
  const headings = new Map([...totals.keys()].map((style) => [style, isHeadingStyle(style)]));
  return (line) => {
    const { count = 1, sums = [] } = totals.get(line.style) ?? {};
    const share = band(count / lines.length, 0.1, 0.3, 0.6);
    const others = (headings.get(line.style) ?? 0) - Number(line.likeness.heading > 0.8);
    const asHeadings = `set-as-headings ${band(others / Math.max(1, headed.length - 1), 0.01, 0.3, 0.6)} ${headed.length > 2}`;
    const means = measures(line).map((own, at) =>
      count > 1 ? band(((sums[at] ?? 0) - own) / (count - 1), 0.15, 0.4, 0.7) : "alone",
    );
    return [
      `${asHeadings} ${share}`,
      `${asHeadings} ${grade(line.likeness.heading)}`,
      ...means.map((mean, at) => `style ${at} ${mean}`),
    ];
  };
}

const likeliestKind = (likeness: Likeness): SectionKind =>
  SECTION_KINDS.reduce((best, kind) => (likeness.of(`#${kind}`) > likeness.of(`#${best}`) ? kind : best));

const compare = (a = 0, b = 0, slack = 0) => (Math.abs(a - b) <= slack ? "same" : a > b ? "more" : "less");

/** Whether a word is in the person's own e-mail address or links, as their name often is. */
export function mailboxTest(lines: readonly SeenLine[]): (piece: Piece) => boolean {
  const handles = lines
    .flatMap(({ pieces }) => pieces)
    .filter(({ key }) => key === "<email>" || key === "<link>")
    .slice(0, 3);
  const mailbox = handles.map(({ text }) => text.toLowerCase().replace(/@.*/, "")).join(" ");
  return ({ isWord, key }) =>
    isWord && key.length > 2 && mailbox.includes(key.normalize("NFD").replace(/\P{L}/gu, "") || key);
}

export function roleFeatures(lines: readonly SeenLine[]): string[][] {
  const ofStyle = styleFeatures(lines);
  const glances = lines.map(glance);
  const longest = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const usesBullets = lines.some(({ bullet }) => bullet);
  const spaced = band(lines.filter(({ gap }) => gap).length / lines.length, 0.05, 0.6);
  const lowered = band(lines.filter(({ pieces, bullet }) => bullet && shapeOf(pieces[0]) === "x").length, 1, 3);
  const isUncapitalised = lines.filter(({ pieces }) => shapeOf(pieces[0]) === "x").length > lines.length / 2;
  const isInMailbox = mailboxTest(lines);
  const largest = lines.reduce((size, line) => Math.max(size, line.size), 0);
  const isLargest = (line: SeenLine) => line.size === largest;
  const standsOut = lines.filter(isLargest).length <= 2;
  const firstNamed = lines.findIndex((line) => most(line, "person") > 0.5 && !line.bullet);
  const datedBullets = band(lines.filter((line) => line.bullet && datingOf(line) === "range").length, 1, 2);
  let [under, since] = ["none", 0];
  return lines.map((line, at) => {
    const [above, below] = [lines[at - 1], lines[at + 1]];
    const { pieces, bullet, gap, text } = line;
    const [first, last] = [pieces[0], above?.pieces.at(-1)];
    const verb = readVerb(first?.key ?? "");
    const opens = `${shapeOf(first)} ${isUncapitalised} ${lowered}`;
    const indent = compare(line.indent, above?.indent, 0.7);
    const sameFace = faceAt(line, 0) === (above && faceAt(above, above.text.length));
    const wide = `${above?.full} ${band((above?.text.length ?? 0) / longest, 0.5, 0.75, 0.9)} ${longest > 140}`;
    const words = pieces.filter(({ isWord }) => isWord);
    const features = [
      `at ${band(at, 1, 2, 4, 8)} ${band(lines.length - at, 2, 4)} ${line.startsColumn}`,
      `under ${under} ${band(since, 1, 2, 4)}`,
      `under ${under} ${bullet} ${datingOf(line)}`,
      `gap ${gap} ${spaced} ${bullet} ${usesBullets}`,
      `size ${band(line.size, 0.93, 1.04, 1.2, 1.6)} ${line.level}`,
      `face ${faceAt(line, 0) === ""} ${band(line.faces.length, 2, 3)} ${bullet}`,
      `caps ${isAllCaps(text)} ${lengthOf(line)}`,
      `capitalised ${band(words.filter((word) => shapeOf(word) !== "x").length / words.length, 0.3, 0.6, 0.9)} ${band(words.length, 2, 4, 8, 14)}`,
      `cells ${band(text.split("\t").length, 2, 3)} ${datingOf(line)}`,
      `largest ${standsOut && isLargest(line)} ${band(words.length, 5)}`,
      `mailbox ${band(words.filter(isInMailbox).length, 1, 2)} ${band(words.length, 5)}`,
      `first person ${at === firstNamed} ${firstNamed >= 0 && at > firstNamed}`,
      `dated bullets ${bullet} ${datedBullets} ${datingOf(line)}`,
      `label ${/^([\p{L} ]{2,32}?)(?:\t|:| :)/u.exec(text)?.[1]?.toLowerCase()}`,
      `outline ${outlineOf(line)}`,
      `first ${first?.key}`,
      `second ${pieces[1]?.key}`,
      `last ${pieces.at(-1)?.key}`,
      `first-class ${wordClassOf(first?.key ?? "")} ${shapeOf(pieces[1])}`,
      `verb ${verb?.form} ${verb?.nounLike} ${shapeOf(first)} ${shapeOf(pieces[1])}`,
      `wrap ${bullet} ${opens} ${gap}`,
      `wrap ${bullet} ${shapeOf(first)} ${wide}`,
      `wrap ${bullet} ${wide} ${above && endingOf(above)}`,
      `wrap ${bullet} ${indent} ${above?.bullet} ${gap}`,
      `wrap ${bullet} ${sameFace} ${compare(line.size, above?.size, 0.04)}`,
      `wrap-after ${bullet} ${last?.isWord ? `${wordClassOf(last.key)} ${shapeOf(last)}` : last?.key}`,
      `below ${compare(below?.indent, line.indent, 0.7)} ${below?.bullet} ${bullet} ${compare(below?.size, line.size, 0.04)}`,
      ...pieces.slice(0, 24).map(({ key }) => `has ${key}`),
      ...lookFeatures("is", line.likeness),
      ...line.phrases
        .slice(0, 4)
        .flatMap(({ likeness }, index) => lookFeatures(index === 0 ? "lead" : "rest", likeness)),
      ...ofStyle(line),
      ...[0, -1, 1].flatMap((step) => (glances[at + step] ?? ["edge"]).map((seen) => `${step} ${seen}`)),
      ...[-2, 2].flatMap((step) => (glances[at + step] ?? ["edge"]).slice(0, 2).map((seen) => `${step} ${seen}`)),
    ];
    const isHeading = line.likeness.heading > 0.7 && !bullet;
    [under, since] = isHeading ? [likeliestKind(line.likeness), 0] : [under, since + 1];
    return [...new Set(features)];
  });
}

/** The lines from each heading to the next, as indexes. */
export function splitAtHeadings(roles: readonly Role[]): number[][] {
  const runs: number[][] = [];
  for (const [at, role] of roles.entries()) {
    if (at === 0 || role === "heading") runs.push([]);
    runs.at(-1)?.push(at);
  }
  return runs;
}

/** For one run of lines under a heading. What they hold can outweigh the heading, or stand in for one. */
export function sectionFeatures(
  lines: readonly SeenLine[],
  roles: readonly Role[],
  run: readonly number[],
): string[][] {
  const [start = 0] = run;
  const heading = roles[start] === "heading" ? lines[start]?.likeness : undefined;
  const isPlain = grade(Math.max(...SECTION_KINDS.map((kind) => heading?.of(`#${kind}`) ?? 0)));
  const own = run.flatMap((at) => (roles[at] === "entry" ? (lines[at] ?? []) : []));
  const share = (holds: (line: SeenLine) => boolean) => band(own.filter(holds).length / own.length, 0.01, 0.25, 0.6);
  const hasWorkHeading = lines.some(
    ({ likeness }, at) => roles[at] === "heading" && at !== start && likeness.of("#work") > 0.6,
  );
  // A heading directly under another, or set smaller than the last, is part of that one's section.
  const opening = lines[start];
  const parent = lines.findLast(
    (line, at) =>
      at < start &&
      roles[at] === "heading" &&
      (at === start - 1 ||
        (line.size > (opening?.size ?? 0) + 0.03 && line.likeness.heading > 0.5) ||
        (line.level > 0 && line.level < (opening?.level ?? 0))),
  );
  const shared = heading
    ? [
        ...SECTION_KINDS.flatMap((kind) =>
          Array.from({ length: grade(heading.of(`#${kind}`)) }, (_, step) => `heading ${kind} ${step}`),
        ),
        `entries ${share((line) => most(line, "title") > 0.5)} ${share((line) => most(line, "employer") > 0.5)} ${share((line) => datingOf(line) === "range")}`,
        `studies ${share((line) => most(line, "study") > 0.5)}`,
        `inside ${parent ? likeliestKind(parent.likeness) : "none"} ${isPlain}`,
        `work here ${grade(heading.of("#work"))} ${hasWorkHeading}`,
        `work elsewhere ${hasWorkHeading} ${isPlain}`,
      ]
    : [`no heading ${hasWorkHeading}`];
  return run.map((at) => {
    const line = lines[at] as SeenLine;
    const near = [at - 1, at, at + 1].flatMap((index) => (roles[index] === "entry" ? (lines[index] ?? []) : []));
    const entry = (["title", "study"] as const).map((look) =>
      grade(Math.max(0, ...near.map((one) => most(one, look)))),
    );
    return [
      ...shared,
      `role ${roles[at]} ${heading === undefined} ${line.gap}`,
      `role ${roles[at]} ${datingOf(line)} ${hasContact(line)}`,
      `entry ${roles[at]} ${entry.join(" ")}`,
      `outline ${outlineOf(line)}`,
      ...lookFeatures("is", line.likeness),
      ...line.pieces.slice(0, 12).map(({ key }) => `has ${key}`),
    ];
  });
}
