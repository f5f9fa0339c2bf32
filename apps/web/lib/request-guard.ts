import { isLoopback } from "@sincerely/config";
import { UserError } from "@sincerely/core";

export type RequestSource = { host?: string | null; origin?: string | null };

const parseUrl = (text: string): URL | null => (URL.canParse(text) ? new URL(text) : null);

/**
 * Why a request is refused, or null. The Host rule stops a site whose name was pointed at this computer. The Origin
 * rule stops other sites, and also other apps on this computer: browsers send a cookie to every port of a host.
 */
export function findRefusal({ host, origin }: RequestSource, appUrl: string): UserError | null {
  const app = new URL(appUrl);
  const target = host && !/[@/\\?#]/.test(host) ? parseUrl(`${app.protocol}//${host}`) : null;
  if (!target || (target.host !== app.host && !isLoopback(target.hostname))) {
    return new UserError(
      "forbidden-host",
      "Sincerely does not answer at this address. To use it here, set SINCERELY_URL.",
    );
  }
  const isOwnOrigin = origin === app.origin || (isLoopback(target.hostname) && origin === `http://${host}`);
  if (typeof origin === "string" && !isOwnOrigin) {
    return new UserError("forbidden-origin", "Sincerely accepts requests only from its own pages.");
  }
  return null;
}
