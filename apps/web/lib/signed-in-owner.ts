import { UserError } from "@sincerely/core";
import { isOwner } from "@sincerely/db";
import { getRuntime, type Runtime } from "./runtime";
import { signedIn } from "./signed-in";

/** How a route on the install itself begins. */
export async function signedInOwner(request: Request): Promise<Runtime> {
  const { db, userId } = await signedIn(request);
  if (await isOwner(db, userId)) return getRuntime();
  throw new UserError("forbidden-not-owner", "Only the owner of this install can do that. Ask them.");
}
