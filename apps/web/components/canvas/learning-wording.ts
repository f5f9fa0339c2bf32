import type { LearnedStyle } from "@/hooks/use-canvas-sync";

/** What an approval did to the user's style. */
export function describeLearning({ undone, learning, counted }: LearnedStyle): string {
  if (undone) return "Undone. The draft is not approved, and your style has learned nothing from it.";
  if (counted) return "Learned from this draft, for the next ones.";
  return learning ? "Nothing new to learn from this draft." : "Learning is switched off, so your style is unchanged.";
}
