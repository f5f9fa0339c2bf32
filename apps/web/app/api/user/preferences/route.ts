import { confirmationSchema, confirmPreferences } from "@sincerely/ai";
import { findPreferences, updatePreferences } from "@sincerely/db";
import { preferencesSchema } from "@sincerely/workspace";
import { readBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { db, userId } = await signedIn(request);
  return Response.json(await findPreferences(db, userId));
});

export const PATCH = route(async (request) => {
  const { db, userId } = await signedIn(request);
  return Response.json(await updatePreferences(db, userId, await readBody(request, preferencesSchema)));
});

/** Confirms what the assistant proposed. */
export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request);
  return Response.json(await confirmPreferences(db, userId, await readBody(request, confirmationSchema)));
});
