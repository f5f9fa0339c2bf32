/** What a PDF gives for a glyph that it does not map to letters. */
const UNMAPPED = "\0";

/** Parts of English words that have a ligature other than "fi", which is by far the commonest. */
const STEMS: readonly (readonly [string, RegExp])[] = [
  ["ffl", /o_ine|o_oad|shu_|ra_e|ba_e/],
  ["ffi", /o_c[ei]|e_c[ai]|tra_c|sta_ng|di_cul|su_c|a_liat|a_nit|a_rm|gri_n/],
  [
    "ff",
    /sta_|^e_[eo]|[a-z]e_ect|^o_(?:$|er|s|b)|^a_[eoa]|di_er|di_us|co_ee|bu_|tari_|(?:hand|kick|trade|pay|lay|cut|take|sign)o_|sca_old|su_er|sheri_|plainti_/,
  ],
  [
    "fl",
    /_ow|_ex|_eet|_oor|_igh|_ag|_ask|_ash|_aw|_at|_uen|_uid|_utter|_uct|_y|_oo|_oat|_av|con_ict|re_ect|of_|_ake|_ora|_ip/,
  ],
];

/** Puts back the ligatures that a PDF left unmapped, going by the letters around each. */
export function restoreLigatures(text: string): string {
  if (!text.includes(UNMAPPED)) return text;
  return text.replace(/[\p{L}\0]+/gu, (word) => {
    const shape = word.toLowerCase().replaceAll(UNMAPPED, "_");
    // With no letters around it the glyph is an icon.
    if (!/\p{L}/u.test(word)) return "";
    return word.replaceAll(UNMAPPED, STEMS.find(([, stem]) => stem.test(shape))?.[0] ?? "fi");
  });
}
