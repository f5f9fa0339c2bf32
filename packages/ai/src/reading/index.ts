// A model's second look at what the readers doubt. It needs no database.

export { rereadJob } from "./reread-job";
export { rereadResume } from "./reread-resume";
