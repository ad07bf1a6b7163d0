function search(graph, start, goal, h) {
  const queue = [{ f: h[start], g: 0, route: [start] }];
  const seen = new Set([start]);
  while (queue.length > 0) {
    queue.sort((a, b) => a.f - b.f);
    const { g, route } = queue.shift();
    const here = route.at(-1);
    if (here === goal) return route;
    for (const there in graph[here]) {
      if (!seen.has(there)) {
        seen.add(there);
        const cost = g + graph[here][there];
        const longer = [...route, there];
        const f = cost + h[there];
        queue.push({ f, g: cost, route: longer });
      }
    }
  }
  return null;
}
