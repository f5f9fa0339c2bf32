import type { UserError } from "@sincerely/core";

const FULL_DISK_CODES = new Set(["ENOSPC", "EDQUOT", "EFBIG", "53100"]);
// The system's codes for a failed connection, the driver's, then SQLSTATEs: connection, login, no such database,
// read-only (a standby), too many connections, and shutting down.
const UNREACHABLE_CODE =
  /^(ECONN\w+|ETIMEDOUT|EPIPE|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN|CONNECT\w+|QUERY_TIMEOUT|(08|28)\w{3}|3D000|25006|53300|57P0\d)$/;

/** A reason that the database cannot be used, with its remedy. */
export const databaseError = (code: string, message: string, cause?: unknown): UserError =>
  Object.assign(new Error(message, { cause }), { name: "UserError", code } as const);

export const isFullDisk = (error: unknown): boolean => FULL_DISK_CODES.has(codeOf(error));

export const diskFull = (cause?: unknown): UserError =>
  databaseError(
    "disk-full",
    "The disk that holds Sincerely's data is full. Free some space on it, then try again. What was saved before is safe.",
    cause,
  );

export const databaseUnreachable = (cause?: unknown): UserError =>
  databaseError(
    "database-unreachable",
    "Sincerely cannot reach its database. Try again in a moment. If it persists, whoever runs Sincerely should check the database and the server's log.",
    cause,
  );

/** What to tell the user when a query failed through a full disk or a lost database. Null for any other error. */
export function explainDatabaseFault(error: unknown): UserError | null {
  // Drizzle wraps the error of a query, but not that of a transaction's start or end.
  const cause = error instanceof Error && "params" in error && error.cause ? error.cause : error;
  const code = codeOf(cause);
  if (code === "disk-full" || code === "database-unreachable") return cause as UserError;
  if (isFullDisk(cause)) return diskFull(cause);
  return UNREACHABLE_CODE.test(code) ? databaseUnreachable(cause) : null;
}

const codeOf = (error: unknown): string => (error instanceof Object && "code" in error ? String(error.code) : "");
