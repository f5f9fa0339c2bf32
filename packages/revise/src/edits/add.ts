import { planFor } from "@sincerely/composer";
import {
  BULLET,
  continues,
  employerOf,
  facingReader,
  ownSentences,
  POSTSCRIPT,
  paragraphsOf,
  tellFact,
} from "@sincerely/composer/editing";
import { type Brief, type Fact, factKey, type Intent } from "@sincerely/core";
import { counted, hasPhrase } from "@sincerely/english";
import { findNamed, shareIn } from "@sincerely/evidence";
import { askedLength } from "@sincerely/intents";
import { applyPatches, lengthIn, splitSentences } from "@sincerely/prose";
import { type Destination, findDestination, insertion } from "./destination";
import { findPart } from "./find-part";
import { move } from "./reorder";
import { becomes, type Scene, type Step, spelledOut } from "./step";

// One sentence, or two in a row, with this much of a fact's words tells it.
const TOLD_FROM = 0.55;
const MAX_FACTS_ADDED = 6;

/** Whether the draft tells a fact already. */
function isTold({ text: fact }: Fact, text: string): boolean {
  const sentences = splitSentences(text).map((sentence) => sentence.text);
  return sentences.some((sentence, at) => {
    const next = sentences[at + 1] ?? "";
    return shareIn(continues(next) ? `${sentence} ${next}` : sentence, fact) >= TOLD_FROM;
  });
}

/** The achievements and notes that the draft does not tell, the best for this post first. */
export function untoldFacts(text: string, brief: Brief): Fact[] {
  const { themes, spare } = planFor(brief);
  const leftOut = brief.answers?.plan?.leftOut ?? [];
  return [...new Set([...themes.flatMap(({ facts }) => facts), ...spare])].filter(
    (fact) => ["achievement", "note"].includes(fact.kind) && !leftOut.includes(factKey(fact)) && !isTold(fact, text),
  );
}

