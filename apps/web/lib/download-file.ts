import type { ExportFormat, Paper } from "@sincerely/documents";
import { fetchOk } from "./api-client";

// The countries whose offices use US Letter. Everywhere else it is A4.
const LETTER_REGIONS = new Set([
  "US",
  "PR",
  "CA",
  "MX",
  "PH",
  "CL",
  "CO",
  "VE",
  "CR",
  "GT",
  "PA",
  "DO",
  "SV",
  "NI",
  "BZ",
]);
// The browser reads the file after the click returns, and does not say when it is done.
const KEEP_URL_MS = 60_000;

export function paperFor(locale: string): Paper {
  try {
    return LETTER_REGIONS.has(new Intl.Locale(locale).maximize().region ?? "") ? "letter" : "a4";
  } catch {
    // Some systems report a locale that is no language tag, such as "en-US@posix".
    return "a4";
  }
}

export function fileNameIn(disposition: string): string | undefined {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/i.exec(disposition)?.[1];
}

/** Fetched rather than linked to, so that a refusal can be shown in place. */
export async function downloadFile(draftId: string, format: ExportFormat, paper: Paper): Promise<void> {
  await saveAttachment(
    await fetchOk(`/api/drafts/${draftId}/export?format=${format}&paper=${paper}`, { method: "GET" }),
  );
}

export async function saveAttachment(response: Response): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = fileNameIn(response.headers.get("content-disposition") ?? "") ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
