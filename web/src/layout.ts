import { Graph, layout } from "@dagrejs/dagre";

interface LayoutRequest {
  Boxes: { Width: number; Height: number }[];
  Arcs: [number, number][];
  ColumnGap: number;
  RowGap: number;
}

/** Returns each box's top left corner, with parents above their children. */
export function layOut({ Boxes, Arcs, ColumnGap, RowGap }: LayoutRequest) {
  if (Boxes.length === 0) return [];
  const graph = new Graph().setGraph({ nodesep: ColumnGap, ranksep: RowGap });
  for (const [i, box] of Boxes.entries()) graph.setNode(`${i}`, { width: box.Width, height: box.Height });
  for (const [from, to] of Arcs) graph.setEdge(`${from}`, `${to}`, {});
  layout(graph);
  return Boxes.map((box, i) => {
    const { x, y } = graph.node(`${i}`);
    return { X: x - box.Width / 2, Y: y - box.Height / 2 };
  });
}
