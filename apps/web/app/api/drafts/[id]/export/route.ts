import { exportDraft } from "@sincerely/ai";
import { exportQuerySchema } from "@/lib/api-schemas";
import { attachment } from "@/lib/attachment";
import { readQuery } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const options = readQuery(request, exportQuerySchema);
  return attachment(await exportDraft(db, userId, (await params).id, options));
});
