//! The progress of a file that is being read. Closing it stops the reading.

use std::path::PathBuf;

use crate::app::features::{FileKind, OpenedFile};
use crate::app::widgets::{Gesture, Keys, Outcome, Popup};
use crate::app::{Command, Context, Effect, Job, Outbox, Request};
use crate::formats::FileError;
use crate::formats::text::Progress;

#[derive(Debug)]
pub(crate) struct Opening {
    pub path: PathBuf,
    job: Job<Result<OpenedFile, FileError>>,
}

impl Opening {
    pub(super) fn new(
        path: PathBuf,
        kind: FileKind,
        Context { shown, .. }: Context,
        outbox: &mut Outbox,
    ) -> Self {
        let (mut job, rules) =
            (Job::default(), shown.rules.clone().with_algorithm(shown.algorithm));
        outbox.push(Effect::OpenFile(path.clone(), kind, rules.into(), job.start()));
        Self { path, job }
    }
}

impl Popup for Opening {
    fn keys(&self, _: Context) -> Keys {
        Keys::new(&[], None, "cancel")
    }

    fn handle(&mut self, _: &Gesture, _: Context) -> Outcome {
        Outcome::STAY
    }

    fn finish(&mut self) -> Option<Command> {
        Some(
            self.job
                .finish()?
                .map_or_else(Request::failure, |file| file.into_command(self.path.clone())),
        )
    }

    fn progress(&self) -> Option<&Progress> {
        self.job.progress()
    }
}
