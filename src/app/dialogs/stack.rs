//! The open dialogs. The top one takes the keys, and closing it leaves the others as they were.

use super::{Dialog, Editor, Exercise, Page, ReviewDialog, StudyDialog, Unavailable};
use crate::app::activity::Activity;
use crate::app::widgets::{Form, Gesture, Outcome, Picker};
use crate::app::{Command, Context, Outbox, PageKind, Request, TaskKind};

#[derive(Debug, Default)]
pub(crate) struct Dialogs(Vec<Dialog>);

impl Dialogs {
    /// Those that are drawn, from the bottom up.
    pub(crate) fn covering(&self) -> impl DoubleEndedIterator<Item = &Dialog> {
        self.0.iter().filter(|dialog| dialog.covers_the_panes())
    }

    /// The dialog that has the keys, unless the panes have them.
    pub(crate) fn top(&self) -> Option<&Dialog> {
        self.covering().next_back()
    }

    pub(in crate::app) fn push(&mut self, dialog: Dialog) {
        self.0.push(dialog);
    }

    /// Asking for the review while it is open goes back to it.
    pub(in crate::app) fn open(
        &mut self,
        request: Request,
        context: Context,
    ) -> Result<(), Unavailable> {
        if let (Request::BestPlays, Some(study)) = (&request, self.study_mut()) {
            study.reveal();
            return Ok(());
        }
        match (request, self.review_mut()) {
            (Request::Review, Some(review)) => review.end_try(),
            // The result is of the whole game, and the review would have it show one moment.
            (Request::Page(PageKind::Result), Some(_)) => {
                self.0 = vec![Dialog::Page(Page::new(PageKind::Result))]
            }
            // The panes are about to show another board than the one that these were opened on.
            (request @ (Request::Study(_) | Request::Practice(_)), _) => {
                self.0 = vec![Dialog::open(request, context)?]
            }
            (request, _) => self.push(Dialog::open(request, context)?),
        }
        Ok(())
    }

    /// `None` if the input is for the panes. `gesture` is what it means to a given dialog.
    pub(in crate::app) fn handle(
        &mut self,
        gesture: impl Fn(&Dialog) -> Gesture,
        context: Context,
    ) -> Option<Command> {
        loop {
            let top = self.0.last_mut()?;
            match top.handle(&gesture(top), context) {
                Outcome::Stay(command) => return Some(command),
                Outcome::Pop(command) => return self.0.pop().map(|_| command),
                Outcome::Dismiss => _ = self.0.pop(),
                Outcome::Pass => return None,
            }
        }
    }

    pub(crate) fn editor(&self) -> Option<&Editor> {
        self.0.iter().find_map(|dialog| match dialog {
            Dialog::Editor(editor) => Some(&**editor),
            _ => None,
        })
    }

    pub(in crate::app) fn review_mut(&mut self) -> Option<&mut ReviewDialog> {
        self.0.iter_mut().find_map(|dialog| match dialog {
            Dialog::Review(review) => Some(&mut **review),
            _ => None,
        })
    }

    /// The position that is being studied, and the dialog that dealt it.
    pub(crate) fn studied(&self) -> Option<(&StudyDialog, &Exercise)> {
        let Some(Dialog::Study(study)) = self.0.first() else { return None };
        Some((study, study.exercise()?))
    }

    pub(in crate::app) fn study_mut(&mut self) -> Option<&mut StudyDialog> {
        if let Some(Dialog::Study(study)) = self.0.first_mut() { Some(study) } else { None }
    }

    /// The activity as any open review or study shows it. A review that has lost its game is closed.
    pub(in crate::app) fn follow(&mut self, activity: &Activity) -> Option<Activity> {
        if let Some(study) = self.study_mut() {
            return study.activity().cloned();
        }
        let reviewed = self.review_mut()?.follow(activity);
        self.0.retain(|dialog| reviewed.is_some() || !matches!(dialog, Dialog::Review(_)));
        reviewed
    }

    /// Lets each dialog ask for what it is about to show.
    pub(in crate::app) fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        if !self.0.iter().any(|dialog| matches!(dialog, Dialog::Progress(_))) {
            outbox.tasks.cancel(TaskKind::OpenFile);
        }
        for dialog in &mut self.0 {
            match dialog {
                Dialog::BestPlays(prompt) => prompt.observe(context, outbox),
                Dialog::LookUp(look_up) => look_up.observe(context, outbox),
                Dialog::Editor(editor) => editor.observe(context, outbox),
                Dialog::Path(prompt) => prompt.observe(outbox),
                Dialog::Review(review) => review.observe(context, outbox),
                Dialog::Study(study) => study.observe(context, outbox),
                _ => {}
            }
        }
    }

    /// The result waits behind a look-up, and does not interrupt any other dialog.
    pub(in crate::app) fn announce_result(&mut self) {
        if self.0.iter().all(|dialog| matches!(dialog, Dialog::LookUp(_))) {
            self.0.insert(0, Dialog::Page(Page::new(PageKind::Result)));
        }
    }

    pub(in crate::app) fn close_progress(&mut self) {
        self.0.retain(|dialog| !matches!(dialog, Dialog::Progress(_)));
    }

    pub(in crate::app) fn complete_path(&mut self, names: Vec<String>) {
        if let Some(Dialog::Path(prompt)) = self.0.last_mut() {
            prompt.completions = names;
        }
    }

    pub(in crate::app) fn limit_scroll(&mut self, limit: usize) {
        match self.0.last_mut() {
            Some(Dialog::Page(page)) => page.scroll.limit_to(limit),
            Some(Dialog::LookUp(look_up)) => look_up.scroll.limit_to(limit),
            _ => {}
        }
    }

    /// Nobody is charged for the time that it takes to settle a challenge or count the leftovers,
    /// or while a position hides the game.
    pub(in crate::app) fn stop_the_clock(&self) -> bool {
        self.0.iter().any(|dialog| {
            matches!(
                dialog,
                Dialog::Picker(Picker { stops_the_clock: true, .. })
                    | Dialog::Form(Form { stops_the_clock: true, .. })
                    | Dialog::Study(_)
            )
        })
    }
}
