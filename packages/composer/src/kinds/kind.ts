import { type Fact, factKey, type Theme } from "@sincerely/core";
import { greeting, signOff } from "../letter/courtesies";
import type { Material } from "../letter/material";
import { NO_ROOM_FOR_NOTE, NO_ROOM_FOR_PLAN, NO_ROOM_FOR_POINT } from "../letter/notices";
import { replies } from "../letter/own-passages";
import { reflow } from "../letter/paragraph";
import type { Phrase } from "../phrases/phrase";
import { isAddition } from "../planning/additions";
import { QUALIFICATIONS } from "../planning/themes";
import { keptPart } from "../saying/kept";

/** How much a draft says. */
export type Extent = {
  facts: number;
  story: boolean;
  /** From the least: the bare purpose, then who is writing and a next step, then why each fact is there, then all. */
  frame: "bare" | "lean" | "plain" | "full";
};

/** One way to write the draft, and what the user should know of it. */
export type Attempt = { text: string; notice?: string | undefined };

/** The shape of one kind of draft. */
export type Kind = {
  /** From the fullest down. The first that fits the limit is written. */
  attempts(material: Material): Iterable<Attempt>;
  /** From the best down, for a kind that has a subject. */
  subjects?: readonly (readonly Phrase[])[];
  /** Whether the draft rests on achievements, so that a lack of them is worth a notice. */
  makesCase: boolean;
};

/** The attempts of a kind that has a greeting and a sign-off around its paragraphs. */
export const asLetter = (
  extentsFor: (material: Material) => readonly Extent[],
  paragraphs: (material: Material, extent: Extent) => string[],
) =>
  function* (material: Material): Iterable<Attempt> {
    const extents = extentsFor(material);
    const [fullest] = extents;
    // The user's own words are the last thing to go.
    const { brief, plan } = material;
    const hasAnswers = brief.kind === "cover-letter" && (plan.gap !== null || replies(material).length > 0);
    const kept = (brief.wordings ?? []).map(({ text }) => text);
    const dropsNote = ({ frame }: Extent) => Number((brief.note !== null || hasAnswers) && frame === "bare");
    for (const extent of extents.toSorted((a, b) => dropsNote(a) - dropsNote(b))) {
      // The shortest draft has to fit whatever the user has kept.
      const framed = extent.frame === "bare" ? { ...material, brief: { ...brief, wordings: [] } } : material;
      const body = reflow(paragraphs(material, extent).filter(Boolean), material.voice, kept);
      const parts = [greeting(framed), ...body, signOff(framed), keptPart(framed.brief, "postscript")];
      const text = parts.filter(Boolean).join("\n\n");
      const hasLess = extent.facts < (fullest?.facts ?? 0);
      if (dropsNote(extent) || extent.story !== fullest?.story) yield { text, notice: NO_ROOM_FOR_NOTE };
      else if (hasLess && extent.facts === 0) yield { text, notice: NO_ROOM_FOR_POINT };
      else yield { text, notice: hasLess && brief.kind === "cover-letter" ? NO_ROOM_FOR_PLAN : undefined };
    }
  };

// A story is worth more than any fact but the first two.
const FACTS_BEFORE_STORY = 2;

/** Ever less to say, giving up the trimmings before the facts. */
export function extentsUpTo(most: number, hasStory: boolean): Extent[] {
  const fewer = (from: number, to: number, story: boolean) =>
    Array.from({ length: from - to + 1 }, (_, less): Extent[] => {
      const facts = from - less;
      const frames = facts > FACTS_BEFORE_STORY + 1 ? (["plain"] as const) : (["plain", "lean"] as const);
      return [...frames, ...(facts <= FACTS_BEFORE_STORY && !story ? (["bare"] as const) : [])].map((frame) => ({
        facts,
        story,
        frame,
      }));
    }).flat();
  return [
    { facts: most, story: hasStory, frame: "full" },
    ...(hasStory ? fewer(most, Math.min(most, FACTS_BEFORE_STORY), true) : []),
    ...fewer(most, 0, false),
  ];
}

/** The plan's facts, those first that the user asked for, then the best of each theme in turn. */
export function factsByNeed({ plan, brief, say }: Material): Fact[] {
  const pinned = brief.answers?.plan?.pinned ?? [];
  const lateness = (fact: Fact, at: number, theme: Theme) => {
    if (fact === plan.story?.about || pinned.some((pin) => pin.fact === factKey(fact))) return -1;
    return theme.id === QUALIFICATIONS || isAddition(theme) ? 9 : say(fact)?.as === "quote" ? 8 : at;
  };
  return plan.themes
    .flatMap((theme) => theme.facts.map((fact, at) => ({ fact, lateness: lateness(fact, at, theme) })))
    .sort((a, b) => a.lateness - b.lateness)
    .map(({ fact }) => fact);
}

/** The plan's themes, with only so many facts among them. */
export function themesWithin(material: Material, count: number): Theme[] {
  const kept = factsByNeed(material).slice(0, count);
  return material.plan.themes
    .map((theme) => ({ ...theme, facts: theme.facts.filter((fact) => kept.includes(fact)) }))
    .filter(({ facts }) => facts.length > 0);
}
