// Rarer settings that a designer writes. All are harmless, and none can be read back.
import { addFamily, FORMS } from "./family.ts";
import "./context_menu.ts";
import "./image_list.ts";
import "./notify_icon.ts";
import "./tool_strip.ts";
import { each, forNames, harmless } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { Instance } from "../../evaluator/values.ts";
import { defineEventKind } from "../events.ts";

const ENUMS = {
  Border3DStyle:
    "RaisedOuter=1 SunkenOuter RaisedInner=4 Raised Etched SunkenInner=8 Bump Sunken Adjust=8192 Flat=16394",
  ErrorBlinkStyle: "BlinkIfDifferentError AlwaysBlink NeverBlink",
  ErrorIconAlignment:
    "TopLeft TopRight MiddleLeft MiddleRight BottomLeft BottomRight",
  MergeAction: "Append Insert Replace Remove MatchOnly",
  LinkBehavior: "SystemDefault AlwaysUnderline HoverUnderline NeverUnderline",
  Day: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday Default",
  ToolStripItemOverflow: "Never Always AsNeeded",
  ToolStripTextDirection: "Inherit Horizontal Vertical90 Vertical270",
  TabAppearance: "Normal Buttons FlatButtons",
  TabSizeMode: "Normal FillToRight Fixed",
  ToolStripItemAlignment: "Left Right",
  ToolStripItemImageScaling: "None SizeToFit",
  ToolStripLayoutStyle:
    "StackWithOverflow HorizontalStackWithOverflow VerticalStackWithOverflow Flow Table",
  ToolStripRenderMode: "Custom System Professional ManagerRenderMode",
  ToolStripStatusLabelBorderSides: "None Left Top Right=4 Bottom=8 All=15",
};

/** Each is some classes, and then a type and the names of its properties, in turn. */
const SETTINGS = [
  ["Form Panel UserControl", "Size AutoScrollMargin AutoScrollMinSize"],
  [
    "TextBox",
    "AutoCompleteMode AutoCompleteMode",
    "AutoCompleteSource AutoCompleteSource",
  ],
  [
    "LinkLabel",
    "Color DisabledLinkColor",
    "LinkBehavior LinkBehavior",
    "bool LinkVisited",
  ],
  ["ErrorProvider", "int BlinkRate", "ErrorBlinkStyle BlinkStyle", "Icon Icon"],
  [
    "ToolTip",
    "bool Active ShowAlways IsBalloon UseAnimation UseFading",
    "int AutomaticDelay AutoPopDelay InitialDelay ReshowDelay",
    "Color BackColor ForeColor",
    "string? ToolTipTitle",
    "ToolTipIcon ToolTipIcon",
  ],
  [
    "ToolStrip",
    "bool CanOverflow AllowMerge ShowItemToolTips Stretch",
    "ToolStripLayoutStyle LayoutStyle",
    "ToolStripRenderMode RenderMode",
    "ToolStripTextDirection TextDirection",
    "bool AllowItemReorder",
  ],
  ["MenuStrip", "ToolStripMenuItem? MdiWindowListItem"],
  [
    "Form ProgressBar TrackBar TabControl ListView DateTimePicker",
    "bool RightToLeftLayout",
  ],
  ["Form", "bool AllowTransparency"],
  ["Control", "bool IsAccessible"],
  ["ToolTip ErrorProvider NotifyIcon ImageList CommonDialog", "object Tag"],
  ["ListBox", "int HorizontalExtent", "bool UseTabStops"],
  [
    "RichTextBox",
    "bool AutoWordSelection EnableAutoDragDrop ShowSelectionMargin",
    "int BulletIndent RightMargin",
    "float ZoomFactor",
  ],
  [
    "ListView",
    "bool AutoArrange BackgroundImageTiled LabelWrap ShowGroups",
    "Size TileSize",
  ],
  [
    "TabControl",
    "TabAppearance Appearance",
    "TabSizeMode SizeMode",
    "Size ItemSize",
    "ImageList? ImageList",
  ],
  ["TabPage", "int ImageIndex", "string? ImageKey"],
  [
    "TreeView",
    "Color LineColor",
    "bool HotTracking Scrollable ShowNodeToolTips",
    "string? ImageKey SelectedImageKey",
  ],
  [
    "MonthCalendar",
    "Day FirstDayOfWeek",
    "DateTime[]? BoldedDates AnnuallyBoldedDates MonthlyBoldedDates",
    "int ScrollChange",
  ],
  [
    "ToolStripLabel",
    "bool IsLink LinkVisited",
    "Color LinkColor ActiveLinkColor VisitedLinkColor",
    "LinkBehavior LinkBehavior",
  ],
  ["ContextMenuStrip", "bool DropShadowEnabled"],
  ["ErrorProvider", "bool RightToLeft"],
  ["NotifyIcon", "ContextMenuStrip? ContextMenuStrip"],
  ["SplitContainer", "int SplitterIncrement"],
  ["FolderBrowserDialog", "SpecialFolder RootFolder"],
  [
    "ToolStripItem",
    "bool AutoSize AutoToolTip RightToLeftAutoMirrorImage DoubleClickEnabled",
    "int MergeIndex",
    "MergeAction MergeAction",
    "ContentAlignment ImageAlign",
    "TextImageRelation TextImageRelation",
    "ToolStripItemAlignment Alignment",
    "ToolStripItemImageScaling ImageScaling",
    "ToolStripItemOverflow Overflow",
    "ToolStripTextDirection TextDirection",
    "int Width Height",
  ],
  [
    "ToolStripMenuItem ToolStripLabel",
    "ToolStripItemDisplayStyle DisplayStyle",
  ],
  [
    "ToolStripStatusLabel",
    "ToolStripStatusLabelBorderSides BorderSides",
    "Border3DStyle BorderStyle",
  ],
];

addFamily(() => {
  for (const [name, values] of Object.entries(ENUMS)) {
    library.defineEnum(`${FORMS}.${name}`, values);
  }
  for (const [owners, ...groups] of SETTINGS) {
    for (const owner of owners.split(" ")) {
      for (const [type, ...names] of groups.map((group) => group.split(" "))) {
        const members = forNames(
          names.join(" "),
          (name) => ({ [`${type} ${name}`]: { set: harmless } }),
        );
        library.whenDefined(owner, (found) => library.extend(found, members));
      }
    }
  }
  library.extend(
    library.type("ErrorProvider"),
    each(
      "void SetIconAlignment(Control, ErrorIconAlignment) | void SetIconPadding(Control, int)",
      harmless,
    ),
  );
  library.define(`class ${FORMS}.AutoCompleteStringCollection`, {
    "new()": () => new Instance(),
    ...each(
      "void Add(string) | void AddRange(params string[]) | void Clear()",
      harmless,
    ),
  });
  for (const owner of ["TextBox", "ComboBox"]) {
    library.extend(library.type(owner), {
      "AutoCompleteStringCollection? AutoCompleteCustomSource": {
        get: () => new Instance(),
        set: harmless,
      },
    });
  }
  // No tool tip ever shows.
  defineEventKind(`${FORMS}.Popup`, {}, undefined, "CancelEventArgs");
  library.extend(library.type("ToolTip"), {
    ...each(
      `void Show(string?, Control) | void Show(string?, Control, int) | void Show(string?, Control, int, int) |
      void Show(string?, Control, int, int, int) | void Show(string?, Control, Point) | void Show(string?, Control, Point, int) | void Dispose()`,
      harmless,
    ),
    "PopupEventHandler? Popup": { get: harmless, set: harmless },
  });
});
