//! Everything that a key or the menu can do.

use super::dialog::{Dialog, PageKind, PathPurpose};
use super::table::Table;
use super::{App, Effect, Key, WordSource};
use crate::core::{ALGORITHMS, Direction, Layout, Premium};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    NextPane,
    PreviousPane,
    Enter,
    Escape,
    Edit(Key),
    Undo,
    Redo,
    Menu,
    Help,
    Quit,

    NextAlgorithm,
    PreviousAlgorithm,
    PickAlgorithm(usize),

    MoveCursor(Direction, isize),
    CyclePremium,
    TogglePremium(Premium),
    MakePlain,
    ResetLayout,
    ClearLayout,
    ToggleSymmetry,
    ChooseLayout,
    ChooseTiles,
    ShowTiles,
    ShowBreakdown,
    AskPath(PathPurpose),

    NewGame,
    FreeScoring,
    RecentGames,
    Pass,
    Exchange,
    Challenge,
    Overtime,
    Adjust,
    EndGame,
    ShowSheet,
    ShowUnseen,
    Step(isize),

    ToggleMarks,
    JudgeLastPlay,
    UseBuiltInWords,
    BestSpot,
    BestPlays,
}

impl App {
    /// `insisted` is whether the last input was an Enter that drew a warning.
    pub(super) fn perform(&mut self, action: Action, insisted: bool) {
        match action {
            Action::NextPane => self.focus = self.focus.next(),
            Action::PreviousPane => self.focus = self.focus.next().next(),
            Action::Enter => self.enter(insisted),
            Action::Escape => self.escape(),
            Action::Edit(key) => self.edit_word(key),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Menu => self.open_menu(),
            Action::Help => self.show(PageKind::Help),
            Action::Quit => self.request(Effect::Quit),

            Action::NextAlgorithm => self.turn_algorithm(1),
            Action::PreviousAlgorithm => self.turn_algorithm(-1),
            Action::PickAlgorithm(number) => {
                self.algorithm = ALGORITHMS.get(number).unwrap_or(self.algorithm)
            }

            Action::MoveCursor(direction, by) => self.move_cursor(self.cursor.slide(direction, by)),
            Action::CyclePremium => self.edit_premium(Premium::after),
            Action::TogglePremium(premium) => {
                self.edit_premium(|now| (now != Some(premium)).then_some(premium))
            }
            Action::MakePlain => self.edit_premium(|_| None),
            Action::ResetLayout => self.use_layout(Layout::standard()),
            Action::ClearLayout => self.clear_premiums(),
            Action::ToggleSymmetry => self.toggle_symmetry(),
            Action::ChooseLayout => self.choose_layout(),
            Action::ChooseTiles => self.choose_tiles(),
            Action::ShowTiles => self.show(PageKind::Tiles),
            Action::ShowBreakdown => self.show(PageKind::Breakdown),
            Action::AskPath(purpose) => self.ask_path(purpose),

            Action::NewGame => self.ask_new_game(),
            Action::FreeScoring => self.lay_table(Table::Free(self.rules())),
            Action::RecentGames => self.request(Effect::ListShelf),
            Action::Pass => self.pass(),
            Action::Exchange => self.replace_word("-"),
            Action::Challenge => self.ask_verdict(),
            Action::Overtime => self.ask_overtime(),
            Action::Adjust => self.ask_adjustment(),
            Action::EndGame => self.ask_ending(),
            Action::ShowSheet => {
                let last = self.game().map_or(0, |game| game.rows().len().saturating_sub(1));
                self.dialog =
                    Some(Dialog::Sheet { selected: self.viewing.index().unwrap_or(last) });
            }
            Action::ShowUnseen => self.show(PageKind::Unseen),
            Action::Step(by) => self.step(by),

            Action::ToggleMarks => self.hide_marks(!self.judge.marks_hidden),
            Action::JudgeLastPlay => self.judge_last_play(),
            Action::UseBuiltInWords => self.load_words(WordSource::BuiltIn),
            Action::BestSpot => self.move_to_best_spot(),
            Action::BestPlays => self.ask_rack(),
        }
    }

    pub(super) fn turn_algorithm(&mut self, by: isize) {
        let number = (self.algorithm.number() as isize + by).rem_euclid(ALGORITHMS.len() as isize);
        self.algorithm = &ALGORITHMS[number as usize];
    }
}
