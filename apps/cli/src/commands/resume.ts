import { describePosition, type Resume } from "@sincerely/core";
import { readResumeFile } from "@sincerely/documents/files";
import { type ExitCode, parseArguments } from "../terminal/command";
import { forEachFile, JSON_OPTION } from "../terminal/each-file";
import { bulleted, columns, paragraphs, section } from "../terminal/layout";

export function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments({ args, options: JSON_OPTION, allowPositionals: true });
  return forEachFile(positionals, { json: values.json, read: readResumeFile, describe });
}

const describe = (resume: Resume): string =>
  paragraphs(
    columns({ Name: resume.name, "E-mail": resume.email, Phone: resume.phone, Location: resume.location }),
    section("Summary", resume.summary),
    ...resume.positions.map((position) => bulleted(describePosition(position), position.achievements)),
    section("Skills", resume.skills),
    section("Education", resume.education),
    ...resume.sections.map(({ heading, lines }) => section(heading, lines)),
    section("Other lines", resume.unplaced),
  );
