import { loadChat, respond } from "@sincerely/ai";
import { createUIMessageStreamResponse } from "ai";
import { chatQuerySchema, chatRequestSchema } from "@/lib/api-schemas";
import { currentEmbedder } from "@/lib/embedder";
import { logError } from "@/lib/log";
import { currentModel } from "@/lib/model";
import { readBody, readQuery } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { db, userId } = await signedIn(request);
  const { applicationId } = readQuery(request, chatQuerySchema);
  return Response.json({ messages: await loadChat(db, userId, applicationId) });
});

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request, "model");
  const message = await readBody(request, chatRequestSchema);
  const onFault = (error: unknown) => logError("chat", error);
  const stream = await respond(
    { db, userId, model: await currentModel(), embedder: await currentEmbedder(), signal: request.signal, onFault },
    message,
  );
  return createUIMessageStreamResponse({ stream });
});
