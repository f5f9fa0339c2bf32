import { UserError } from "@sincerely/prose";
import { headers } from "next/headers";
import { connection } from "next/server";
import { getAuth } from "./auth";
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

/** For the server-rendered sign-in page. */
export async function signUpState(): Promise<SignUpState> {
  // Waiting for a request keeps the page from being rendered at build time, when there is no database.
  await connection();
  return readSignUpState(await getRuntime());
}

async function findUser(requestHeaders: Headers): Promise<SessionUser | null> {
  const auth = await getAuth();
  const session = await auth.api.getSession({ headers: requestHeaders, query: { disableRefresh: true } });
  return session && { id: session.user.id, name: session.user.name, email: session.user.email };
}
