// Weighs all the mentions of each name together, so that one can be chosen.
import { wordsOf } from "@sincerely/english";
import { band } from "@sincerely/labelling";
import { type Liken, lookFeatures } from "../labelling/likeness";
import type { Name } from "../labelling/pieces";
import { wordClassOf } from "../names/word-classes";
import type { PostName } from "./name-features";
import type { Part, Unit } from "./part-features";

/** What is chosen, each with the kinds of name that are easily taken for it. */
export const CHOICES = { role: ["title"], company: ["body", "rival"], recipient: ["person"] } as const;
export type Choice = keyof typeof CHOICES;

/** All the mentions of one spelling, likeliest first. `weight` sums their chances of being what is sought. */
export type Candidate = { key: string; mentions: Name<PostName>[]; weight: number; best: number };

const MOST_CANDIDATES = 12;
const MOST_MENTIONS = 6;
// What a mention as a neighbouring kind counts for, in choosing whom to consider.
const NEIGHBOUR_WEIGHT = 0.2;

export const keyOf = (name: string): string => wordsOf(name).join(" ");

export const holds = (whole: Candidate, part: Candidate): boolean => ` ${whole.key} `.includes(` ${part.key} `);

const sumOf = (mentions: readonly Name<PostName>[]) => mentions.reduce((sum, { chance }) => sum + chance, 0);

export function toCandidates(choice: Choice, mentionsOf: (kind: PostName) => Name<PostName>[]): Candidate[] {
  const byKey = new Map<string, Name<PostName>[]>();
  for (const mention of [choice, ...CHOICES[choice]].flatMap(mentionsOf).sort((a, b) => b.chance - a.chance)) {
    const key = keyOf(mention.text);
    byKey.get(key)?.push(mention) ?? byKey.set(key, [mention]);
  }
  const standing = ({ weight, mentions }: Candidate) => weight + sumOf(mentions) * NEIGHBOUR_WEIGHT;
  return [...byKey]
    .map(([key, mentions]) => {
      const own = mentions.filter(({ kind }) => kind === choice);
      return { key, mentions, weight: sumOf(own), best: own[0]?.chance ?? 0 };
    })
    .sort((a, b) => standing(b) - standing(a))
    .slice(0, MOST_CANDIDATES);
}

/** Each bound that the value reaches is a feature, so more always builds on less. */
const steps = (name: string, value: number, ...bounds: number[]) =>
  bounds.filter((bound) => value >= bound).map((bound) => `${name} ${bound}`);

const CHANCES = [0.03, 0.08, 0.15, 0.25, 0.4, 0.55, 0.7, 0.85, 0.95, 1.3, 2, 3];

