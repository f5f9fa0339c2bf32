import { accounts, explainDatabaseFault, sessions, users, verifications } from "@sincerely/db";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { betterAuth } from "better-auth/minimal";
import { logError } from "./log";
import { getRuntime, type Runtime } from "./runtime";

export const COOKIE_PREFIX = "sincerely";

// A job search runs for weeks, with quiet spells.
const LOGIN_SECONDS = 30 * 24 * 60 * 60;

export const createAuth = ({ config, db, secret }: Runtime) =>
  betterAuth({
    baseURL: config.url,
    secret,
    database: drizzleAdapter(db, {
      provider: "pg",
      usePlural: true,
      schema: { users, sessions, accounts, verifications },
    }),
    emailAndPassword: { enabled: true },
    session: { expiresIn: LOGIN_SECONDS },
    // `route` has already refused every origin but the app's own, which may be any loopback name.
    trustedOrigins: (request) => [request?.headers.get("origin")],
    // Its own limiter counts in one process's memory, by a header that the client can set.
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    advanced: { cookiePrefix: COOKIE_PREFIX, ipAddress: { disableIpTracking: true } },
    // Its messages quote addresses and query parameters, so they go through `route` and `logError` instead.
    onAPIError: { throw: true },
    logger: {
      level: "error",
      log: (_level, _message, ...details) => {
        const error = details.find((detail) => detail instanceof Error);
        // It logs a failed query and then blames the request, or reports a sign-out that did not happen.
        const fault = explainDatabaseFault(error);
        if (fault) throw fault;
        if (error) logError("auth-failed", error);
      },
    },
  });

const instances = new WeakMap<Runtime, ReturnType<typeof createAuth>>();

export async function getAuth() {
  const runtime = await getRuntime();
  const auth = instances.get(runtime) ?? createAuth(runtime);
  instances.set(runtime, auth);
  return auth;
}
