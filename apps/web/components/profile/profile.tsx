"use client";

import { listFacts } from "@sincerely/core";
import { useState } from "react";
import useSWR from "swr";
import { Loading } from "@/components/shell/loading";
import { TitledCard } from "@/components/shell/titled-card";
import { api } from "@/lib/api-client";
import type { ProfileJson, ResumeJson } from "@/lib/api-types";
import { AddResume } from "./add-resume";
import { AnswersCard } from "./answers-card";
import { NotesCard } from "./notes-card";
import { ResumeEditor } from "./resume-editor";
import { StoriesCard } from "./stories-card";
import { useWordings, WordingsContext } from "./use-wordings";
import { WordingsCard } from "./wordings-card";

export function Profile() {
  const { data: profile, error, mutate } = useSWR("/api/profile", api<ProfileJson>);
  const [chosenId, setChosenId] = useState<string>();
  const [reviewing, setReviewing] = useState(false);
  const resume = profile?.resumes.find(({ id }) => id === chosenId) ?? profile?.resumes[0];
  const wordings = useWordings(profile && listFacts(resume?.content ?? null, profile.notes));
  if (!profile) return <Loading what="your profile" error={error} onRetry={mutate} />;

  // Held by id, so that a save in another tab, which changes who is first, does not swap the resume being edited.
  if (resume && resume.id !== chosenId) setChosenId(resume.id);

  const putInPlaceOf = (id: string, replacement: ResumeJson[]) =>
    mutate(
      (current) =>
        current && { ...current, resumes: [...replacement, ...current.resumes.filter((other) => other.id !== id)] },
      { revalidate: false },
    );
  const store = (saved: ResumeJson) => putInPlaceOf(saved.id, [saved]);

  async function review(imported: ResumeJson) {
    await store(imported);
    setChosenId(imported.id);
    setReviewing(true);
  }

  return (
    <WordingsContext value={wordings}>
      {resume ? (
        <ResumeEditor
          key={resume.id}
          resume={resume}
          resumes={profile.resumes.toSorted((a, b) => a.label.localeCompare(b.label) || a.id.localeCompare(b.id))}
          onChoose={setChosenId}
          onSaved={store}
          onDeleted={() => putInPlaceOf(resume.id, [])}
          onImported={review}
          reviewing={reviewing}
          onReviewing={setReviewing}
        />
      ) : (
        <TitledCard
          title="Add your resume"
          description="You will see what was read from it, and can correct any of it."
        >
          <AddResume onAdded={review} />
        </TitledCard>
      )}
      <NotesCard
        notes={profile.notes.filter(({ about }) => !about)}
        onChanging={wordings.follow}
        onChanged={() => mutate()}
      />
      <StoriesCard stories={profile.notes.filter(({ about }) => about)} onChanged={() => mutate()} />
      <WordingsCard {...wordings} />
      <AnswersCard />
    </WordingsContext>
  );
}
