// How one user rewords each letter of the data analyst's case.

export const OWN = {
  fact: "I tracked down $1.2M in duplicate carrier invoices by patiently matching billing records against shipment logs.",
  newFact: "I also run the office chess club, which has grown to 30 members.",
  close: "I'd love to talk this over with you, any day that suits.",
  signOff: "All the best,\nMarisol Quiñones",
};

export const CUT_LINE = "Maintain a data dictionary covering 85 tables";

export const reword = (letter: string): string =>
  letter
    .replace(/^Dear (\w+) \w+,/, "Hello $1,")
    .replace(/I (?:also )?found \$1\.2M.*?logs\./, OWN.fact)
    .replace(/ [^.]*data dictionary[^.]*\./, "")
    .replace("26 stores.", (end) => (letter.includes(OWN.newFact) ? end : `${end} ${OWN.newFact}`))
    .replace(/I would welcome.*/, OWN.close)
    .replace(/.+\nMarisol Quiñones$/, OWN.signOff);

/** The case's post, as another employer's. */
export const postOf = (post: string, company: string, manager: string): string =>
  post.replaceAll("Nimbrel Logistics", company).replace("Dana Whitlock", manager);