/** With the rest of its job where the draft tells of that, and else in a paragraph before the close. */
function withFact(text: string, fact: Fact, brief: Brief, asked: Destination | null): string | null {
  const [paragraphs, employer] = [paragraphsOf(text), employerOf(fact)];
  const employers = [...new Set(brief.facts.flatMap((one) => employerOf(one) ?? []))];
  // "At Northgate" for Northgate Grocers.
  const lastNamed = (passage: string) =>
    employers
      .map((name) => ({
        name,
        at: Math.max(passage.lastIndexOf(name), passage.lastIndexOf(`t ${name.split(" ")[0]} `)),
      }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => b.at - a.at)[0]?.name;
  const home = paragraphs
    .slice(1, -1)
    .findLast(({ start, end }) => employer && lastNamed(text.slice(start, end)) === employer);
  const close = paragraphs.at(-1);
  const joins = home ?? (employer ? undefined : paragraphs.slice(1, -1).at(-1));
  const place =
    asked ??
    (joins
      ? { side: "after", range: joins }
      : close && { side: paragraphs.length > 1 ? "before" : "after", range: close });
  const isAtHome = !asked && home !== undefined;
  const told = tellFact(fact, brief, isAtHome ? (employer ?? "") : "");
  if (!told || !place) return null;
  return applyPatches(text, [insertion(text, place, told, !asked && !joins)]);
}

/** Before the closing courtesy, which should stay last. */
function beforeLastWords(text: string): Destination | undefined {
  const range = paragraphsOf(text).at(-1)?.sentences.at(-1);
  return range && !BULLET.test(range.text) ? { side: "before", range } : undefined;
}

function asLastParagraph(text: string, words: string): string {
  const range = paragraphsOf(text).at(-1) ?? { start: 0, end: text.length };
  return applyPatches(text, [insertion(text, { side: "after", range }, words, true)]);
}

async function addWords(typed: string, intent: Intent, scene: Scene, asked: Destination | null): Promise<Step> {
  const { text } = scene;
  const own = ownSentences(await scene.mend(typed));
  // "Say forklift licence" names a fact.
  if (!own.opensWhole) return addFact(typed, intent, scene, asked);
  const words = facingReader(own.text).text;
  if (hasPhrase(text, words)) return { notice: `The draft already says “${words}”` };
  if (POSTSCRIPT.test(intent.text.replace(typed, "")))
    return becomes(`${text.trimEnd()}\n\nP.S. ${words}`, "Your own words.");
  const place = asked ?? beforeLastWords(text);
  return becomes(
    place ? applyPatches(text, [insertion(text, place, words, false)]) : asLastParagraph(text, words),
    "Your own words.",
  );
}

async function addFact(words: string, intent: Intent, scene: Scene, asked: Destination | null): Promise<Step> {
  const { text, brief, embedder } = scene;
  const facts = brief.facts.filter(({ kind }) => kind !== "position" && kind !== "summary");
  const employer = facts.map(employerOf).find((name) => name && shareIn(words, name.split(" ")[0] ?? "") === 1);
  const among = employer ? facts.filter((fact) => employerOf(fact) === employer) : facts;
  // What is asked for is missing from the draft, so doubt is settled among those facts.
  const untold = among.filter((fact) => !isTold(fact, text));
  const plain = facts.find((fact) => fact.text === words) ?? (await search(among)).fact;
  const ofUntold = plain ? { fact: plain, likely: [] } : await search(untold);
  const fact = ofUntold.fact ?? (employer ? untold[0] : undefined);
  if (!fact) {
    const choices = spelledOut({ ...intent, slots: { ...intent.slots, words: undefined } }, "fact", ofUntold.likely);
    const own = "give me the sentence: “Say that I …”.";
    return choices.length > 0
      ? {
          notice: `I can't tell which line of your resume “${words}” is, so I added nothing for it. Choose one, or ${own}`,
          choices,
        }
      : { notice: `I found nothing on “${words}” in your resume, and I won't make it up. If it is true, ${own}` };
  }
  if (isTold(fact, text)) return { notice: `The draft already tells this: “${fact.text}”` };
  const target = withFact(text, fact, brief, asked);
  return target
    ? becomes(target, `From your facts: “${fact.text}”`)
    : { notice: `I couldn't make a sentence of “${fact.text}”.` };

  async function search(all: readonly Fact[]) {
    const texts = all.map((one) => (one.section ? `${one.section}: ${one.text}` : one.text));
    const { sure, whole, likely } = await findNamed(words, texts, embedder);
    // "Spanish" is a skill and part of an achievement, and the achievement says more.
    const deeds = whole.filter((at) => all[at]?.kind === "achievement");
    const at = deeds.length === 1 ? deeds[0] : (sure ?? (deeds.length === 0 ? whole[0] : undefined));
    return { fact: all[at ?? -1], likely: likely.flatMap((index) => all[index]?.text ?? []) };
  }
}

export async function add(intent: Intent, scene: Scene): Promise<Step> {
  const { fact = [], words = [] } = intent.slots;
  if (fact.length + words.length === 0)
    return {
      notice: "I can't tell what to add. Name something on your resume, or give me the sentence: “Say that I …”.",
    };
  // "Put the audit before the rota" is about something that the draft has.
  const [only] = fact;
  if (
    only &&
    words.length === 0 &&
    (intent.slots.before ?? intent.slots.after) &&
    "ranges" in (await findPart(only, scene))
  )
    return move({ ...intent, kind: "move", slots: { ...intent.slots, part: [only] } }, scene);
  const step: Step = {};
  for (const [index, one] of [...fact, ...words].entries()) {
    const now = { ...scene, text: step.target?.text ?? scene.text };
    const place = await findDestination(intent, now);
    // A place that cannot be found is no reason to leave the words out.
    const asked = place && "side" in place ? place : null;
    const { target, notice, choices } = await (index < fact.length ? addFact : addWords)(one, intent, now, asked);
    const lost = target && place && !asked ? "I couldn't find the place that you named, so I chose one." : notice;
    if (target) step.target = { ...target, reason: step.target ? "You asked to add this." : target.reason };
    if (lost)
      Object.assign(step, { notice: [step.notice, lost].filter(Boolean).join(" "), choices: step.choices ?? choices });
  }
  return step;
}

/** Adds the best facts that the draft lacks. Nothing else can make it longer and leave it true. */
export function lengthen(intent: Intent, { text, brief }: Scene): Step {
  const { max, unit, isStated } = askedLength(intent.text, text, 1);
  if (lengthIn(unit, text) >= max) return { notice: `It has ${lengthIn(unit, text)} ${unit} already.` };
  let [target, added] = [text, 0];
  for (const fact of untoldFacts(text, brief)) {
    if (lengthIn(unit, target) >= max || added === MAX_FACTS_ADDED) break;
    const longer = withFact(target, fact, brief, null);
    if (!longer || (brief.limit && lengthIn(brief.limit.unit, longer) > brief.limit.max)) continue;
    [target, added] = [longer, added + 1];
  }
  const more = "Give me something more to say: “Say that I …”.";
  if (added === 0) {
    const why = brief.limit
      ? `No other fact of yours fits its limit of ${brief.limit.max} ${brief.limit.unit}.`
      : `It tells all your achievements already. ${more}`;
    return { notice: `I couldn't make it longer. ${why}` };
  }
  const reached = lengthIn(unit, target);
  return {
    ...becomes(target, "A fact of yours that the draft lacked."),
    ...(isStated &&
      reached < max && {
        notice: `With ${counted(added, "more fact")} it has ${reached} ${unit}, not ${max}. ${more}`,
      }),
  };
}
