import { learnFromSample } from "@sincerely/ai/writing-style";
import { styleMeasurementSchema } from "@sincerely/core";
import { readBody } from "@/lib/read-body";
import { route } from "@/lib/route";
import { signedIn } from "@/lib/signed-in";

export const POST = route(async (request) => {
  const { db, userId } = await signedIn(request);
  const measurement = await readBody(request, styleMeasurementSchema);
  return Response.json(await learnFromSample(db, userId, measurement));
});
