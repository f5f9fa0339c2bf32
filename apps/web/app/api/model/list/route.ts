import { listServerModels, serverChoiceSchema } from "@sincerely/workspace";
import { readBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedInOwner } from "@/lib/signed-in";

export const POST = route(async (request) => {
  const install = await signedInOwner(request);
  return Response.json(await listServerModels(install, await readBody(request, serverChoiceSchema)));
});
