export { composer } from "./compose";
