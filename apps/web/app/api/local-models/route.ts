import { route } from "@/lib/route";
import { signedInOwner } from "@/lib/signed-in";

export const GET = route(async (request) => {
  const { pulls } = await signedInOwner(request);
  return Response.json(await pulls.list());
});
