import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { Config } from "@sincerely/config";
import { UserError } from "@sincerely/core";
import { chosenModel } from "@sincerely/workspace";
import { errorResponse } from "../lib/api-response";
import { findRefusal } from "../lib/request-guard";
import { provideRuntime } from "../lib/runtime";
import { readSignUpState, setupToken } from "../lib/sign-up-rules";
import { sentFaultPage } from "./fault-page";
import { assertBuilt, loadNext, type WebApp } from "./load-next";
import { openRuntime } from "./open-runtime";
import { requestLog } from "./request-log";
import { setSecurityHeaders } from "./security-headers";

export type RunningServer = {
  /** Present while the first sign-up needs it. */
  setupToken: string | null;
  /** The model that writes at the start. Null for the built-in writer. */
  modelId: string | null;
  stop(): Promise<void>;
};

/** Opens the database and serves the app. The Host and Origin rules cover every request, pages and files included. */
export async function startServer(config: Config, webApp: WebApp): Promise<RunningServer> {
  const { runtime, close } = await openRuntime(config);
  const server = createServer();
  try {
    assertBuilt(webApp);
    provideRuntime(runtime);
    // Never listens: it only passes on the upgrades that the rules let through.
    const upgrades = createServer();
    const app = await loadNext(webApp, config, upgrades);
    const handle = app.getRequestHandler();

    if (config.logRequests && !webApp.dev) server.on("request", requestLog(webApp.dir));
    server.on("request", async (request, response) => {
      try {
        setSecurityHeaders(request, response, { url: config.url, dev: webApp.dev });
        const refusal = findRefusal(request.headers, config.url);
        if (refusal) await sendError(response, refusal);
        else if (!(await sentFaultPage(runtime.db, request, response))) await handle(request, response);
      } catch (error) {
        await sendError(response, error);
      }
    });
    server.on("upgrade", (request, socket, head) => {
      const isAllowed = webApp.dev && !findRefusal(request.headers, config.url);
      if (!isAllowed || !upgrades.emit("upgrade", request, socket, head)) socket.destroy();
    });

    const { needsToken } = await readSignUpState(runtime);
    const model = await chosenModel(runtime);
    await listen(server, config);
    return {
      setupToken: needsToken ? setupToken(runtime.secret) : null,
      modelId: model?.id ?? null,
      async stop() {
        await stopListening(server);
        await close();
        await app.close();
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

async function sendError(response: ServerResponse, error: unknown): Promise<void> {
  const answer = errorResponse(error);
  const body = await answer.text();
  if (response.headersSent) response.destroy();
  else response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(body);
}

// Long enough for a save to finish, and short enough that Ctrl-C does not wait for a model.
const STOP_GRACE_MS = 3000;
const IDLE_SWEEP_MS = 50;

async function listen(server: Server, { host, port }: Config): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new UserError("cannot-listen", explain((error as NodeJS.ErrnoException).code, host, port));
  }
}

function explain(code: string | undefined, host: string, port: number): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Stop the program that has it, or set PORT to another.`;
  if (code === "EACCES") return `You are not allowed to use port ${port}. Set PORT to one above 1023.`;
  return `Cannot listen on ${host} (${code}). Set SINCERELY_HOST to an address of this computer.`;
}

/** Takes no new requests, and gives those under way a moment to finish. */
async function stopListening(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), IDLE_SWEEP_MS);
  await new Promise((resolve) => {
    server.close(resolve);
    setTimeout(resolve, STOP_GRACE_MS).unref();
  });
  clearInterval(sweep);
  server.closeAllConnections();
}
