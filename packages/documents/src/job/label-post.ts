import { loadChain, loadChooser } from "@sincerely/labelling";
import { liken, remembering } from "../labelling/likeness";
import { findNames, type Name, type NameLabel } from "../labelling/pieces";
import choiceWeights from "../labelling/weights/choices.json";
import mentionWeights from "../labelling/weights/mentions.json";
import partWeights from "../labelling/weights/parts.json";
import type { Choice } from "./candidates";
import { type Candidate, choiceFeatures, holds, toCandidates } from "./candidates";
import type { Line } from "./lines";
import { mentionFeatures, type PostName } from "./name-features";
import { type Part, partFeatures, toUnits, type Unit } from "./part-features";

const MODELS = {
  parts: loadChain<Part>(partWeights),
  mentions: loadChain<NameLabel<PostName>>(mentionWeights),
  choices: loadChooser(choiceWeights),
};

export const FAINTEST_MENTION = 0.015;
// The chance that a mention needs: for two forms of a name to back each other, and for one to stand in for a short one.
const [BOTH_FORMS_FROM, FULL_NAME_FROM] = [0.5, 0.75];
const TITLE_FORM_FROM = 0.3;
// A post names its role and employer long before this many sentences, and says whom to write to among its last.
const UNITS_SEARCHED = { first: 250, last: 60 };
const MOST_OF_A_LIST = 2 / 3;

export type LabelledUnit = Unit & {
  part: Part;
  /** The chance that it is no part of this post. */
  stray: number;
};

export type LabelledPost = {
  units: LabelledUnit[];
  /** Every place where a name of this kind may stand. */
  mentions(kind: PostName): Name<PostName>[];
  /** What it may be, best first. `none` is the chance that the post does not say. */
  choose(choice: Choice): { ranked: { text: string; chance: number }[]; none: number };
};

/** Gives each sentence its part, then finds the names in it, then weighs each name's mentions together. */
export function labelPost(lines: readonly Line[]): LabelledPost {
  const likenOnce = remembering(liken);
  const units = toUnits(lines, likenOnce);
  const byPart = MODELS.parts(partFeatures(units));
  const parts = byPart.labels;
  const isSearched = (at: number) => at < UNITS_SEARCHED.first || at >= units.length - UNITS_SEARCHED.last;
  const searched = units.map((unit, at) => (isSearched(at) ? unit : { ...unit, pieces: [], phrases: [] }));
  const labellings = mentionFeatures(searched, parts, likenOnce).map(MODELS.mentions);
  const mentions = (kind: PostName) =>
    labellings.flatMap((labelling, at) => findNames(searched[at]?.pieces ?? [], labelling, kind, FAINTEST_MENTION));
  return {
    units: agreeWithinLists(
      units.map((unit, at) => ({
        ...unit,
        part: parts[at] ?? "terms",
        stray: byPart.chance(at, "furniture", "other"),
      })),
    ),
    mentions,
    choose(choice) {
      const candidates = toCandidates(choice, mentions);
      const chances = MODELS.choices(choiceFeatures(choice, candidates, searched, parts, likenOnce));
      // A short name and its full one are both right, so the likelier has the chance of both.
      const isForm = (a: Candidate, b: Candidate) =>
        a === b ||
        (choice === "company" && Math.min(a.best, b.best) > BOTH_FORMS_FROM && (holds(a, b) || holds(b, a))) ||
        (choice === "role" && isTitleForm(a, b));
      const ranked = candidates
        .map((candidate, at) => ({ candidate, own: chances[at] ?? 0 }))
        .sort((a, b) => b.own - a.own)
        .map(({ candidate }, place, all) => ({
          text: spell((choice === "company" && candidates.find((full) => isFullName(full, candidate))) || candidate),
          chance: all
            .slice(place)
            .reduce((sum, other) => sum + (isForm(candidate, other.candidate) ? other.own : 0), 0),
        }));
      return { ranked, none: chances.at(-1) ?? 1 };
    },
  };
}

/** "Month-end close" reads like a duty, but in a list that is mostly requirements it is one more of them. */
function agreeWithinLists(units: readonly LabelledUnit[]): LabelledUnit[] {
  const lists: LabelledUnit[][] = [];
  for (const [at, unit] of units.entries()) {
    if (unit.line.bullet && units[at - 1]?.line.bullet) lists.at(-1)?.push(unit);
    else lists.push([unit]);
  }
  return lists.flatMap((list) => {
    const isOfRequirements = list.filter(({ part }) => part === "requirement").length >= list.length * MOST_OF_A_LIST;
    return list.map((unit) => (isOfRequirements && unit.part === "duty" ? { ...unit, part: "requirement" } : unit));
  });
}

/** As the post writes it where it neither shouts nor drops the capitals. */
function spell({ mentions }: Candidate): string {
  const texts = mentions.map(({ text }) => text);
  const isMixed = (text: string) => /\p{Lu}/u.test(text) && /\p{Ll}/u.test(text);
  return texts.find(isMixed) ?? texts[0] ?? "";
}

/** Whether one is the employer in full, of which the other is only the first word: "City of Ardley" and "the City". */
const isFullName = (full: Candidate, short: Candidate) =>
  !short.key.includes(" ") && full.key.startsWith(`${short.key} `) && full.best > FULL_NAME_FROM;

/** A title may lose what follows it, as "Driver Trainer / Assessor" may, but not its rank: "Assistant Manager". */
const isTitleForm = (likelier: Candidate, other: Candidate) =>
  likelier.best > TITLE_FORM_FROM && (holds(likelier, other) || other.key.startsWith(`${likelier.key} `));