/** For each candidate, and last for there being none. */
export function choiceFeatures(
  choice: Choice,
  candidates: readonly Candidate[],
  units: readonly Unit[],
  parts: readonly Part[],
  liken: Liken,
): string[][] {
  const lineOf = ({ pieces }: Name<PostName>) => pieces[0]?.line ?? 0;
  const firstAt = ({ mentions }: Candidate) => Math.min(...mentions.map(lineOf));
  const inHeader = ({ mentions }: Candidate) =>
    mentions.find((one) => one.kind === choice && parts[lineOf(one)] === "header")?.chance ?? 0;
  const most = (among: readonly Candidate[], measure: (one: Candidate) => number) => Math.max(0, ...among.map(measure));
  const addresses = units
    .flatMap(({ pieces }) =>
      pieces.flatMap(({ key, text }) => (key === "<email>" || key === "<link>" ? text.toLowerCase() : [])),
    )
    .join(" ");
  const ofCandidates = candidates.map((candidate) => {
    const { key, mentions } = candidate;
    const others = candidates.filter((other) => other !== candidate);
    const [longer, shorter] = [
      others.filter((other) => holds(other, candidate)),
      others.filter((other) => holds(candidate, other)),
    ];
    const [text = "", words] = [mentions[0]?.text, key.split(" ")];
    const kin = [candidate, ...shorter.filter((other) => key.startsWith(other.key))].flatMap((one) => one.mentions);
    const settings = kin
      .filter(({ chance }) => chance > 0.2)
      .slice(0, MOST_MENTIONS)
      .flatMap((mention) => {
        const { pieces = [] } = units[lineOf(mention)] ?? {};
        const from = pieces.indexOf(mention.pieces[0] as never);
        const keyAt = (at: number) => pieces[at]?.key ?? "edge";
        const to = from + mention.pieces.length;
        return [
          `in ${parts[lineOf(mention)]}`,
          `after ${keyAt(from - 1)}`,
          `before ${keyAt(to)}`,
          ...[2, 3, 4].map((step) => `left ${keyAt(from - step)}`),
          ...[1, 2, 3, 4, 5].map((step) => `right ${keyAt(to + step)}`),
        ];
      });
    return [
      ...steps("best", candidate.best, ...CHANCES),
      ...steps("weight", candidate.weight, ...CHANCES),
      ...steps("with kin", sumOf(kin.filter(({ kind }) => kind === choice)), 0.5, 1, 1.5, 2.5),
      ...CHOICES[choice].flatMap((other) =>
        steps(`as ${other}`, sumOf(kin.filter(({ kind }) => kind === other)), 0.1, 0.3, 0.6, 1.2),
      ),
      ...steps("header", inHeader(candidate), 0.15, 0.4, 0.7, 0.9),
      ...steps(
        "longer",
        most(longer, ({ best }) => best),
        0.15,
        0.3,
        0.5,
        0.8,
      ),
      ...steps("longer in header", most(longer, inHeader), 0.3, 0.6),
      ...steps("shorter in header", most(shorter, inHeader), 0.3, 0.6),
      ...steps("places", new Set(mentions.map(lineOf)).size, 2, 3, 5),
      ...steps(
        "earlier",
        others.filter((other) => other.best > 0.4 && firstAt(other) < firstAt(candidate)).length,
        1,
        2,
      ),
      `form ${band(words.length, 2, 3, 6)} ${/\p{Lu}/u.test(text)} ${/[,(]| [-–|] /.test(text)}`,
      `rivals ${band(others.filter((other) => sumOf(other.mentions) > 0.4 && !longer.includes(other) && !shorter.includes(other)).length, 1, 2)} ${sumOf(mentions) > 0.4}`,
      `leads ${candidate.weight >= most(others, ({ weight }) => weight)} ${candidate.best >= most(others, ({ best }) => best)}`,
      ...steps(
        "behind",
        most(
          others.filter((other) => !longer.includes(other) && !shorter.includes(other)),
          ({ weight }) => weight,
        ) - candidate.weight,
        0.3,
        0.7,
        1.5,
      ),
      `balanced ${text.includes("(") === text.includes(")")}`,
      `in address ${words.some((word) => word.length > 3 && addresses.includes(word))} ${addresses === ""}`,
      `ends ${wordClassOf(words.at(-1) ?? "")} ${words.length > 1}`,
      ...words.map((word) => `word ${word}`),
      ...lookFeatures("looks", liken(text)),
      ...settings,
    ];
  });
  const said = new Set(
    units.flatMap(({ pieces }, at) =>
      parts[at] === "duty" || parts[at] === "requirement" ? [] : pieces.map(({ key }) => key),
    ),
  );
  const ofNone = [
    "none",
    ...(choice === "company"
      ? ["client", "behalf", "agency", "recruitment", "staffing", "confidential", "consultant", "logo"]
      : []
    )
      .filter((word) => said.has(word))
      .map((word) => `none beside ${word}`),
  ];
  return [...ofCandidates, ofNone].map((features) => [...new Set(features)].map((feature) => `${choice} ${feature}`));
}
