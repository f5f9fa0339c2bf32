import { type Fact, factKey, listFacts, type PlanChoices, type Resume, textSchema, UserError } from "@sincerely/core";
import { type Database, updateApplication, updateNote, updateResume, updateStorySubjects } from "@sincerely/db";
import { z } from "zod";
import { MAX_STORY_CHARACTERS } from "../profile/notes";
import { resumeFor, viewProfile } from "../profile/profile";
import { withApplication } from "./applications";

export const factCorrectionSchema = z.strictObject({
  text: textSchema(MAX_STORY_CHARACTERS),
  replaces: textSchema(MAX_STORY_CHARACTERS),
});

type FactCorrection = z.infer<typeof factCorrectionSchema>;

/** Puts new words in the place of one of an application's facts. Its stories and its place in the plan go with it. */
export const correctFact = (db: Database, userId: string, applicationId: string, correction: FactCorrection) =>
  withApplication(db, userId, applicationId, async (tx, application) => {
    const { text, replaces } = correction;
    const { resumes, notes } = await viewProfile(tx, userId);
    const resume = resumeFor(application, resumes);
    const facts = listFacts(resume?.content ?? null, notes).filter(({ kind }) => kind !== "position");
    const fact = facts.find((one) => one.text === replaces);
    // Confirmed twice.
    if (!fact && facts.some((one) => one.text === text)) return;
    if (!fact) throw new UserError("not-found", "That fact has changed since. Correct it in Profile.");

    const note = notes.find((one) => one.text === replaces);
    if (fact.kind === "note" && note) await updateNote(tx, userId, note.id, text);
    else if (resume) await updateResume(tx, userId, resume.id, { content: withLine(resume.content, correction) });
    await updateStorySubjects(tx, userId, replaces, text);
    const { answers } = application;
    if (answers.plan)
      await updateApplication(tx, userId, applicationId, {
        answers: { ...answers, plan: renamed(answers.plan, fact, text) },
      });
  });

function withLine(resume: Resume, { text, replaces }: FactCorrection): Resume {
  const mend = (lines: string[]) => lines.map((line) => (line === replaces ? text : line));
  return {
    ...resume,
    summary: mend(resume.summary),
    positions: resume.positions.map((position) => ({ ...position, achievements: mend(position.achievements) })),
    skills: mend(resume.skills),
    education: mend(resume.education),
    sections: resume.sections.map((section) => ({ ...section, lines: mend(section.lines) })),
    unplaced: mend(resume.unplaced),
  };
}

function renamed(plan: PlanChoices, fact: Fact, text: string): PlanChoices {
  const follow = (key: string) => (key === factKey(fact) ? factKey({ ...fact, text }) : key);
  return {
    ...plan,
    pinned: plan.pinned?.map((pin) => ({ ...pin, fact: follow(pin.fact) })),
    leftOut: plan.leftOut?.map(follow),
    rulings: plan.rulings?.map((ruling) => ({ ...ruling, fact: follow(ruling.fact) })),
  };
}
