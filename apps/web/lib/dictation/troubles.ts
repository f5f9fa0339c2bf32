import { MAX_TAKE_SECONDS } from "@sincerely/dictation";
import type { Trouble } from "./model";

const failure = (message: string): Trouble => ({ error: new Error(message) });

export const INSECURE = failure(
  "Browsers allow the microphone only on a secure page. Open Sincerely at an https:// address, or at localhost.",
);
export const UNPLUGGED = failure(
  "The microphone was disconnected or switched off. What you said until then is kept. Connect it, then dictate again.",
);
export const NO_ROOM = failure("Dictation stopped because the draft is full. Shorten it, then dictate again.");
export const AT_LIMIT: Trouble = {
  notice: `Dictation stops after ${MAX_TAKE_SECONDS / 60} minutes. What you said is kept. Start it again to go on.`,
};
export const NOTHING_HEARD: Trouble = {
  notice: "No words were heard. Check that the right microphone is chosen and not muted, then try again.",
};

const DENIED = failure(
  "The microphone is blocked. Allow it for this site, by the icon in the address bar, and for your browser in the system’s settings. Then try again.",
);
const MISSING = failure("No microphone was found. Connect one, then try again.");
const BUSY = failure("The microphone could not be opened. Close other apps that use it, then try again.");
const NO_CAPTURE = failure("Recording could not start. Reload the page, or try an up-to-date browser.");

const BY_ERROR_NAME: Record<string, Trouble> = {
  NotAllowedError: DENIED,
  SecurityError: DENIED,
  NotFoundError: MISSING,
  NotReadableError: BUSY,
};

export const microphoneTrouble = (error: unknown): Trouble =>
  (error instanceof Error && BY_ERROR_NAME[error.name]) || NO_CAPTURE;
