//! The open dialogs. The top one takes the keys, and closing it leaves the others as they were.

use super::Dialog;
use crate::app::widgets::{Gesture, Outcome, Popup};
use crate::app::{Command, Context, Outbox};

#[derive(Debug, Default)]
pub(crate) struct Dialogs(Vec<Dialog>);

impl Dialogs {
    /// From the bottom up.
    pub(crate) fn all(&self) -> &[Dialog] {
        &self.0
    }

    pub(crate) fn top(&self) -> Option<&Dialog> {
        self.0.last()
    }

    pub(in crate::app) fn any(&self, holds: impl Fn(&dyn Popup) -> bool) -> bool {
        self.0.iter().map(Dialog::popup).any(holds)
    }

    pub(in crate::app) fn push(&mut self, dialog: impl Into<Dialog>) {
        self.0.push(dialog.into());
    }

    /// Opens a dialog that nobody asked for, beneath the open ones. If any of those does not let
    /// news wait, it is dropped.
    pub(in crate::app) fn announce(&mut self, news: impl Into<Dialog>) {
        if !self.any(|dialog| !dialog.lets_news_wait()) {
            self.0.insert(0, news.into());
        }
    }

    /// `None` if no dialog takes the input. `gesture` is what it means to a given dialog.
    pub(in crate::app) fn handle(
        &mut self,
        gesture: impl Fn(&dyn Popup, Context) -> Gesture,
        context: Context,
    ) -> Option<Command> {
        loop {
            let top = self.0.last_mut()?.popup_mut();
            let outcome = match gesture(top, context) {
                gesture if gesture.is_for_the_panes() => Outcome::Pass,
                Gesture::Cancel | Gesture::ClickOutside if !top.guards_its_changes() => {
                    Outcome::CLOSE
                }
                gesture => top.handle(&gesture, context),
            };
            if outcome.closes() {
                self.0.pop();
            }
            if !matches!(outcome, Outcome::Dismiss) {
                return outcome.into_command();
            }
        }
    }

    pub(in crate::app) fn observe(&mut self, context: Context, outbox: &mut Outbox) {
        self.0.iter_mut().for_each(|dialog| dialog.popup_mut().observe(context, outbox));
    }

    /// Closes the dialogs whose work is done, and gives what they ask for.
    pub(in crate::app) fn finished(&mut self) -> Vec<Command> {
        let mut commands = Vec::new();
        self.0
            .retain_mut(|dialog| dialog.popup_mut().finish().map(|it| commands.push(it)).is_none());
        commands
    }

    pub(in crate::app) fn limit_scroll(&mut self, limit: usize) {
        if let Some(scroll) = self.0.last_mut().and_then(|top| top.popup_mut().scroll()) {
            scroll.limit_to(limit);
        }
    }
}
