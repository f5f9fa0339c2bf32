"use client";

import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { Dialog, DialogContent, DialogDescription, DialogHeader, DialogTitle } from "@sincerely/ui/dialog";
import { Field } from "@sincerely/ui/field";
import { cn } from "@sincerely/ui/lib/utils";
import { CircleHelp, FileText, Plus } from "lucide-react";
import { useState } from "react";
import { ConfirmDialog } from "@/components/shell/confirm-dialog";
import { TitledCard } from "@/components/shell/titled-card";
import { api } from "@/lib/api-client";
import type { ResumeJson } from "@/lib/api-types";
import { AddResume } from "./add-resume";
import { countDoubts, describeDoubts } from "./doubts";
import { ResumeFields } from "./resume-fields";
import { ResumeReview } from "./resume-review";
import { SaveBar } from "./save-bar";
import { useResumeForm } from "./use-resume-form";

type ResumeEditorProps = {
  resume: ResumeJson;
  resumes: ResumeJson[];
  onChoose: (id: string) => void;
  onSaved: (resume: ResumeJson) => void;
  onDeleted: () => void;
  onImported: (resume: ResumeJson) => void;
  reviewing: boolean;
  onReviewing: (reviewing: boolean) => void;
};

export function ResumeEditor({ resume, resumes, onChoose, onSaved, onDeleted, ...props }: ResumeEditorProps) {
  const { onImported, reviewing, onReviewing } = props;
  const editor = useResumeForm(resume, onSaved);
  const { form, edit } = editor;
  const [dialog, setDialog] = useState<"add" | "replace" | "delete" | null>(null);
  const doubts = countDoubts(form);
  const close = () => setDialog(null);

  /** Moving on to another resume waits until this one is safe. If it is not, the save bar says why. */
  const onceSaved = (next: () => void) => async () => {
    if (await editor.flush()) next();
  };

  function show(imported: ResumeJson) {
    close();
    onImported(imported);
  }

  async function remove() {
    await api(`/api/resumes/${resume.id}`, { method: "DELETE" });
    editor.discard();
    onDeleted();
  }

  return (
    <div className="flex flex-col gap-6">
      <TitledCard
        title={resumes.length > 1 ? "Your resumes" : "Your resume"}
        description="Below is what was read. Correct anything that is wrong; it saves as you type."
        aside={
          <Button variant="outline" size="sm" onClick={onceSaved(() => setDialog("add"))}>
            <Plus />
            Add another resume
          </Button>
        }
      >
        {resumes.length > 1 && (
          <div className="flex flex-wrap gap-2">
            {resumes.map(({ id, label }) => (
              <Button
                key={id}
                variant="outline"
                aria-pressed={id === resume.id}
                className={cn("max-w-full", id === resume.id && "border-primary bg-primary/10 text-primary")}
                onClick={onceSaved(() => onChoose(id))}
              >
                <FileText />
                <span className="truncate">{label}</span>
              </Button>
            ))}
          </div>
        )}
        <div className="flex flex-wrap items-end gap-2">
          <Field
            label="What you call this resume"
            className="flex-1 basis-64"
            placeholder={resume.label}
            value={form.label}
            onChange={(event) => edit({ label: event.target.value })}
          />
          <Button variant="outline" onClick={onceSaved(() => setDialog("replace"))}>
            Replace
          </Button>
          <Button variant="ghost" className="text-destructive" onClick={() => setDialog("delete")}>
            Delete
          </Button>
        </div>
        <div className="flex flex-wrap items-center gap-2">
          <Button variant={doubts > 0 ? "default" : "outline"} onClick={() => onReviewing(true)}>
            Check what was read
          </Button>
          {doubts > 0 && (
            <Badge variant="warning">
              <CircleHelp /> {describeDoubts(doubts)}
            </Badge>
          )}
        </div>
      </TitledCard>
      <ResumeFields form={form} edit={edit} />
      <SaveBar editor={editor} />

      {reviewing && <ResumeReview source={resume.source} editor={editor} onClose={() => onReviewing(false)} />}
      <Dialog open={dialog === "add" || dialog === "replace"} onOpenChange={close}>
        <DialogContent>
          <DialogHeader>
            <DialogTitle>{dialog === "add" ? "Add another resume" : `Replace “${resume.label}”`}</DialogTitle>
            <DialogDescription>
              {dialog === "add"
                ? "Keep one for each kind of job that you apply for. Each application uses one of them."
                : "The new one takes the place of this one and your corrections to it. Facts in your own words are kept."}
            </DialogDescription>
          </DialogHeader>
          <AddResume replace={dialog === "replace" ? resume.id : undefined} onAdded={show} />
        </DialogContent>
      </Dialog>
      {dialog === "delete" && (
        <ConfirmDialog title={`Delete “${resume.label}”?`} action="Delete resume" onConfirm={remove} onClose={close}>
          This cannot be undone. Your drafts and the facts in your own words are kept.
        </ConfirmDialog>
      )}
    </div>
  );
}
