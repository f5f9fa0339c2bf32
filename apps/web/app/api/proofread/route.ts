import { checkBlockWithModel } from "@sincerely/ai";
import { findPreferences } from "@sincerely/db";
import { apiError } from "@/lib/api-response";
import { proofreadSchema } from "@/lib/api-schemas";
import { currentModel } from "@/lib/desk";
import { readBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

/** The model's reading of one block. Harper runs in the browser and needs no route. */
export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request);
  const { kind, block } = await readBody(request, proofreadSchema);
  const model = (await findPreferences(db, userId)).modelProofreads && (await currentModel());
  if (!model) return apiError("conflict", "Proofreading by a model is off. Switch it on in Settings.");
  return Response.json(await checkBlockWithModel(model, kind, block, { signal: request.signal }));
});
