import { hasOwner } from "@sincerely/db";
import { apiError } from "@/lib/api-response";
import { route } from "@/lib/route";
import { getRuntime } from "@/lib/runtime";

/** Whether this instance can serve users, which it can if it can read the database. */
export const GET = route(async () =>
  hasOwner((await getRuntime()).db).then(
    () => Response.json({ status: "ok" }),
    () => apiError("database-unreachable", "The database does not answer.", 503),
  ),
);
