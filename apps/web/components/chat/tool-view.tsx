import type { ChatMessage } from "@sincerely/ai";
import { SAVED_ANSWER } from "@sincerely/core";
import { counted } from "@sincerely/english";
import { Button } from "@sincerely/ui/button";
import { Spinner } from "@sincerely/ui/spinner";
import type { DraftOutcome, LetterOutcome, Question } from "@sincerely/workspace";
import {
  BookMarked,
  BriefcaseBusiness,
  Check,
  ChevronRight,
  CircleAlert,
  CircleSlash,
  Feather,
  FileText,
  Info,
  PencilLine,
} from "lucide-react";
import { lazy, Suspense } from "react";
import { type CanvasTab, JOB_TAB } from "@/hooks/use-canvas-sync";
import { ANSWER_LABELS, countToCheck, describeJob, describeWriter, KIND_LABELS } from "../application/wording";
import { describeLearning } from "../canvas/learning-wording";
import { SavedAnswerOffer } from "./saved-answer-offer";
import { ToolNote } from "./tool-note";

const FactProposal = lazy(async () => ({ default: (await import("./proposals")).FactProposal }));
const CorrectionProposal = lazy(async () => ({ default: (await import("./proposals")).CorrectionProposal }));
const PreferenceProposal = lazy(async () => ({ default: (await import("./proposals")).PreferenceProposal }));

type ToolPart = Extract<ChatMessage["parts"][number], { type: `tool-${string}` }>;
type Props = { messageId: string; part: ToolPart; streaming: boolean; onOpen: (tab: CanvasTab) => void };

const AT_WORK: Record<ToolPart["type"], string> = {
  "tool-saveJob": "Reading the post",
  "tool-correctJob": "Correcting the job",
  "tool-saveFact": "Noting that",
  "tool-savePreferences": "Noting that",
  "tool-generateCoverLetter": "Writing your cover letter",
  "tool-generateOutreach": "Writing your outreach message",
  "tool-generateMessage": "Working on your draft",
  "tool-reviseDraft": "Revising your draft",
  "tool-saveAnswer": "Noting that",
  "tool-updateWritingStyle": "Learning from your draft",
};

const TOPIC_LABELS: Partial<Record<Question["topic"], string>> = ANSWER_LABELS;
const LETTER_CHANGES: Partial<Record<LetterOutcome["letter"], string>> = {
  proposed: "Your words, as a change to accept",
  rewritten: "Rewritten with your words",
};

export const isToolPart = (part: ChatMessage["parts"][number]): part is ToolPart => part.type in AT_WORK;

export function ToolView({ messageId, part, streaming, onOpen }: Props) {
  if (part.state === "output-error") return <Failure error={part.errorText} />;
  if (part.state !== "output-available") {
    if (streaming) return <ToolNote icon={<Spinner />} title={`${AT_WORK[part.type]}…`} />;
    return <ToolNote icon={<CircleSlash />} title="Stopped" detail={`${AT_WORK[part.type]} did not finish.`} />;
  }

  const result = part.output;
  if (!result.ok) return <Failure error={result.error} />;
  switch (result.kind) {
    case "saveJob": {
      const title = result.existing ? "You had already saved this job" : "Job saved";
      return (
        <ToolNote icon={<BriefcaseBusiness />} title={title} detail={describeJob(result)}>
          <Button
            variant="link"
            className="h-auto min-h-6 whitespace-normal px-0 text-left text-[0.8125rem]"
            onClick={() => onOpen(JOB_TAB)}
          >
            {result.baitLines > 0 ? "Read what this post tells automated writers" : "See the plan and the requirements"}
          </Button>
        </ToolNote>
      );
    }
    case "correctJob": {
      if (result.asks?.offer) return null;
      const detail = describeJob(result) + (result.recipient ? `, to ${result.recipient}` : "");
      return <ToolNote icon={<PencilLine />} title="Job corrected" detail={detail} />;
    }
    case "saveFact":
      return (
        <Suspense>
          <FactProposal text={result.text} saved={result.saved} />
        </Suspense>
      );
    case "savePreferences":
      return (
        <Suspense>
          <PreferenceProposal
            change={result.change}
            notices={result.notices}
            saved={result.saved}
            proposal={{ messageId, toolCallId: part.toolCallId }}
            stored={!streaming}
          />
        </Suspense>
      );
    case "saveAnswer": {
      if (!result.text) return null;
      const { letter = "none", draftId } = result;
      const change = LETTER_CHANGES[letter];
      return (
        <>
          <ToolNote
            icon={<Check className="text-success" />}
            title={result.topic === "story" ? "Kept with your stories in Profile" : "Kept with this application"}
            detail={TOPIC_LABELS[result.topic]}
          />
          {draftId && change && <DraftLink kind="cover-letter" detail={change} onOpen={() => onOpen(draftId)} />}
        </>
      );
    }
    case "generateCoverLetter":
    case "generateOutreach":
    case "generateMessage":
      // A question that came instead of a draft is put in the reply's own words.
      return (
        <>
          {"draftId" in result && (
            <DraftLink kind={result.draftKind} detail={describeOutcome(result)} onOpen={() => onOpen(result.draftId)} />
          )}
          {"draftId" in result && result.writer === SAVED_ANSWER && (
            <ToolNote icon={<BookMarked />} title={result.notices[0] ?? ""} detail={result.notices[1]} />
          )}
          {"draftId" in result &&
            result.writer !== SAVED_ANSWER &&
            result.notices.map((notice) => <ToolNote key={notice} icon={<Info />} detail={notice} />)}
          {"savedAnswer" in result && result.savedAnswer && <SavedAnswerOffer {...result.savedAnswer} />}
        </>
      );
    case "reviseDraft": {
      const { draftId, draftKind, patches, facts = [] } = result;
      return (
        <>
          {patches > 0 && (
            <DraftLink
              kind={draftKind}
              detail={`${counted(patches, "change")} offered`}
              onOpen={() => onOpen(draftId)}
            />
          )}
          <Suspense>
            {facts.map(({ text, replaces }) =>
              replaces ? (
                <CorrectionProposal key={text} draftId={draftId} text={text} replaces={replaces} />
              ) : (
                <FactProposal key={text} text={text} saved={false} />
              ),
            )}
          </Suspense>
        </>
      );
    }
    case "updateWritingStyle":
      return <ToolNote icon={<Feather />} title="Draft approved" detail={describeLearning(result)} />;
  }
}

function Failure({ error }: { error: string }) {
  return <ToolNote icon={<CircleAlert className="text-destructive" />} title="That did not work" detail={error} />;
}

function describeOutcome(outcome: DraftOutcome): string {
  const problems = outcome.errors + outcome.warnings;
  const details = [
    `Version ${outcome.version}`,
    outcome.styleGuidance && "in your style",
    problems > 0 && countToCheck(problems),
    `by ${describeWriter(outcome.writer)}`,
  ];
  return details.filter(Boolean).join(" · ");
}

function DraftLink({ kind, detail, onOpen }: { kind: DraftOutcome["draftKind"]; detail: string; onOpen: () => void }) {
  return (
    <button
      type="button"
      onClick={onOpen}
      className="flex cursor-pointer items-center gap-3 rounded-xl border bg-paper p-2.5 text-left shadow-xs transition-colors hover:border-input"
    >
      <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-primary/10 text-primary">
        <FileText className="size-4" />
      </span>
      <span className="grid flex-1">
        <span className="font-medium">{KIND_LABELS[kind]}</span>
        <span className="text-muted-foreground text-xs">{detail}</span>
      </span>
      <ChevronRight className="size-4 text-muted-foreground" />
    </button>
  );
}
