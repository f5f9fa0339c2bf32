import { api } from "@/lib/api-client";
import type { ChatJson } from "@/lib/api-types";

// Often enough to look alive, and well within the limit on requests.
const POLL_MS = 1_500;
// A Stop can overtake the message that it is meant for, so it is said again until the reply ends.
const STOP_TRIES = 5;
const STOP_AGAIN_MS = 800;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

export const loadChat = (applicationId: string | null) =>
  api<ChatJson>(applicationId ? `/api/chat?applicationId=${applicationId}` : "/api/chat");

/** The chat as it stands, again and again until its reply has ended. */
export async function* watchChat(applicationId: string | null, first: ChatJson): AsyncGenerator<ChatJson> {
  let chat = first;
  yield chat;
  while (chat.inProgress) {
    await pause(POLL_MS);
    chat = await loadChat(applicationId);
    yield chat;
  }
}

/** Asks the server to stop a reply. Settles once it has ended, or asking has not helped. */
export async function stopReply(messageId: string, hasEnded: () => boolean): Promise<void> {
  for (let tries = 0; tries < STOP_TRIES && !hasEnded(); tries++) {
    await api(`/api/chat?messageId=${encodeURIComponent(messageId)}`, { method: "DELETE" }).catch(() => {});
    await pause(STOP_AGAIN_MS);
  }
}
