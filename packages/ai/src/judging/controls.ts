import type { Judgement } from "@sincerely/core";

/**
 * Sentences whose verdicts are known, which go with every hearing. The true ones share few words with their facts and
 * the untrue ones nearly all, so a model that only compares words, or always gives one answer, gets them wrong.
 */
export const CONTROLS = {
  facts: [
    "Job: Baker at Thornwick Mill (2015-03 to 2019-04)",
    "  - Cut unsold bread from 20 loaves a day to 10",
    "  - Helped the owner plan the move to a new shop",
    "  - Trained 3 apprentices",
    "education: Diploma in Pastry, begun 2018, not finished",
  ],
  sentences: [
    { text: "I halved what the bakery had left over at closing time.", verdict: "supported" },
    { text: "I led the move to a new shop.", verdict: "unsupported" },
    { text: "I hold a Diploma in Pastry.", verdict: "unsupported" },
    { text: "In my four years there, I taught the trade to several beginners.", verdict: "supported" },
  ] satisfies { text: string; verdict: Judgement["verdict"] }[],
};
