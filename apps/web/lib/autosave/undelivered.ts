import { listCopies, removeCopy, writeCopy } from "./local-copies";

// Only a message that was sent and did not arrive is kept. Until it is sent, it may be a writing sample.

const copiesIn = (applicationId: string | null) =>
  listCopies<string>("message").filter((copy) => copy.applicationId === applicationId);

export function keepUndelivered(applicationId: string | null, text: string): void {
  writeCopy("message", { id: applicationId ?? "opening", applicationId, value: text });
}

export const listUndelivered = (applicationId: string | null): string[] => [
  ...new Set(copiesIn(applicationId).map(({ value }) => value)),
];

/** Drops a chat's copies, or only those of one message. */
export function dropUndelivered(applicationId: string | null, text?: string): void {
  for (const { key, value } of copiesIn(applicationId)) if (text === undefined || value === text) removeCopy(key);
}
