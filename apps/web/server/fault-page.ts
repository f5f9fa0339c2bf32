import type { IncomingMessage, ServerResponse } from "node:http";
import { type Database, explainDatabaseFault, hasOwner } from "@sincerely/db";
import { errorResponse } from "../lib/api-response";

const STYLE = `
:root { color-scheme: light dark; background: #f7f4ee; color: #26221c; font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 26rem; margin: 30vh auto 0; padding: 0 1rem; text-align: center }
h1 { font: 600 1.875rem/1.2 Georgia, serif }
a { color: #2a4a87 }
@media (prefers-color-scheme: dark) { :root { background: #191714; color: #ece7dd } a { color: #a3bdf0 } }`;

const page = (message: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Unavailable · Sincerely</title>
<style>${STYLE}</style>
<main><h1>Sincerely is unavailable</h1><p>${message}</p><p><a href="">Try again</a></p></main>
</html>`;

/**
 * Answers the opening of a page while the database is down, and says whether it did. Next would hide the cause and
 * give every such failure the status 500.
 */
export async function sentFaultPage(db: Database, request: IncomingMessage, response: ServerResponse) {
  if (request.method !== "GET" || !request.headers.accept?.includes("text/html")) return false;
  if (request.url?.startsWith("/api/")) return false;
  const fault = await hasOwner(db).then(() => null, explainDatabaseFault);
  if (!fault) return false;
  const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" };
  response.writeHead(errorResponse(fault).status, headers).end(page(fault.message));
  return true;
}
