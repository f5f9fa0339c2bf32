import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";

const HEADERS = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "permissions-policy": "microphone=(self), camera=(), geolocation=(), payment=(), usb=()",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};
const A_YEAR = 365 * 24 * 60 * 60;

const policy = (nonce: string, dev: boolean) =>
  [
    "default-src 'self'",
    // The proofreader is WebAssembly. React's development build needs `eval` for its stack traces.
    `script-src 'self' 'nonce-${nonce}' ${dev ? "'unsafe-eval'" : "'wasm-unsafe-eval'"}`,
    // The editor writes its styles and its icons into the page.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");

export function setSecurityHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  { url, dev }: { url: string; dev: boolean },
): void {
  const contentPolicy = policy(randomUUID(), dev);
  // Next takes the nonce for its own scripts from the request.
  request.headers["content-security-policy"] = contentPolicy;
  response.setHeader("content-security-policy", contentPolicy);
  for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
  if (url.startsWith("https:")) response.setHeader("strict-transport-security", `max-age=${A_YEAR}`);
}
