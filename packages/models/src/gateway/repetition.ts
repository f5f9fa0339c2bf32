// About a sentence. No letter says that much three times over, and a model that has will go on to its token limit.
const REPEATED_CHARACTERS = 80;
const TIMES = 3;
// Holds three turns of a loop that is a long paragraph, and keeps the cost of each streamed word constant.
const WINDOW = 2_400;

/** Whether a reply that is still streaming has fallen into a loop. */
export function isRepeating(reply: string): boolean {
  const recent = reply.slice(-WINDOW);
  return recent.split(recent.slice(-REPEATED_CHARACTERS)).length > TIMES;
}
