import { type AnswersJson, useSavedAnswers } from "@/hooks/use-saved-answers";
import { api } from "@/lib/api-client";
import { WordingText } from "../keeping/wording-text";
import { Loading } from "../shell/loading";
import { PassagesCard } from "./passages-card";

export function AnswersCard() {
  const { answers, error, mutate } = useSavedAnswers();
  return (
    <PassagesCard
      anchor="answers"
      noun="answer"
      title="Your saved answers"
      description="Answers that you approved. Each is offered when another form asks the same thing."
      whenEmpty="None yet. Paste a form’s question in an application’s chat, and approve or copy the answer."
      passages={answers?.map(({ id, question, text, savedAt }) => ({
        id,
        text,
        heading: question,
        ifDeleted: `It will no longer be offered for “${question}” Drafts that have it keep their words.`,
        hint: "Each form fills in {company} and {role} from its post.",
        shown: (
          <>
            <WordingText text={text} />
            <p className="text-muted-foreground text-xs">
              Saved {new Date(savedAt).toLocaleDateString(undefined, { dateStyle: "medium" })}
            </p>
          </>
        ),
      }))}
      onSave={async (id, text) =>
        mutate(await api<AnswersJson>(`/api/answers/${id}`, { method: "PATCH", json: { text } }), false)
      }
      onDelete={(id) => api(`/api/answers/${id}`, { method: "DELETE" }).then(() => mutate())}
    >
      {!answers && <Loading what="your saved answers" error={error} onRetry={mutate} />}
    </PassagesCard>
  );
}
