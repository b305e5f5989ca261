//! Undo and redo, without limit.

use super::entry::Entry;
use super::table::Table;
use super::{App, KeptWord, Pane};

#[derive(Debug, Default)]
pub(super) struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
}

/// The parts of the model that an action changed, as they were on its other side.
#[derive(Debug)]
struct Step {
    what: String,
    table: Option<Table>,
    entry: Option<Entry>,
    kept: Option<KeptWord>,
}

impl Step {
    fn is_clearing(&self) -> bool {
        self.table.is_none() && self.kept.is_none()
    }
}

impl History {
    /// Records the table before a change, and the text that the change took from the box.
    pub(super) fn record(&mut self, what: String, table: Table, typed: Option<Entry>) {
        self.push(Step { what, table: Some(table), entry: typed, kept: None });
    }

    pub(super) fn record_keeping(&mut self, typed: Entry, kept: KeptWord) {
        self.push(Step {
            what: "keeping the word".to_owned(),
            table: None,
            entry: Some(typed),
            kept: Some(kept),
        });
    }

    /// Clearing the box leaves the table alone, so undone turns can still be redone after it.
    pub(super) fn record_clearing(&mut self, typed: Entry) {
        self.redo.retain(|step| !step.is_clearing());
        self.undo.push(Step {
            what: "clearing the word".to_owned(),
            table: None,
            entry: Some(typed),
            kept: None,
        });
    }

    /// How many changes to the table can be undone.
    #[cfg(test)]
    pub(super) fn depth(&self) -> usize {
        self.undo.iter().filter(|step| step.table.is_some()).count()
    }

    fn push(&mut self, step: Step) {
        self.redo.clear();
        if step.entry.is_some() {
            // False starts before a word that was entered are not worth stepping back through.
            while self.undo.pop_if(|earlier| earlier.is_clearing()).is_some() {}
        }
        self.undo.push(step);
    }
}

impl App {
    /// Changes the table in a way that can be undone.
    pub(super) fn change_table(&mut self, what: impl Into<String>, table: Table) {
        if table != self.table {
            let before = std::mem::replace(&mut self.table, table);
            self.history.record(what.into(), before, None);
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(step) = self.history.undo.pop().or_else(|| self.step_before_last_turn()) else {
            return self.say("There is nothing to undo.");
        };
        if step.kept.is_some() {
            self.recent.pop();
        }
        self.say(format!("Undid {}.", step.what));
        let reverse = self.cross(step);
        self.history.redo.push(reverse);
    }

    pub(super) fn redo(&mut self) {
        let Some(step) = self.history.redo.pop() else {
            return self.say("There is nothing to redo.");
        };
        self.recent.extend(step.kept.clone());
        self.say(format!("Redid {}.", step.what));
        let reverse = self.cross(step);
        self.history.undo.push(reverse);
    }

    /// Swaps the step's parts into the model, and gives the step that leads back.
    fn cross(&mut self, mut step: Step) -> Step {
        self.leave_the_past();
        if let Some(table) = &mut step.table {
            std::mem::swap(table, &mut self.table);
        }
        if let Some(entry) = &mut step.entry {
            std::mem::swap(entry, &mut self.entry);
            self.focus = Pane::Word;
            self.move_cursor(self.cursor);
        }
        step
    }

    /// A resumed or opened game has no history, but its turns can still be taken back.
    fn step_before_last_turn(&self) -> Option<Step> {
        let game = self.game()?;
        let row = game.rows().last()?;
        let what = if row.turn.act.is_ending() {
            "the ending".to_owned()
        } else {
            format!("{}: {}", game.name(row.turn.seat), game.describe(row))
        };
        let entry = self
            .typed_form(&row.turn.act)
            .map(|text| Entry { line: super::TextLine::new(&text), ..self.entry.clone() });
        Some(Step { what, table: Some(game.taken_back()?.into()), entry, kept: None })
    }
}
