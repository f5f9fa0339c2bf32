import { createHmac } from "node:crypto";
import { isLoopback } from "@sincerely/config";
import { hasOwner } from "@sincerely/db";
import type { Runtime } from "./runtime";

export type SignUpState = { open: boolean; first: boolean; needsToken: boolean };

export async function readSignUpState({ db, config }: Runtime): Promise<SignUpState> {
  const first = !(await hasOwner(db));
  const isLocal = isLoopback(config.host) && isLoopback(new URL(config.url).hostname);
  return { open: first || config.allowSignUp, first, needsToken: first && !isLocal };
}

/** Derived from the secret, so that every instance prints the same one. It opens nothing once there is an owner. */
export const setupToken = (secret: string): string =>
  createHmac("sha256", secret).update("setup-token").digest("hex").slice(0, 24);
