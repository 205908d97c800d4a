import { childFor, type Ensemble, LEAF, type Table } from "./ensemble.ts";

const [UNDECIDED, PRESENT, ABSENT] = [0, 1, 2];

/**
 * Exact interventional Shapley values (Lundberg and others, 2020), for players that may each own several columns.
 * Against one background row, a leaf is reached by just those coalitions that hold every player whose path followed
 * the explained row and none whose path followed the background. With a and b such players, each of the first gains
 * (a − 1)!·b!/(a + b)! of the leaf's value, and each of the second loses a!·(b − 1)!/(a + b)!.
 */
export function treeShapley(
  trees: Ensemble,
  table: Table,
  background: Table,
  playerOf: number[],
  players: number,
): Float64Array[] {
  const [rows, references] = [table[0].length, background[0].length];
  const values = Array.from({ length: players }, () => new Float64Array(rows));
  const factorial = [1];
  for (let count = 1; count <= players; count++) factorial.push(factorial[count - 1] * count);
  const decided = new Uint8Array(players);
  const path = new Int32Array(players);

  function walk(node: number, row: number, reference: number, present: number, absent: number): void {
    const column = trees.column[node];
    const depth = present + absent;
    if (column === LEAF) {
      const unit = (trees.value[node] * factorial[present] * factorial[absent]) / factorial[depth] / references;
      for (let at = 0; at < depth; at++)
        values[path[at]][row] += decided[path[at]] === PRESENT ? unit / present : -unit / absent;
      return;
    }
    const player = playerOf[column];
    const own = childFor(trees, node, table[column][row]);
    const other = childFor(trees, node, background[column][reference]);
    if (own === other || decided[player] !== UNDECIDED) {
      return walk(decided[player] === ABSENT ? other : own, row, reference, present, absent);
    }
    path[depth] = player;
    decided[player] = PRESENT;
    walk(own, row, reference, present + 1, absent);
    decided[player] = ABSENT;
    walk(other, row, reference, present, absent + 1);
    decided[player] = UNDECIDED;
  }

  for (const root of trees.roots) {
    for (let row = 0; row < rows; row++) {
      for (let reference = 0; reference < references; reference++) walk(root, row, reference, 0, 0);
    }
  }
  return values;
}
