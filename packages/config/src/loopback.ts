import { isIPv4 } from "node:net";

const LOOPBACK_NAMES = new Set(["localhost", "::1", "[::1]"]);

/** Whether a host name or address can only mean this computer. */
export const isLoopback = (host: string): boolean =>
  LOOPBACK_NAMES.has(host.toLowerCase()) || (isIPv4(host) && host.startsWith("127."));
