//! Slow work, whether it is thinking or reading. A job stops when it is dropped or started again,
//! and a stale answer has nowhere to go, since its channel went with it.

use std::ops::{Deref, DerefMut};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::{Effect, Outbox};
use crate::core::{Cancel, Cancelled};
use crate::formats::text::Progress;

/// The model's end of some work whose answers are of type `T`.
#[derive(Debug)]
pub(crate) struct Job<T> {
    latest: Option<T>,
    running: Option<Running<T>>,
}

#[derive(Debug)]
struct Running<T> {
    answers: Receiver<T>,
    progress: Progress,
}

/// The worker's end of a job. After answering, the runtime sends [`super::Message::Answered`].
pub(crate) struct Reply<A> {
    send: Box<dyn Fn(A) + Send>,
    /// The worker counts bytes here, and stops once it is cancelled.
    pub progress: Progress,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(&mut self) -> Reply<T> {
        self.start_with(|answer| answer)
    }

    pub(super) fn start_with<A>(&mut self, convert: impl Fn(A) -> T + Send + 'static) -> Reply<A> {
        let ((sender, answers), progress) = (mpsc::channel(), Progress::default());
        *self =
            Self { latest: None, running: Some(Running { answers, progress: progress.clone() }) };
        Reply { send: Box::new(move |answer| _ = sender.send(convert(answer))), progress }
    }

    /// The answer of work that gives only one, once it has come.
    pub(super) fn finish(&mut self) -> Option<T> {
        self.receive();
        self.take().inspect(|_| self.running = None)
    }

    fn receive(&mut self) {
        while let Some(running) = &self.running {
            match running.answers.try_recv() {
                Ok(answer) => self.latest = Some(answer),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.running = None,
            }
        }
    }

    pub(crate) fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub(super) fn take(&mut self) -> Option<T> {
        self.latest.take()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.running.as_ref().map(|running| &running.progress)
    }
}

impl<A> Reply<A> {
    pub(crate) fn send(&self, answer: A) {
        (self.send)(answer);
    }
}

/// A question that needs only thinking.
pub(crate) trait Query: Clone + PartialEq + Send + 'static {
    type Output: Send + std::fmt::Debug;

    /// Gives the whole answer, and may give `partial` ones on the way.
    fn run(
        &self,
        cancel: &Cancel,
        partial: &dyn Fn(Self::Output),
    ) -> Result<Self::Output, Cancelled>;
}

/// A job that starts again whenever its query changes.
#[derive(Debug)]
pub(crate) struct QueryJob<Q: Query> {
    query: Option<Q>,
    job: Job<Q::Output>,
}

impl<Q: Query> QueryJob<Q> {
    /// This also takes in the answers that have come.
    pub(super) fn ask(&mut self, query: Option<Q>, outbox: &mut Outbox) {
        if query != self.query {
            *self = Self { query: query.clone(), job: Job::default() };
            outbox.effects.extend(query.map(|query| think(query, self.job.start())));
        }
        self.job.receive();
    }
}

/// Wakes the event loop, since an answer is waiting.
type Wake<'a> = &'a dyn Fn();

/// Thinking for the runtime to put on a thread.
pub(crate) struct Worker(Box<dyn FnOnce(Wake) + Send>);

pub(super) fn think<Q: Query>(query: Q, reply: Reply<Q::Output>) -> Effect {
    Effect::Think(Worker(Box::new(move |wake: Wake| {
        let partial = |answer| {
            reply.send(answer);
            wake();
        };
        if let Ok(answer) = query.run(reply.progress.cancel_token(), &partial) {
            reply.send(answer);
            // Closing the channel first is what tells the job that this answer is the last.
            drop(reply);
            wake();
        }
    })))
}

impl Worker {
    pub(crate) fn run(self, wake: Wake) {
        self.0(wake);
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self { latest: None, running: None }
    }
}

impl<Q: Query> Default for QueryJob<Q> {
    fn default() -> Self {
        Self { query: None, job: Job::default() }
    }
}

impl<Q: Query> Deref for QueryJob<Q> {
    type Target = Job<Q::Output>;

    fn deref(&self) -> &Self::Target {
        &self.job
    }
}

impl<Q: Query> DerefMut for QueryJob<Q> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.job
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
