import { UserError } from "@sincerely/core";
import { z } from "zod";
import { getAuth } from "@/lib/auth";
import { applyRateLimit } from "@/lib/rate-limit";
import { readBody } from "@/lib/read-body";
import { type RouteContext, route } from "@/lib/route";
import { signUp } from "@/lib/sign-up";

type Context = RouteContext<{ all: string[] }>;

const MAX_CREDENTIALS_BYTES = 4096;

const credentialsSchema = z.object({
  name: z.string().trim().max(200).optional(),
  email: z.string().trim().toLowerCase(),
  password: z.string(),
  rememberMe: z.boolean().optional(),
});

// better-auth has dozens of endpoints. Only the four that the app uses are reachable.
const noSuchEndpoint = () => new UserError("not-found", "There is no such endpoint.");

export const GET = route<Context>(async (request, { params }) => {
  if ((await params).all.join("/") !== "get-session") throw noSuchEndpoint();
  return (await getAuth()).handler(request);
});

export const POST = route<Context>(async (request, { params }) => {
  const endpoint = (await params).all.join("/");
  const auth = await getAuth();
  if (endpoint === "sign-out") return auth.handler(withBody(request, {}));
  if (endpoint !== "sign-in/email" && endpoint !== "sign-up/email") throw noSuchEndpoint();

  const credentials = await readBody(request, credentialsSchema, MAX_CREDENTIALS_BYTES);
  await applyRateLimit("everyone", "anonymous");
  await applyRateLimit(credentials.email, "sign-in");
  const checked = withBody(request, credentials);
  return endpoint === "sign-up/email" ? signUp(checked) : auth.handler(checked);
});

function withBody(request: Request, body: object): Request {
  const headers = new Headers(request.headers);
  headers.set("content-type", "application/json");
  headers.delete("content-length");
  return new Request(request.url, { method: "POST", headers, body: JSON.stringify(body) });
}
