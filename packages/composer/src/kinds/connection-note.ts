import { introduce } from "../letter/background";
import { greeting } from "../letter/courtesies";
import { NO_ROOM_FOR_NOTE } from "../letter/notices";
import { motive } from "../letter/own-passages";
import { exclaimed, paragraph, thought } from "../letter/paragraph";
import { Thread } from "../letter/thread";
import { BRIEF_THANKS } from "../phrases/closings";
import { CONNECT, CONNECTING_ABOUT } from "../phrases/messages";
import { factsByNeed, type Kind } from "./kind";

/** One line with no sign-off, since the site shows who sent it: the job, one reason to accept, and the request. */
export const connectionNote: Kind = {
  makesCase: false,
  *attempts(material) {
    const { voice, say } = material;
    const hello = greeting(material).replace(/^Dear Hiring \w+/, "Hello");
    const own = motive(material);
    const request = thought(exclaimed(voice.sayAt(CONNECT, voice.style.hedging), 1, voice));
    const thanks = thought(voice.sayAt(BRIEF_THANKS, voice.style.warmth));
    const purposes = CONNECTING_ABOUT.flatMap((phrases) => voice.say(phrases) ?? []);
    const examples = factsByNeed(material)
      .filter((fact) => say(fact)?.as === "sentences")
      .slice(0, 2)
      .map((fact) => new Thread(material).tell(fact));
    const reasons = [
      ...(own.length > 0 ? [[...own, ...(examples[0] ?? [])], own] : []),
      ...examples,
      introduce(material, false).thoughts,
      [],
    ];
    for (const reason of reasons) {
      const notice = own.every((said) => reason.includes(said)) ? undefined : NO_ROOM_FOR_NOTE;
      // A reason is not worth having at the cost of the job's name, unless it is the user's own.
      const isFromResume = reason.some((said) => !own.includes(said));
      for (const purpose of isFromResume ? purposes.slice(0, 2) : purposes) {
        for (const close of [[...request, ...thanks], request]) {
          const text = paragraph([...thought(purpose), ...reason, ...close], voice);
          yield { text: `${hello} ${text}`.trim(), notice };
        }
      }
    }
    yield { text: paragraph(request, voice), ...(own.length > 0 && { notice: NO_ROOM_FOR_NOTE }) };
  },
};
