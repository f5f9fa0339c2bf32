// What of an answer could go on another employer's form.

import { scopeReader, stemsOf, withSlots } from "@sincerely/composer/keeping";
import { type Brief, listFacts } from "@sincerely/core";
import { CALENDAR_WORDS, isCapitalised, tokenize } from "@sincerely/english";
import { countriesIn, describeQuestion } from "@sincerely/evidence/questions";
import { splitSentences } from "@sincerely/prose";
import { canBeSpared, withoutSentences } from "./fit";

/** In "years as a Data Analyst" the title is what is asked about, and no slot, though it is the post's too. */
export function slottedQuestion(question: string, brief: Brief): string {
  const { text } = withSlots(question, brief);
  const meansThisJob = !/(?<!\b(?:the|this|our) )\{role\}/i.test(text);
  return meansThisJob ? text : withSlots(question, { ...brief, job: { ...brief.job, role: null } }).text;
}

/** An answer may repeat its question's words, so here they count as the user's own. */
export const knowing = (brief: Brief, question: string): Brief => ({
  ...brief,
  facts: [...brief.facts, ...listFacts(null, [{ id: "question", text: question }])],
});

/** Finds a name that only the post gave, such as a product's or an office's. */
function theirNameFinder({ job, facts, author }: Brief): (sentence: string) => boolean {
  const post = stemsOf([job.text]);
  const common = stemsOf([author.name, author.location, ...facts.map(({ text }) => text), ...job.requirements]);
  return (sentence) => {
    const tokens = tokenize(sentence);
    const countries = countriesIn(tokens);
    return tokens.some((token, at) => {
      const isName = at > 0 && isCapitalised(token) && !countries[at] && !CALENDAR_WORDS.has(token.word);
      return isName && post.has(token.stem) && !common.has(token.stem);
    });
  };
}

/** `leftOut` are the sentences about this employer. Null when the question is, or the answer opens with one. */
export function reusable(given: Brief, answer: string): { question: string; text: string; leftOut: string[] } | null {
  const question = slottedQuestion(given.question ?? "", given);
  const { holds } = describeQuestion(question);
  if (!question || holds === "employer") return null;
  const brief = knowing(given, question);
  const [scopeOf, namesTheirs] = [scopeReader(brief), theirNameFinder(brief)];
  const sentences = splitSentences(answer);
  const theirs = sentences.filter((sentence) => {
    const { text, hasLeftover } = withSlots(sentence.text, brief);
    // The reader of scope knows letters, where a start date or a visa is for one employer. In an answer they are the
    // point, so it removes only what is said to the reader and qualifies nothing. Its doubts are put when it is used.
    const isTheirs = holds !== "dated" && canBeSpared(text) && scopeOf(sentence.text, "tells-fact").reach === "this";
    return isTheirs || hasLeftover || namesTheirs(text);
  });
  if (sentences.length === 0 || theirs[0] === sentences[0]) return null;
  const { text } = withSlots(withoutSentences(answer, theirs), brief);
  return { question, text, leftOut: theirs.map((sentence) => sentence.text) };
}
