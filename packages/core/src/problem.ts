import type { Range } from "./range";
import { NUDGE_IDS } from "./style/nudges";

export type ProblemCategory = "fact" | "form" | "voice" | "language";
export type Severity = "error" | "warning";

/** What the checks of a draft report, each with its category and severity. */
export const CHECK_RULES = {
  "changed-figure": ["fact", "error"],
  "new-figure": ["fact", "error"],
  "misplaced-figure": ["fact", "error"],
  "unsupported-years": ["fact", "error"],
  "unknown-skill": ["fact", "error"],
  "unknown-name": ["fact", "error"],
  "unknown-employer": ["fact", "error"],
  "unknown-title": ["fact", "error"],
  "unknown-credential": ["fact", "error"],
  "inflated-role": ["fact", "error"],
  "moved-achievement": ["fact", "error"],
  "contradicted-fact": ["fact", "error"],
  "wrong-company": ["fact", "error"],
  "unsupported-story": ["fact", "warning"],
  "unsupported-claim": ["fact", "warning"],
  placeholder: ["form", "error"],
  refusal: ["form", "error"],
  chatter: ["form", "error"],
  markdown: ["form", "error"],
  "wrong-recipient": ["form", "error"],
  "wrong-signature": ["form", "error"],
  "wrong-speaker": ["form", "error"],
  "third-person": ["form", "warning"],
  "carried-over-name": ["form", "error"],
  "carried-over": ["form", "warning"],
  "over-limit": ["form", "error"],
  "stock-phrase": ["voice", "warning"],
  "never-use": ["voice", "warning"],
  "long-sentence": ["voice", "warning"],
  "too-formal": ["voice", "warning"],
  "too-casual": ["voice", "warning"],
  contraction: ["voice", "warning"],
  "full-form": ["voice", "warning"],
  dash: ["voice", "warning"],
  semicolon: ["voice", "warning"],
  exclamation: ["voice", "warning"],
} as const satisfies Record<string, readonly [ProblemCategory, Severity]>;

export type CheckRule = keyof typeof CHECK_RULES;

/** A change that the user asked for, laid on the sentences that it concerns. */
const ASK_RULES = ["ask", "ask-drop", "ask-fit", ...NUDGE_IDS.map((id) => `ask-${id}` as const)] as const;

export type AskRule = (typeof ASK_RULES)[number];

const LANGUAGE_RULES = [
  "spelling",
  "unknown-word",
  "name",
  "wrong-word",
  "agreement",
  "tense",
  "verb-form",
  "plural",
  "model",
] as const;

/**
 * Harper names its own rules, and each version has more. Those that no code acts on pass through under one stand-in,
 * since `string` would let any misspelt id compile.
 */
export type HarperRule =
  | "compound-nouns"
  | "its-possessive"
  | "regular-irregulars"
  | "sentence-capitalization"
  | "split-words"
  | "<another of Harper's>";

export type LanguageRule = (typeof LANGUAGE_RULES)[number] | HarperRule;

/** Programs and stored proposals hold these ids, so they never change. `plan` marks a patch that follows the plan. */
export type RuleId = CheckRule | AskRule | LanguageRule | "plan";

/** All but Harper's. */
export const RULE_IDS: readonly string[] = [...Object.keys(CHECK_RULES), ...ASK_RULES, ...LANGUAGE_RULES, "plan"];

export const isAsked = (rule: RuleId): boolean => ASK_RULES.some((id) => id === rule);

/** What every checker yields and the editor draws. */
export type Problem = Range & {
  category: ProblemCategory;
  rule: RuleId;
  severity: Severity;
  /** The text between `start` and `end`. */
  quote: string;
  message: string;
  /** Replacements for the quote, best first. */
  suggestions: string[];
};

export type Checker = (text: string) => Problem[] | Promise<Problem[]>;

const CONTRADICTIONS: readonly RuleId[] = [
  "changed-figure",
  "misplaced-figure",
  "moved-achievement",
  "contradicted-fact",
  "inflated-role",
  "wrong-company",
  "carried-over-name",
  "placeholder",
];

/** The text says otherwise than a fact or the post does, where other problems only say that no fact bears it out. */
export const contradicts = ({ rule, severity }: Problem): boolean =>
  severity === "error" && CONTRADICTIONS.includes(rule);
