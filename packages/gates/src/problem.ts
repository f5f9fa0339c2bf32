export type CheckName = "markers" | "types" | "lint" | "orphans" | "dead-code" | "cycles" | "names";

export type GateProblem = {
  check: CheckName;
  rule: string;
  severity: "error" | "warning";
  /** From the repository's root, with forward slashes. */
  file: string;
  line: number;
  message: string;
};

/** Without the line, which a fix higher in the file moves. */
export const identify = ({ check, rule, file, message }: GateProblem): string => `${check} ${rule} ${file} ${message}`;

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

export type Orphan = Omit<GateProblem, "check" | "severity">;
