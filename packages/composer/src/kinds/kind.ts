import { greeting, signOff } from "../letter/address";
import type { Material } from "../letter/material";
import { reflow } from "../letter/paragraph";
import { NO_ROOM_FOR_NOTE, NO_ROOM_FOR_POINT } from "../notices";
import type { Phrase } from "../phrases/phrase";

/** How much a draft says. */
export type Extent = {
  points: number;
  /** How many things that the post asks for are brought up. */
  asks: number;
  /** From the least: the bare purpose, then who is writing and a next step, then the fit, then all. */
  frame: "bare" | "lean" | "plain" | "full";
};

/** One way to write the draft, and what the user should know of it. */
export type Attempt = { text: string; notice?: string };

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
export const asLetter = (extents: readonly Extent[], paragraphs: (material: Material, extent: Extent) => string[]) =>
  function* (material: Material): Iterable<Attempt> {
    // The user's own words are the last thing to go.
    const dropsNote = ({ frame }: Extent) => Number(material.brief.note !== null && frame === "bare");
    for (const extent of extents.toSorted((a, b) => dropsNote(a) - dropsNote(b))) {
      const body = reflow(paragraphs(material, extent).filter(Boolean), material.voice);
      const text = [greeting(material), ...body, signOff(material)].filter(Boolean).join("\n\n");
      if (dropsNote(extent)) yield { text, notice: NO_ROOM_FOR_NOTE };
      else yield { text, ...(material.points.length > 0 && extent.points === 0 && { notice: NO_ROOM_FOR_POINT }) };
    }
  };

/** Ever less to say, giving up the trimmings before the achievements. */
export const extentsUpTo = (points: number, asks: number): Extent[] => [
  { points, asks, frame: "full" },
  { points, asks, frame: "plain" },
  ...Array.from({ length: points }, (_, fewer): Extent[] => [
    { points: points - fewer, asks: 1, frame: points - fewer > 1 ? "plain" : "lean" },
    { points: points - fewer, asks: 0, frame: "lean" },
    ...(points - fewer <= 2 ? [{ points: points - fewer, asks: 0, frame: "bare" } as const] : []),
  ]).flat(),
  { points: 0, asks: 0, frame: "lean" },
  { points: 0, asks: 0, frame: "bare" },
];
