import { ArrowDown, ArrowUp } from "lucide-react";
import Link from "next/link";
import { useId } from "react";
import type { PlanJson } from "@/lib/api-types";
import { showFact } from "../../profile/date-text";
import { FoldedFacts, OwnWords, PlanButton, PlanFacts, PlanPart } from "./plan-parts";
import type { PlanEditor } from "./use-plan-editor";

const MOVES = [
  { step: -1, label: "Move up", icon: <ArrowUp className="size-4" /> },
  { step: 1, label: "Move down", icon: <ArrowDown className="size-4" /> },
];

type Props = { plan: PlanJson; editor: PlanEditor };

function describeTheme({ ask, added }: PlanJson["themes"][number]): string {
  if (ask) return "The post asks: ";
  return added ? "You added this to an earlier letter" : "Worth telling for this post";
}

export function PlanThemes({ plan, editor }: Props) {
  const id = useId();
  const { themes } = plan;
  const others = plan.spare.filter(({ leftOut, about }) => !leftOut && !about);
  const leftOut = plan.spare.filter(({ leftOut, about }) => leftOut && !about);

  function move(from: number, to: number) {
    const ids = themes.map((theme) => theme.id);
    ids.splice(to, 0, ...ids.splice(from, 1));
    editor.send({ type: "order", themes: ids }, `Moved to place ${to + 1} of ${themes.length}.`);
  }

  return (
    <PlanPart title="What you bring">
      {themes.length === 0 && (
        <p className="text-muted-foreground">
          No fact is in the letter yet. Pin one, or add one with “I do have this” under the requirements.
        </p>
      )}
      <ol className="grid grid-cols-1 gap-3 empty:hidden">
        {themes.map((theme, index) => (
          <li key={theme.id} tabIndex={-1} className="grid grid-cols-1 gap-1 outline-none">
            <div className="flex items-start gap-2">
              <span className="mt-1 grid size-5 shrink-0 place-items-center rounded-full bg-primary/10 font-medium text-primary text-xs">
                {index + 1}
              </span>
              <h5 id={`${id}-${index}`} className="min-w-0 flex-1 py-1">
                <span className="text-muted-foreground">{describeTheme(theme)}</span>
                <span className="font-medium">{theme.ask}</span>
              </h5>
              {themes.length > 1 && (
                <div className="-mr-2 flex">
                  {MOVES.map(({ step, label, icon }) => {
                    const possible = themes[index + step] !== undefined;
                    return (
                      <PlanButton
                        key={label}
                        editor={editor}
                        title={label}
                        aria-label={label}
                        aria-describedby={`${id}-${index}`}
                        aria-disabled={editor.busy || !possible}
                        onClick={() => possible && move(index, index + step)}
                      >
                        {icon}
                      </PlanButton>
                    );
                  })}
                </div>
              )}
            </div>
            <div className="@md:pl-7">
              <PlanFacts facts={theme.facts} editor={editor} inLetter />
            </div>
          </li>
        ))}
      </ol>
      <div className="empty:hidden">
        <FoldedFacts title="Other facts you could pin" facts={others} editor={editor} />
        <FoldedFacts title="Left out" facts={leftOut} editor={editor} />
      </div>
    </PlanPart>
  );
}

export function PlanStory({ plan: { story, storyWanted, spare }, editor }: Props) {
  const saved = spare.filter(({ about, leftOut }) => about && !leftOut);
  const leftOut = spare.filter(({ about, leftOut }) => about && leftOut);
  if (!story && !storyWanted && saved.length + leftOut.length === 0) return null;

  return (
    <PlanPart title="A story">
      {story && (
        <>
          <PlanFacts facts={[story.fact]} editor={editor} inLetter />
          <Link
            href="/profile#stories"
            className="w-fit py-1 text-[0.8125rem] text-primary underline underline-offset-4"
          >
            Edit your stories in Profile
          </Link>
        </>
      )}
      {!story && storyWanted && (
        <OwnWords
          editor={editor}
          name="story"
          label={
            <>
              What happened behind this? <q className="text-foreground">{showFact(storyWanted)}</q>
            </>
          }
          placeholder="What was wrong, what you did and how it ended"
          action="Save story"
          onSave={(text) => editor.save({ type: "story", fact: storyWanted.key, text }, "Your story is saved.")}
        />
      )}
      {!story && saved.length > 0 && (
        <>
          <p className="mt-1 text-muted-foreground">{storyWanted ? "Or pin" : "Pin"} a story that you have saved:</p>
          <PlanFacts facts={saved} editor={editor} />
        </>
      )}
      <div className="empty:hidden">
        <FoldedFacts title="Your other stories" facts={story ? saved : []} editor={editor} />
        <FoldedFacts title="Stories left out" facts={leftOut} editor={editor} />
      </div>
    </PlanPart>
  );
}
