export { modelJudge } from "./model-judge";
