import type { UserError } from "@sincerely/prose";

/** A reason that the database cannot be opened, with its remedy. */
export const openError = (code: string, message: string): UserError =>
  Object.assign(new Error(message), { name: "UserError", code } as const);
