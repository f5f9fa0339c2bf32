import type { DraftKind } from "./draft-kind";
import { NUDGE_IDS } from "./style/nudges";

/** What a message can ask for. packages/intents/scripts/messages/README.md says what each one covers. */
export const INTENT_GROUPS = {
  edit: [
    ...NUDGE_IDS,
    ...(["shorter", "longer", "drop", "keep", "add", "replace", "correct", "move", "swap", "split", "join"] as const),
    ...(["greeting", "sign-off", "recipient", "signature", "company", "role"] as const),
    ...(["my-voice", "proofread", "ready", "drop-untrue", "reword"] as const),
  ],
  writing: [
    "again",
    "write-letter",
    "write-outreach",
    "write-connection",
    "write-follow-up",
    "write-thanks",
    "write-answer",
  ],
  keeping: ["never-say", "no-limit", "remember", "approve"],
  question: [
    ...(["ask-fit", "ask-missing", "ask-need", "ask-wants", "ask-duties", "ask-employer", "ask-post"] as const),
    ...(["ask-pay", "ask-deadline", "ask-place", "ask-hours", "ask-benefits", "ask-apply", "ask-contact"] as const),
    ...(["ask-length", "ask-unused", "ask-said", "ask-ready"] as const),
  ],
  telling: ["motive", "story", "about-me", "is-name", "is-when", "is-topic", "is-reply", "yes", "no", "skip"],
  talk: ["ask-help", "ask-style", "ask-export", "send", "undo", "other", "thanks", "hello", "musing"],
} as const;

export type IntentGroup = keyof typeof INTENT_GROUPS;
export type IntentKind<Group extends IntentGroup = IntentGroup> = (typeof INTENT_GROUPS)[Group][number];

export const INTENT_KINDS: readonly IntentKind[] = Object.values(INTENT_GROUPS).flat();

export const SLOTS = [
  "part",
  "fact",
  "words",
  "old",
  "new",
  "before",
  "after",
  "to",
  "name",
  "when",
  "topic",
  "question",
  "draft",
] as const;
export type Slot = (typeof SLOTS)[number];

/** One thing that a message asks for. Its arguments are the message's own words. */
export type Intent<Kind extends IntentKind = IntentKind> = {
  kind: Kind;
  /** The part of the message that asks for it. */
  text: string;
  slots: Partial<Record<Slot, string[]>>;
  /** It is meant for later drafts too. */
  lasting?: boolean;
};

export const isIn = <Group extends IntentGroup>(intent: Intent, group: Group): intent is Intent<IntentKind<Group>> =>
  INTENT_GROUPS[group].some((kind) => kind === intent.kind);

/** One reading of a request that was not clear, as a button. */
export type Choice = { label: string; intent: Intent };

export const KIND_WRITTEN_BY: Partial<Record<IntentKind, DraftKind>> = {
  "write-letter": "cover-letter",
  "write-outreach": "outreach",
  "write-connection": "connection-note",
  "write-follow-up": "follow-up",
  "write-thanks": "thank-you",
  "write-answer": "answer",
};
