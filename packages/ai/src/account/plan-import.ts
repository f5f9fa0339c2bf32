import { isDeepStrictEqual } from "node:util";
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

  const noteTexts = new Set(present.notes.map(({ text }) => text));
  return {
    resumes: resumes.map((resume) => ({ ...resume, id: idFor(resume.id) })),
    notes: file.notes.filter(({ text }) => !noteTexts.has(text) && noteTexts.add(text)),
    applications: applications.map(({ drafts: _drafts, chat: _chat, id, resumeId, ...rest }) => ({
      ...rest,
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

/** The time of its making survives an import, so it knows a resume again after either copy was corrected. */
const isSameResume = (a: Present["resumes"][number], b: DataFile["resumes"][number]): boolean =>
  a.createdAt.getTime() === b.createdAt.getTime() || (a.label === b.label && isDeepStrictEqual(a.content, b.content));

/** A tool's result names the application or the draft that its card in the chat opens. */
function relink(part: Chat[number]["parts"][number], idFor: (inFile: string) => string): object {
  if (!("output" in part)) return part;
  const links = Object.entries(part.output).filter(([key]) => key === "applicationId" || key === "draftId");
  const relinked = Object.fromEntries(links.map(([key, id]) => [key, idFor(String(id))]));
  return { ...part, output: { ...part.output, ...relinked } };
}
