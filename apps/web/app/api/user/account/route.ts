import { deleteAccount } from "@sincerely/workspace";
import { accountDeletionSchema } from "@/lib/api-schemas";
import { getAuth } from "@/lib/auth";
import { countKeysOf } from "@/lib/rate-limit";
import { readBody } from "@/lib/read-body";
import { requirePassword } from "@/lib/require-password";
import { route } from "@/lib/route";
import { getRuntime } from "@/lib/runtime";
import { requireSessionUser } from "@/lib/session";

export const DELETE = route(async (request) => {
  const user = await requireSessionUser(request);
  await requirePassword(user, (await readBody(request, accountDeletionSchema)).password);
  await deleteAccount((await getRuntime()).db, user, await countKeysOf(user));
  // The login has gone with the account. This clears its cookie.
  return (await getAuth()).api.signOut({ headers: request.headers, asResponse: true });
});
