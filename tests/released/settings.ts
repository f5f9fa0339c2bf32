import { preferencesSchema } from "@sincerely/ai";
import { readConfig } from "@sincerely/config";
import type { Surface } from "./surface";

// The first keeps each system's own variables out. The others turn on the settings that depend on them.
const GIVEN = {
  SINCERELY_DATA_DIR: "~/data",
  SINCERELY_MODEL: "m",
  LANGFUSE_PUBLIC_KEY: "p",
  LANGFUSE_SECRET_KEY: "s",
};

export function readSettings(): Surface {
  const variables: string[] = [];
  const env = new Proxy(GIVEN, {
    get(given, name) {
      variables.push(String(name));
      return Reflect.get(given, name);
    },
  });
  const { rateLimits } = readConfig(env);
  return {
    environment: variables,
    SINCERELY_RATE_LIMITS: Object.keys(rateLimits),
    preferences: Object.keys(preferencesSchema.shape),
  };
}
