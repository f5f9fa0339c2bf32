import type { OfferedAnswer } from "@sincerely/workspace";
import { BookMarked } from "lucide-react";
import { useSavedAnswers } from "@/hooks/use-saved-answers";
import { WordingText } from "../keeping/wording-text";
import { ToolNote } from "./tool-note";

/** A saved answer that may serve. The button that uses it is among the reply's choices. */
export function SavedAnswerOffer({ id, question, doubt }: OfferedAnswer) {
  const text = useSavedAnswers().answers?.find((answer) => answer.id === id)?.text;
  return (
    <ToolNote icon={<BookMarked />} title={doubt} detail={`You approved an answer to “${question}”`}>
      {text && (
        <blockquote className="mt-1.5 border-l-2 pl-3">
          <WordingText text={text} />
        </blockquote>
      )}
    </ToolNote>
  );
}
