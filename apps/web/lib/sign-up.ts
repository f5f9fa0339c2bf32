import { timingSafeEqual } from "node:crypto";
import { UserError } from "@sincerely/core";
import { claimOwnership } from "@sincerely/db";
import { z } from "zod";
import { createAuth } from "./auth";
import { getRuntime } from "./runtime";
import { readSignUpState, setupToken } from "./sign-up-rules";

const createdSchema = z.object({ user: z.object({ id: z.string() }) });

const signUpClosed = () =>
  new UserError(
    "forbidden-sign-up",
    "Sign-up is closed. Sign in, or ask the owner to set SINCERELY_ALLOW_SIGNUP=true.",
  );

/** The account and its claim to be the owner share a transaction, so the loser of a race leaves nothing behind. */
export async function signUp(request: Request): Promise<Response> {
  const runtime = await getRuntime();
  const { open, needsToken } = await readSignUpState(runtime);
  if (!open) throw signUpClosed();
  if (needsToken && !isSameToken(request.headers.get("x-setup-token") ?? "", setupToken(runtime.secret))) {
    throw new UserError("forbidden-setup-token", "Enter the setup token that Sincerely printed when it started.");
  }
  const created = runtime.db.transaction(async (db) => {
    const response = await createAuth({ ...runtime, db }).handler(request);
    // Thrown to roll back: after a lost race for one address, PostgreSQL would refuse to commit.
    if (!response.ok) throw response;
    const { user } = createdSchema.parse(await response.clone().json());
    if (!(await claimOwnership(db, user.id)) && !runtime.config.allowSignUp) throw signUpClosed();
    return response;
  });
  return created.catch((refusal: unknown) => (refusal instanceof Response ? refusal : Promise.reject(refusal)));
}

function isSameToken(given: string, expected: string): boolean {
  const bytes = Buffer.from(given);
  return bytes.length === expected.length && timingSafeEqual(bytes, Buffer.from(expected));
}
