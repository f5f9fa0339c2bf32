import { route } from "@/lib/route";

/** Whether the process answers at all. */
export const GET = route(async () => Response.json({ status: "ok" }));
