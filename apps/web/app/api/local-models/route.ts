import { LOCAL_MODELS, viewModel } from "@sincerely/models/downloads";
import { route } from "@/lib/route";
import { signedInOwner } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { config } = await signedInOwner(request);
  return Response.json(await Promise.all(LOCAL_MODELS.map((model) => viewModel(config.dataDir, model))));
});
