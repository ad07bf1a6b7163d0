export function search(graph, start, goal, h) {
  const frontier = [{ f: h[start], g: 0, route: [start] }];
  const seen = new Set([start]);
  while (frontier.length > 0) {
    frontier.sort((a, b) => a.f - b.f);
    const { g, route } = frontier.shift();
    const here = route.at(-1);
    if (here === goal) return route;
    for (const [there, cost] of Object.entries(graph[here])) {
      if (!seen.has(there)) {
        seen.add(there);
        const f = g + cost + h[there];
        frontier.push({ f, g: g + cost, route: [...route, there] });
      }
    }
  }
  return null;
}
