import type { Problem, Vouch } from "@sincerely/core";
import type { RefObject } from "react";
import { addToDictionary } from "@/hooks/use-preferences";
import type { DraftSaver } from "@/lib/autosave/draft-saver";
import type { LanguageChoice } from "../editor/language-marks";
import type { EditorHandle } from "../editor/letter-editor";
import { removalOf } from "../editor/removal";
import { useRequest } from "../shell/use-request";
import type { ProblemActions } from "./problem-list";
import type { useProofreading } from "./use-proofreading";
import { useVouches } from "./use-vouches";

type Parts = {
  saver: DraftSaver;
  proofreading: ReturnType<typeof useProofreading>;
  editor: RefObject<EditorHandle | null>;
  /** Takes the focus from a row that is about to go. */
  list: RefObject<HTMLElement | null>;
};

/** What the user can do about a draft's problems, from the editor or from the list. */
export function useDraftProblems({ saver, proofreading, editor, list }: Parts) {
  const { run, error } = useRequest();
  const vouches = useVouches(saver);
  const { stored, content } = saver.getState();

  function takeBack(vouch: Vouch) {
    list.current?.focus({ preventScroll: true });
    vouches.takeBack(vouch);
  }

  function choose(choice: LanguageChoice) {
    if (choice.type === "accept") proofreading.accept(choice.issue, choice.replacement);
    else if (choice.type === "ignore") proofreading.ignore(choice.issue);
    else void run(() => addToDictionary(choice.issue.quote));
  }

  const actions: ProblemActions = {
    show: (problem) => editor.current?.select(problem),
    apply(problem, replacement) {
      if (problem.category === "language") proofreading.accept(problem, replacement);
      editor.current?.replace(problem, replacement);
    },
    remove: (problem) => editor.current?.replace(removalOf(stored.text, problem), ""),
    vouch(problem) {
      list.current?.focus();
      vouches.give(problem);
    },
    dismiss(issue, type) {
      list.current?.focus();
      choose({ type, issue });
    },
  };

  const actionsFor = ({ category }: Problem) =>
    (category === "language" ? proofreading : stored).text === content.text ? actions : undefined;

  return { actionsFor, choose, vouches: { ...vouches, takeBack }, error: error ?? vouches.error };
}
