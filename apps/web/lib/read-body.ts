import { UserError } from "@sincerely/core";
import type { z } from "zod";

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;
// Holds the longest paste even when every character is written as a six-byte escape.
const MAX_JSON_BYTES = MEGABYTE;

/** The JSON body, checked against the schema. */
export async function readBody<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
  maxBytes = MAX_JSON_BYTES,
): Promise<z.output<Schema>> {
  return validate(schema, parseJson(await readBytes(request, maxBytes)));
}

/** Like `readBody`, where no body at all stands for `{}`. */
export async function readOptionalBody<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): Promise<z.output<Schema>> {
  const bytes = await readBytes(request, MAX_JSON_BYTES);
  return validate(schema, bytes.length > 0 ? parseJson(bytes) : {});
}

/** The query string, checked against the schema. */
export const readQuery = <Schema extends z.ZodType>(request: Request, schema: Schema): z.output<Schema> =>
  validate(schema, Object.fromEntries(new URL(request.url).searchParams));

function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0] ?? { path: [], message: "Invalid input" };
  throw new UserError("bad-request", path.length > 0 ? `${path.join(".")}: ${message}` : message);
}

/** Refuses a body that declares itself too long at once, and any other as soon as it passes the limit. */
export async function readBytes(request: Request, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge(maxBytes);
  const chunks: Uint8Array[] = [];
  let length = 0;
  // Cancelling the stream would close the socket before the refusal is sent.
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk);
  }
  return new Uint8Array(Buffer.concat(chunks));
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes), makeStorable);
  } catch {
    throw new UserError("bad-request", "The request's body is not valid JSON.");
  }
}

/** PostgreSQL rejects NUL and half a surrogate pair. One character stands in for each, so offsets still hold. */
const makeStorable = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/[\0\p{Surrogate}]/gu, "\uFFFD") : value;

function tooLarge(maxBytes: number): UserError {
  const limit = maxBytes >= MEGABYTE ? `${Math.round(maxBytes / MEGABYTE)} MB` : `${Math.ceil(maxBytes / KILOBYTE)} kB`;
  return new UserError("too-large", `That is over the limit of ${limit}. Send something smaller.`);
}
