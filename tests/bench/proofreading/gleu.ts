const ORDERS = [1, 2, 3, 4];

function gramsOf(tokens: string[], order: number): Map<string, number> {
  const grams = new Map<string, number>();
  for (let start = 0; start + order <= tokens.length; start++) {
    const gram = tokens.slice(start, start + order).join(" ");
    grams.set(gram, (grams.get(gram) ?? 0) + 1);
  }
  return grams;
}

type Row = { source: string[]; corrected: string[]; references: string[][] };

/** GLEU (Napoles et al., 2016), from 0 to 100: the mean over the references, taken each in turn. */
export function gleu(rows: Row[]): number {
  const scores = (rows[0]?.references ?? []).map((_, which) => {
    const logPrecisions = ORDERS.map((order) => {
      let [right, all] = [0, 0];
      for (const { source, corrected, references } of rows) {
        const [before, wanted] = [gramsOf(source, order), gramsOf(references[which] ?? [], order)];
        let earned = 0;
        for (const [gram, count] of gramsOf(corrected, order)) {
          earned += wanted.has(gram) ? Math.min(count, wanted.get(gram) ?? 0) : -Math.min(count, before.get(gram) ?? 0);
          all += count;
        }
        right += Math.max(0, earned);
      }
      return Math.log(right / all);
    });
    const length = (tokensOf: (row: Row) => string[]) => rows.reduce((sum, row) => sum + tokensOf(row).length, 0);
    const brevity = Math.min(0, 1 - length((row) => row.references[which] ?? []) / length((row) => row.corrected));
    return Math.exp(brevity + logPrecisions.reduce((sum, value) => sum + value) / ORDERS.length);
  });
  return (100 * scores.reduce((sum, score) => sum + score, 0)) / scores.length;
}

/** The data is tokenised ("do n't", "it ."). A proofreader gets text as people type it. */
export const detokenise = (text: string): string =>
  text
    .replace(/ (?=n't\b|'(?:s|re|ve|ll|d|m)\b|[.,;:!?%)])/g, "")
    .replace(/\( /g, "(")
    .trim();

export const tokenise = (text: string): string[] =>
  text
    .replaceAll("’", "'")
    .replace(/n't\b|'(?:s|re|ve|ll|d|m)\b|[;:!?%()]|(?<!\d)[.,]|[.,](?!\d)/g, " $& ")
    .trim()
    .split(/\s+/);
