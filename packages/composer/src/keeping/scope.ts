// Whether a sentence could go into a letter to another employer.

import type { Brief } from "@sincerely/core";
import { isCapitalised, type Token, termsOf, tokenize, wordSet } from "@sincerely/english";
import { PLAIN_TERMS } from "@sincerely/evidence";
import { type LinearModel, predict } from "../grammar/linear-model";
import { meaningFeatures } from "../grammar/sense-features";
import scopeWeights from "../grammar/weights/scopes.json";
import { type Slotted, slotsIn, withSlots } from "./slots";

/** `any` employer, `perhaps`, or only `this` one. */
export type Reach = "any" | "perhaps" | "this";

export type Scope = {
  /** With slots for this application's names. */
  text: string;
  reach: Reach;
  /** It says something of the writer, as against applying, asking or thanking. */
  isAboutSelf: boolean;
};

const scopes: LinearModel = scopeWeights;
// The chance that a sentence is particular to one employer. To keep such a one is far worse than to ask of another.
const PARTICULAR_FROM = { whereReasonsGo: 0.1, facingReader: 0.3, elsewhere: 0.5, surely: 0.95 };
// Each of the post's own words in it, and each strange name, makes that so many times likelier.
const SIGN = 5;
const ECHOES_TO_DESCRIBE = 2;
const AUTHORS = wordSet("i my me we our us");

/** What a sentence's place in its letter says of it. A reason for applying mostly follows the naming of the job. */
export type Setting = "tells-fact" | "beside-fact" | "where-reasons-go" | "other";

export const stemsOf = (lines: readonly (string | null | undefined)[]): Set<string> =>
  new Set(tokenize(lines.join("\n")).map(({ stem }) => stem));

/** A word that many letters have, such as "interview", is not the post's because the post has it too. */
function isCommonInLetters({ stem }: Token): boolean {
  const weights = Object.hasOwn(scopes.weights, stem) ? scopes.weights[stem] : undefined;
  return (weights?.[scopes.labels.indexOf("courtesy")] ?? 0) > 0;
}

/**
 * `saidElsewhere` are sentences of the user's letters to other employers, with slots. To write the same to two is the
 * surest sign that it is about neither.
 */
export function scopeReader(brief: Brief, saidElsewhere: readonly string[] = []) {
  const { job, facts, author } = brief;
  const own = stemsOf([author.name, author.location, ...facts.map(({ text }) => text)]);
  const [post, asked] = [stemsOf([job.text]), stemsOf([...job.requirements, ...job.duties])];

  function reachOf({ text, isLoose }: Slotted, particular: number, isAboutSelf: boolean, setting: Setting): Reach {
    const tokens = tokenize(text.replace(/\{\w+\}/g, "it"));
    const foreign = tokens.filter(
      ({ text: word, stem }) => !own.has(stem) && termsOf(word).some((term) => !PLAIN_TERMS.has(term)),
    );
    const names = foreign.filter((token) => isCapitalised(token) && token.start > 0 && !isCommonInLetters(token));
    const echoes = foreign.filter((token) => post.has(token.stem) && !isCommonInLetters(token));
    const facesReader = slotsIn(text).length > 0 || tokens.some(({ word }) => word === "you" || word === "your");
    const speaks = tokens.some(({ word }) => AUTHORS.has(word));
    const isOfFact = setting === "tells-fact" || setting === "beside-fact";
    // A new fact may name what the post asks for, and a deed be put in its words. Its other words are about the employer.
    const isFree = setting === "other" && speaks;
    const namesTheirs = names.some(({ stem }) => post.has(stem) && !(isFree && asked.has(stem)));
    const isRemark = setting !== "tells-fact" && !facesReader && !speaks;
    // "I would do the same for your subscribers" takes it that they have some.
    const presumes = foreign.some(
      (token) => tokens[tokens.indexOf(token) - 1]?.word === "your" && !isCommonInLetters(token),
    );
    const describesThem =
      namesTheirs ||
      (presumes && isOfFact) ||
      (isRemark && echoes.length > 0) ||
      echoes.filter(({ stem }) => !asked.has(stem)).length >= ECHOES_TO_DESCRIBE;
    if (isOfFact && !facesReader && !describesThem) return "any";
    if (particular >= PARTICULAR_FROM.surely) return "this";
    const place = setting === "where-reasons-go" ? "whereReasonsGo" : facesReader ? "facingReader" : "elsewhere";
    const signs = (facesReader || !isAboutSelf ? echoes.length : 0) + Math.min(names.length, isAboutSelf ? 1 : 2);
    const isDoubtful =
      particular >= PARTICULAR_FROM[place] / SIGN ** signs || describesThem || (isAboutSelf && isLoose);
    return isDoubtful ? "perhaps" : "any";
  }

  return (sentence: string, setting: Setting = "other"): Scope => {
    const slotted = withSlots(sentence, brief);
    const { text } = slotted;
    const chances = predict(scopes, meaningFeatures(text));
    const isAboutSelf = (chances.get("self") ?? 0) > (chances.get("courtesy") ?? 0);
    if (saidElsewhere.includes(text)) return { text, reach: "any", isAboutSelf };
    const reach = slotted.hasLeftover ? "this" : reachOf(slotted, chances.get("particular") ?? 0, isAboutSelf, setting);
    return { text, reach, isAboutSelf };
  };
}
