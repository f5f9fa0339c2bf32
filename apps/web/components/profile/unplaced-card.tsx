"use client";

import { Badge } from "@sincerely/ui/badge";
import { Button } from "@sincerely/ui/button";
import { Select } from "@sincerely/ui/select";
import { X } from "lucide-react";
import { useState } from "react";
import { TitledCard } from "@/components/shell/titled-card";
import { FactWordings } from "./kept-wording";
import { placesIn } from "./places";
import { type FormPartProps, type Line, withoutRow } from "./resume-form";
import { lineKeys } from "./use-wordings";

export function UnplacedCard({ form, edit }: FormPartProps) {
  if (form.unplaced.length === 0) return null;
  return (
    <TitledCard
      title="Lines that could not be placed"
      description="It was not clear where these belong. Move them to their place, remove them, or leave them here."
      aside={<Badge variant="warning">{form.unplaced.length} to look at</Badge>}
    >
      <ul className="grid grid-cols-1 gap-3">
        {form.unplaced.map((line) => (
          <UnplacedLine key={line.key} line={line} form={form} edit={edit} />
        ))}
      </ul>
    </TitledCard>
  );
}

function UnplacedLine({ line, form, edit }: FormPartProps & { line: Line }) {
  const [placeId, setPlaceId] = useState("");
  const places = placesIn(form);
  const place = places.find(({ id }) => id === placeId);
  const takeOut = () => ({ unplaced: withoutRow(form.unplaced, line) });
  return (
    <li className="flex flex-wrap items-center gap-2 border-t pt-3">
      <div className="min-w-0 flex-1 basis-64">
        <p className="wrap-anywhere text-sm">{line.text}</p>
        <FactWordings keys={lineKeys(line.text)} />
      </div>
      <div className="flex items-center gap-1.5">
        <Select
          aria-label={`Place for ${line.text}`}
          className="w-44"
          value={placeId}
          onChange={(event) => setPlaceId(event.target.value)}
        >
          <option value="">Choose a place</option>
          {places.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
        <Button variant="outline" disabled={!place} onClick={() => edit({ ...place?.add(line), ...takeOut() })}>
          Move
        </Button>
        <Button
          variant="ghost"
          size="icon"
          aria-label={`Remove ${line.text}`}
          className="text-muted-foreground"
          onClick={() => edit(takeOut(), line.text)}
        >
          <X />
        </Button>
      </div>
    </li>
  );
}
