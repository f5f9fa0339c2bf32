import type { AnswerView } from "@sincerely/ai/answers";
import useSWR from "swr";
import { api } from "@/lib/api-client";

export type AnswersJson = { answers: AnswerView[] };

export function useSavedAnswers() {
  // An approval a moment ago may have changed them.
  const { data, error, mutate } = useSWR("/api/answers", api<AnswersJson>, { dedupingInterval: 0 });
  return { answers: data?.answers, error, mutate };
}
