import { type Fact, MAX_DRAFT_CHARACTERS, type Range } from "@sincerely/core";
import type { Language } from "@sincerely/proofread";
import type { Progress } from "@sincerely/revise";
import { Button } from "@sincerely/ui/button";
import type { UpdateWritingStyleResult } from "@sincerely/workspace";
import { History } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useEffectEvent, useRef, useState } from "react";
import { useDictation } from "@/hooks/use-dictation";
import { useDraft } from "@/hooks/use-draft";
import { useRevision } from "@/hooks/use-revision";
import type { DraftJson } from "@/lib/api-types";
import { KIND_LABELS } from "../application/wording";
import { DictationStatus } from "../dictation/dictation-controls";
import { DraftMicrophone } from "../dictation/draft-microphone";
import type { EditorHandle } from "../editor/letter-editor";
import { RequestError } from "../shell/request-error";
import { ApproveButtons, useApproval } from "./approval";
import { DraftHeading } from "./draft-heading";
import { HistoryButtons } from "./history-buttons";
import { LimitButton } from "./limit-button";
import { MeaningStatus } from "./meaning-status";
import { ProblemList } from "./problem-list";
import { ProofreadingStatus } from "./proofreading-status";
import { DetailsButton } from "./revision/revision-details";
import { RevisionPanel } from "./revision/revision-panel";
import { SelectionBar } from "./revision/selection-bar";
import { useOffer } from "./revision/use-offer";
import { SaveTrouble, SaveWord } from "./save-status";
import { Desk, Sheet } from "./sheet";
import { SourceList } from "./source-list";
import { type WaysForward, withSubjectSpelling } from "./status-list";
import { SubjectLine } from "./subject-line";
import { useDraftProblems } from "./use-draft-problems";
import { useMeaning } from "./use-meaning";
import { useProofreading } from "./use-proofreading";
import { VersionsDialog } from "./versions-dialog";
import { VoiceNearness } from "./voice-nearness";
import { VouchList, VouchNotice } from "./vouches";

const LetterEditor = lazy(async () => ({ default: (await import("../editor/letter-editor")).LetterEditor }));

const TOO_LONG = `A draft can have ${MAX_DRAFT_CHARACTERS.toLocaleString("en")} characters, so that text was not added.`;

type Props = {
  draft: DraftJson;
  facts: Fact[];
  language: Language;
  /** Its tab is the open one. */
  active: boolean;
  hidden: boolean;
  /** A revision that was asked for in the chat: its progress, then its result. */
  inChat: { progress: Progress | null; result: object | null };
  onApproved: (result: UpdateWritingStyleResult) => void;
  ways: Omit<WaysForward, "editSubject">;
  /** Shown above the sheet. */
  children: ReactNode;
};

