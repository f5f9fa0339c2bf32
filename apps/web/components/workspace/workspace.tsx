"use client";

import { Button } from "@sincerely/ui/button";
import { Dialog, DialogContent, DialogDescription, DialogTitle } from "@sincerely/ui/dialog";
import { Menu } from "lucide-react";
import { usePathname } from "next/navigation";
import { useCallback, useState } from "react";
import { DownloadsBar } from "../shell/downloads-bar";
import { IsOwner } from "../shell/owner";
import { Conversation } from "./conversation";
import { Sidebar } from "./sidebar";

export function Workspace({ isOwner }: { isOwner: boolean }) {
  const { key, applicationId, moveTo } = useOpenConversation();
  const [drawerOpen, setDrawerOpen] = useState(false);

  const menu = (
    <Button
      variant="ghost"
      size="icon"
      aria-label="Applications and account"
      aria-haspopup="dialog"
      onClick={() => setDrawerOpen(true)}
    >
      <Menu />
    </Button>
  );

  return (
    <div className="flex h-dvh min-h-[26rem] flex-col">
      <a
        href="#main"
        className="-translate-y-20 fixed top-2 left-2 z-50 rounded-md bg-primary px-3 py-2 text-primary-foreground text-sm focus:translate-y-0"
      >
        Skip to the main content
      </a>
      {isOwner && <DownloadsBar />}
      <div className="flex min-h-0 flex-1">
        <aside aria-label="Sidebar" className="w-60 shrink-0 border-r max-xl:hidden">
          <Sidebar openId={applicationId} />
        </aside>
        <Dialog open={drawerOpen} onOpenChange={setDrawerOpen}>
          <DialogContent className="m-0 h-dvh max-h-none w-72 gap-0 rounded-none border-y-0 border-l-0 bg-background p-0 sm:p-0">
            <DialogTitle className="sr-only">Menu</DialogTitle>
            <DialogDescription className="sr-only">Your applications and account</DialogDescription>
            <Sidebar openId={applicationId} onLeave={() => setDrawerOpen(false)} />
          </DialogContent>
        </Dialog>
        <IsOwner value={isOwner}>
          <Conversation key={key} applicationId={applicationId} onMove={moveTo} menu={menu} />
        </IsOwner>
      </div>
    </div>
  );
}

type OpenConversation = {
  /** Changes when the user opens another conversation, but not when this one becomes an application. */
  key: number;
  applicationId: string | null;
  addressedId: string | null;
};

function useOpenConversation() {
  const addressedId = /^\/applications\/([^/]+)/.exec(usePathname())?.[1] ?? null;
  const [open, setOpen] = useState<OpenConversation>({ key: 0, applicationId: addressedId, addressedId });

  if (open.addressedId !== addressedId) {
    const key = open.applicationId === addressedId ? open.key : open.key + 1;
    setOpen({ key, applicationId: addressedId, addressedId });
  }

  const moveTo = useCallback((applicationId: string) => {
    setOpen((current) => ({ ...current, applicationId }));
    const path = `/applications/${applicationId}`;
    if (window.location.pathname !== path) window.history.pushState(null, "", path);
  }, []);

  return { key: open.key, applicationId: open.applicationId, moveTo };
}
