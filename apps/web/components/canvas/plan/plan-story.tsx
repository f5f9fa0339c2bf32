import Link from "next/link";
import type { PlanJson } from "@/lib/api-types";
import { showFact } from "../../profile/date-text";
import { OwnWords } from "./own-words";
import { Folded, PlanFacts, PlanPart } from "./plan-parts";
import type { PlanEditor } from "./use-plan-editor";

export function PlanStory({ plan: { story, storyWanted, spare }, editor }: { plan: PlanJson; editor: PlanEditor }) {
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
        <Folded title="Your other stories" count={story ? saved.length : 0}>
          <PlanFacts facts={saved} editor={editor} />
        </Folded>
        <Folded title="Stories left out" count={leftOut.length}>
          <PlanFacts facts={leftOut} editor={editor} />
        </Folded>
      </div>
    </PlanPart>
  );
}
