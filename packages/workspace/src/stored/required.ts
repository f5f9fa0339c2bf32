import { UserError } from "@sincerely/core";

/** What a query found or changed. Another user's row is as absent as one that never was. */
export function required<Row>(row: Row | null | undefined | false, noun: string): Row {
  if (!row) throw new UserError("not-found", `That ${noun} does not exist. It may have been deleted.`);
  return row;
}
