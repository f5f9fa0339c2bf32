import type { Resume } from "@sincerely/core";

export const jobsOf = ({ positions }: Resume) =>
  positions.map(({ title, employer, start, end, achievements }) => [title, employer, start, end, achievements.length]);
