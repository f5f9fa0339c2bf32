import type { ChatMessage } from "@sincerely/ai";
import { Button } from "@sincerely/ui/button";
import { findUnfinished } from "./unfinished";
import type { Outbox } from "./use-outbox";

/** After a reply that failed or never came. The writer changes only when the user picks the other one. */
export function WaysOn({ messages, outbox }: { messages: ChatMessage[]; outbox: Outbox }) {
  const { failure } = outbox;
  const unfinished = findUnfinished(messages);
  const request = failure ? failure.inReply && failure.outgoing : unfinished?.request;
  if (!request) return null;
  return (
    <div className="flex flex-wrap gap-1.5">
      {!failure && unfinished?.why === "no-reply" && (
        <p className="w-full text-muted-foreground">Your last message was kept, but has no reply.</p>
      )}
      <Button size="sm" onClick={() => outbox.resend(request)}>
        Try again
      </Button>
      <Button size="sm" variant="outline" onClick={() => outbox.resend(request, "built-in")}>
        Use the built-in writer
      </Button>
    </div>
  );
}
