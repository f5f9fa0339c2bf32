import { resolve } from "node:path";
import { UserError } from "@sincerely/core";
import { z } from "zod";
import { type Environment, findDataDir } from "./data-dir";
import { type RateTier, rateLimitsSchema } from "./rate-limits";
import { MIN_SECRET_LENGTH } from "./secret";

export type ModelConfig = { id: string; baseUrl: string; apiKey: string | null; contextTokens?: number | null };

type SpeechConfig = {
  /** A Whisper model in ONNX form, to use in place of the one that is downloaded. */
  folder: string | null;
  /** An OpenAI-compatible server, to use in place of any local model. */
  endpoint: ModelConfig | null;
};

export type LangfuseConfig = { publicKey: string; secretKey: string; baseUrl: string };

export type Config = {
  host: string;
  port: number;
  /** The origin at which people open the app, with no slash at the end. */
  url: string;
  dataDir: string;
  /** Null for the embedded database. */
  databaseUrl: string | null;
  /** Null for the one that is generated in the data folder. */
  secret: string | null;
  allowSignUp: boolean;
  logRequests: boolean;
  rateLimits: Record<RateTier, number>;
  model: ModelConfig | null;
  speech: SpeechConfig;
  /** Where local models are downloaded from, with no slash at the end. Unchecked until `requireHub`. */
  hub: string;
  langfuse: LangfuseConfig | null;
};

export const DEFAULT_HUB = "https://huggingface.co";

const PORT_RULE = "must be a whole number from 1 to 65535";
const webAddress = (example: string) =>
  z.url({ protocol: /^https?$/, error: `must be an http or https address, such as ${example}`, abort: true });

const serverSchema = z.object({
  PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(1, PORT_RULE).max(65_535, PORT_RULE).default(8443),
  SINCERELY_HOST: z
    .union([z.ipv6(), z.hostname()], "must be an address to listen on, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  SINCERELY_URL: webAddress("https://letters.example.com")
    .refine((url) => new URL(url).pathname === "/", "must have no path: the app is served from the root")
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://, or be unset to use the embedded database")
    .optional(),
  SINCERELY_SECRET: z.string().min(MIN_SECRET_LENGTH, `must have at least ${MIN_SECRET_LENGTH} characters`).optional(),
  SINCERELY_ALLOW_SIGNUP: z.stringbool("must be true or false").default(false),
  SINCERELY_LOG_REQUESTS: z.stringbool("must be true or false").default(false),
  SINCERELY_RATE_LIMITS: rateLimitsSchema,
  // Other tools read it too, so a value that is no use here must not stop the server.
  HF_ENDPOINT: z.string().default(DEFAULT_HUB),
});

// The instructions for a letter, a few facts and the letter itself need this much.
export const MIN_CONTEXT_TOKENS = 1_500;
const CONTEXT_RULE = `must be a whole number of tokens, at least ${MIN_CONTEXT_TOKENS}`;

const modelSchema = z.object({
  SINCERELY_MODEL: z.string(),
  OPENAI_BASE_URL: webAddress("http://localhost:11434/v1").default("https://api.openai.com/v1"),
  SINCERELY_MODEL_CONTEXT: z.coerce
    .number(CONTEXT_RULE)
    .int(CONTEXT_RULE)
    .min(MIN_CONTEXT_TOKENS, CONTEXT_RULE)
    .optional(),
  OPENAI_API_KEY: z.string().optional(),
});

// Apart from the writer's settings, so that no audio and no key goes to an address that was given for something else.
const speechSchema = z
  .object({
    SINCERELY_SPEECH_FOLDER: z.string().optional(),
    SINCERELY_SPEECH_URL: webAddress("https://api.openai.com/v1").optional(),
    SINCERELY_SPEECH_MODEL: z.string().optional(),
    SINCERELY_SPEECH_KEY: z.string().optional(),
  })
  .refine((settings) => settings.SINCERELY_SPEECH_URL || !settings.SINCERELY_SPEECH_MODEL, {
    path: ["SINCERELY_SPEECH_URL"],
    error: "must give the address of the server that has SINCERELY_SPEECH_MODEL",
  });

const langfuseSchema = z.object({
  LANGFUSE_PUBLIC_KEY: z.string(),
  LANGFUSE_SECRET_KEY: z.string(),
  LANGFUSE_BASE_URL: webAddress("http://localhost:3000").default("https://cloud.langfuse.com"),
});

export function readConfig(env: Environment = process.env): Config {
  const settings = parseSettings(serverSchema, env);
  return {
    host: settings.SINCERELY_HOST,
    port: settings.PORT,
    url: new URL(settings.SINCERELY_URL ?? `http://localhost:${settings.PORT}`).origin,
    dataDir: findDataDir(env),
    databaseUrl: settings.DATABASE_URL ?? null,
    secret: settings.SINCERELY_SECRET ?? null,
    allowSignUp: settings.SINCERELY_ALLOW_SIGNUP,
    logRequests: settings.SINCERELY_LOG_REQUESTS,
    rateLimits: settings.SINCERELY_RATE_LIMITS,
    model: readModelConfig(env),
    speech: readSpeechConfig(env),
    hub: settings.HF_ENDPOINT.replace(/\/+$/, ""),
    langfuse: readLangfuseConfig(env),
  };
}

/** For when something is about to be downloaded. */
export const requireHub = (hub: string): string =>
  parseSettings(z.object({ HF_ENDPOINT: webAddress(DEFAULT_HUB) }), { HF_ENDPOINT: hub }).HF_ENDPOINT;

/** Null unless `SINCERELY_MODEL` is set: a key that happens to be in the shell turns nothing on. */
export function readModelConfig(env: Environment = process.env): ModelConfig | null {
  if (!env.SINCERELY_MODEL?.trim()) return null;
  const settings = parseSettings(modelSchema, env);
  return {
    id: settings.SINCERELY_MODEL,
    baseUrl: settings.OPENAI_BASE_URL,
    apiKey: settings.OPENAI_API_KEY ?? null,
    contextTokens: settings.SINCERELY_MODEL_CONTEXT,
  };
}

function readSpeechConfig(env: Environment): SpeechConfig {
  const settings = parseSettings(speechSchema, env);
  const { SINCERELY_SPEECH_FOLDER: folder, SINCERELY_SPEECH_URL: baseUrl } = settings;
  const [id, apiKey] = [settings.SINCERELY_SPEECH_MODEL ?? "whisper-1", settings.SINCERELY_SPEECH_KEY ?? null];
  return { folder: folder ? resolve(folder) : null, endpoint: baseUrl ? { id, baseUrl, apiKey } : null };
}

/** Null unless both keys are set. */
export function readLangfuseConfig(env: Environment = process.env): LangfuseConfig | null {
  if (!env.LANGFUSE_PUBLIC_KEY?.trim() || !env.LANGFUSE_SECRET_KEY?.trim()) return null;
  const settings = parseSettings(langfuseSchema, env);
  return {
    publicKey: settings.LANGFUSE_PUBLIC_KEY,
    secretKey: settings.LANGFUSE_SECRET_KEY,
    baseUrl: settings.LANGFUSE_BASE_URL.replace(/\/$/, ""),
  };
}

/** An empty variable counts as unset. The error never repeats a value, which may hold a password. */
function parseSettings<Schema extends z.ZodObject>(schema: Schema, env: Environment): z.output<Schema> {
  const given = Object.keys(schema.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
  throw new UserError("bad-setting", [...new Set(faults)].join("\n"));
}
