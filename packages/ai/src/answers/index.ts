export {
  type AnswerView,
  editAnswer,
  MAX_SAVED_CHARACTERS,
  removeAnswer,
  type Saving,
  viewAnswers,
  viewSaving,
} from "./bank";
