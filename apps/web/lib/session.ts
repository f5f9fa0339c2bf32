import { createHmac } from "node:crypto";
import { UserError } from "@sincerely/core";
import { findSignedInUser, isOwner } from "@sincerely/db";
import { getSessionCookie } from "better-auth/cookies";
import { constantTimeEqual } from "better-auth/crypto";
import { headers } from "next/headers";
import { connection } from "next/server";
import { COOKIE_PREFIX } from "./auth";
import { getRuntime } from "./runtime";
import { readSignUpState, type SignUpState } from "./sign-up-rules";

export type SessionUser = { id: string; name: string; email: string };

/** For routes. The only source of a user's id. */
export async function requireSessionUser(request: Request): Promise<SessionUser> {
  const user = await findUser(request.headers);
  if (!user) throw new UserError("unauthorized", "You are signed out. Sign in to continue.");
  return user;
}

/** For server-rendered pages. Null when signed out. */
export const currentUser = async (): Promise<SessionUser | null> => findUser(await headers());

/** For server-rendered pages, which show the owner what only the owner may do. */
export const ownsInstall = async (userId: string): Promise<boolean> => isOwner((await getRuntime()).db, userId);

/** For the server-rendered sign-in page. */
export async function signUpState(): Promise<SignUpState> {
  // Waiting for a request keeps the page from being rendered at build time, when there is no database.
  await connection();
  return readSignUpState(await getRuntime());
}

/** Reads better-auth's signed cookie and its table directly, which takes one query and a fraction of its own time. */
async function findUser(requestHeaders: Headers): Promise<SessionUser | null> {
  const { db, secret } = await getRuntime();
  const cookie = getSessionCookie(requestHeaders, { cookiePrefix: COOKIE_PREFIX }) ?? "";
  const [token = ""] = cookie.split(".");
  const signed = `${token}.${createHmac("sha256", secret).update(token).digest("base64")}`;
  return constantTimeEqual(cookie, signed) ? findSignedInUser(db, token, new Date()) : null;
}
