import type { Brief, Fact, Theme } from "@sincerely/core";
import { bearsOnPost, wordingOf } from "../saying/kept";

/** The themes of the facts that the user brought into earlier letters, by where they put them. */
export const ADDED = { first: "added-first", last: "added-last" } as const;

// With more, what they once added would crowd out what this post asks for.
const MOST_ADDED = 4;

export const isAddition = ({ id }: Theme): boolean => id === ADDED.first || id === ADDED.last;

/** Those of `facts` that belong in this letter. */
export function additions(brief: Brief, facts: readonly Fact[]): Theme[] {
  if (brief.kind !== "cover-letter") return [];
  const wanted = (brief.wordings ?? [])
    .flatMap((wording) => {
      const { added, text } = wording;
      const fact = facts.find((one) => wordingOf(brief, one) === wording);
      return added && fact && (added.always || bearsOnPost(text, brief.job)) ? { ...added, fact } : [];
    })
    .toSorted((a, b) => Number(a.always) - Number(b.always))
    .slice(-MOST_ADDED);
  return (["first", "last"] as const).flatMap((place) => {
    const there = wanted.filter((one) => one.place === place).map(({ fact }) => fact);
    return there.length > 0 ? { id: ADDED[place], ask: null, facts: there } : [];
  });
}
