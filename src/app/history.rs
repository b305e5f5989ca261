//! Undo and redo, without limit. Each step keeps a whole copy of the state, so the state must be
//! cheap to copy.

use std::mem::replace;

#[derive(Debug)]
pub(crate) struct History<T> {
    undo: Vec<(Step, T)>,
    redo: Vec<(Step, T)>,
}

/// What a change is called when it is undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Named(String),
    /// Text was deleted from the box, and nothing else changed.
    Clearing,
}

impl Step {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Named(name) => name,
            Self::Clearing => "clearing the word",
        }
    }
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { undo: Vec::new(), redo: Vec::new() }
    }
}

impl<T> History<T> {
    pub(super) fn record(&mut self, step: Step, before: T) {
        if step == Step::Clearing {
            // Undoing a turn puts its word in the box. Clearing that must not prevent the redo.
            self.redo.retain(|(undone, _)| *undone != Step::Clearing);
        } else {
            self.redo.clear();
            // Words that were typed and abandoned are not worth stepping back through later.
            while self.undo.pop_if(|(earlier, _)| *earlier == Step::Clearing).is_some() {}
        }
        self.undo.push((step, before));
    }

    /// Puts the state back by one step. `earlier` supplies a step once the recorded ones run out.
    pub(super) fn undo(
        &mut self,
        state: &mut T,
        earlier: impl FnOnce(&T) -> Option<(Step, T)>,
    ) -> Option<Step> {
        let (step, before) = self.undo.pop().or_else(|| earlier(state))?;
        self.redo.push((step.clone(), replace(state, before)));
        Some(step)
    }

    pub(super) fn redo(&mut self, state: &mut T) -> Option<Step> {
        let (step, after) = self.redo.pop()?;
        self.undo.push((step.clone(), replace(state, after)));
        Some(step)
    }

    #[cfg(test)]
    pub(super) fn states(&self) -> impl Iterator<Item = &T> {
        self.undo.iter().chain(&self.redo).map(|(_, state)| state)
    }
}
