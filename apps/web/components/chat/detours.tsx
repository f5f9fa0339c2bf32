import { Button } from "@sincerely/ui/button";
import { mutate } from "swr";
import { startDraftFrom } from "@/hooks/use-application";
import type { ProfileJson, ResumeJson } from "@/lib/api-types";
import { AddResume } from "../profile/add-resume";
import { ResumeReview } from "../profile/resume-review";
import { useResumeForm } from "../profile/use-resume-form";
import { TeachDialog } from "../settings/late-teach-dialog";
import { Modal } from "../shell/modal";
import { RequestError } from "../shell/request-error";
import { useRequest } from "../shell/use-request";
import type { Outbox } from "./use-outbox";

const LEARNED = "Learned from your writing, which was not sent or kept. Your next draft will follow it.";

type Props = {
  outbox: Outbox;
  applicationId: string | null;
  onLetterAdded: (draftId: string) => void;
  /** Once the user has confirmed or skipped what was read. */
  onResumeAdded: () => void;
};

/** The dialogs that take a message which should not go to the assistant. Its text stays in the box until it is used. */
export function Detours({ onResumeAdded, ...props }: Props) {
  const { detour, setDetour, setText, settle } = props.outbox;
  const close = () => setDetour(null);

  switch (detour?.to) {
    case "question":
      return <PasteQuestion {...props} looksLikeResume={detour.looksLikeResume} />;
    case "teach":
      return (
        <TeachDialog
          initialText={detour.sample}
          onLearned={() => settle(LEARNED)}
          onClose={(unfinished) => {
            // Any lead-in stays with it, so that sending it again comes back here.
            if (unfinished) setText((text) => text.replace(detour.sample, () => unfinished));
            close();
          }}
        />
      );
    case "resume":
      return (
        <Modal title="Add your resume" description="Your letters will claim only what it says." onClose={close}>
          <AddResume
            initialText={detour.text}
            onAdded={(resume) => {
              if (detour.text) settle("Your resume is saved.");
              void mutate("/api/profile");
              setDetour({ to: "review", resume });
            }}
          />
        </Modal>
      );
    case "review":
      return (
        <Review
          resume={detour.resume}
          onClose={() => {
            close();
            onResumeAdded();
          }}
        />
      );
    default:
      return null;
  }
}

function Review({ resume, onClose }: { resume: ResumeJson; onClose: () => void }) {
  const editor = useResumeForm(resume, (saved) =>
    mutate<ProfileJson>(
      "/api/profile",
      (profile) => profile && { ...profile, resumes: [saved, ...profile.resumes.filter(({ id }) => id !== saved.id)] },
    ),
  );
  return <ResumeReview source={resume.source} editor={editor} onClose={onClose} />;
}

type QuestionProps = Omit<Props, "onResumeAdded"> & { looksLikeResume: boolean };

function PasteQuestion({ outbox, applicationId, onLetterAdded, looksLikeResume }: QuestionProps) {
  const { deliver, setDetour } = outbox;
  const text = outbox.text.trim();
  const post = {
    label: "A job post",
    hint: "Save it and write a letter",
    choose: () => deliver({ text, confirmedAs: "job-post" }),
  };
  const resume = { label: "My resume", hint: "Add it to my profile", choose: () => setDetour({ to: "resume", text }) };
  const { run, pending, error } = useRequest();
  async function saveLetter(id: string) {
    const draftId = await startDraftFrom(id, { text });
    outbox.settle("Your letter is on the canvas, and has been checked.");
    setDetour(null);
    onLetterAdded(draftId);
  }
  const letter = applicationId && {
    label: "A letter to check",
    hint: "Save it as my cover letter for this job",
    choose: () => !pending && run(() => saveLetter(applicationId)),
  };
  const answers = [
    ...(looksLikeResume ? [resume, post] : [post, resume]),
    ...(letter ? [letter] : []),
    {
      label: "My own writing",
      hint: "Learn my style. The text stays in this browser",
      choose: () => setDetour({ to: "teach", sample: text }),
    },
    {
      label: "Just a message",
      hint: "A request, an answer or a form's question. Send it as it is",
      choose: () => deliver({ text, confirmedAs: "message" }),
    },
  ];

  return (
    <Modal
      title="What did you paste?"
      description={`${looksLikeResume ? "It looks like a resume. " : ""}Nothing has been sent yet.`}
      className="max-w-sm"
      onClose={() => setDetour(null)}
    >
      <RequestError error={error} />
      <div className="grid gap-2">
        {answers.map(({ label, hint, choose }) => (
          <Button
            key={label}
            variant="outline"
            className="h-auto flex-col items-start gap-0 whitespace-normal py-2.5 text-left"
            onClick={choose}
          >
            {label}
            <span className="font-normal text-muted-foreground">{hint}</span>
          </Button>
        ))}
      </div>
    </Modal>
  );
}
