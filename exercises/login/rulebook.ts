import type { Rule } from "../../engine/exercise.ts";

const BOXES = "islands/stages/login/LoginBoxes.tsx#LoginBoxes";

export function rulebook(): Rule[] {
  return [
    {
      id: "L1",
      source: "required",
      part: "all",
      text:
        "One form has the labels “Username:” and “Password:”, each tied to a text box, and a button “Login”.",
      code: [BOXES],
      pointer: {
        at: ".login-form",
        caption:
          "Two labels, two boxes and a button. Click a label and its box takes the focus.",
      },
    },
    {
      id: "L2",
      source: "required",
      part: "all",
      text: "The password is masked as it is typed.",
      code: [BOXES],
      pointer: {
        at: "#password",
        caption: "Type here: each character shows as a dot.",
      },
    },
    {
      id: "L3",
      source: "required",
      part: "all",
      text:
        "Login tests both boxes in a conditional. The one account, `CHum220` with the password `CoolClass`, gets “Access Granted!” in a message box.",
      code: ["rules.ts#checkLogin"],
      pointer: {
        at: "#username, #password",
        caption: "Type `CHum220` and `CoolClass` here, then press Login.",
      },
    },
    {
      id: "L4",
      source: "required",
      part: "all",
      text:
        "Any other pair, an empty one included, gets “Access Denied!” in a message box.",
      code: ["rules.ts#checkLogin"],
      pointer: {
        at: ".login-form button",
        caption:
          "Press Login with both boxes empty, or with only one of them right.",
      },
    },
    {
      id: "L5",
      source: "ruling",
      part: "all",
      text:
        "The match is exact: case and spaces count. The boxes don't auto-capitalise, autocorrect or autofill. Enter submits.",
      reason:
        "A plain comparison of strings is exact, and a phone that “helps” would change what you typed.",
      code: [
        "rules.ts#checkLogin",
        "islands/stages/login/LoginBoxes.tsx#AS_TYPED",
      ],
      pointer: {
        at: "#username",
        caption: "Try `chum220` in lower case, or with a space after it.",
      },
    },
  ];
}
