import { isDeepStrictEqual } from "node:util";
import type { Answers } from "@sincerely/core";
import type { lockForImport, NewUserRows } from "@sincerely/db";
import type { DataFile } from "./file/data-file";

type Present = Awaited<ReturnType<typeof lockForImport>>;
type Chat = DataFile["openingChat"];

/** The rows that a file adds to what is present. None of its ids is trusted: each stands for a new one, or for the user's own row. */
export function planImport(file: DataFile, present: Present): NewUserRows {
  const ids = new Map<string, string>();
  function idFor(inFile: string): string {
    const id = ids.get(inFile) ?? crypto.randomUUID();
    ids.set(inFile, id);
    return id;
  }

  const resumes = file.resumes.filter((resume) => {
    const same = present.resumes.find((candidate) => isSameResume(candidate, resume));
    if (same) ids.set(resume.id, same.id);
    return !same;
  });

  const byPost = new Map(present.applications.map(({ id, postDigest }) => [postDigest, id]));
  const applications = file.applications.filter(({ id, postDigest }) => {
    const same = byPost.get(postDigest);
    if (same) ids.set(id, same);
    return !same;
  });
  const drafts = applications.flatMap(({ id, drafts }) => drafts.map((draft) => ({ ...draft, applicationId: id })));

  // A message's id is unique for one user only, so it can stay, and tells which messages are here already.
  const messageIds = new Set(present.messages.map(({ id }) => id));
  const messagesOf = (chat: Chat, applicationId: string | null) =>
    chat
      .filter(({ id }) => !messageIds.has(id))
      .map((message) => ({ ...message, applicationId, parts: message.parts.map((part) => relink(part, idFor)) }));

  const byWords = new Map(present.notes.map((note) => [wordsOf(note), note.id]));
  const notes = file.notes.filter((note) => {
    const same = byWords.get(wordsOf(note));
    if (same) ids.set(note.id, same);
    else byWords.set(wordsOf(note), idFor(note.id));
    return !same;
  });

  return {
    resumes: resumes.map((resume) => ({ ...resume, id: idFor(resume.id) })),
    notes: notes.map((note) => ({ ...note, id: idFor(note.id) })),
    applications: applications.map(({ drafts: _drafts, chat: _chat, id, resumeId, answers, ...rest }) => ({
      ...rest,
      answers: relinkPlan(answers, ids),
      id: idFor(id),
      resumeId: resumeId && idFor(resumeId),
    })),
    drafts: drafts.map(({ versions: _versions, id, applicationId, ...rest }) => ({
      ...rest,
      id: idFor(id),
      applicationId: idFor(applicationId),
      revision: 1,
    })),
    draftVersions: drafts.flatMap(({ id, versions }) => versions.map((row) => ({ ...row, draftId: idFor(id) }))),
    messages: [
      ...messagesOf(file.openingChat, null),
      ...applications.flatMap(({ id, chat }) => messagesOf(chat, idFor(id))),
    ],
  };
}

const wordsOf = ({ text, about }: Present["notes"][number]): string => JSON.stringify([text, about]);

/** A note's key holds its id, and a theme's id may hold a key. */
function relinkPlan(answers: Answers, ids: ReadonlyMap<string, string>): Answers {
  if (!answers.plan) return answers;
  const rekey = (key: string) => key.replace(/(?<=\bnote-)[\w-]+/g, (id) => ids.get(id) ?? id);
  const { pinned, leftOut, order, confirmed } = answers.plan;
  const pins = pinned?.map((pin) => ({ ...pin, fact: rekey(pin.fact) }));
  return { ...answers, plan: { pinned: pins, leftOut: leftOut?.map(rekey), order: order?.map(rekey), confirmed } };
}

/** The time of its making survives an import, so it knows a resume again after either copy was corrected. */
const isSameResume = (a: Present["resumes"][number], b: DataFile["resumes"][number]): boolean =>
  a.createdAt.getTime() === b.createdAt.getTime() || (a.label === b.label && isDeepStrictEqual(a.content, b.content));

/** A tool's result names the application or the draft that its card in the chat opens. */
function relink(part: Chat[number]["parts"][number], idFor: (inFile: string) => string): object {
  if (!("output" in part)) return part;
  const links = Object.entries(part.output).filter(([key, id]) => id && (key === "applicationId" || key === "draftId"));
  const relinked = Object.fromEntries(links.map(([key, id]) => [key, idFor(String(id))]));
  return { ...part, output: { ...part.output, ...relinked } };
}
