import { expect, it } from "vitest";
import { readResumeFile } from "../read-file";
import { linesIn, shown } from "../testing/shown";

const FONTS = String.raw`{\fonttbl{\f0\fnil\fcharset0{\*\panose 0202}Calibri;}{\f1\fcharset2 Symbol;}{\f2\fcharset238 Arial CE;}{\f3\fcharset128 Mincho;}{\f4\fcharset2 Wingdings;}}`;
const rtf = (body: string) => String.raw`{\rtf1\ansi\ansicpg1252\deff0${FONTS}{\colortbl;\red0\green0\blue0;}${body}}`;
// A template literal would take `\u` for an escape of its own.
const U = "\\u";

it("reads WordPad's bullets, faces, sizes and links", async () => {
  const file = rtf(String.raw`{\*\generator Riched20 10.0}\viewkind4\pard\sa200\b\fs44 Ada Moss\b0\fs22\par
\pard{{\field{\*\fldinst{HYPERLINK "https://example.com/ada"}}{\fldrslt{\cf1 LinkedIn}}}}\par
\i Welder\i0\tab 2019\endash 2023\par
\pard{\pntext\f1\'B7\tab}{\*\pn\pnlvlblt\pnf1{\pntxtb\'B7}}\fi-360 Welded {\strike 40 }{\v x}{\deleted y}90 tanks\par
`);
  expect(await shown(`${file}\r\n\0`)).toEqual([
    "<bold>Ada Moss",
    "https://example.com/ada",
    "<italic>Welder\t<>2019–2023",
    "- Welded 90 tanks",
  ]);
  expect((await linesIn(file)).slice(0, 3)).toMatchObject([{ size: 2 }, { size: 1, gap: true }, { gap: false }]);
});

it("reads TextEdit's line ends and lists", async () => {
  const file = String.raw`{\rtf1\ansi\ansicpg1252\cocoartf2761{\fonttbl\f0\fswiss\fcharset0 Helvetica-Bold;\f1\fswiss\fcharset77 Helvetica;}
{\*\expandedcolortbl;;}\f0\b Jos\'e9\
\f1\b0 Caf\'8e${U}c0${U}8232 Denver\
\pard\ls1\ilvl0 {\listtext	${U}8226 	}Cooked\
}`;
  expect(await shown(file)).toEqual(["<bold>José", "Café", "Denver", "- Cooked"]);
});

it("reads Word's styles, headers, text boxes and nested tables", async () => {
  const file =
    rtf(String.raw`{\stylesheet{\ql Normal;}{\s1\sbasedon0 heading 1;}{\*\cs10 Default;}}{\info{\author Someone}}
{\headerr \pard Ada Moss\par}{\footerr \pard Page 1\par}
\pard\s1 Experience{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt \pard In a box\par}}{\shprslt In a box\par}}\par
\trowd\cellx1\cellx2\pard\intbl Skills\par TIG\cell
\pard\intbl\itap2 Welder\nestcell 2019\nestcell{\*\nesttableprops\trowd\nestrow}{\nonesttables\par}
\pard\intbl Ironvale\cell\row
\pard End{\pict\bin3 }}}ff}`);
  expect(await shown(file)).toEqual([
    "Ada Moss",
    "# Experience",
    "In a box",
    "Skills",
    "TIG",
    "Welder\t2019",
    "Ironvale",
    "End",
  ]);
});

it.each([
  [String.raw`\'93Zo\'eb\'94 \{\\\}`, "“Zoë” {\\}"],
  [String.raw`{\f2 \'a3\'f3d\'9f} \'a3`, "Łódź £"],
  [String.raw`\f3 \'93\'8c\'8b\'9e\'83A`, "東京ア"],
  [String.raw`${U}321\'3f${U}243?d${U}378 z`, "Łódź"],
  [String.raw`{${U}c2${U}26481\'93\'8c}${U}-10174?${U}-8265?`, "東𠮷"],
  [String.raw`10{\f1 -}12 {\f4 \'e0} 14`, "10–12 → 14"],
  [String.raw`10{\field{\*\fldinst SYMBOL 45 \\f "Symbol" \\s 10}{\fldrslt}}12`, "10–12"],
])("decodes %s", async (body, text) => {
  expect(await shown(rtf(body))).toEqual([text]);
});

it("takes the document's code page where a font has none", async () => {
  expect(await shown(String.raw`{\rtf1\ansi\ansicpg1251 \'c0\'ed\'ed\'e0}`)).toEqual(["Анна"]);
});

it("passes over a photograph", async () => {
  expect(await shown(rtf(`{\\pict ${`${"ab".repeat(64)}\n`.repeat(60_000)}}Ada`))).toEqual(["Ada"]);
});

it.each([
  ["empty", rtf("\\par")],
  ["broken-file", rtf("Ada").slice(0, -1)],
  ["too-large", rtf("{".repeat(600))],
  ["too-large", rtf("\\itap99999999 Ada\\par")],
  ["too-large", rtf("Ada ".repeat(500_000))],
])("is refused with %s (%#)", async (code, file) => {
  await expect(readResumeFile(Buffer.from(file))).rejects.toMatchObject({ code });
});
