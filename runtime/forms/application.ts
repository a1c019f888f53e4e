// `Application`, the screen and the cursor, and the enums that only designers' files use.
import { each, forNames, harmless } from "../binder/library.ts";
import { checked } from "../csharp/lists.ts";
import { library, plainObject, thrown } from "../csharp/objects.ts";
import { PROGRAM_NAME, PROGRAM_VERSION } from "../csharp/reflection.ts";
import { PROGRAM_FOLDER } from "../csharp/system.ts";
import { sleep } from "../csharp/threads.ts";
import type { Task } from "../evaluator/thread.ts";
import { Instance, Sequence } from "../evaluator/values.ts";
import type { Point } from "../screen.ts";
import type { Control } from "./control.ts";
import { desktop, screenBounds, workingArea } from "./desktop.ts";
import { CLOSE_REASON, type Form } from "./form.ts";
import { INTS } from "./geometry.ts";
import { definePadding } from "./padding.ts";

const FORMS = "System.Windows.Forms";

const ENUMS = {
  AccessibleRole:
    `Default=-1 None TitleBar MenuBar ScrollBar Grip Sound Cursor Caret Alert Window Client MenuPopup MenuItem
    ToolTip Application Document Pane Chart Dialog Border Grouping Separator ToolBar StatusBar Table ColumnHeader
    RowHeader Column Row Cell Link HelpBalloon Character List ListItem Outline OutlineItem PageTab PropertyPage
    Indicator Graphic StaticText Text PushButton CheckButton RadioButton ComboBox DropList ProgressBar Dial
    HotkeyField Slider SpinButton Diagram Animation Equation ButtonDropDown ButtonMenu ButtonDropDownGrid
    WhiteSpace PageTabList Clock SplitButton IpAddress OutlineButton`,
  AnchorStyles: "None Top Bottom Left=4 Right=8",
  Appearance: "Normal Button",
  AutoCompleteMode: "None Suggest Append SuggestAppend",
  AutoCompleteSource:
    `FileSystem=1 HistoryList RecentlyUsedList=4 AllUrl=6 AllSystemSources FileSystemDirectories=32
    CustomSource=64 None=128 ListItems=256`,
  AutoScaleMode: "None Font Dpi Inherit",
  AutoSizeMode: "GrowAndShrink GrowOnly",
  AutoValidate:
    "Inherit=-1 Disable EnablePreventFocusChange EnableAllowFocusChange",
  BorderStyle: "None FixedSingle Fixed3D",
  CharacterCasing: "Normal Upper Lower",
  CheckState: "Unchecked Checked Indeterminate",
  ComboBoxStyle: "Simple DropDown DropDownList",
  ControlStyles:
    `UserPaint=2 Opaque=4 ResizeRedraw=16 Selectable=512 SupportsTransparentBackColor=2048
    AllPaintingInWmPaint=8192 DoubleBuffer=65536 OptimizedDoubleBuffer=131072`,
  DockStyle: "None Top Bottom Left Right Fill",
  FlatStyle: "Flat Popup Standard System",
  FormBorderStyle:
    "None FixedSingle Fixed3D FixedDialog Sizable FixedToolWindow SizableToolWindow",
  FormStartPosition:
    "Manual CenterScreen WindowsDefaultLocation WindowsDefaultBounds CenterParent",
  FormWindowState: "Normal Minimized Maximized",
  HighDpiMode:
    "DpiUnaware SystemAware PerMonitor PerMonitorV2 DpiUnawareGdiScaled",
  HorizontalAlignment: "Left Right Center",
  ImageLayout: "None Tile Center Stretch Zoom",
  ImeMode:
    "Inherit=-1 NoControl On Off Disable Hiragana Katakana KatakanaHalf AlphaFull Alpha HangulFull Hangul Close OnHalf",
  Orientation: "Horizontal Vertical",
  PictureBoxSizeMode: "Normal StretchImage AutoSize CenterImage Zoom",
  RightToLeft: "No Yes Inherit",
  ScrollBars: "None Horizontal Vertical Both",
  RichTextBoxScrollBars:
    "None Horizontal Vertical Both ForcedHorizontal=17 ForcedVertical ForcedBoth",
  SizeGripStyle: "Auto Show Hide",
  SystemColorMode: "Classic System Dark",
  TextImageRelation:
    "Overlay ImageAboveText TextAboveImage ImageBeforeText=4 TextBeforeImage=8",
};

function* run(form?: Form): Task {
  const host = desktop();
  if (host.isInLoop) {
    throw thrown(
      "InvalidOperationException",
      "Starting a second message loop on a single thread is not a valid operation.",
    );
  }
  host.watched = form ?? host.watched;
  if (form) yield* form.setVisible(true);
  yield* host.waitUntil(() => form !== undefined && !form.isOpen);
  for (const other of [...host.openForms]) yield* other.dispose();
  host.isQuitting = false;
}

