import { createHash } from "node:crypto";
import type { Embedder } from "@sincerely/core";
import { type Database, type Draft, findVectors, insertVectors, pruneVectors } from "@sincerely/db";
import { splitSentences } from "@sincerely/prose";

// Far more than any letter has. Sentences past it are embedded when a patch needs them.
const MAX_STORED_SENTENCES = 200;

const digestOf = (sentence: string) => createHash("sha256").update(sentence).digest("base64url").slice(0, 22);

/** Brings a draft's stored vectors in line with its text. Only sentences that changed are embedded. */
export async function renewVectors(
  db: Database,
  userId: string,
  { id, text }: Pick<Draft, "id" | "text">,
  embedder: Embedder,
) {
  const sentences = splitSentences(text).slice(0, MAX_STORED_SENTENCES);
  const byDigest = new Map(sentences.map((sentence) => [digestOf(sentence.text), sentence.text]));
  const stored = await pruneVectors(db, userId, id, embedder.name, [...byDigest.keys()]);
  const fresh = [...byDigest].filter(([digest]) => !stored.has(digest));
  const vectors = fresh.length > 0 ? await embedder.embed(fresh.map(([, sentence]) => sentence)) : [];
  const rows = fresh.map(([digest], index) => ({ digest, embedder: embedder.name, vector: vectors[index] ?? [] }));
  await insertVectors(db, userId, id, rows);
}

/** The same embedder, which first looks among the draft's stored vectors. */
export const withStoredVectors = (db: Database, userId: string, draftId: string, embedder: Embedder): Embedder => ({
  ...embedder,
  async embed(texts) {
    const stored = await findVectors(db, userId, draftId, embedder.name);
    const missing = texts.filter((text) => !stored.has(digestOf(text)));
    const computed = missing.length > 0 ? await embedder.embed(missing) : [];
    return texts.map((text) => stored.get(digestOf(text)) ?? computed[missing.indexOf(text)] ?? []);
  },
});
