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
    /\b((DateTime|TimeSpan)\s*\.\s*((Try)?Parse(Exact)?|MaxValue)|ToDateTime|(To|From)OADate)\b/,
    () => import("./date_texts.ts"),
  ],
  [
    /\b(ToolTip|ErrorProvider|RightToLeftLayout|AllowTransparency|IsAccessible|HorizontalExtent|UseTabStops|RichTextBox|ListView|TreeView|TabControl|SplitterIncrement|RootFolder|LinkLabel|MonthCalendar|(ContextMenu|Menu|Status|Tool)Strip\w*|Auto(ScrollM|Complete)\w+)\b/,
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
    /\b(BackgroundWorker|DoWorkEvent|Cancellation(Token|Pending)|TaskCanceled|ApartmentState|ContinueWith|new Task|Task\.(Factory|Completed|WhenAll|WaitAll|Yield|FromResult))|\.Abort\(/,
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
    /\bToolStrip(DropDownButton|SplitButton|TextBox|ComboBox|ProgressBar)\b/,
    () => import("./strip_items.ts"),
  ],
  [/\b(MonthCalendar|DateRangeEvent)/, () => import("./month_calendar.ts")],
  [
    /\b(RotateFlip|PixelFormat)|\bDrawImage\b[^;]*\bGraphicsUnit\b/,
    () => import("./sprites.ts"),
  ],
  [
    /\b(Matrix|HatchBrush|LineJoin|PenAlignment|DashPattern|ControlPaint|GetBrightness|(Is|To)(Known|Named)Color)\b|\.Transform\b/,
    () => import("./drawing_tools.ts"),
  ],
  [
    /\b(Drag(Drop|Enter|Over|Leave|Event)|SelectNextControl|GetChildAtPoint|ContainsFocus|TopLevelControl|ParentForm|Disposing|Created|AddOwnedForm|(Set)?DesktopBounds|MaximizedBounds|GetWorkingArea|SendKeys|HelpProvider|(Vertical|Horizontal)Scroll|AutoScrollPosition|ScrollControlIntoView|RectangleTo|AllScreens|Screen\.GetBounds|Owner(Item)?\b|Shortcut\b|SetVisibleCore|Preferred(Size|Width|Height))/,
    () => import("./control_extras.ts"),
  ],
  [/"DoubleBuffered"/, () => import("./hidden_buffering.ts")],
  [
    /\b(DivRem|CompareOrdinal|ConvertFromUtf32|ChangeExtension|DirectorySeparatorChar|MachineName|Debug\.Print|IsNumeric|GetTempPath|HasExtension|IEEERemainder|BigMul)\b/,
    () => import("./library_extras.ts"),
  ],
  [/\bApplyResources\b/, () => import("./localized_forms.ts")],
  [/\bPrivateFontCollection\b/, () => import("./own_fonts.ts")],
  [/\byield\b/, () => import("./iterators.ts")],
  [/\bNotifyIcon\b/, () => import("./notify_icon.ts")],
  [/\bImageList\b/, () => import("./image_list.ts")],
  [/\bDateTimePicker\b/, () => import("./date_picker.ts")],
  [/\bNumericUpDown\b/, () => import("./up_down.ts")],
  [
    /\b(CopyTo|FindIndex|DefaultIfEmpty|DistinctBy|Order(Descending)?\(|IComparer|ObjectModel|ArrayList|Array\.Sort)/,
    () => import("./collection_extras.ts"),
  ],
  [
    /\b(GetBytes|Encoding|(To|From)Base64String|BitConverter)\b/,
    () => import("./bytes.ts"),
  ],
  [/\bBigInteger\b/, () => import("./big_integer.ts")],
  [/\bVector2\b/, () => import("./vectors.ts")],
  [
    /\b((Draw|Fill)ClosedCurve|DrawBeziers?|DashCap|DashOffset|\w*ArrowCap|SetLineCap|Dpi[XY]|PageUnit|TextRenderer|Generic(Default|Typographic)|GetHeight|ImageFormat|GetThumbnailImage|PhysicalDimension|GetHicon)\b|\.(Save\([^)]|Clone\(|Handle\b)/,
    () => import("./drawing_extras.ts"),
  ],
  [
    /\b(FontFamily\.Families|InstalledFontCollection|IsStyleAvailable)\b/,
    () => import("./installed_fonts.ts"),
  ],
  [
    /\b(RichTextBox|(Can|Clear)Undo|Modified|GetLineFromCharIndex|GetFirstCharIndex\w+)\b/,
    () => import("./text_extras.ts"),
  ],
  [/\bImageAnimator\b/, () => import("./animator.ts")],
  [/\b(DataVisualization|Charting)\b/, () => import("./chart/members.ts")],
  [
    /\b(DataBindings|Binding|I?(Notify)?PropertyChanged\w*)\b/,
    () => import("./bindings.ts"),
  ],
  [/\bDomainUpDown\b/, () => import("./domain_up_down.ts")],
];
