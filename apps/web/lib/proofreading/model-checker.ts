import type { BlockChecker, Findings } from "@sincerely/proofread";
import { api } from "../api-client";

const ask = (kind: keyof BlockChecker) => (block: string, signal: AbortSignal) =>
  api<Findings>("/api/proofread", { method: "POST", json: { kind, block }, signal });

export const modelChecker: BlockChecker = { analyse: ask("analyse"), verify: ask("verify") };
