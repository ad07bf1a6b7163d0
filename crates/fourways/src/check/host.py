# Follows the harness, and serves it on standard input and output. The argument is the code's folder.
import os
import signal

MOST_MEMORY = 1 << 30


def serve(folder):
    # The code gets neither pipe, so nothing that it reads or writes can disturb them.
    requests = open(os.dup(0), encoding="utf-8")
    replies = open(os.dup(1), "w", encoding="utf-8")
    for stream in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    sys.path.insert(0, folder)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    # If `fourways` is killed while the code is stuck, this ends the process.
    alarm = getattr(signal, "alarm", lambda _: None)
    for request in requests:
        alarm(6)
        print("\n\x1e" + answer(request), file=replies, flush=True)
        alarm(0)


serve(sys.argv.pop())
