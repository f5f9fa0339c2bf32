import { reviseText } from "@sincerely/ai/drafting";
import { checkDraft, readMeaning } from "@sincerely/checks";
import { composer } from "@sincerely/composer";
import { overlaps, type Readers } from "@sincerely/core";
import { type Application, readApplications, readJsonLines } from "./labelled";
import { faults, successes } from "./score";

type Label = "supported" | "unsupported" | "neutral" | "arguable";
export type Letter = { kind: string; paragraphs: { text: string; label: Label }[][] };

/** Checks each letter whole, against the resume and the post. A fact problem flags the sentences that it touches. */
export async function scoreWholeLetters(folder: string, readers: Readers = {}) {
  const checking = readApplications(folder).flatMap((application) =>
    readJsonLines<Letter>(application.read("letters.jsonl")).map((letter) => checkLetter(letter, application, readers)),
  );
  const letters = await Promise.all(checking);
  const sentences = letters.flatMap((letter) => letter.sentences);
  const flagged = (wanted: Label, severity?: "error") =>
    sentences
      .filter(({ label }) => label === wanted)
      .map(({ name, problems }) => ({
        name: [name, ...problems.map(({ rule, quote }) => `[${rule}: ${quote}]`)].join(" "),
        happened: problems.some((problem) => !severity || problem.severity === severity),
      }));
  return {
    "untrue caught": successes(flagged("unsupported")),
    "untrue caught as errors": successes(flagged("unsupported", "error")),
    "true flagged": faults(flagged("supported")),
    "true flagged as errors": faults(flagged("supported", "error")),
    "true changed by revising": faults(
      sentences.filter(({ label }) => label === "supported").map(({ name, isKept }) => ({ name, happened: !isKept })),
    ),
    "neutral flagged": faults(flagged("neutral")),
    ...((readers.judge || readers.models) && {
      "letters not read whole": faults(letters.map(({ name, unread }) => ({ name, happened: unread > 0 }))),
    }),
  };
}

export const textOf = ({ paragraphs }: Letter): string =>
  paragraphs.map((sentences) => sentences.map(({ text }) => text).join(" ")).join("\n\n");

async function checkLetter(letter: Letter, { name, context, resume, job }: Application, readers: Readers) {
  const whole = textOf(letter);
  const verdicts = await readMeaning(whole, context, readers);
  const { problems, meaning } = checkDraft(whole, { ...context, verdicts });
  const revised = await reviseText(
    composer,
    { kind: "cover-letter", resume, job, limit: null, today: context.today, verdicts },
    whole,
  );
  let end = 0;
  const sentences = letter.paragraphs.flat().map(({ text, label }) => {
    const start = whole.indexOf(text, end);
    end = start + text.length;
    return {
      name: `${name}, ${letter.kind}: ${text}`,
      label,
      problems: problems.filter((problem) => problem.category === "fact" && overlaps(problem, { start, end })),
      isKept: revised.text.includes(text),
    };
  });
  return { name: `${name}, ${letter.kind}`, unread: meaning.unread, sentences };
}
