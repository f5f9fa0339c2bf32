import {
  BRITISH_DOUBLING_VERBS,
  DOUBLING_VERBS,
  MOSTLY_NOUNS,
  PAST_FORMS,
  PLAIN_VERBS,
  VERBS_OR_NOUNS,
} from "./verb-lists";

export type VerbForm = "base" | "third-person" | "past" | "gerund";
export type Verb = { base: string; form: VerbForm; nounLike: "never" | "often" | "mostly" };

function inflect(base: string, form: VerbForm, british = false): string {
  const doubles = DOUBLING_VERBS.has(base) || (british && BRITISH_DOUBLING_VERBS.has(base)) || base === "fulfil";
  const stem = doubles ? base + base.slice(-1) : base;
  switch (form) {
    case "base":
      return base;
    case "third-person":
      if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ies`;
      return /(?:[sxzo]|[cs]h)$/.test(base) ? `${base}es` : `${base}s`;
    case "past":
      return PAST_FORMS.get(base) ?? `${stem.replace(/([^aeiou])y$/, "$1i").replace(/e$/, "")}ed`;
    case "gerund":
      return `${stem.replace(/([^e])e$/, "$1")}ing`;
  }
}

// Later entries win, so "cut" and "set" are read as past: they need no change in either tense.
const FORMS: readonly VerbForm[] = ["gerund", "third-person", "base", "past"];

const entriesOf = (bases: Iterable<string>, nounLike: Verb["nounLike"]) =>
  [...bases]
    .flatMap((base) => [base, base.replace(/([iy])ze$/, "$1se").replace(/^fulfill$/, "fulfil")])
    .flatMap((base) =>
      FORMS.flatMap((form) =>
        [false, true].map((british): [string, Verb] => [inflect(base, form, british), { base, form, nounLike }]),
      ),
    );

const VERBS = new Map([
  ...entriesOf(MOSTLY_NOUNS, "mostly"),
  ...entriesOf(VERBS_OR_NOUNS, "often"),
  ...entriesOf([...PLAIN_VERBS, "pay", "sit"], "never"),
]);

/** Reads a lower-case word as a verb, whatever its prefix. An unlisted word in -ed is taken for a past tense. */
export function readVerb(word: string): Verb | null {
  const listed = VERBS.get(word) ?? VERBS.get(word.replace(/^co-ord/, "coord"));
  if (listed) return listed;
  const [, prefix = "", rest = ""] = /^((?:co|re|cross|de|pre|up)-?)(.{3,})$/.exec(word) ?? [];
  const inner = VERBS.get(rest);
  if (inner && (prefix.endsWith("-") || inner.form === "past")) return { ...inner, base: prefix + inner.base };
  // "line-manage". In other forms such a compound describes something: "award-winning".
  const [, qualifier = "", last = ""] = /^([a-z]+-)([a-z]+)$/.exec(word) ?? [];
  const head = VERBS.get(last);
  if (head?.nounLike === "never" && head.form === "base") return { ...head, base: qualifier + head.base };
  const isRegularPast =
    /^[a-z]+(?:-[a-z]+)?[^e]ed$/.test(word) && !/-(?:based|oriented|focused|paced|minded)$/.test(word);
  return isRegularPast || word === "had" ? { base: word, form: "past", nounLike: "never" } : null;
}

/** Like `inflect`, for a base that may have a prefix: "co-lead" gives "co-led". */
export function conjugate(base: string, form: VerbForm, british: boolean): string {
  const split = base.lastIndexOf("-") + 1;
  return base.slice(0, split) + inflect(base.slice(split), form, british);
}
