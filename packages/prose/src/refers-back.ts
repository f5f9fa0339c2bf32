// "This role" and "It would be a pleasure" stand alone. "This cut costs" and "There, I led" lean on the sentence before.
export const REFERS_BACK =
  /^(?:(?:this|that|these|those)\b(?! (?:role|position|post|job|letter|opportunity|application|year|month|week|is why)\b)|it (?:also |now |then )?(?:\w+ed|cut|won|led|made|grew|took|taught|gave|meant)\b|it was\b(?![^.!?]*\b(?:to|that|when|who|you|your|pleasure)\b)|they\b|there,? (?:i|we)\b|while there\b|in (?:the same|that) \w+|as a result\b|doing so\b)/i;
