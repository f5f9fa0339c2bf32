import { addNote } from "@sincerely/workspace";
import { noteSchema } from "@/lib/api-schemas";
import { readBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request);
  const { text } = await readBody(request, noteSchema);
  return Response.json(await addNote(db, userId, text));
});
