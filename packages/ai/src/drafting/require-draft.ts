import { type Database, type Draft, findDraft } from "@sincerely/db";
import { UserError } from "@sincerely/prose";

export async function requireDraft(db: Database, userId: string, id: string): Promise<Draft> {
  const draft = await findDraft(db, userId, id);
  if (!draft) throw new UserError("not-found", "That draft does not exist. It may have been deleted.");
  return draft;
}
