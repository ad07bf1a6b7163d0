"""Loads a reader's search, calls it, and tells what it looked at and returned.

`answer` takes a request and gives a reply, both as JSON: see `src/protocol.rs`. The command line and
the page run this same file.
"""

import ast
import collections.abc
import heapq
import io
import json
import operator
import queue
import random
import sys
import time
import types

FILE = "<your code>"
MODULE = "your_code"
MOST_PRINTED = 4000
MOST_ITEMS = 100_000
# A file that takes longer than this to load, in seconds, is loaded once and not for every case.
QUICK_LOAD = 0.01
clock = time.monotonic


class Stopped(BaseException):
    """Not an Exception, so that the reader's `except Exception` lets it by."""


class Run:
    """What is known of the present request."""

    def __init__(self, fuel, seconds):
        self.fuel = fuel
        self.deadline = clock() + seconds
        self.looks = []
        self.read_heuristic = False
        self.printed = ""


run = Run(0, 0)
code = module = None
is_quick = True


def tick():
    run.fuel -= 1
    if run.fuel < 0:
        raise Stopped("outOfFuel")
    if clock() > run.deadline:
        raise Stopped("outOfTime")


def look(place):
    tick()
    if run.looks[-1:] != [place]:
        run.looks.append(place)


def with_ticks(tree):
    """Makes every loop and function spend fuel, so that an endless one can be stopped at its line."""
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.While, ast.For, ast.FunctionDef)):
            call = ast.parse("__tick__()").body[0]
            for part in ast.walk(call):
                ast.copy_location(part, node)
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
            node.body.insert(1 if has_docstring else 0, call)
    return tree


class Output(io.TextIOBase):
    def write(self, text):
        if len(run.printed) < MOST_PRINTED:
            run.printed = (run.printed + text[:MOST_PRINTED])[:MOST_PRINTED]
        return len(text)


def watched(base, names, report):
    """A subclass of `base` that calls `report` before each of these methods."""

    def wrap(method):
        def watcher(self, *arguments):
            report(self, *arguments)
            return method(self, *arguments)

        return watcher

    return type(base.__name__, (base,), {name: wrap(getattr(base, name)) for name in names.split()})


def read_heuristic(*_):
    run.read_heuristic = True


def read_cell(row, column):
    if isinstance(column, int) and hasattr(row, "first"):
        look(row.first + column if row.first >= 0 and 0 <= column < len(row) else -1)


def read_row(grid, row):
    if isinstance(row, int) and not 0 <= row < len(grid):
        look(-1)


READERS = "items keys values get copy __iter__ __contains__"
Edges = watched(dict, READERS, lambda edges, *_: look(getattr(edges, "vertex", -1)))
Heuristic = watched(dict, READERS + " __getitem__", read_heuristic)
Row = watched(list, "__getitem__", read_cell)
Grid = watched(list, "__getitem__", read_row)


def graph_arguments(graph, start, goal, h):
    graph = {name: Edges(edges) for name, edges in graph.items()}
    for vertex, edges in enumerate(graph.values()):
        edges.vertex = vertex
    return [graph, start, goal, Heuristic(h)]


def grid_arguments(grid, start, goal):
    rows = [Row(row) for row in grid]
    for number, row in enumerate(rows):
        row.first = number * len(row)
    return [Grid(rows), tuple(start), tuple(goal)]


def problem_arguments(**case):
    graph, start, goal, h = graph_arguments(**case)

    class Problem:
        def getStartState(self):
            return start

        def isGoalState(self, state):
            return state == goal

        def getSuccessors(self, state):
            return [(to, f"{state}->{to}", cost) for to, cost in graph[state].items()]

        def getCostOfActions(self, actions):
            return sum(graph[a][b] for a, b in (action.split("->") for action in actions))

    return [Problem(), lambda state, problem=None: h[state]]


class Stack:
    def __init__(self):
        self.list = []

    def push(self, item):
        self.list.append(item)

    def pop(self):
        return self.list.pop()

    def isEmpty(self):
        return not self.list


class Queue(Stack):
    def push(self, item):
        self.list.insert(0, item)


class PriorityQueue:
    def __init__(self):
        self.heap = []
        self.count = 0

    def push(self, item, priority):
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self):
        return heapq.heappop(self.heap)[2]

    def isEmpty(self):
        return not self.heap

    def update(self, item, priority):
        """Adds the item, or lowers its priority if it is waiting with a higher one."""
        index = next((at for at, entry in enumerate(self.heap) if entry[2] == item), None)
        if index is None:
            PriorityQueue.push(self, item, priority)
        elif priority < self.heap[index][0]:
            self.heap[index] = (priority, *self.heap[index][1:])
            heapq.heapify(self.heap)


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction):
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item):
        super().push(item, self.priorityFunction(item))


