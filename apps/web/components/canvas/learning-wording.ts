import type { LearnedStyle } from "@/hooks/use-canvas-sync";

/** What an approval did to the user's style. */
export function describeLearning({ undone, learning, counted }: LearnedStyle): string {
  if (undone) return "Undone. The draft is not approved, and your style is as it was before.";
  if (counted) return "Learned from this draft, for the next ones.";
  return learning ? "Nothing new to learn from this draft." : "Learning is switched off, so your style is unchanged.";
}

/** "Shorter sentences, no dashes". Only "British" and "American" keep a capital in the middle. */
export const describeMoves = (moved: readonly string[]): string =>
  moved
    .map((move, index) =>
      index === 0 ? move : move.replace(/^(?!British|American)\p{Lu}/u, (first) => first.toLowerCase()),
    )
    .join(", ");
