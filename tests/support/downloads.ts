// @ts-nocheck: Tests have no type annotations.
// One class, as each site's bulk download holds it.
import { strToU8, zipSync } from "fflate";
import { sampleProject } from "../../checker/sample.ts";
import { samples } from "../../exercises/samples.ts";

const { circle } = samples;
export const GOOD = sampleProject(circle).sources[0].text;
/** It breaks C4. */
export const BAD = sampleProject(circle, [circle.mistakes[0]]).sources[0].text;
export const ENDLESS = "void setup() {}\nvoid draw() {\n  while (true) {}\n}\n";
const BLANK = "void setup() { size(200, 200); }\nvoid draw() {}\n";

export function bytesOf(content) {
  return typeof content === "string" ? strToU8(content) : content;
}

export function zip(files, options) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    bytesOf(content),
  ]);
  return zipSync(Object.fromEntries(entries), {
    mtime: "2020-01-01",
    ...options,
  });
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    Deno.mkdirSync(`${folder}/${path.replace(/[^/]*$/, "")}`, {
      recursive: true,
    });
    if (path.endsWith("/")) continue;
    const bytes = bytesOf(content);
    Deno.writeFileSync(`${folder}/${path}`, bytes);
  }
}

const MIDTERM = zip({
  "Midterm/Q1/Q1.pde": BLANK,
  "Midterm/Q2/Form.cs": BAD,
  "Midterm/Q2/obj/Junk.cs": "not code",
});
const DAMAGED = MIDTERM.subarray(0, 100);
const EARLY = "attempt_2025-03-04-21-15-09";
const LATER = "attempt_2025-03-06-08-00-00";
const receipt = (name, id) => `Name: ${name} (${id})\r\nAssignment: Lab 3\r\n`;

/** What the six students of each download get, in order of name: a status, and any broken rule. */
export const OUTCOMES = [
  "checked",
  "checked C4",
  "no-source",
  "no-source",
  "crashed",
  "checked C4",
];

/** A may have repeated an attempt, B has a nested zip, C a damaged one, D no file and E an endless loop. */
export const DOWNLOADS = {
  Canvas: {
    "élèvea_LATE_4821_99400_Form-1.cs": GOOD,
    "studentb_4822_99311_Midterm.zip": MIDTERM,
    "studentc_4823_99312_Midterm.zip": DAMAGED,
    "studentd_4824_text.html": "<p>I ran out of time.</p>",
    "studente_4825_99313_Spin.pde": ENDLESS,
    "studentf_LATE_4826_99401_Form.cs": BAD,
    "notes.txt": "",
  },
  Moodle: {
    "Élève A_5511_assignsubmission_file/Form.cs": GOOD,
    "Student B_5512_assignsubmission_file_/Midterm.zip": MIDTERM,
    "Student C_5513_assignsubmission_file_Midterm.zip": DAMAGED,
    "Student D_5514_assignsubmission_file/": "",
    "Student E_5515_assignsubmission_file/Spin.pde": ENDLESS,
    "Student F_5516_assignsubmission_file/Form.cs": BAD,
    "Student F_5516_assignsubmission_onlinetext/onlinetext.html": "Sorry!",
    "notes.txt": "",
  },
  Blackboard: {
    [`Lab 3_ea1_${EARLY}.txt`]: receipt("Élève A", "ea1"),
    [`Lab 3_ea1_${EARLY}_Old.cs`]: BAD,
    [`Lab 3_ea1_${LATER}.txt`]: receipt("Élève A", "ea1"),
    [`Lab 3_ea1_${LATER}_Form.cs`]: GOOD,
    [`Lab 3_sb2_${EARLY}.txt`]: receipt("Student B", "sb2"),
    [`Lab 3_sb2_${EARLY}_Midterm.zip`]: MIDTERM,
    [`Lab 3_sc3_${EARLY}.txt`]: receipt("Student C", "sc3"),
    [`Lab 3_sc3_${EARLY}_Midterm.zip`]: DAMAGED,
    [`Lab 3_sd4_${EARLY}.txt`]: receipt("Student D", "sd4"),
    [`Lab 3_se5_${EARLY}.txt`]: receipt("Student E", "se5"),
    [`Lab 3_se5_${EARLY}_Spin.pde`]: ENDLESS,
    [`Lab 3_sf6_${LATER}.txt`]: receipt("Student F", "sf6"),
    [`Lab 3_sf6_${LATER}_Form.cs`]: BAD,
    "notes.txt": "",
  },
};
