import { tieTo } from "@sincerely/core";
import { wholeTextFrom } from "@sincerely/prose";
import { compose } from "../compose";
import { chooseWordings, findOffers } from "../keeping";

export const factWith = (brief, words) => brief.facts.find(({ text }) => text.includes(words));

export const wording = (part, text, facts = [], added = null) => ({
  id: text,
  part,
  kind: "cover-letter",
  text,
  facts: facts.map(tieTo),
  added,
});

export const withKept = (brief, kept) => ({ ...brief, wordings: chooseWordings(kept, brief) });

export const letterWith = (brief, kept) => compose(withKept(brief, kept)).text;

export const approval = (brief, draft, text, origin = "typed") => ({
  brief,
  draft,
  text,
  origins: wholeTextFrom(origin, text),
});

export const offersFor = (edit, more = {}) =>
  findOffers({ ...edit, problems: [], kept: [], saidElsewhere: [], ...more });
