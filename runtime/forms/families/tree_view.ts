// A tree view shows as a list box, with each node set in from its parent. Choosing a node opens it.
import { addFamily, FORMS } from "./family.ts";
import "./image_list.ts";
import { each, harmless, type Members } from "../../binder/library.ts";
import { readItem, spliceItems } from "../../common/lists.ts";
import { checked } from "../../csharp/lists.ts";
import { library, thrown } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Sequence, type Value } from "../../evaluator/values.ts";
import { pastLimit } from "../../limits.ts";
import type { ControlKind, ControlView } from "../../screen.ts";
import { namedColor } from "../colors.ts";
import { Control, type Pointing } from "../control.ts";
import { chooseByMouse } from "../drop_down.ts";
import {
  defineEventKind,
  EventArgs,
  events,
  MOUSE_BUTTONS,
} from "../events.ts";
import { arrowStep } from "../keys.ts";
import { cosmetic } from "../properties.ts";
import { BORDERED, defineWidget } from "../widgets.ts";

const INDENT = "    ";
const DEEPEST = 100;

/** Its items are its children, so it serves as its own `Nodes`. A tree has an unseen one at its root. */
class TreeNode extends Sequence<TreeNode> {
  readonly settings = new Map<string, Value>();
  parent: TreeNode | undefined;
  isOpen = false;

  constructor(public text = "", private readonly rootOf?: TreeView) {
    super();
    machine.spend(10);
  }

  get tree(): TreeView | undefined {
    return this.rootOf ?? this.parent?.tree;
  }

  /** From the top of the tree down to itself. */
  get path(): TreeNode[] {
    return this.rootOf ? [] : [...this.parent?.path ?? [], this];
  }

  below(isOnlyShown = false): TreeNode[] {
    return this.items.flatMap((node) => [
      node,
      ...isOnlyShown && !node.isOpen ? [] : node.below(isOnlyShown),
    ]);
  }

  insert(node: TreeNode, index = this.items.length): TreeNode {
    const { path } = this;
    if (node.parent || path.includes(node)) {
      throw thrown(
        "ArgumentException",
        "Cannot add or insert the item in more than one place.",
      );
    }
    if (path.length > DEEPEST) {
      throw pastLimit("nodes inside one another", DEEPEST);
    }
    spliceItems(this, checked(this, index, 0), 0, [node]);
    node.parent = this;
    this.tree?.touch();
    return node;
  }

  remove(): void {
    const { parent, tree } = this;
    if (!parent) return;
    if (tree?.selected?.path.includes(this)) tree.selected = null;
    spliceItems(parent, parent.items.indexOf(this), 1);
    this.parent = undefined;
    tree?.touch();
  }

  *setOpen(isOpen: boolean, isDeep = false): Task {
    const { tree } = this;
    const nodes = [this, ...isDeep ? this.below() : []];
    machine.spend(nodes.length);
    const change = isOpen ? "Expand" : "Collapse";
    for (const node of nodes) {
      const isSeen = tree?.form?.isOpen && node.parent &&
        node.items.length > 0 && node.isOpen !== isOpen;
      const args = new NodeEventArgs(node);
      if (isSeen) yield* tree.raise(`Before${change}`, args);
      if (args.isCancelled) continue;
      node.isOpen = isOpen;
      if (isSeen) yield* tree.raise(`After${change}`, args);
    }
    tree?.touch();
  }
}

/** For a click, it knows the button but not the point. */
class NodeEventArgs extends EventArgs {
  readonly button = MOUSE_BUTTONS.left;
  readonly clicks = 1;
  isCancelled = false;

  constructor(readonly node: TreeNode) {
    super();
  }
}

class TreeView extends Control {
  override kind: ControlKind = "list-box";
  override isSelectable = true;
  override ownBackColor = namedColor("Window");
  readonly root: TreeNode = new TreeNode("", this);
  selected: TreeNode | null = null;

  override details(): Partial<ControlView> {
    const nodes = this.root.below(true);
    const items = nodes.map(({ path, items, isOpen, text }) =>
      INDENT.repeat(path.length - 1) +
      (items.length === 0 ? "" : isOpen ? "▾ " : "▸ ") + text
    );
    return { text: "", items, selected: nodes.indexOf(this.selected!) };
  }

  *select(node: TreeNode | null): Task {
    if (node === this.selected) return;
    this.selected = node;
    for (const above of node?.path.slice(0, -1) ?? []) above.isOpen = true;
    this.touch();
    if (node && this.form?.isOpen) {
      yield* this.raise("AfterSelect", new NodeEventArgs(node));
    }
  }

  override *choose(index: number): Task {
    const node = this.root.below(true)[index];
    if (!node) return;
    yield* node.setOpen(node !== this.selected || !node.isOpen);
    yield* this.raise("NodeMouseClick", new NodeEventArgs(node));
    yield* this.select(node);
  }

  override *usePointer(pointing: Pointing): Task {
    yield* chooseByMouse(this, pointing);
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0;
  }

  override *useKey(keyData: number): Task {
    const nodes = this.root.below(true);
    const next = nodes[nodes.indexOf(this.selected!) + arrowStep(keyData)];
    if (next) yield* this.select(next);
  }
}

