import type { ImportReport } from "@sincerely/workspace";

const NOUNS = [
  ["applications", "application"],
  ["resumes", "resume"],
  ["notes", "fact"],
] as const;

const list = new Intl.ListFormat("en-GB");

/** What an import added, and what in the file it passed over. */
export function describeImport(report: ImportReport): { title: string; lines: string[] } {
  const counts = (outcome: "added" | "kept") =>
    NOUNS.flatMap(([table, noun]) => {
      const count = report[table][outcome];
      return count === 0 ? [] : `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
    });
  const added = counts("added");
  if (report.preferences === "added") added.push("your preferences");
  if (report.style === "added") added.push("your writing style");
  const kept = counts("kept");

  const lines = [
    kept.length > 0 &&
      `Already here, and left as they are here: ${list.format(kept)}. To have the file's copy of one, delete it here and import again.`,
    report.preferences === "kept" && "Your letter length and spelling stay as you set them here.",
    report.style === "kept" && "Your writing style here stays. To have the file's, reset it above and import again.",
  ];
  return {
    title: added.length > 0 ? `Imported ${list.format(added)}` : "Nothing new to import",
    lines: lines.filter((line) => line !== false),
  };
}
