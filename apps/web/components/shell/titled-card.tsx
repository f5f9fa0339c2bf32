import { Card, CardContent, CardDescription, CardHeader, CardTitle } from "@sincerely/ui/card";
import { type ReactNode, useId } from "react";

type TitledCardProps = { title: string; description?: string; aside?: ReactNode; children: ReactNode };

/** One part of an account page: a region that screen readers can jump to. `aside` sits opposite the title. */
export function TitledCard({ title, description, aside, children }: TitledCardProps) {
  const id = useId();
  return (
    <Card role="region" aria-labelledby={id}>
      <CardHeader>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <CardTitle id={id}>{title}</CardTitle>
          {aside}
        </div>
        {description && <CardDescription>{description}</CardDescription>}
      </CardHeader>
      <CardContent className="grid grid-cols-1 gap-4">{children}</CardContent>
    </Card>
  );
}
