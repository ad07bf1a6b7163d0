//! A `python3` or `node` process that runs the checker's harness.

use std::{
    io::{BufRead, BufReader, ErrorKind, Read, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use checker::{Ending, Language, Reply, Request};

/// How long a harness may overrun before it is stopped from outside.
const GRACE: Duration = Duration::from_millis(1500);
/// Begins a reply, to tell it from anything else that reaches the pipe.
const MARK: u8 = 0x1e;
const LONGEST_LINE: u64 = 8 << 20;

pub struct Interpreter {
    child: Child,
    replies: Receiver<Reply>,
}

impl Interpreter {
    /// The code may import what is in `folder`.
    pub fn start(language: Language, folder: &Path) -> Result<Self> {
        let (name, flags, host): (_, &[_], _) = match language {
            Language::Python => ("python3", &["-B", "-c"], include_str!("host.py")),
            Language::JavaScript => (
                "node",
                &["--max-old-space-size=512", "--input-type=module", "-e"],
                include_str!("host.js"),
            ),
        };
        // Python looks in the working folder first, where a student may have a queue.py.
        let prelude = if name == "python3" {
            "import sys; sys.path[:1] = filter(None, sys.path[:1])"
        } else {
            ""
        };
        let mut command = Command::new(name);
        command.args(flags).arg([prelude, language.harness(), host].join("\n")).arg(folder);
        // The order of a set then never changes, and so neither does the verdict.
        command.env("PYTHONHASHSEED", "0");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = match command.spawn() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                bail!("{name} is not on the PATH, and it is needed to run this file")
            }
            result => result.with_context(|| format!("{name} could not be started"))?,
        };
        let (sender, replies) = sync_channel(1);
        let output = child.stdout.take().context("no pipe")?;
        thread::spawn(move || forward(output, &sender));

        // An empty file shows that it works, and keeps a slow start out of the code's own time.
        let mut interpreter = Self { child, replies };
        let source = Some(String::new());
        let reply = interpreter.ask(&Request { source, call: None, fuel: 1, milliseconds: 20_000 });
        if !matches!(reply.ending, Ending::Loaded(_)) {
            bail!("{name} does not run. The checker needs Python 3.8 or Node 18, or later");
        }
        Ok(interpreter)
    }

    /// After `Stalled` or `Died`, drop it and start another.
    pub fn ask(&mut self, request: &Request) -> Reply {
        let line = serde_json::to_string(request).expect("a request is plain data") + "\n";
        if let Some(input) = &mut self.child.stdin {
            // If it has died, the wait below says so.
            let _ = input.write_all(line.as_bytes());
        }
        let limit = Duration::from_millis(request.milliseconds.into()) + GRACE;
        self.replies.recv_timeout(limit).unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => Ending::Stalled.into(),
            RecvTimeoutError::Disconnected => Ending::Died.into(),
        })
    }
}

fn forward(output: ChildStdout, replies: &SyncSender<Reply>) {
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    while output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|n| n > 0) {
        if let [MARK, json @ ..] = &line[..]
            && replies.send(serde_json::from_slice(json).unwrap_or_default()).is_err()
        {
            return;
        }
        line.clear();
    }
}

impl Drop for Interpreter {
    fn drop(&mut self) {
        // The whole group, so that whatever the code started goes too.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
