import type { ReactNode } from "react";

type Props = { icon: ReactNode; title?: string; detail?: string; children?: ReactNode };

/** One line in the chat about something that the assistant did. */
export function ToolNote({ icon, title, detail, children }: Props) {
  return (
    <div className="flex gap-2.5 text-[0.8125rem]">
      <span className="mt-0.5 text-muted-foreground [&>svg]:size-4">{icon}</span>
      <div className="wrap-anywhere grid min-w-0 justify-items-start">
        {title && <p className="font-medium">{title}</p>}
        {detail && <p className="text-muted-foreground">{detail}</p>}
        {children}
      </div>
    </div>
  );
}
