//! Slow thinking, on a thread of its own. A job starts when its query changes, and stops when it
//! is dropped. A stale answer has nowhere to go, since its channel went with its query.

use std::fmt;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::{Effect, Outbox};
use crate::core::{Cancel, Cancelled};

pub(crate) trait Query: Clone + PartialEq + Send + 'static {
    type Output: Send;

    /// Gives the whole answer, and may give `partial` ones on the way.
    fn run(
        &self,
        cancel: &Cancel,
        partial: &dyn Fn(Self::Output),
    ) -> Result<Self::Output, Cancelled>;
}

#[derive(Debug)]
pub(crate) struct Job<Q: Query> {
    query: Option<Q>,
    latest: Option<Q::Output>,
    running: Option<Running<Q::Output>>,
}

#[derive(Debug)]
struct Running<T> {
    answers: Receiver<T>,
    cancel: Cancel,
}

/// Wakes the event loop, since an answer is waiting.
type Wake<'a> = &'a dyn Fn();

/// The half of a job that the runtime runs.
pub(crate) struct Worker(Box<dyn FnOnce(Wake) + Send>);

impl<Q: Query> Job<Q> {
    /// Starts again if the query has changed, and takes in the answers that have come.
    pub(super) fn ask(&mut self, query: Option<Q>, outbox: &mut Outbox) {
        if query != self.query {
            let running = query.clone().map(|query| start(query, outbox));
            *self = Self { query, latest: None, running };
        }
        while let Some(running) = &self.running {
            match running.answers.try_recv() {
                Ok(answer) => self.latest = Some(answer),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.running = None,
            }
        }
    }

    pub(crate) fn latest(&self) -> Option<&Q::Output> {
        self.latest.as_ref()
    }

    pub(super) fn take(&mut self) -> Option<Q::Output> {
        self.latest.take()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }
}

fn start<Q: Query>(query: Q, outbox: &mut Outbox) -> Running<Q::Output> {
    let (sender, answers) = mpsc::channel();
    let running = Running { answers, cancel: Cancel::default() };
    let cancel = running.cancel.clone();
    let work = move |wake: Wake| {
        let partial = |answer| sender.send(answer).map_or((), |()| wake());
        if let Ok(answer) = query.run(&cancel, &partial)
            && sender.send(answer).is_ok()
        {
            // Closing the channel first is what tells the job that this answer is the last.
            drop(sender);
            wake();
        }
    };
    outbox.request(Effect::Spawn(Worker(Box::new(work))));
    running
}

impl Worker {
    pub(crate) fn run(self, wake: Wake) {
        self.0(wake);
    }
}

impl<Q: Query> Default for Job<Q> {
    fn default() -> Self {
        Self { query: None, latest: None, running: None }
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl fmt::Debug for Worker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Worker")
    }
}