export function DraftPane({ draft, facts, language, active, hidden, inChat, onApproved, ways, children }: Props) {
  const { saver, stored, content, status } = useDraft(draft);
  const approval = useApproval(saver, onApproved);
  const editor = useRef<EditorHandle>(null);
  const dictation = useDictation("draft");
  const checks = useRef<HTMLElement>(null);
  const subject = useRef<HTMLTextAreaElement>(null);
  const voice = useRef<HTMLElement>(null);
  const [history, setHistory] = useState({ canUndo: false, canRedo: false });
  const [tooLong, setTooLong] = useState(false);
  const [versionsOpen, setVersionsOpen] = useState(false);
  const checked = { text: stored.text, check: stored.check, facts };

  const revision = useRevision(saver);
  const offer = useOffer(stored.proposal);
  const [selection, setSelection] = useState<Range | null>(null);
  const revising = revision.state.name !== "closed" || offer.patches.length > 0 || inChat.progress !== null;
  const showStatus = useEffectEvent(() => !revision.busy && revision.open());
  useEffect(() => {
    if (inChat.result) showStatus();
  }, [inChat.result]);

  function closeStatus(toFix: boolean) {
    revision.close();
    if (toFix) checks.current?.focus();
    else editor.current?.focus();
  }

  const inView = active && !hidden;
  const meaning = useMeaning(saver, inView);
  const proofreading = useProofreading({ id: draft.id, text: content.text, language, inView });
  const problems = useDraftProblems({ saver, proofreading, editor, list: checks });
  const { vouches } = problems;
  const check = {
    ...stored.check,
    problems: [...stored.check.problems, ...proofreading.issues],
    notices: [...stored.check.notices, ...proofreading.notices],
  };

  const { issues: subjectIssues } = useProofreading({
    id: `${draft.id}-subject`,
    text: content.subject ?? "",
    language,
    inView: inView && content.subject !== null,
  });
  const shown = {
    ...stored,
    check,
    status: content.text.trim() ? withSubjectSpelling(stored.status, subjectIssues) : [],
  };

  function checkAgain({ retry }: { retry: () => void }) {
    checks.current?.focus();
    retry();
  }

  return (
    <div hidden={hidden} className="flex min-h-0 flex-1 flex-col">
      <Desk>
        {children}
        <DraftHeading
          draft={shown}
          origins={content.origins}
          meaning={meaning.state}
          revising={revising}
          onGetReady={() => revision.start({})}
          onShowChecks={() => checks.current?.focus()}
          onShowVoice={() => voice.current?.focus()}
        />
        <Sheet className="has-[.cm-focused]:border-primary">
          <SubjectLine ref={subject} subject={content.subject} onChange={(typed) => saver.edit({ subject: typed })} />
          <Suspense fallback={content.text}>
            <LetterEditor
              ref={editor}
              label={KIND_LABELS[draft.kind]}
              body={content}
              checked={checked}
              offer={offer}
              onSelect={setSelection}
              proofread={proofreading}
              onLanguageChoice={problems.choose}
              onVouch={vouches.give}
              onHistory={setHistory}
              onTooLong={() => setTooLong(true)}
              onEdit={(body) => {
                setTooLong(false);
                vouches.forgetLatest();
                saver.edit(body);
              }}
            />
          </Suspense>
        </Sheet>
        {selection && !revision.busy && !inChat.progress && (
          <SelectionBar
            onLeave={() => editor.current?.focus()}
            onAsk={(ask) => {
              editor.current?.deselect();
              void revision.start({ ask, selection });
            }}
          />
        )}
        <ProblemList
          ref={checks}
          check={check}
          status={shown.status}
          meaning={meaning.state}
          ways={{ ...ways, editSubject: () => subject.current?.focus() }}
          actionsFor={problems.actionsFor}
        >
          {content.text.trim() && (
            <>
              <ProofreadingStatus status={proofreading.status} onRetry={() => checkAgain(proofreading)} />
              <MeaningStatus
                draft={stored}
                state={meaning.state}
                error={meaning.error}
                onRetry={() => checkAgain(meaning)}
              />
            </>
          )}
        </ProblemList>
        {!revising && stored.proposal && stored.proposal.details.length > 0 && (
          <DetailsButton proposal={stored.proposal} label="Details of the last revision" />
        )}
        <VoiceNearness ref={voice} voice={stored.check.voice} />
        <SourceList {...checked} />
        <VouchList draft={stored} onTakeBack={vouches.takeBack} />
      </Desk>

      <div className="border-t bg-card">
        {revising && (
          <RevisionPanel
            draft={{ stored: shown, content, status }}
            proofreading={proofreading.status}
            meaning={meaning.state}
            revision={revision}
            offer={offer}
            chatProgress={inChat.progress}
            onUndo={() => editor.current?.undo()}
            onClose={closeStatus}
          />
        )}
        <div className="grid gap-2 px-3 pt-3 empty:hidden">
          {tooLong && <RequestError error={new Error(TOO_LONG)} />}
          {vouches.latest && <VouchNotice vouch={vouches.latest} onTakeBack={vouches.takeBack} />}
          <RequestError error={problems.error} />
          <RequestError error={approval.error} />
          <SaveTrouble status={status} saver={saver} />
        </div>
        <DictationStatus dictation={dictation} className="mx-auto max-w-[47rem] @xl:px-8 px-3 pt-2" />
        <div className="mx-auto flex min-h-14 max-w-[47rem] flex-wrap items-center @md:gap-x-0.5 gap-y-1 @xl:px-8 px-2 py-2 @max-md:[&>button]:w-7 @max-md:[&>button]:px-0">
          <DraftMicrophone dictation={dictation} editor={editor} saver={saver} knownText={language.knownText} />
          <HistoryButtons history={history} editor={editor} />
          <Button variant="ghost" size="sm" className="px-2" title="Versions" onClick={() => setVersionsOpen(true)}>
            <History /> <span className="@max-3xl:sr-only">Versions</span>
          </Button>
          <div className="ml-1.5 flex flex-1 @max-xl:flex-col @xl:items-center items-start @xl:gap-3 whitespace-nowrap text-muted-foreground text-xs">
            <LimitButton saver={saver} draft={stored} text={content.text} />
            <SaveWord status={status} />
          </div>
          <ApproveButtons approval={approval} approved={status.name === "saved" && stored.approvedAt !== null} />
        </div>
      </div>
      {versionsOpen && <VersionsDialog saver={saver} draft={stored} onClose={() => setVersionsOpen(false)} />}
    </div>
  );
}
