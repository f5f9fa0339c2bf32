import { MAX_RESUME_BYTES, readJobText } from "@sincerely/documents/files";
import { readBytes } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

/** The text of a post that was saved as a file. Nothing is stored until that text is sent to the chat. */
export const POST = route(async (request) => {
  await signedIn(request, "model");
  return Response.json({ text: await readJobText(await readBytes(request, MAX_RESUME_BYTES)) });
});
