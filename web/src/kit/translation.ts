/*
 * Keeps the page current when the browser translates it.
 *
 * A translator swaps text nodes for nodes of its own, and Preact goes on writing to the ones that
 * were taken out. So each of those is put back, empty, beside its translation. When Preact next
 * changes anything in that element, the translation is dropped and the English comes back, for the
 * browser to translate afresh.
 */
import { options } from "preact";

/** What Preact put in an element that has since been translated. */
interface Original {
  children: Node[];
  texts: Map<Node, string>;
}

const CHANGES = { subtree: true, childList: true, characterDataOldValue: true };

const originals = new WeakMap<Node, Original>();
/** Where each element belongs that a translator has replaced or moved, to suit its word order. */
const homes = new WeakMap<Node, Node>();
const observer = new MutationObserver(noteTranslations);

export function keepTranslationsCurrent(root: Node): void {
  observer.observe(root, CHANGES);
  // Changes during a render are Preact's. All others are the browser's.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteTranslations(observer.takeRecords());
      render();
      dropStaleTranslations(observer.takeRecords());
    });
}

function noteTranslations(changes: MutationRecord[]): void {
  const parents = changes
    .filter(({ removedNodes }) => removedNodes.length > 0)
    .map(({ target }) => target);
  for (const parent of new Set(parents)) {
    const known = originals.get(parent);
    const original = known ?? originalOf(parent, changes);
    const present = [...parent.childNodes];
    if (known && present.every((node) => known.children.includes(node))) {
      // The reader has asked for the English again.
      restore(parent, known);
    } else if (known || [...original.texts.keys()].some((text) => text.parentNode !== parent)) {
      keepBesideTranslation(parent, original);
    }
  }
  observer.takeRecords();
}

/** What `parent` held before `changes`. */
function originalOf(parent: Node, changes: MutationRecord[]): Original {
  let children: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    if (target !== parent) continue;
    children = children.filter((node) => ![...addedNodes].includes(node));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  const textBefore = (node: Text): string =>
    changes.find(({ target }) => target === node)?.oldValue ?? node.data;
  const texts = children.filter((node) => node instanceof Text);
  return { children, texts: new Map(texts.map((node) => [node, textBefore(node)])) };
}

function keepBesideTranslation(parent: Node, original: Original): void {
  originals.set(parent, original);
  let next: Node | null = null;
  for (const node of [...original.children].reverse()) {
    if (node.parentNode !== parent && node instanceof Text) {
      node.data = "";
      parent.insertBefore(node, next);
    }
    if (node.parentNode === parent) {
      next = node;
    } else {
      homes.set(node, parent);
      observer.observe(node, CHANGES);
    }
  }
}

function dropStaleTranslations(changes: MutationRecord[]): void {
  const stale = new Map<Node, Original>();
  for (const { target, addedNodes, removedNodes } of changes) {
    const parent = target instanceof Text ? target.parentNode : target;
    const original = parent && originals.get(parent);
    if (original) {
      stale.set(parent, original);
      original.texts.delete(target);
      const kept = original.children.filter((node) => ![...removedNodes].includes(node));
      original.children = [...kept, ...addedNodes];
    }
    for (let node: Node | null = target; node; node = node.parentNode) {
      const home = homes.get(node);
      const around = home && originals.get(home);
      if (around) stale.set(home, around);
    }
  }
  for (const [parent, original] of stale) restore(parent, original);
  observer.takeRecords();
}

function restore(parent: Node, { children, texts }: Original): void {
  originals.delete(parent);
  for (const node of [...parent.childNodes]) if (!children.includes(node)) node.remove();
  let next: Node | null = null;
  for (const node of [...children].reverse()) {
    if (homes.delete(node) || node.parentNode !== parent) parent.insertBefore(node, next);
    next = node;
  }
  for (const [node, text] of texts) node.nodeValue = text;
}
