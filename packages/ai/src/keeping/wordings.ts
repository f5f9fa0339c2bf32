// The kept wordings as Profile shows and edits them.

import { checkDraft } from "@sincerely/checks";
import { isSlot, slotsIn, withoutSlots } from "@sincerely/composer/keeping";
import {
  contradicts,
  currentWordings,
  type Fact,
  factKey,
  type Tie,
  tiedFact,
  tieTo,
  today,
  UserError,
  WORDING_SLOTS,
  type Wording,
} from "@sincerely/core";
import { type Database, listCompanies, listWordings, updateWording } from "@sincerely/db";
import { parseJob } from "@sincerely/documents";
import { occurrences } from "@sincerely/english";
import { relatedness } from "@sincerely/evidence";
import { listAllFacts, requireWording } from "@sincerely/workspace";

// Below this, a line is another fact and not this one reworded.
const SAME_FACT_FROM = 0.55;

export type WordingView = Omit<Wording, "facts"> & {
  /** Only one that is `used` reaches a letter. One that is `replaced` comes back when the later one is deleted. */
  state: "used" | "changed" | "gone" | "replaced";
  /** `now` is what the fact has become, if it has changed, and null if it has gone. */
  facts: (Tie & { now?: Tie | null })[];
};

/** The fact itself, or the one that most likely took its place. */
function successorOf(tie: Tie, facts: readonly Fact[]): Fact | undefined {
  const nearness = (fact: Fact) => (factKey(fact) === tie.key ? 2 : relatedness(fact.text, tie.text));
  return (
    tiedFact(tie, facts) ??
    facts.filter((fact) => nearness(fact) >= SAME_FACT_FROM).sort((a, b) => nearness(b) - nearness(a))[0]
  );
}

export async function viewWordings(db: Database, userId: string): Promise<WordingView[]> {
  const [wordings, profile] = await Promise.all([listWordings(db, userId), listAllFacts(db, userId)]);
  const current = currentWordings(wordings);
  return wordings.map((stored) => {
    const { draftId: _draftId, keptAt: _keptAt, ...wording } = stored;
    const facts = wording.facts.map((tie): WordingView["facts"][number] => {
      if (tiedFact(tie, profile)) return tie;
      const successor = successorOf(tie, profile);
      return { ...tie, now: successor ? tieTo(successor) : null };
    });
    const state = facts.some(({ now }) => now === null) ? "gone" : facts.some(({ now }) => now) ? "changed" : "used";
    return { ...wording, facts, state: current.includes(stored) ? state : "replaced" };
  });
}

export type WordingChange = { text?: string | undefined; always?: boolean | undefined };

/** To save a text, even the same one, is to say that it is right for its facts as they now stand. */
export async function editWording(db: Database, userId: string, id: string, { text, always }: WordingChange) {
  const wording = await requireWording(db, userId, id);
  const retied = text === undefined ? {} : { text, facts: await tiesFor(db, userId, { ...wording, text }) };
  const added = wording.added && { ...wording.added, always: always ?? wording.added.always };
  // It no longer belongs to its approval, so that neither undoing nor repeating that can take the edit away.
  await updateWording(db, userId, id, { ...retied, added, draftId: null });
  return viewWordings(db, userId);
}

async function tiesFor(db: Database, userId: string, { part, text, facts: ties }: Wording): Promise<Tie[]> {
  const unknown = slotsIn(text).find((name) => !isSlot(name));
  if (unknown) {
    const slots = new Intl.ListFormat("en", { type: "disjunction" }).format(WORDING_SLOTS.map((name) => `{${name}}`));
    throw new UserError("unknown-slot", `No letter can fill in {${unknown}}. Use ${slots}.`);
  }
  const profile = await listAllFacts(db, userId);
  const employer = await employerIn(db, userId, text, profile);
  if (employer) {
    throw new UserError(
      "names-employer",
      `Other employers would read “${employer}” too. Write {company} for it, or leave it out.`,
    );
  }
  const facts = ties.flatMap((tie) => successorOf(tie, profile) ?? []);
  if (part === "fact" && facts.length === 0) {
    throw new UserError(
      "fact-gone",
      "Its fact is no longer in your profile. Add the fact again, or delete this wording.",
    );
  }
  const context = { facts: profile, job: parseJob("A job."), author: { name: null }, today: today() };
  const fault = checkDraft(withoutSlots(text), context).problems.find(contradicts);
  if (fault) {
    throw new UserError(
      "contradicts-fact",
      `“${fault.quote}”: ${fault.message} Correct the wording, or the fact first.`,
    );
  }
  return facts.map(tieTo);
}

/** One that the user has applied to, and that is not in their own facts. */
async function employerIn(db: Database, userId: string, text: string, facts: readonly Fact[]) {
  const named = (await listCompanies(db, userId)).filter((company) => text.includes(company));
  return named.find(
    (company) => occurrences(text, company).length > 0 && !facts.some((fact) => fact.text.includes(company)),
  );
}
