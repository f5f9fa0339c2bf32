import type { Brief, Fact } from "@sincerely/core";
import { titleScore } from "@sincerely/documents";
import { leadsOn, upperFirst, withArticle } from "@sincerely/english";
import { splitSentences } from "@sincerely/prose";
import { uncapitalised } from "../grammar/casing";
import { chanceOfDroppedArticle, formsOf, type LineForm } from "../grammar/line-form";
import { tagWords } from "../grammar/tagger";
import { tidy, withoutFullStop } from "../grammar/tidy";
import { nameOfCredential } from "./credentials";
import { ITEM_MARK, wordingOf } from "./kept";
import { ownSentences } from "./own-words";
import { isCurrent, latestPlace, samePlace } from "./timeline";

/** How a fact can be told. Every way keeps all of its words, so that no qualifier is lost. */
export type Saying =
  /** Sentences in their mid-sentence form. Each begins with "I", so that a setting can stand before it. */
  | { as: "sentences"; sentences: string[] }
  /** Finished sentences that the user wrote. A kept wording `isKept`, and may tell other facts too. */
  | { as: "written"; text: string; isKept?: true }
  /** What follows "my qualifications include". */
  | { as: "credential"; name: string }
  | { as: "quote"; line: string };

/** Null for what is no fact to tell: a heading, or the filler of a template. */
export type SayFact = (fact: Fact) => Saying | null;

/** Whether it can stand in running text with no lead-in. */
export const isSentence = (saying: Saying | null): boolean =>
  saying?.as === "sentences" || (saying?.as === "written" && saying.isKept === true);

type Standing = "going" | "ended" | "unknown";

// Longer than this is a paragraph that lost its full stops.
const LONGEST_LINE = 600;
// How many lines around one are read with it. A job seldom has more.
const NEIGHBOURS = 12;
const LONGEST_ACRONYM = 5;
const LONGEST_PERSON = 5;
/** A resume is about its author. A line that speaks to "you" is a template's advice. */
const FILLER = /(?<![\w-])(?:your?|[Ll]orem ipsum)(?![\w-])|^Your?\b|\[[^\]]*\]|\{[^}]*\}|:$/;

/**
 * The one way from a fact to words: the user's kept wording, else a sentence where the line's form is certain, and
 * otherwise the line as it stands.
 */
export function factSayer(brief: Pick<Brief, "facts" | "today" | "wordings">): SayFact {
  const { facts, today } = brief;
  const latest = latestPlace(facts);
  const said = new Map<Fact, Saying | null>();

  function sayNeighbours(fact: Fact): void {
    const { position, kind, section } = fact;
    const peers = facts.filter(
      (one) => one.kind === kind && one.section === section && samePlace(one.position, position),
    );
    const isTypedInCapitals =
      kind === "achievement" && peers.length > 1 && !peers.some(({ text }) => /\p{Ll}/u.test(text));
    const from = Math.floor(Math.max(0, peers.indexOf(fact)) / NEIGHBOURS) * NEIGHBOURS;
    const group = (peers.includes(fact) ? peers.slice(from, from + NEIGHBOURS) : [fact]).map((one) => {
      const typed = one.text.slice(0, LONGEST_LINE);
      const line = withoutFullStop(tidy(isTypedInCapitals ? quietly(typed) : typed));
      return { one, line, parts: partsOf(line) };
    });
    const forms = formsOf(group.flatMap(({ parts }) => parts));
    const standing = standingOf(position, latest, today);
    for (const { one, line, parts } of group)
      said.set(one, sayLine(one, line, parts, forms.splice(0, parts.length), standing));
  }

  return (fact) => {
    const kept = wordingOf(brief, fact);
    if (kept?.part === "fact") {
      const isItem = kept.text.startsWith(ITEM_MARK);
      return isItem
        ? { as: "quote", line: kept.text.slice(ITEM_MARK.length) }
        : { as: "written", text: kept.text, isKept: true };
    }
    if (fact.kind === "note") return { as: "written", text: ownSentences(fact.text).text };
    if (fact.kind === "position" || fact.text.length > LONGEST_LINE) return null;
    const name = nameOfCredential(fact, facts, today);
    if (name) return { as: "credential", name };
    if (!said.has(fact)) sayNeighbours(fact);
    return said.get(fact) ?? null;
  };
}

