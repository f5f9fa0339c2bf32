export { type Random, seeded } from "./random";
export { fitChooser, trainer, withInsides } from "./train";
