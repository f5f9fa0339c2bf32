import type { GateProblem } from "../problem";

export type Orphan = Omit<GateProblem, "check" | "severity">;