def raiseNotDefined():
    raise NotImplementedError("this search is not written yet")


def manhattanDistance(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Directions:
    NORTH, SOUTH, EAST, WEST, STOP = "North", "South", "East", "West", "Stop"


class Berkeley:
    """Supplies the modules that Berkeley's search.py imports, once no file of that name is found."""

    UTIL = [Stack, Queue, PriorityQueue, PriorityQueueWithFunction, collections.Counter]
    MODULES = {"util": [*UTIL, raiseNotDefined, manhattanDistance], "game": [Directions]}

    def find_spec(self, name, *_):
        from importlib.machinery import ModuleSpec

        return ModuleSpec(name, self) if name in self.MODULES else None

    def create_module(self, _):
        return None

    def exec_module(self, new):
        vars(new).update({each.__name__: each for each in self.MODULES[new.__name__]})


def get_or_stop(self, block=True, timeout=None, get=queue.Queue.get):
    """With no other thread, to wait on an empty queue is to wait for ever."""
    if block and timeout is None and self.empty():
        raise Stopped("outOfFuel")
    return get(self, False)


sys.meta_path.append(Berkeley())
queue.Queue.get = get_or_stop
time.sleep = lambda _: None


def execute():
    """Runs the file afresh, so that no case sees what an earlier one left in a global."""
    global module
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    vars(module).update(__tick__=tick, __file__=FILE)
    random.seed(0)
    exec(code, vars(module))


def load(source):
    global code, is_quick
    code = compile(with_ticks(ast.parse(source, FILE)), FILE, "exec")
    execute()
    printed, began = run.printed, clock()
    execute()
    is_quick, run.printed = clock() - began < QUICK_LOAD, printed
    functions = [(name, each) for name, each in vars(module).items() if callable(each)]
    return {
        "loaded": [
            {"name": name, "parameters": parameters(each) or []}
            for name, each in functions
            if getattr(each, "__module__", MODULE) == MODULE or "earch" in name
        ]
    }


def parameters(function):
    """Their names, or None if it takes any number."""
    function = getattr(function, "__wrapped__", function)
    details = getattr(function, "__code__", None)
    if details is None or details.co_flags & 4:
        return None
    return list(details.co_varnames[isinstance(function, types.MethodType) : details.co_argcount])


def call(function, form, input, afresh):
    if is_quick and afresh:
        fuel, run.fuel = run.fuel, sys.maxsize
        execute()
        run.fuel, run.printed = fuel, ""
    make = {"graph": graph_arguments, "grid": grid_arguments, "problem": problem_arguments}[form]
    arguments = make(**input)
    if form == "problem" and function != "aStarSearch":
        del arguments[1:]
    function = getattr(module, function)
    names = parameters(function)
    if names is not None and len(names) == len(arguments) - 1:
        arguments.pop()
    return ending_of(function(*arguments), form)


def ending_of(result, form):
    if result is None or result is False:
        return "returnedNothing"
    if not isinstance(result, (list, tuple, collections.deque, collections.abc.Iterator)):
        return {"returnedOther": described(result)}
    items = [item for item, _ in zip(result, range(MOST_ITEMS))]
    try:
        return {"returned": [name_of(item, form) for item in items]}
    except (TypeError, ValueError):
        kinds = " and ".join(list(dict.fromkeys(map(described, items)))[:3])
        return {"returnedOther": f"{described(result)} that holds {kinds}"}


def name_of(item, form):
    if form == "grid":
        row, column = item
        return f"{operator.index(row)},{operator.index(column)}"
    if not isinstance(item, str):
        raise TypeError
    return item[:40]


def described(value):
    if value is None or isinstance(value, bool):
        return str(value)
    names = {"int": "a number (int)", "float": "a number (float)", "str": "a string"}
    name = type(value).__name__
    return names.get(name, ("an " if name[0] in "AEIOUaeiou" else "a ") + name)


def line_of(error):
    """The innermost line of the reader's that it passed through."""
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno
    line, step = None, error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename == FILE:
            line = step.tb_lineno
        step = step.tb_next
    return line


def answer(text):
    global run
    request, line = json.loads(text), None
    run = Run(request["fuel"], request["milliseconds"] / 1000)
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Output(), Output()
    try:
        ending = call(**request["call"]) if request["call"] else load(request["source"])
    except Stopped as stop:
        ending, line = stop.args[0], line_of(stop)
    except BaseException as error:
        message = error.msg if isinstance(error, SyntaxError) else str(error)
        ending, line = {"raised": [type(error).__name__, message[:300]]}, line_of(error)
    reply = {
        "ending": ending,
        "line": line,
        "looks": run.looks[: MOST_ITEMS if "returned" in ending else 300],
        "readHeuristic": run.read_heuristic,
        "printed": run.printed,
    }
    return json.dumps(reply, ensure_ascii=False).encode(errors="replace").decode()
