import { loadChat, respond, viewReplyInProgress } from "@sincerely/ai";
import { stopReply } from "@sincerely/db";
import { createUIMessageStreamResponse } from "ai";
import { chatQuerySchema, chatRequestSchema, stopQuerySchema } from "@/lib/api-schemas";
import { currentEmbedder, currentModel, currentReaders, warmUpReaders } from "@/lib/desk";
import { logError } from "@/lib/log";
import { readBody, readQuery } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { db, userId } = await signedIn(request);
  const { applicationId } = readQuery(request, chatQuerySchema);
  await warmUpReaders();
  // In this order, so that a reply which ends between the two is seen in one of them.
  const inProgress = await viewReplyInProgress(db, userId, applicationId);
  return Response.json({ messages: await loadChat(db, userId, applicationId), inProgress });
});

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request, "model");
  const message = await readBody(request, chatRequestSchema);
  await warmUpReaders();
  const onFault = (error: unknown) => logError("chat", error);
  const stream = await respond(
    {
      db,
      userId,
      model: await currentModel(),
      embedder: await currentEmbedder(),
      readers: await currentReaders(),
      onFault,
    },
    message,
  );
  return createUIMessageStreamResponse({ stream });
});

/** Stop. Hanging up is not enough, since a reload must not lose a reply. */
export const DELETE = route(async (request) => {
  const { db, userId } = await signedIn(request);
  await stopReply(db, userId, readQuery(request, stopQuerySchema).messageId);
  return new Response(null, { status: 204 });
});
