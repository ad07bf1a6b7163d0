from heapq import heappop, heappush


def search(graph, start, goal, h):
    queue = [(h[start], 0, [start])]
    seen = {start}
    while queue:
        f, g, route = heappop(queue)
        here = route[-1]
        if here == goal:
            return route
        for there, cost in graph[here].items():
            if there not in seen:
                seen.add(there)
                f = g + cost + h[there]
                longer = route + [there]
                heappush(queue, (f, g + cost, longer))
    return None
