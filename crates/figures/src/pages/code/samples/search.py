import heapq


def search(graph, start, goal, h):
    frontier = [(h[start], 0, [start])]
    seen = {start}
    while frontier:
        f, g, route = heapq.heappop(frontier)
        here = route[-1]
        if here == goal:
            return route
        for there, cost in graph[here].items():
            if there not in seen:
                seen.add(there)
                f = g + cost + h[there]
                heapq.heappush(frontier, (f, g + cost, route + [there]))
    return None
