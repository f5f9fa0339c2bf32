import type { Config } from "@sincerely/config";
import type { Database } from "@sincerely/db";
import type { BackgroundPulls } from "@sincerely/models/downloads";
import type { LocalSpeech } from "@sincerely/models/speech";

export type Runtime = {
  config: Config;
  db: Database;
  secret: string;
  localSpeech: LocalSpeech;
  pulls: BackgroundPulls;
};

// The server opens the runtime and the routes use it, but they are bundled apart and share only the global object.
const shared = globalThis as { sincerelyRuntime?: Promise<Runtime> };

export function provideRuntime(runtime: Runtime): void {
  shared.sincerelyRuntime = Promise.resolve(runtime);
}

export const getRuntime = (): Promise<Runtime> =>
  shared.sincerelyRuntime ?? Promise.reject(new Error("Start the app with `npm start` or `pnpm dev`."));
