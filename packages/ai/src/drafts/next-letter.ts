import type { Brief } from "@sincerely/core";
import { type Database, findApplication, listApplications, listDrafts } from "@sincerely/db";
import { buildBrief } from "../brief/brief";
import { loadRequest } from "./load-request";

const kind = "cover-letter";

/** The brief that another letter for the user's latest post would be written from. Null without a post or a resume. */
export async function nextLetter(db: Database, userId: string): Promise<Brief | null> {
  const [latest] = await listApplications(db, userId, { offset: 0, limit: 1 });
  const application = latest && (await findApplication(db, userId, latest.id));
  if (!application) return null;
  const earlier = (await listDrafts(db, userId, application.id)).find((draft) => draft.kind === kind);
  const slot = { kind, limit: earlier?.limit, generations: (earlier?.generations ?? 0) + 1 } as const;
  const request = await loadRequest(db, userId, application, slot);
  return request.resume ? buildBrief(request) : null;
}
