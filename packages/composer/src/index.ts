export { compose, composer } from "./compose";
