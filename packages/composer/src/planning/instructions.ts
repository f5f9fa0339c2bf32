import { type Brief, INSTRUCTION_TOPICS, type Instruction } from "@sincerely/core";
import { splitSentences } from "@sincerely/prose";
import { predict } from "../grammar/linear-model";
import { wordFeatures } from "../grammar/sense-features";
import models from "../grammar/weights/instructions.json";
import { ASKS_WHY } from "../saying/cues";

// How to apply is told at the top of a post or at its foot.
const SENTENCES_AT_EACH_END = 60;
const LONGEST_INSTRUCTION = 400;
const MOST_INSTRUCTIONS = 6;
const LIKELY = 0.5;

/** What the post tells applicants to include, with whatever answers it so far. */
export function findInstructions({ job, note, answers }: Brief): Instruction[] {
  const sentences = job.text.split("\n").flatMap((line) => splitSentences(line).map(({ text }) => text));
  const read = new Set([...sentences.slice(0, SENTENCES_AT_EACH_END), ...sentences.slice(-SENTENCES_AT_EACH_END)]);
  return [...read]
    .filter((quote) => quote.length <= LONGEST_INSTRUCTION && !job.duties.some((duty) => quote.includes(duty)))
    .flatMap((quote): Instruction[] => {
      const topics = topicsOf(quote);
      if (topics.length === 0) return [];
      const isWhy = note !== null && ASKS_WHY.test(quote);
      const isKnown = topics.every((topic) => (topic === "reference" && job.reference) || (topic === "tell" && isWhy));
      const known = isKnown ? (topics.includes("tell") ? note : job.reference) : null;
      return [{ quote, topics, reply: answers?.form?.find(({ question }) => question === quote)?.reply ?? known }];
    })
    .slice(0, MOST_INSTRUCTIONS);
}

function topicsOf(sentence: string): Instruction["topics"] {
  const features = wordFeatures(sentence);
  const chanceOf = (name: keyof typeof models) => predict(models[name], features).get("yes") ?? 0;
  if (chanceOf("any") < LIKELY) return [];
  const ranked = INSTRUCTION_TOPICS.toSorted((a, b) => chanceOf(b) - chanceOf(a));
  return INSTRUCTION_TOPICS.filter((topic) => topic === ranked[0] || chanceOf(topic) >= LIKELY);
}
