import { Code } from "@sincerely/ui/code";
import { errorMessage } from "@/lib/api-client";

/** The command line shares these messages, and they put a command between backticks. */
export function ErrorText({ error }: { error: unknown }) {
  return errorMessage(error)
    .split(/(`[^`]+`)/)
    .map((part) => (/^`.+`$/.test(part) ? <Code key={part}>{part.slice(1, -1)}</Code> : part));
}
