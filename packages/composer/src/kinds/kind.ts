import type { Material } from "../letter/material";

/** How much a draft says. */
export type Extent = {
  points: number;
  /** How many things that the post asks for are brought up. */
  asks: number;
  /** From the least: the bare purpose, then who is writing and a next step, then the fit, then all. */
  frame: "bare" | "lean" | "plain" | "full";
};

/** The shape of one kind of draft. */
export type Kind = {
  /** From the fullest down. The first that fits the limit is written. */
  extents: readonly Extent[];
  /** The paragraphs between the greeting and the sign-off. */
  paragraphs(material: Material, extent: Extent): string[];
  subject(material: Material): string | null;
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
