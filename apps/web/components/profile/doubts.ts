import type { PositionName } from "@sincerely/core";
import type { FormPosition, ResumeForm } from "./resume-form";

type Marked = { doubtful?: readonly string[] };

export const countDoubts = (resume: Marked & { positions: readonly Marked[] }): number =>
  [resume, ...resume.positions].flatMap(({ doubtful = [] }) => doubtful).length;

export const describeDoubts = (count: number): string =>
  count === 1 ? "1 name may be misread" : `${count} names may be misread`;

/** What the user has typed is in no doubt. */
export const withName = (position: FormPosition, field: PositionName, value: string): FormPosition => ({
  ...position,
  [field]: value,
  doubtful: position.doubtful?.filter((other) => other !== field),
});

export const withOwnName = ({ doubtful }: ResumeForm, name: string): Partial<ResumeForm> => ({
  name,
  doubtful: doubtful && [],
});

export const confirmAll = ({ positions }: ResumeForm): Partial<ResumeForm> => ({
  doubtful: [],
  positions: positions.map((position) => ({ ...position, doubtful: [] })),
});
