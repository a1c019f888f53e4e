import { keyCodeOf } from "../common/keys.ts";

/** The part of a `Keys` value that isn't a modifier. */
export const KEY_CODE = 0xffff;
export const [SHIFT, CONTROL, ALT] = [0x10000, 0x20000, 0x40000];
export const MODIFIERS = new Map([
  ["Shift", SHIFT],
  ["Control", CONTROL],
  ["Alt", ALT],
]);

export const LOCKS = new Map([
  ["CapsLock", 20],
  ["Insert", 45],
  ["NumLock", 144],
  ["ScrollLock", 145],
]);

export const KEY = {
  back: 8,
  tab: 9,
  enter: 13,
  escape: 27,
  space: 32,
  pageUp: 33,
  pageDown: 34,
  end: 35,
  home: 36,
  left: 37,
  up: 38,
  right: 39,
  down: 40,
  delete: 46,
  f1: 112,
  f4: 115,
  f10: 121,
  f12: 123,
};

/** 1 for the arrows that point right and down, -1 for the other two, and 0 for any other key. */
export function arrowStep(keyData: number): number {
  const key = keyData & KEY_CODE;
  if (key < KEY.left || key > KEY.down) return 0;
  return key >= KEY.right ? 1 : -1;
}

export const KEY_NAMES = `
None Back=8 Tab Return=13 Enter=13 ShiftKey=16 ControlKey Menu Pause Capital CapsLock=20
Escape=27 Space=32 PageUp Prior=33 Next PageDown=34 End Home Left Up Right Down Insert=45 Delete
D0=48 D1 D2 D3 D4 D5 D6 D7 D8 D9 A=65 B C D E F G H I J K L M N O P Q R S T U V W X Y Z
NumPad0=96 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9
Multiply Add Separator Subtract Decimal Divide F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
LShiftKey=160 RShiftKey LControlKey RControlKey Oemplus=187 Oemcomma OemMinus OemPeriod OemQuestion
Oemtilde OemOpenBrackets=219 OemPipe OemCloseBrackets OemQuotes Oem8 OemBackslash=226 OemSemicolon=186
Oem1=186 Oem2=191 Oem3 Oem4=219 Oem5 Oem6 Oem7 Oem102=226 LMenu=164 RMenu LWin=91 RWin Apps
LButton=1 RButton Cancel MButton Clear=12 PrintScreen=44 Help=47 NumLock=144 Scroll
KeyCode=0xffff Shift Control=0x20000 Alt=0x40000 Modifiers=-65536`;

const OWN_CODES = new Map([
  ...LOCKS,
  ["Enter", 13],
  ["Delete", 46],
  ["+", 187],
  ["=", 187],
  [",", 188],
  ["-", 189],
  [".", 190],
  ["/", 191],
]);

/** As a menu shows it. It is undefined for the rarer keys. */
export function shortcutName(keyData: number): string | undefined {
  const key = keyData & KEY_CODE;
  const name = key >= KEY.f1 && key <= KEY.f12
    ? `F${key - KEY.f1 + 1}`
    : key === KEY.delete
    ? "Del"
    : String.fromCharCode(key).match(/[A-Z\d]/)?.[0];
  return name && (keyData & CONTROL ? "Ctrl+" : "") +
      (keyData & ALT ? "Alt+" : "") + (keyData & SHIFT ? "Shift+" : "") + name;
}

export function windowsKeyCode(key: string): number {
  return OWN_CODES.get(key) ?? keyCodeOf(key) ?? 0;
}