function* exit(): Task {
  const forms = [...desktop().openForms];
  for (const form of forms) {
    if (!(yield* form.mayClose(CLOSE_REASON.exit))) return;
  }
  for (const form of forms) yield* form.finishClosing(CLOSE_REASON.exit);
  desktop().isQuitting = true;
}

/** An `ErrorProvider` is the list of the controls that it marks. */
type Errors = Sequence<Control>;

function setError(
  { items }: Errors,
  control: Control,
  error: string | null,
): void {
  if (error && !items.includes(control)) items.push(control);
  control.error = error ?? "";
  control.touch();
}

export function defineApplication(): void {
  for (const [name, values] of Object.entries(ENUMS)) {
    library.defineEnum(`${FORMS}.${name}`, values);
  }
  library.defineEnum(
    "System.Drawing.ContentAlignment",
    "TopLeft=1 TopCenter TopRight=4 MiddleLeft=16 MiddleCenter=32 MiddleRight=64 BottomLeft=256 BottomCenter=512 BottomRight=1024",
  );
  library.define(`class ${FORMS}.Application`, {
    ...each("static void Run() | static void Run(Form)", run),
    ...each("static void Exit() | static void ExitThread()", exit),
    *"static void Restart()"() {
      yield* exit();
      desktop().isRestarting = desktop().isQuitting;
    },
    "static string ProductName": () => PROGRAM_NAME,
    "static string ProductVersion": () => PROGRAM_VERSION,
    *"static void DoEvents()"() {
      yield* desktop().doEvents();
      yield* sleep(0);
    },
    "static string ExecutablePath": () =>
      `${PROGRAM_FOLDER}\\${PROGRAM_NAME}.exe`,
    "static string StartupPath": () => PROGRAM_FOLDER,
    "static FormCollection OpenForms": () =>
      Object.assign(new Sequence([...desktop().openForms]), {
        type: library.type("FormCollection"),
      }),
    ...each(
      "static void EnableVisualStyles() | static void SetCompatibleTextRenderingDefault(bool) | static void SetHighDpiMode(HighDpiMode) | static void SetColorMode(SystemColorMode)",
      harmless,
    ),
  });
  library.define(`class ${FORMS}.ApplicationConfiguration`, {
    "static void Initialize()": harmless,
  });
  library.define(`class ${FORMS}.FormCollection : IEnumerable<Form>`, {
    "int Count": ({ items }: Sequence) => items.length,
    "Form this[int]": (forms: Sequence, index: number) =>
      forms.items[checked(forms, index)],
    "Form this[string]": ({ items }: Sequence<Form>, wanted: string) =>
      items.find(({ name }) => name === wanted) ?? null,
  });
  library.define(`class ${FORMS}.Screen`, {
    ...each(
      "static Screen PrimaryScreen | static Screen FromControl(Control)",
      () => plainObject("Screen"),
    ),
    ...each(
      "static Rectangle GetBounds(Control) | static Rectangle GetBounds(Point)",
      () => INTS.rectangle(screenBounds()),
    ),
    "Rectangle Bounds": () => INTS.rectangle(screenBounds()),
    "Rectangle WorkingArea": () => INTS.rectangle(workingArea()),
  });
  library.define(`class ${FORMS}.SystemInformation`, {
    "static Rectangle VirtualScreen": () => INTS.rectangle(screenBounds()),
    "static Rectangle WorkingArea": () => INTS.rectangle(workingArea()),
    "static Size PrimaryMonitorSize": () => INTS.size(screenBounds()),
  });
  library.define(`class ${FORMS}.Cursor`, {
    ...each("new(string) | new(Stream)", () => new Instance()),
    "static Point Position": {
      get: () => INTS.point(desktop().input.pointer),
      set: (point: Point) => desktop().input.putPointer(point),
    },
    "static Cursor? Current": { set: harmless },
    ...each("static void Hide() | static void Show()", harmless),
  });
  library.define(
    `class ${FORMS}.Cursors`,
    forNames(
      `AppStarting Arrow Cross Default Hand Help IBeam No SizeAll SizeNESW SizeNS SizeNWSE SizeWE UpArrow WaitCursor HSplit VSplit
 NoMove2D NoMoveHoriz NoMoveVert PanEast PanNE PanNorth PanNW PanSE PanSouth PanSW PanWest`,
      (name) => ({
        [`static Cursor ${name}`]: () => plainObject("Cursor"),
      }),
    ),
  );
  definePadding();
  library.define(`class ${FORMS}.ToolTip`, {
    ...each("new() | new(IContainer)", () => new Instance()),
    ...each(
      "void SetToolTip(Control, string?) | void RemoveAll() | void Hide(Control)",
      harmless,
    ),
  });
  library.define(`class ${FORMS}.ErrorProvider : ISupportInitialize`, {
    ...each("new() | new(IContainer)", () => new Sequence()),
    "void SetError(Control, string?)": setError,
    "string GetError(Control)": (_: Errors, { error }: Control) => error,
    "void Clear()": (errors: Errors) =>
      errors.items.splice(0).forEach((control) =>
        setError(errors, control, "")
      ),
    "Control? ContainerControl": { set: harmless },
  });
}