function nodeOf(
  text: string | null = "",
  children?: Sequence<TreeNode>,
): TreeNode {
  const node = new TreeNode(text ?? "");
  for (const child of children?.items ?? []) node.insert(child);
  return node;
}

const NODES: Members = {
  "int Count": ({ items }: TreeNode) => items.length,
  "TreeNode this[int]": (parent: TreeNode, index: number) =>
    readItem(parent, checked(parent, index)),
  "TreeNode this[string]": (
    { items }: TreeNode,
    name: string,
  ) => (machine.spend(items.length),
    items.find(({ settings }) => settings.get("Name") === name) ?? null),
  "int Add(TreeNode)": (
    parent: TreeNode,
    node: TreeNode,
  ) => (parent.insert(node), parent.items.length - 1),
  "TreeNode Add(string?)": (parent: TreeNode, text: string) =>
    parent.insert(nodeOf(text)),
  "TreeNode Add(string?, string?)": (
    parent: TreeNode,
    name: string,
    text: string,
  ) => {
    const node = parent.insert(nodeOf(text));
    node.settings.set("Name", name);
    return node;
  },
  "void AddRange(params TreeNode[])": (
    parent: TreeNode,
    { items }: Sequence<TreeNode>,
  ) => items.forEach((node) => parent.insert(node)),
  "void Remove(TreeNode)": (_: TreeNode, node: TreeNode) => node.remove(),
  "void RemoveAt(int)": (parent: TreeNode, index: number) =>
    parent.items[checked(parent, index)].remove(),
  "void Clear()": ({ items }: TreeNode) =>
    items.toReversed().forEach((node) => node.remove()),
};

const NODE: Members = {
  ...each("new() | new(string?) | new(string?, TreeNode[])", nodeOf),
  "string? Text": {
    get: ({ text }: TreeNode) => text,
    set: (
      node: TreeNode,
      text: string | null,
    ) => (node.text = text ?? "", node.tree?.touch()),
  },
  "TreeNodeCollection Nodes": (node: TreeNode) => node,
  "TreeNode Parent": ({ path }: TreeNode) => path.at(-2) ?? null,
  "int Level": ({ path }: TreeNode) => path.length - 1,
  "int Index": (node: TreeNode) => node.parent?.items.indexOf(node) ?? 0,
  "string FullPath": ({ path }: TreeNode) =>
    path.map(({ text }) => text).join("\\"),
  "bool IsExpanded": ({ isOpen }: TreeNode) => isOpen,
  *"void Expand()"(node: TreeNode) {
    yield* node.setOpen(true);
  },
  *"void ExpandAll()"(node: TreeNode) {
    yield* node.setOpen(true, true);
  },
  *"void Collapse()"(node: TreeNode) {
    yield* node.setOpen(false, true);
  },
  "void Remove()": (node: TreeNode) => node.remove(),
  ...cosmetic("string?", "Name ToolTipText", ""),
  ...cosmetic("object", "Tag"),
  ...cosmetic("int", "ImageIndex SelectedImageIndex", -1),
  ...cosmetic("Color", "ForeColor BackColor"),
};

addFamily(() => {
  library.define(`class ${FORMS}.TreeNode`, NODE, { instances: TreeNode });
  library.define(
    `class ${FORMS}.TreeNodeCollection : IEnumerable<TreeNode>`,
    NODES,
  );
  const node = { "TreeNode Node": ({ node }: NodeEventArgs) => node };
  defineEventKind(`${FORMS}.TreeView`, node, NodeEventArgs);
  defineEventKind(
    `${FORMS}.TreeNodeMouseClick`,
    { ...node, ...each("int X | int Y | Point Location", { set: harmless }) },
    undefined,
    "MouseEventArgs",
  );
  defineEventKind(
    `${FORMS}.TreeViewCancel`,
    node,
    undefined,
    "CancelEventArgs",
  );
  defineWidget("TreeView : Control", {
    ...BORDERED,
    "TreeNodeCollection Nodes": ({ root }: TreeView) => root,
    "TreeNode? SelectedNode": {
      get: ({ selected }: TreeView) => selected,
      *set(tree: TreeView, node: TreeNode | null) {
        yield* tree.select(node);
      },
    },
    *"void ExpandAll()"({ root }: TreeView) {
      yield* root.setOpen(true, true);
    },
    *"void CollapseAll()"({ root }: TreeView) {
      yield* root.setOpen(false, true);
    },
    ...each("void BeginUpdate() | void EndUpdate()", harmless),
    ...cosmetic(
      "bool",
      "HideSelection ShowLines ShowPlusMinus ShowRootLines",
      true,
    ),
    ...cosmetic("bool", "FullRowSelect"),
    ...cosmetic("int", "ImageIndex SelectedImageIndex Indent ItemHeight"),
    ...cosmetic("ImageList?", "ImageList"),
    ...events("TreeView", "AfterSelect AfterExpand AfterCollapse"),
    ...events("TreeViewCancel", "BeforeExpand BeforeCollapse"),
    ...events("TreeNodeMouseClick", "NodeMouseClick"),
  }, () => new TreeView(121, 97));
});
