import { expect, it } from "vitest";
import { openFile } from "../open-file";
import { readResumeFile } from "../read-file";
import { linesIn, shown } from "../testing/shown";

it.each(["", "<!DOCTYPE html>", '<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml">'])(
  "reads a page that starts with '%s'",
  async (start) => {
    const page = `${start}<div>\n<h1>Ada Moss</h1><p><b>Welder</b>,\n  <i> Iron &amp; Vale</i><br>Denver<ul><li><p>Welded 90 tanks<li>Cut plate</ul>`;
    expect(await shown(page)).toEqual([
      "# <bold>Ada Moss",
      "<bold>Welder, <italic>Iron & Vale",
      "Denver",
      "- Welded 90 tanks",
      "- Cut plate",
    ]);
    expect(await linesIn(page)).toMatchObject([
      { size: 2 },
      { size: 1, gap: true },
      { gap: false },
      {},
      { gap: false },
    ]);
  },
);

it.each([
  "<table><tr><td>Welder<td>2019</table>",
  '<div style="display:flex"><div>Welder</div> <div>2019</div></div>',
  '<div style="display:grid; grid-template-columns: minmax(0, 1fr) auto"><p>Welder</p><p>2019</p></div>',
  '<p>Welder <span style="float:right">2019</span></p>',
  '<div style="float:left">Welder</div><div style="float:right">2019</div>',
  '<p>Welder <span style="margin: 0 0 0 2em">2019</span></p>',
  "<p>Welder\t2019</p>",
  "<p>Welder &nbsp; &nbsp; 2019</p>",
  '<p><span class="title">Welder</span><span class="dates">2019</span></p>',
])("sets cells apart in %s", async (page) => {
  expect(await shown(page)).toEqual(["Welder\t2019"]);
});

it("follows the page's style sheets, and leaves out what they hide", async () => {
  const page = `<html><title>CV</title><style>body { display: none } p.a { font-weight: 700 } .a { font-weight: 400 }
    .old { text-decoration: line-through } .wide { display: none } @media (min-width: 40em) { .wide { display: block } }
    @media print { p { display: none } } p::before, p:unknown, .x > .off { display: none } { broken</style>
    <body><script>var a</script><p class="a">Ada</p><p class="wide">Led <s>40 </s><span class="old">30 </span>12</p>
    <p hidden>a</p><div class="x"><p class="off">b</p></div><p style="font-size:0">c</p><p style="left:-9999px">d</p><!-- e -->`;
  expect(await shown(page)).toEqual(["<bold>Ada", "Led 12"]);
});

it("reads Google Docs' classes and links, and Word's lists", async () => {
  const link = "https://www.google.com/url?q=https://example.com/ada&amp;sa=D";
  const page = `<html><style><!-- .c1{font:italic 11pt Arial} --></style><p><span class="c1">Weld</span><span class="c1">er</span></p>
    <p><a href="${link}">Linked<span>In</span></a> | <a href="mailto:ada@example.com?subject=Hi">Email</a> | <a href="${link}">Ironvale</a></p>
    <p><![if !supportLists]><span style="font-family:Wingdings">§<span>&nbsp;&nbsp;&nbsp; </span></span><![endif]>Built the new <a href="${link}">website</a><o:p></o:p></p>`;
  expect(await shown(page)).toEqual([
    "<italic>Welder",
    "https://example.com/ada | ada@example.com | Ironvale",
    "- Built the new website",
  ]);
});

it("decodes accents that come after a long style sheet", async () => {
  expect(await shown(`<html><style>${"a { color: red }\n".repeat(30_000)}</style><p>Zoë Muñoz`)).toEqual(["Zoë Muñoz"]);
});

it.each([
  '<h1 align="center">Ada Moss</h1>\n<p align="center"><a href="https://example.com">Blog</a>\n\n## Experience\n\n- Welded',
  '# Ada Moss\n\n<table><tr><td><a href="https://example.com">Blog</a></td></tr></table>',
  "<!-- Updated in May -->\nAda Moss\nWelder",
  "<ada@example.com>\nAda Moss",
])("leaves Markdown and text as they are (%#)", async (text) => {
  expect(await openFile(Buffer.from(text))).toEqual({ text });
});

it.each([
  ["empty", '<!DOCTYPE html><div id="root"></div><script src="app.js"></script>'],
  ["too-large", "<div>".repeat(1_000_000)],
  ["too-large", `<p>${"<br>".repeat(200_000)}`],
  ["too-large", "<p>Ada".repeat(3001)],
  ["too-large", `<p>${"Ada ".repeat(500_000)}`],
])("is refused with %s (%#)", async (code, page) => {
  await expect(readResumeFile(Buffer.from(page))).rejects.toMatchObject({ code });
});
