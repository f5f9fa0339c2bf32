"use client";

import type { Note } from "@sincerely/core";
import { api } from "@/lib/api-client";
import { FactWordings } from "./kept-wording";
import { PassagesCard } from "./passages-card";
import { noteKey } from "./use-wordings";

export function StoriesCard({ stories, onChanged }: { stories: Note[]; onChanged: () => Promise<unknown> }) {
  return (
    <PassagesCard
      anchor="stories"
      noun="story"
      title="Your stories"
      description="What happened behind a fact, as you told it. A story counts as evidence, and is offered for later posts."
      whenEmpty="None yet. The assistant asks for one after a first letter, and so does the Job tab."
      passages={stories.map((story) => ({
        ...story,
        heading: story.about ?? "",
        ifDeleted: `Its fact stays: “${story.about}” Letters that tell the story keep their words.`,
        below: <FactWordings keys={[noteKey(story)]} />,
      }))}
      onSave={(id, text) => api(`/api/notes/${id}`, { method: "PATCH", json: { text } }).then(onChanged)}
      onDelete={(id) => api(`/api/notes/${id}`, { method: "DELETE" }).then(onChanged)}
    />
  );
}
