import { readByWords } from "@sincerely/intents";
import type { Question } from "@sincerely/workspace";
import type { Turn } from "./turn";

/** What `createTools` took in version 0.1. */
export type ReleasedTurn = Omit<Turn, "builtIn" | "readings" | "situation" | "choices"> & {
  modelDecides: boolean;
  asked: Question | null;
};

export const fromReleased = ({ modelDecides, asked, ...turn }: ReleasedTurn): Turn => ({
  ...turn,
  builtIn: modelDecides ? undefined : { edits: new Map(), savesAtOnce: true },
  // Read on use, so that the tools can be listed without a message.
  get readings() {
    return [readByWords(turn.message.text)];
  },
  situation: {
    application: null,
    drafts: [],
    draft: null,
    hasOffers: false,
    facts: [],
    hasResume: false,
    asked,
    choices: [],
    earlier: [],
  },
  choices: [],
});
