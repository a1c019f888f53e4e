// @ts-nocheck: Tests have no type annotations.
// Gradebooks as the sites export them, for students given as { name, id }.

export function canvasGradebook(students, points = "200.00") {
  return [
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (801),Midterm (802),Current Score",
    ",,,,,,Manual Posting,",
    `    Points Possible,,,,,10.00,${points},(read only)`,
    ...students.map(({ name, id }) =>
      `"${name}, X",${id},00${id},s${id},Section 1,8.50,,85.00`
    ),
    "",
  ].join("\n");
}

export function moodleWorksheet(students, maximum = "100.00") {
  return [
    '\uFEFFIdentifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments"',
    ...students.map(({ name, id }) =>
      `"Participant ${id}","${name}","Submitted for grading",,${maximum},Yes,-,`
    ),
    "",
  ].join("\r\n");
}
