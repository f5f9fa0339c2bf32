import { type Application, type Database, findApplication, lockApplication } from "@sincerely/db";
import { UserError } from "@sincerely/prose";

/** Another user's application is as absent as one that never was. */
export const requireApplication = async (db: Database, userId: string, id: string): Promise<Application> =>
  required(await findApplication(db, userId, id));

/** Does `work` in a transaction, while no other such work is done on the application. */
export const withApplication = <Result>(
  db: Database,
  userId: string,
  id: string,
  work: (tx: Database, application: Application) => Promise<Result>,
): Promise<Result> => db.transaction(async (tx) => work(tx, required(await lockApplication(tx, userId, id))));

function required(application: Application | null): Application {
  if (!application) throw new UserError("not-found", "That application does not exist. It may have been deleted.");
  return application;
}
