import { addTags } from "@/components/shell/add-tags";
import { type Line, positionName, type ResumeForm, replaceRow, sectionName } from "./resume-form";

type Place = { id: string; name: string; add: (line: Line) => Partial<ResumeForm> };

/** Everywhere in this resume that an unplaced line can go. */
export const placesIn = (form: ResumeForm): Place[] => [
  { id: "summary", name: "Summary", add: (line) => ({ summary: [...form.summary, line] }) },
  ...form.positions.map((position) => ({
    id: String(position.key),
    name: positionName(position),
    add: (line: Line) => ({
      positions: replaceRow(form.positions, { ...position, achievements: [...position.achievements, line] }),
    }),
  })),
  { id: "skills", name: "Skills", add: (line) => ({ skills: addTags(form.skills, line.text) }) },
  { id: "education", name: "Education", add: (line) => ({ education: [...form.education, line] }) },
  { id: "links", name: "Links", add: (line) => ({ links: [...form.links, line] }) },
  ...form.sections.map((section) => ({
    id: String(section.key),
    name: sectionName(section),
    add: (line: Line) => ({ sections: replaceRow(form.sections, { ...section, lines: [...section.lines, line] }) }),
  })),
];
