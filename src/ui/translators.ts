/**
 * A page translator swaps text nodes for `<font>` elements, while React goes on using the nodes. This keeps track of
 * what stands in for each: a node whose text changes is put back, and moving or removing one reaches its stand-in.
 */
export function tolerateTranslators(root: Element): void {
  const standIns = new WeakMap<Node, ChildNode>();
  const isFont = (node: Node | null): node is ChildNode => node?.nodeName === 'FONT';
  const changes = new MutationObserver((records) =>
    records.forEach(({ target }) => standIns.get(target)?.replaceWith(target)),
  );
  const { removeChild, insertBefore } = Node.prototype;

  function inPlaceOf(node: Node, parent: Node): Node | null {
    let placed: Node | null = node.parentNode ? node : (standIns.get(node) ?? null);
    while (placed && placed.parentNode !== parent) placed = placed.parentNode;
    return placed;
  }

  function reachStandIns(): void {
    Node.prototype.removeChild = function <T extends Node>(this: Node, child: T): T {
      const placed = inPlaceOf(child, this);
      if (placed) removeChild.call(this, placed);
      return child;
    };
    Node.prototype.insertBefore = function <T extends Node>(this: Node, node: T, before: Node | null): T {
      return insertBefore.call(this, node, before && inPlaceOf(before, this)) as T;
    };
  }

  new MutationObserver((records) => {
    const fonts = records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont));
    if (fonts.length === 0) return;
    if (Node.prototype.removeChild === removeChild) reachStandIns();
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      [...removedNodes].forEach((node, at) => {
        const standIn = [addedNodes[at] ?? null, previousSibling, nextSibling].find(isFont);
        if (!(node instanceof Text) || node.parentNode || !standIn) return;
        standIns.set(node, standIn);
        changes.observe(node, { characterData: true });
      });
    }
  }).observe(root, { childList: true, subtree: true });
}
