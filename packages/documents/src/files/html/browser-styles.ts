/** What a browser does with each element before a page says otherwise, as far as it bears on reading. */
export const BROWSER_STYLES = `
  address, article, aside, blockquote, body, caption, center, dd, details, div, dl, dt, fieldset, figcaption, figure,
  footer, form, h1, h2, h3, h4, h5, h6, header, hgroup, hr, legend, main, menu, nav, ol, p, pre, section, summary,
  table, tbody, td, tfoot, th, thead, ul { display: block }
  li { display: list-item }
  tr { display: table-row }
  button, label { display: inline-block }
  audio, canvas, datalist, dialog:not([open]), iframe, noscript, object, rp, rt, script, select, style, svg, template,
  textarea, title, video, xml { display: none !important }
  [hidden] { display: none }
  blockquote, dl, figure, h1, h2, h3, h4, h5, h6, hr, ol, p, pre, ul { margin: 1em 0 }
  li ol, li ul { margin: 0 }
  b, h1, h2, h3, h4, h5, h6, strong, th { font-weight: bold }
  address, cite, em, i { font-style: italic }
  del, s, strike { text-decoration: line-through }
  pre { white-space: pre }
  h1 { font-size: 2em }
  h2 { font-size: 1.5em }
  h3, big { font-size: 1.17em }
  h5, small { font-size: 0.83em }
  h6 { font-size: 0.67em }
  font[size="1"] { font-size: 7.5pt }
  font[size="2"] { font-size: 10pt }
  font[size="3"] { font-size: 12pt }
  font[size="4"] { font-size: 13.5pt }
  font[size="5"] { font-size: 18pt }
  font[size="6"] { font-size: 24pt }
  font[size="7"] { font-size: 36pt }
`;
