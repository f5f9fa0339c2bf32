import { editAnswer, MAX_SAVED_CHARACTERS, removeAnswer, viewAnswers } from "@sincerely/ai/answers";
import { textSchema } from "@sincerely/core";
import { z } from "zod";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

const changeSchema = z.strictObject({ text: textSchema(MAX_SAVED_CHARACTERS) });

export const PATCH = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const { text } = await readBody(request, changeSchema);
  await editAnswer(db, userId, (await params).id, text);
  return Response.json({ answers: await viewAnswers(db, userId) });
});

export const DELETE = route<RouteContext<{ id: string }>>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  await removeAnswer(db, userId, (await params).id);
  return new Response(null, { status: 204 });
});
