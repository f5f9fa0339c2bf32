import { Badge } from "@sincerely/ui/badge";
import { Code } from "@sincerely/ui/code";
import { TitledCard } from "@/components/shell/titled-card";

/** `modelId` is null for the built-in writer. */
export function WriterCard({ modelId }: { modelId: string | null }) {
  return (
    <TitledCard title="Writer" aside={<Badge className="wrap-anywhere">{modelId ?? "Built-in writer"}</Badge>}>
      <p className="text-sm">
        {modelId
          ? "This model writes your drafts. It is sent your resume, your facts, the job post, the chat and the draft being worked on. It is never sent writing that you teach with."
          : "Your drafts are put together by rules, from your own facts. No language model is used, and nothing is sent to one."}
      </p>
      <p className="text-muted-foreground text-sm leading-relaxed">
        To choose a model, start Sincerely with <Code>SINCERELY_MODEL</Code> set, along with <Code>OPENAI_API_KEY</Code>{" "}
        for a hosted one or <Code>OPENAI_BASE_URL</Code> for your own.
      </p>
    </TitledCard>
  );
}