/** A line in capitals as a sentence has it. What the dictionary lacks may be an acronym or a name. */
function quietly(line: string): string {
  const words = tagWords(line.toLowerCase()).map(({ text, key, tag, isKnown }) => {
    const isWord = isKnown || (key.endsWith("s") && tagWords(key.slice(0, -1))[0]?.isKnown);
    if (isWord && (key.length > 2 ? /[aeiouy]/.test(key) : leadsOn(key) || tag === "AUX" || tag === "VERB"))
      return text;
    return key.length > LONGEST_ACRONYM ? upperFirst(text) : text.toUpperCase();
  });
  return upperFirst(words.join(" "));
}

/** With no end date, only the latest job is taken to be going on. */
function standingOf(position: Fact["position"], latest: Fact["position"], today: string): Standing {
  if (position === null || isCurrent(position, today)) return "going";
  if (position.end !== null) return "ended";
  return samePlace(position, latest) ? "going" : "unknown";
}

const partsOf = (line: string): string[] =>
  splitSentences(line).flatMap(({ text }) => withoutFullStop(text).split(/; (?![^()]*\))/));

function sayLine(fact: Fact, line: string, parts: string[], forms: LineForm[], standing: Standing): Saying | null {
  const isShouted = !/\p{Ll}/u.test(line) && fact.kind !== "skill" && !/\d/.test(line);
  if (!/\p{L}/u.test(line) || isShouted || FILLER.test(line) || fact.text.trim().endsWith(":")) return null;
  if (forms[0] === "heading" && fact.kind !== "education" && fact.kind !== "skill" && !/\d/.test(line)) return null;
  const person = fact.kind === "summary" && parts.length === 1 && forms[0] !== "own" && asPerson(line);
  if (person) return { as: "sentences", sentences: [person] };
  // A skill or a course is a name, whatever its first word looks like.
  const isName = fact.kind === "skill" || (fact.kind === "education" && forms[0] !== "own");
  const sentences = parts.flatMap((part, at) => (isName ? [] : (withSubject(part, forms[at], standing) ?? [])));
  if (sentences.length === parts.length) return { as: "sentences", sentences };
  return forms[0] === "own" && standing === "going" ? { as: "written", text: `${line}.` } : { as: "quote", line };
}

function withSubject(part: string, form: LineForm | undefined, standing: Standing): string | null {
  // "LED a team" would keep its shouting.
  if (/^\p{Lu}{2}/u.test(part)) return null;
  if (form === "past") return `I ${uncapitalised(part)}`;
  // Any other line of a job that may be over would say that it goes on.
  if (standing === "going" && form === "present") return `I ${uncapitalised(part)}`;
  if (standing !== "unknown" && form === "state")
    return `I ${standing === "ended" ? "was" : "am"} ${uncapitalised(part)}`;
  const isStillTrue = standing === "going" || !isPresent(part);
  return form === "own" && /^i\b/i.test(part) && isStillTrue ? `I${part.slice(1)}` : null;
}

/** A line written while the job went on would now say that it still does. */
function isPresent(sentence: string): boolean {
  const verb = tagWords(sentence).find(({ tag }) => tag === "VERB" || tag === "AUX" || tag === "SUBJECT");
  return !verb?.isInflected || /^(?:am|i'm|i've)$/.test(verb.key);
}

/** "Legal secretary with twenty years in probate", as a profile opens. */
function asPerson(line: string): string | null {
  const [who = "", ...rest] = line.split(" with ");
  const words = tagWords(who);
  const namesPerson = titleScore(who) === 2 || words.at(-1)?.key === "professional";
  if (rest.length === 0 || !namesPerson || words.length > LONGEST_PERSON || /[–:|]/.test(line)) return null;
  const [first, second] = words;
  const isCommon = first?.isKnown && /^\p{Lu}[\p{Ll}-]+,?$/u.test(first.text);
  const keepsCapital = first?.tag !== "DET" && (!isCommon || /^\p{Lu}/u.test(second?.text ?? ""));
  const sentence = `I am ${withArticle(keepsCapital ? line : uncapitalised(line))}`;
  const told = tagWords(sentence);
  const hasOneVerb = !told.slice(2).some(({ tag, key }) => tag === "AUX" || key === "seeking" || key === "looking");
  const isListed = !line.slice(who.length).includes(",") || / and [^,]+$/.test(line);
  return hasOneVerb && isListed && chanceOfDroppedArticle(told.slice(words.length + 2)) < 0.5 ? sentence : null;
}
