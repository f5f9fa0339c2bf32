import type { LetterFile } from "@sincerely/documents/export";

/** A download. A header holds only ASCII, so the name goes twice: simplified, and encoded in full (RFC 6266). */
export function attachment({ name, mediaType, bytes }: LetterFile): Response {
  const simple = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w.-]/gu, "_");
  const disposition = `attachment; filename="${simple}"; filename*=UTF-8''${encodeURIComponent(name)}`;
  return new Response(bytes, { headers: { "content-type": mediaType, "content-disposition": disposition } });
}
