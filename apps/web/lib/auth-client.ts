import { createAuthClient } from "better-auth/react";

export const authClient = createAuthClient();

const MESSAGES: Record<string, string> = {
  INVALID_EMAIL_OR_PASSWORD: "That email and password do not match an account. Check both and try again.",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "There is already an account with that email. Sign in instead.",
};

type AuthFailure = { code?: string; message?: string; error?: { message?: string } };

/** Turns the failure that the client returns into one that is thrown, in words that say what to do. */
export async function requireSuccess(call: Promise<{ error: AuthFailure | null }>): Promise<void> {
  const { error: failure } = await call.catch(() => {
    throw new Error("Sincerely could not be reached. Check that it is running, then try again.");
  });
  if (!failure) return;
  // The app's own guards answer in the app's error shape, better-auth in its own.
  throw new Error(MESSAGES[failure.code ?? ""] ?? failure.error?.message ?? failure.message);
}
