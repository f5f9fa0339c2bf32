import { Button } from "@sincerely/ui/button";
import { Skeleton } from "@sincerely/ui/skeleton";
import { CircleCheck, CircleHelp, FileUp } from "lucide-react";
import useSWR from "swr";
import { api } from "@/lib/api-client";
import type { ProfileJson, ResumeJson } from "@/lib/api-types";
import { countDoubts, describeDoubts } from "../profile/doubts";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import { SAMPLE_LABEL, SAMPLE_POST, SAMPLE_RESUME } from "./sample";

type Props = {
  message: string;
  onAddResume: () => void;
  onReview: (resume: ResumeJson) => void;
  onSamplePost: (post: string) => void;
};

function nextStep(hasResume: boolean, message: string): string {
  if (message === SAMPLE_POST) return "A sample post is in the box below. Send it to get your first letter.";
  if (hasResume) return "Paste the job post below. The whole page is fine, menus and all.";
  return "Start with your resume. Then paste a job post, and Sincerely drafts a letter from what you have really done.";
}

/** The top of the opening chat: what to do first. */
export function Welcome({ message, onAddResume, onReview, onSamplePost }: Props) {
  const profile = useSWR<ProfileJson, Error>("/api/profile", api);
  const resume = profile.data?.resumes[0];
  const ownResume = resume !== undefined && resume.label !== SAMPLE_LABEL;
  const doubts = ownResume ? countDoubts(resume.content) : 0;

  const sample = useRequest();

  async function fillInSample() {
    if (!resume) {
      await api(`/api/resumes?label=${encodeURIComponent(SAMPLE_LABEL)}`, { method: "POST", body: SAMPLE_RESUME });
      await profile.mutate();
    }
    onSamplePost(SAMPLE_POST);
  }

  if (!profile.data) {
    if (profile.error) return <RequestError error={profile.error} onRetry={() => profile.mutate()} />;
    return <Skeleton className="my-auto h-40" />;
  }
  return (
    <div className="my-auto grid gap-4 py-6">
      <h2 className="text-balance font-semibold font-serif text-3xl leading-tight tracking-tight">
        {resume ? "Which job are you going for?" : "A letter that sounds like you, and is true."}
      </h2>
      <p className="text-pretty text-[0.9375rem] text-muted-foreground leading-relaxed">
        {nextStep(resume !== undefined, message)}
      </p>
      {resume && (
        <p className="flex gap-2">
          <CircleCheck className="mt-0.5 size-4 shrink-0 text-success" />
          <span className="wrap-anywhere">
            {ownResume ? `Writing from “${resume.label}”.` : "Writing from a made-up sample resume."}
          </span>
        </p>
      )}
      {resume && doubts > 0 && (
        <p className="flex flex-wrap items-center gap-2">
          <CircleHelp className="size-4 text-warning" /> {describeDoubts(doubts)}.
          <Button variant="link" size="sm" className="px-0" onClick={() => onReview(resume)}>
            Check what was read
          </Button>
        </p>
      )}
      {!ownResume && (
        <div className="flex flex-wrap gap-2">
          <Button variant={resume ? "outline" : "default"} onClick={onAddResume}>
            <FileUp /> Add your resume
          </Button>
          <Button
            variant="outline"
            aria-disabled={sample.pending}
            onClick={() => !sample.pending && sample.run(fillInSample)}
          >
            Try a sample
          </Button>
        </div>
      )}
      <RequestError error={sample.error} />
    </div>
  );
}
