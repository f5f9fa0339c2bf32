import { rereadResume } from "@sincerely/ai/reading";
import { MAX_RESUME_BYTES } from "@sincerely/documents/files";
import { importResume } from "@sincerely/workspace";
import { resumeImportQuerySchema } from "@/lib/api-schemas";
import { currentModel } from "@/lib/desk";
import { readBytes, readQuery } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request, "model");
  const options = readQuery(request, resumeImportQuerySchema);
  const bytes = await readBytes(request, MAX_RESUME_BYTES);
  const model = await currentModel();
  const reread = model ? rereadResume.bind(null, model) : undefined;
  return Response.json(await importResume(db, userId, bytes, { ...options, reread }));
});
