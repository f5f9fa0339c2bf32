import type { CheckContext } from "../findings/finding";

const fold = (text: string): string =>
  ` ${text
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[\s.,]+/g, " ")
    .trim()} `;

/** Tells whether the user wrote these words, or they name the job. Neither is the writer's to change. */
export function ownWords({ facts, job }: CheckContext): (words: string) => boolean {
  const written = [...facts.map(({ text }) => text), job.role ?? "", job.company ?? ""].map(fold).join("\n");
  return (words) => written.includes(fold(words));
}
