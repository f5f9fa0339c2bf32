const PAGE_NUMBER =
  /^(?:page ?)?\d{0,2}(?: ?(?:of|\/) ?\d{0,2})?$|^- ?\d{1,2} ?-$|\bpage \d{1,2}(?: of \d{1,2})?$|[-–|] \d{1,2}\/\d$/i;

/** "2", "Page 2 of 3" or "Jo Doe – 2/3": at a page's edge these say nothing about the person. */
export const isPageNumber = (text: string): boolean =>
  text.length < 80 && !text.includes("@") && PAGE_NUMBER.test(text);
