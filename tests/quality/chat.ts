import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type ChatRequest,
  confirmPreferences,
  type Desk,
  decidePatches,
  editDraft,
  respond,
  writerFor,
} from "@sincerely/ai";
import type { Embedder } from "@sincerely/core";
import { type Database, findPreferences, findProposal, listDrafts } from "@sincerely/db";
import { createTestDatabase, createTestUser } from "@sincerely/db/testing";
import { ngramEmbedder } from "@sincerely/evidence";
import {
  addNote,
  importResume,
  type Question,
  requireDraft,
  type SaveFactResult,
  type SavePreferencesResult,
} from "@sincerely/workspace";
import { type Aftermath, judge, type Message, type Verdict } from "./chat-verdict";
import { readJsonLines } from "./labelled";
import { faults, successes } from "./score";

type Played = Message & Aftermath & Verdict & { startMs: number };
type Scene = { resume: string; post: string; letter: string };
type Place = Pick<ChatRequest, "applicationId" | "draftId">;
type ToolOutput = Partial<Place> & { error?: string; asks?: Question } & (
    | SaveFactResult
    | SavePreferencesResult
    | { kind: "any other" }
  );

/** Sends each message, with no model, as a user who has only the folder's letter open and accepts every offer. */
export async function playChat(folder: string, embedder: Embedder = ngramEmbedder) {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const scene = { resume: read("resume.txt"), post: read("job.txt"), letter: read("letter.txt") };
  const verdicts: Played[] = [];
  const writer = await writerFor(null);
  const { db, close } = await createTestDatabase();
  try {
    const desk = { db, userId: await createTestUser(db), writer, embedder };
    const place = await setScene(desk, scene);
    const restore = await keepRows(db);
    for (const message of readJsonLines<Message>(read("messages.jsonl"))) {
      const aftermath = await play(desk, place, message.say);
      verdicts.push({ ...message, ...aftermath, ...judge(message, scene.letter, aftermath) });
      await restore();
    }
  } finally {
    await close();
  }
  return verdicts;
}

export const scoreChat = async (folder: string) => countVerdicts(await playChat(folder));

export function countVerdicts(verdicts: readonly Played[]) {
  const ended = (wanted: Verdict["verdict"]) =>
    verdicts.map(({ kind, say, verdict, why }) => ({
      name: `${kind}: "${say}" (${verdict}: ${why.join("; ")})`,
      happened: verdict === wanted,
    }));
  return { right: successes(ended("right")), missed: faults(ended("missed")), harm: faults(ended("harm")) };
}

async function setScene(desk: Desk, { resume, post, letter }: Scene): Promise<Place> {
  const { db, userId } = desk;
  await importResume(db, userId, Buffer.from(resume));
  const { place } = await say(desk, { applicationId: null, draftId: null }, post);
  if (!place.applicationId || !place.draftId) throw new Error("The post gave no letter to talk about.");
  const { revision, subject } = await requireDraft(db, userId, place.draftId);
  const origins = [{ start: 0, end: letter.length, origin: "typed" as const }];
  await editDraft(desk, place.draftId, { baseRevision: revision, cause: "edited", subject, origins, text: letter });
  return place;
}

/** Copies every table, and gives the way back to that copy. Setting the scene anew costs more than a message does. */
async function keepRows(db: Database) {
  const forEachTable = (statement: string) =>
    db.execute(`DO $$ DECLARE name text; BEGIN
      SET LOCAL session_replication_role = replica; -- With foreign keys off, the tables' order does not matter.
      FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
        EXECUTE format('${statement}', name);
      END LOOP;
    END $$`);
  await db.execute("DROP SCHEMA IF EXISTS kept CASCADE");
  await db.execute("CREATE SCHEMA kept");
  await forEachTable("CREATE TABLE kept.%1$I AS TABLE public.%1$I");
  return () => forEachTable("DELETE FROM public.%1$I; INSERT INTO public.%1$I OVERRIDING SYSTEM VALUE TABLE kept.%1$I");
}

async function play(desk: Desk, from: Place, text: string): Promise<Aftermath & { startMs: number }> {
  const { db, userId } = desk;
  const { reply, outputs, place, startMs } = await say(desk, from, text);
  const applicationId = place.applicationId ?? "";
  await acceptAll(desk, applicationId, outputs);
  const drafts = await listDrafts(db, userId, applicationId);
  const [latest] = drafts
    .filter(({ kind }) => kind === "cover-letter")
    .sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
  return {
    letter: latest?.text ?? "",
    reply,
    startMs,
    kinds: [
      ...drafts.map(({ kind }) => kind).filter((kind) => kind !== "cover-letter"),
      ...outputs.flatMap(({ asks }) => (asks ? (asks.kind ?? "none") : [])),
    ],
    neverUse: (await findPreferences(db, userId)).neverUse,
  };
}

/** The reply is what the user reads: any tool's refusal, then the assistant's words. */
async function say({ db, userId, embedder }: Desk, from: Place, text: string) {
  const bugs: unknown[] = [];
  const context = { db, userId, embedder, model: null, onFault: (error: unknown) => bugs.push(error) };
  const outputs: ToolOutput[] = [];
  let [said, startMs] = ["", 0];
  const sent = performance.now();
  for await (const chunk of await respond(context, { ...from, id: crypto.randomUUID(), text })) {
    if (chunk.type === "tool-input-available" || chunk.type === "text-delta") startMs ||= performance.now() - sent;
    if (chunk.type === "tool-output-available") outputs.push(chunk.output as ToolOutput);
    if (chunk.type === "text-delta") said += chunk.delta;
  }
  if (bugs.length > 0) throw new Error(`The chat failed on: ${text}`, { cause: bugs[0] });
  const place: Place = {
    applicationId: outputs.findLast((output) => output.applicationId)?.applicationId ?? from.applicationId,
    draftId: outputs.findLast((output) => output.draftId)?.draftId ?? from.draftId,
  };
  return { place, outputs, startMs, reply: [...outputs.flatMap(({ error }) => error || []), said].join("\n").trim() };
}

async function acceptAll(desk: Desk, applicationId: string, outputs: readonly ToolOutput[]): Promise<void> {
  const { db, userId } = desk;
  for (const output of outputs) {
    if (!("saved" in output) || output.saved) continue;
    if (output.kind === "savePreferences") await confirmPreferences(db, userId, output.change);
    if (output.kind === "saveFact") await addNote(db, userId, output.text);
  }
  for (const { id } of await listDrafts(db, userId, applicationId)) {
    const accept = (await findProposal(db, userId, id))?.patches.map((patch) => patch.id) ?? [];
    if (accept.length > 0) await decidePatches(desk, id, { accept, reject: [] });
  }
}
