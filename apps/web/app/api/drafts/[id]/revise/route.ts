import { proposeRevision, writerFor } from "@sincerely/ai";
import type { Progress } from "@sincerely/revise";
import { requireDraft } from "@sincerely/workspace";
import { reviseSchema } from "@/lib/api-schemas";
import { signedInDesk } from "@/lib/desk";
import { progressResponse } from "@/lib/progress-response";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";

export const POST = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const usual = await signedInDesk(request, "model");
  const { writer, ...order } = await readBody(request, reviseSchema);
  const desk = writer ? { ...usual, writer: await writerFor(null), readers: { ...usual.readers, judge: null } } : usual;
  const { id } = await requireDraft(desk.db, desk.userId, (await params).id);
  return progressResponse<Progress>((onProgress) =>
    proposeRevision(desk, id, { ...order, signal: request.signal, onProgress }),
  );
});
