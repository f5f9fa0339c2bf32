import { listApplications } from "@sincerely/db";
import { applicationListQuerySchema } from "@/lib/api-schemas";
import { readQuery } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

const PAGE_SIZE = 50;

export const GET = route(async (request) => {
  const { db, userId } = await signedIn(request);
  const { offset, ...filter } = readQuery(request, applicationListQuerySchema);
  const rows = await listApplications(db, userId, { ...filter, offset, limit: PAGE_SIZE + 1 });
  const nextOffset = rows.length > PAGE_SIZE ? offset + PAGE_SIZE : null;
  return Response.json({ applications: rows.slice(0, PAGE_SIZE), nextOffset });
});
