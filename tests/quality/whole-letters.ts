import { checkDraft } from "@sincerely/checks";
import { overlaps } from "@sincerely/prose";
import { type Application, readApplications, readJsonLines } from "./labelled";
import { faults, successes } from "./score";

type Label = "supported" | "unsupported" | "neutral" | "arguable";
type Letter = { kind: string; paragraphs: { text: string; label: Label }[][] };

/** Checks each letter whole, against the resume and the post. A fact problem flags the sentences that it touches. */
export function scoreWholeLetters(folder: string) {
  const sentences = readApplications(folder).flatMap((application) =>
    readJsonLines<Letter>(application.read("letters.jsonl")).flatMap((letter) => checkLetter(letter, application)),
  );
  const flagged = (wanted: Label, severity?: "error") =>
    sentences
      .filter(({ label }) => label === wanted)
      .map(({ name, problems }) => ({
        name,
        happened: problems.some((problem) => !severity || problem.severity === severity),
      }));
  return {
    "untrue caught": successes(flagged("unsupported")),
    "untrue caught as errors": successes(flagged("unsupported", "error")),
    "true flagged": faults(flagged("supported")),
    "true flagged as errors": faults(flagged("supported", "error")),
    "neutral flagged": faults(flagged("neutral")),
  };
}

function checkLetter({ kind, paragraphs }: Letter, { name, context }: Application) {
  const letter = paragraphs.map((sentences) => sentences.map(({ text }) => text).join(" ")).join("\n\n");
  const problems = checkDraft(letter, context).problems.filter(({ category }) => category === "fact");
  let end = 0;
  return paragraphs.flat().map(({ text, label }) => {
    const start = letter.indexOf(text, end);
    end = start + text.length;
    return {
      name: `${name}, ${kind}: ${text}`,
      label,
      problems: problems.filter((problem) => overlaps(problem, { start, end })),
    };
  });
}
