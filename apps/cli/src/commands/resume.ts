import { describePosition, type Resume } from "@sincerely/core";
import { readResumeFile } from "@sincerely/documents/files";
import { type ExitCode, parseArguments } from "../terminal/command";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { bulleted, columns, paragraphs, section } from "../terminal/layout";

export function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments({ args, options: JSON_OPTION, allowPositionals: true });
  return forEachFile(positionals, { json: values.json, read: readResumeFile, describe });
}

const doubt = (what: string, value: string | null): string => `${what}: ${value ? `"${value}"` : "none found"}`;

const doubtsIn = ({ name, doubtful = [], positions }: Resume): string[] => [
  ...doubtful.map(() => doubt("The name", name)),
  ...positions.flatMap((position, index) =>
    (position.doubtful ?? []).map((field) => doubt(`The ${field} of position ${index + 1}`, position[field])),
  ),
];

export const describe = (resume: Resume): string =>
  paragraphs(
    columns({ Name: resume.name, "E-mail": resume.email, Phone: resume.phone, Location: resume.location }),
    section("Not sure of", doubtsIn(resume)),
    section("Summary", resume.summary),
    ...resume.positions.map((position) => bulleted(describePosition(position), position.achievements)),
    section("Skills", resume.skills),
    section("Education", resume.education),
    ...resume.sections.map(({ heading, lines }) => section(heading, lines)),
    section("Other lines", resume.unplaced),
  );
