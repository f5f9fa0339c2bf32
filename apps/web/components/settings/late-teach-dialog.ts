"use client";

import dynamic from "next/dynamic";

/** The dialog brings the fitted weight tables with it, so it stays out of a page's first load. */
export const TeachDialog = dynamic(() => import("./teach-dialog").then((loaded) => loaded.TeachDialog), { ssr: false });
