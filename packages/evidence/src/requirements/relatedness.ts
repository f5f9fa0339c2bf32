import { NEAR_SYNONYMS } from "./near-synonyms";
import { termsOf } from "./terms";

// A near-synonym is good evidence, but the same word should always rank above it.
const SYNONYM_WEIGHT = 0.7;

const synonymsOf = new Map<string, string[]>();
for (const group of NEAR_SYNONYMS.map(termsOf)) {
  for (const term of group) synonymsOf.set(term, [...(synonymsOf.get(term) ?? []), ...group]);
}

/** How many of the wanted terms are there, a near-synonym counting for less than one. */
export function overlap(wanted: Iterable<string>, present: ReadonlySet<string>): number {
  let found = 0;
  for (const term of wanted) {
    if (present.has(term)) found += 1;
    else if (synonymsOf.get(term)?.some((synonym) => present.has(synonym))) found += SYNONYM_WEIGHT;
  }
  return found;
}

/** From 0 (nothing in common) to 1 (the same content words). The order of the texts does not matter. */
export function relatedness(a: string, b: string): number {
  const [left, right] = [new Set(termsOf(a)), new Set(termsOf(b))];
  const shared = Math.min(overlap(left, right), overlap(right, left));
  return shared && shared / Math.sqrt(left.size * right.size);
}
