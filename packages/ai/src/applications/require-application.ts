import { type Application, type Database, findApplication } from "@sincerely/db";
import { UserError } from "@sincerely/prose";

/** Another user's application is as absent as one that never was. */
export async function requireApplication(db: Database, userId: string, id: string): Promise<Application> {
  const application = await findApplication(db, userId, id);
  if (!application) throw new UserError("not-found", "That application does not exist. It may have been deleted.");
  return application;
}
