import { correctResume, removeResume } from "@sincerely/workspace";
import { resumePatchSchema } from "@/lib/api-schemas";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

type Context = RouteContext<{ id: string }>;

export const PATCH = route<Context>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const change = await readBody(request, resumePatchSchema);
  return Response.json(await correctResume(db, userId, (await params).id, change));
});

export const DELETE = route<Context>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  await removeResume(db, userId, (await params).id);
  return new Response(null, { status: 204 });
});
