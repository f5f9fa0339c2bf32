import { UserError } from "@sincerely/core";
import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { MAX_UNZIPPED_BYTES, MAX_XML_BYTES, MEGABYTE } from "./limits";

/** The bytes unpacked so far, from a file and from the files inside it. */
export type Tally = { unpacked: number };
export type Archive = { names: string[]; unpack(isWanted: (name: string) => boolean): Map<string, Uint8Array> };

// Deflate grows data at most a thousandfold, so one step cannot overshoot the limit by much.
const STEP_BYTES = 4096;

const tooLarge = (limit: number, what: string) =>
  new UserError(
    "too-large",
    `This file unpacks to more than ${limit / MEGABYTE} MB${what}. Save it as a PDF, or paste the text.`,
  );

/** A zip archive of which only the parts asked for are unpacked, so never the pictures. */
export function openArchive(bytes: Uint8Array, tally: Tally): Archive {
  const names: string[] = [];
  let declared = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      declared += originalSize;
      if (declared > MAX_UNZIPPED_BYTES) throw tooLarge(MAX_UNZIPPED_BYTES, "");
      if (names.push(name) > bytes.length) throw new RangeError("The archive lists more files than it has bytes.");
      return false;
    },
  });
  return { names, unpack: (isWanted) => unpack(bytes, isWanted, tally) };
}

function unpack(bytes: Uint8Array, isWanted: (name: string) => boolean, tally: Tally): Map<string, Uint8Array> {
  const chunks = new Map<string, Uint8Array[]>();
  const unzip = new Unzip((file) => {
    if (!isWanted(file.name)) return;
    const own: Uint8Array[] = [];
    chunks.set(file.name, own);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      // Counted as it comes, because the sizes that an archive declares may be false.
      tally.unpacked += chunk.length;
      if (tally.unpacked > MAX_XML_BYTES) throw tooLarge(MAX_XML_BYTES, " of text and formatting");
      own.push(chunk);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  return new Map([...chunks].map(([name, own]) => [name, Buffer.concat(own)]));
}
