import { takeBackVouch, vouchFor } from "@sincerely/ai";
import { pointedProblemSchema, vouchSchema } from "@/lib/api-schemas";
import { currentReaders } from "@/lib/desk";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

type Context = RouteContext<{ id: string }>;

export const POST = route<Context>(async (request, { params }) => {
  const desk = { ...(await signedIn(request)), readers: await currentReaders() };
  return Response.json(await vouchFor(desk, (await params).id, await readBody(request, pointedProblemSchema)));
});

export const DELETE = route<Context>(async (request, { params }) => {
  const desk = { ...(await signedIn(request)), readers: await currentReaders() };
  return Response.json(await takeBackVouch(desk, (await params).id, await readBody(request, vouchSchema)));
});
