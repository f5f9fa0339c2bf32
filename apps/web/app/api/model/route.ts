import { chooseBuiltInWriter, chooseModel, modelChoiceSchema, viewModelSettings } from "@sincerely/workspace";
import { readBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { getRuntime } from "@/lib/runtime";
import { signedIn, signedInOwner } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { userId } = await signedIn(request);
  return Response.json(await viewModelSettings(await getRuntime(), userId));
});

export const PUT = route(async (request) => {
  const install = await signedInOwner(request);
  await chooseModel(install, await readBody(request, modelChoiceSchema));
  return new Response(null, { status: 204 });
});

export const DELETE = route(async (request) => {
  await chooseBuiltInWriter(await signedInOwner(request));
  return new Response(null, { status: 204 });
});
