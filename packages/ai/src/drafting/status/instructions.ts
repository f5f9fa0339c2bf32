import type { Instruction, InstructionTopic, Job } from "@sincerely/core";
import { hasPhrase } from "@sincerely/english";
import { shareIn } from "@sincerely/evidence";
import { splitSentences } from "@sincerely/prose";
import { checked, open, quoted, type StatusItem } from "./item";

// A reply may be reworded a little on its way into the letter, but keeps its figures.
const MOST_OF_REPLY = 0.6;
const MOST_OF_ASK = 0.5;

const TIME =
  /\b(?:immediate|straight away|right away|at once|now\b|(?:\d+|an?|one|two|three|four|six|eight)[ -](?:day|week|month)|(?:jan|febr)uary|march|april|(?:in|from|\d) may|june|july|august|(?:septem|octo|novem|decem)ber|\d{1,2}\/\d{1,2})/i;
const SUM = /\p{Sc} ?\d|\d ?(?:k|lpa|lakhs?)\b|\d{2,3},\d{3}|\bnegotiable\b/iu;

/** What one sentence has when it plainly gives what was asked: words for the matter, and a value in its usual form. */
const GIVEN: Record<Exclude<InstructionTopic, "reference" | "tell">, RegExp[]> = {
  start: [/\b(?:(?:can|could|to) (?:start|begin|join)|start date|available|notice period|['’]s? notice)\b/i, TIME],
  pay: [/\b(?:salary|pay|rate|ctc|compensation|remuneration)\b/i, /\b(?:expect|seek|looking for|hop|ask|range)/i, SUM],
  hours: [
    /\b(?:availab|(?:can|could|to) (?:work|do|cover)\b)/i,
    /\b(?:night|weekend|evening|morning|shift|hour|(?:full|part).time|[a-z]*day)s?\b/i,
  ],
  right: [
    /\b(?:right to work|(?:authori[sz]ed|eligible|entitled) to work|work (?:permit|rights)|visa|citizen|permanent resident)/i,
  ],
  link: [
    /https?:\/\/|\bwww\.|(?<![@\w.-])[\w-]{2,63}(?:\.[a-z]{2,10}){1,2}\/\w|(?<![@\w.-])[\w-]{2,63}\.(?:com|co|net|org|io|dev|me)\b/i,
  ],
};

/** Whether the letter has what the post tells applicants to include. */
export function instructionsOf(
  text: string,
  instructions: readonly Instruction[],
  job: Pick<Job, "reference">,
): StatusItem[] {
  const unanswered = instructions.filter((instruction) => !isAnswered(instruction, text, job.reference));
  if (unanswered.length > 0) {
    return [
      open(
        "instructions",
        `The post asks for something that the letter does not give yet: ${quoted(unanswered.map(({ quote }) => quote))}`,
      ),
    ];
  }
  if (instructions.length === 0) return [];
  const passed = instructions.some(({ reply }) => reply === "") ? ", or you have passed on it" : "";
  return [checked("instructions", `What the post asks you to include is there${passed}.`)];
}

function isAnswered({ quote, topics, reply }: Instruction, text: string, reference: string | null): boolean {
  if (reply === "") return true;
  // The post's own reference answers only that part of "quote the reference and give your start date".
  const isOwnReply = reply !== null && (reply !== reference || topics.every((topic) => topic === "reference"));
  const figures = reply?.match(/\d+/g) ?? [];
  if (isOwnReply && shareIn(text, reply) >= MOST_OF_REPLY && figures.every((figure) => text.includes(figure)))
    return true;

  const sentences = splitSentences(text)
    .map((sentence) => sentence.text)
    .filter((sentence) => !hasPhrase(sentence, quote));
  const isGiven = (topic: InstructionTopic) => {
    if (topic === "reference") return reference !== null && hasPhrase(text, reference);
    if (topic === "tell") return sentences.some((sentence) => shareIn(sentence, quote) >= MOST_OF_ASK);
    return sentences.some((sentence) => GIVEN[topic].every((part) => part.test(sentence)));
  };
  return topics.length > 0 && topics.every(isGiven);
}
