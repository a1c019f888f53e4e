// The rarer families of .NET's library. Each adds itself to the library when it is imported.
import type { Family } from "../../families.ts";

export const FAMILIES: Family[] = [
  [
    /\b(Hashtable|DictionaryEntry|Sorted(List|Dictionary|Set)|LinkedList(Node)?|Queue|Stack)\b/,
    () => import("./collections.ts"),
  ],
  [
    /\b(Directory|File(Info|Stream|Mode|Access)?|Encoding|(Stream|Text)(Reader|Writer))\b/,
    () => import("./files.ts"),
  ],
  [/\b(GraphicsPath|Region|FillMode)\b/, () => import("./paths.ts")],
  [
    /\b(\w*File|Color|Font|FolderBrowser|Print|Common)Dialog\b/,
    () => import("./dialogs.ts"),
  ],
  [/\b(Table|Flow)LayoutPanel\b/, () => import("./panels.ts")],
  [/\b(Progress|Track|[HV]?Scroll)Bar\b/, () => import("./bars.ts")],
  [/\bTab(Control|Page)\b/, () => import("./tabs.ts")],
  [/\bSplit(Container|ter)\b/, () => import("./split_container.ts")],
  [/\bListView(Item)?\b/, () => import("./list_view.ts")],
  [/\bCheckedListBox\b/, () => import("./checked_list.ts")],
  [/\bMaskedTextBox\b/, () => import("./masked_box.ts")],
  [/\bContextMenuStrip\b/, () => import("./context_menu.ts")],
  [/\bToolStrip(Button|Label)?\b/, () => import("./tool_strip.ts")],
  [/\bBufferedGraphics/, () => import("./buffers.ts")],
  [
    /\b(DateTime\s*\.\s*(Try)?Parse|ToDateTime)\b/,
    () => import("./date_texts.ts"),
  ],
  [
    /\b(ToolTip|ErrorProvider|LinkLabel|(ContextMenu|Menu|Status|Tool)Strip\w*|Auto(ScrollM|Complete)\w+)\b/,
    () => import("./looks.ts"),
  ],
  [
    /\b((Display|Value)Member|SelectedValue)\b/,
    () => import("./list_members.ts"),
  ],
  [/Mdi(Parent|Child|Layout)/, () => import("./child_forms.ts")],
  [/\bNotifyIcon\b/, () => import("./notify_icon.ts")],
  [/\bImageList\b/, () => import("./image_list.ts")],
  [/\bDateTimePicker\b/, () => import("./date_picker.ts")],
  [/\bNumericUpDown\b/, () => import("./up_down.ts")],
];
