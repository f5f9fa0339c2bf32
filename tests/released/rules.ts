import { RULE_IDS } from "@sincerely/core";
import type { Surface } from "./surface";

export const readRules = (): Surface => ({ "Problem.rule": [...RULE_IDS] });
