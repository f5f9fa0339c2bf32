// Scripted users each edit and approve five letters, through the chat and the stored drafts as the app does.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { editDraft, respond, viewApplication } from "@sincerely/ai";
import { rememberApproval } from "@sincerely/ai/keeping";
import { approveDraft } from "@sincerely/ai/writing-style";
import { JOB_NAMES } from "@sincerely/core";
import type { Database } from "@sincerely/db";
import { createTestUser } from "@sincerely/db/testing";
import { occurrences } from "@sincerely/english";
import { ngramEmbedder } from "@sincerely/evidence";
import { wholeTextFrom } from "@sincerely/prose";
import { countChangedWords } from "@sincerely/prose/changes";
import { changeApplication, importResume, savePost } from "@sincerely/workspace";
import { editLetter, type Habits } from "./scripted-user";

export type Memory = "fingerprint" | "cuts" | "wording";

export type PlayedLetter = { written: string; approved: string; changed: number; errors: string[]; leaks: string[] };
export type Played = { name: string; letters: PlayedLetter[] };

export async function play(db: Database, folder: string, memory: Memory): Promise<PlayedLetter[]> {
  const read = (file: string) => readFileSync(join(folder, file), "utf8");
  const habits: Habits = JSON.parse(read("habits.json"));
  const userId = await createTestUser(db);
  const desk = { db, userId, model: null, embedder: ngramEmbedder };
  await importResume(db, userId, Buffer.from(read("resume.txt")));
  const letters: PlayedLetter[] = [];
  for (const [at, post] of habits.posts.entries()) {
    const { id, job } = (await savePost(db, userId, read(post.file))).application;
    // As anyone would, they answer when asked for a name, or whether one was read right.
    const { plan } = await viewApplication(db, userId, id);
    const asked = JOB_NAMES.filter((field) => !job[field] || plan?.doubts.some((doubt) => doubt.field === field));
    const names = Object.fromEntries(asked.map((field) => [field, post[field]]));
    await changeApplication(db, userId, id, { ...names, answers: { why: (!post.typesWhy && post.why) || "" } });
    const message = { applicationId: id, draftId: null, id: crypto.randomUUID(), text: "Write a cover letter" };
    await (await respond(desk, message)).pipeTo(new WritableStream());
    const [draft] = (await viewApplication(db, userId, id)).drafts;
    if (!draft) throw new Error(`${folder}/${post.file} gave no letter.`);

    const approved = editLetter(draft.text, habits, post, read("resume.txt"));
    const edit = { text: approved, subject: null, origins: wholeTextFrom("typed", approved) };
    await editDraft(desk, draft.id, { ...edit, baseRevision: draft.revision, cause: "edited" });
    const result = await approveDraft(db, userId, draft.id);
    if (memory !== "fingerprint") await rememberApproval(db, userId, result, memory === "wording");

    const mayName = `${read(post.file)}\n${read("resume.txt")}\n${post.why}`;
    letters.push({
      written: draft.text,
      approved,
      changed: countChangedWords(draft.text, approved),
      errors: draft.check.problems
        .filter(({ category, severity }) => category === "fact" && severity === "error")
        .map(({ rule, quote }) => `${rule}: ${quote}`),
      leaks: habits.posts
        .slice(0, at)
        .flatMap(({ names }) => names)
        .filter((name) => occurrences(draft.text, name).length > 0 && occurrences(mayName, name).length === 0),
    });
  }
  return letters;
}

export async function playLearners(db: Database, parent: string, memory: Memory): Promise<Played[]> {
  const played: Played[] = [];
  for (const name of readdirSync(parent).sort())
    played.push({ name, letters: await play(db, join(parent, name), memory) });
  return played;
}
