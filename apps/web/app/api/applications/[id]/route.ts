import { viewApplication } from "@sincerely/ai";
import { changeApplication, removeApplication } from "@sincerely/workspace";
import { applicationPatchSchema } from "@/lib/api-schemas";
import { currentReaders } from "@/lib/desk";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

type Context = RouteContext<{ id: string }>;

export const GET = route<Context>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  return Response.json(await viewApplication(db, userId, (await params).id, await currentReaders()));
});

export const PATCH = route<Context>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  const { id } = await params;
  await changeApplication(db, userId, id, await readBody(request, applicationPatchSchema));
  return Response.json(await viewApplication(db, userId, id, await currentReaders()));
});

export const DELETE = route<Context>(async (request, { params }) => {
  const { db, userId } = await signedIn(request);
  await removeApplication(db, userId, (await params).id);
  return new Response(null, { status: 204 });
});
