// The rarer families of .NET's library. Each adds itself to the library when it is imported.
import type { Family } from "../../families.ts";

export const FAMILIES: Family[] = [
  [
    /\b(Hashtable|DictionaryEntry|Sorted(List|Dictionary|Set)|LinkedList(Node)?|Queue|Stack)\b/,
    () => import("./collections.ts"),
  ],
  [
    /\b(Directory(Info)?|File(Info|Stream|Mode|Access)?|Encoding|(Stream|Text)(Reader|Writer))\b/,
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
    /\b(DateTime\s*\.\s*(Try)?Parse(Exact)?|ToDateTime)\b/,
    () => import("./date_texts.ts"),
  ],
  [
    /\b(ToolTip|ErrorProvider|RightToLeftLayout|AllowTransparency|IsAccessible|HorizontalExtent|UseTabStops|RichTextBox|ListView|TreeView|TabControl|SplitterIncrement|RootFolder|LinkLabel|(ContextMenu|Menu|Status|Tool)Strip\w*|Auto(ScrollM|Complete)\w+)\b/,
    () => import("./looks.ts"),
  ],
  [
    /\b((Display|Value)Member|SelectedValue)\b/,
    () => import("./list_members.ts"),
  ],
  [/Mdi(Parent|Child|Layout)/, () => import("./child_forms.ts")],
  [/\bBinding(List|Source)\b/, () => import("./bound_lists.ts")],
  [/\b(Data(Table|Row|Column)|DBNull)\b/, () => import("./data_table.ts")],
  [/\.Compute\b|\bSyntaxErrorException\b/, () => import("./computed_sums.ts")],
  [/\bDataGridView/, () => import("./grid/members.ts")],
  [/\b(Regex|RegularExpressions)\b/, () => import("./regex.ts")],
  [
    /\b(BackgroundWorker|DoWorkEvent|Cancellation(Token|Pending)|TaskCanceled|ApartmentState|Task\.(Factory|Completed|WhenAll|WaitAll))|\.Abort\(/,
    () => import("./workers.ts"),
  ],
  // Visual Studio's own code names the class, but asks nothing of it.
  [
    /\bCultureInfo\s*[.(]|\bNumber(Styles|FormatInfo)\b/,
    () => import("./cultures.ts"),
  ],
  [
    /\b(Process(StartInfo)?|Clipboard)\b|\.(Copy|Cut|Paste|Undo)\(\)/,
    () => import("./other_programs.ts"),
  ],
  [/\b(IntPtr|DllImport)\b/, () => import("./handles.ts")],
  [/\bInputBox\b/, () => import("./input_box.ts")],
  [/WMPLib\b/, () => import("./media_player.ts")],
  [/\bTree(View|Node)/, () => import("./tree_view.ts")],
  [/\bSettings\.Default\b/, () => import("./user_settings.ts")],
  [
    /\b(Print(Document|PreviewDialog|PageEvent)|PageSetupDialog)/,
    () => import("./printing.ts"),
  ],
  [
    /\bToolStrip(DropDownButton|TextBox|ComboBox|ProgressBar)\b/,
    () => import("./strip_items.ts"),
  ],
  [/\b(MonthCalendar|DateRangeEvent)/, () => import("./month_calendar.ts")],
  [
    /\b(RotateFlip|PixelFormat)|\bDrawImage\b[^;]*\bGraphicsUnit\b/,
    () => import("./sprites.ts"),
  ],
  [
    /\b(Matrix|HatchBrush|LineJoin|PenAlignment|DashPattern|ControlPaint|GetBrightness)\b|\.Transform\b/,
    () => import("./drawing_tools.ts"),
  ],
  [
    /\b(Drag(Drop|Enter|Over|Leave|Event)|SelectNextControl|GetChildAtPoint|ContainsFocus|TopLevelControl|ParentForm|Disposing|Created|AddOwnedForm|(Set)?DesktopBounds|MaximizedBounds|GetWorkingArea|SendKeys|HelpProvider)/,
    () => import("./control_extras.ts"),
  ],
  [/"DoubleBuffered"/, () => import("./hidden_buffering.ts")],
  [
    /\b(DivRem|CompareOrdinal|ConvertFromUtf32|ChangeExtension|DirectorySeparatorChar)\b/,
    () => import("./library_extras.ts"),
  ],
  [/\bApplyResources\b/, () => import("./localized_forms.ts")],
  [/\bPrivateFontCollection\b/, () => import("./own_fonts.ts")],
  [/\byield\b/, () => import("./iterators.ts")],
  [/\bNotifyIcon\b/, () => import("./notify_icon.ts")],
  [/\bImageList\b/, () => import("./image_list.ts")],
  [/\bDateTimePicker\b/, () => import("./date_picker.ts")],
  [/\bNumericUpDown\b/, () => import("./up_down.ts")],
];
