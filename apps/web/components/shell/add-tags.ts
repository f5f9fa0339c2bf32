// Commas part entries, except inside brackets: "AWS (EC2, S3)" is one.
const ENTRY = /(?:\([^()]*\)|[^,])+/g;

/** The tags, followed by each entry typed that is not among them in any case. */
export function addTags(tags: string[], typed: string): string[] {
  const known = new Set(tags.map((tag) => tag.toLowerCase()));
  const all = [...tags];
  for (const entry of typed.match(ENTRY) ?? []) {
    const tag = entry.trim();
    if (tag && !known.has(tag.toLowerCase())) all.push(tag);
    known.add(tag.toLowerCase());
  }
  return all;
}
