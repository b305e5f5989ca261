use super::{Action, App, Effect, FileKind, Key, Message, Pane, Target, keymap};

/// Applies one message, and returns the work that it calls for.
pub(crate) fn update(app: &mut App, message: Message) -> Vec<Effect> {
    match message {
        Message::Key(key) if keymap::quits(key) => app.request(Effect::Quit),
        Message::Key(key) => {
            let insisted = app.begin_input();
            if app.dialog.is_some() { app.dialog_key(key) } else { app.press(key, insisted) }
        }
        Message::Paste(text) => {
            app.begin_input();
            if app.dialog.is_some() { app.dialog_paste(&text) } else { app.type_text(&text) }
        }
        Message::Click(target) => {
            app.begin_input();
            click(app, target);
        }
        Message::RightClick(Target::Square(square)) if app.dialog.is_none() => {
            app.begin_input();
            app.focus = Pane::Board;
            app.move_cursor(square);
            app.perform(Action::CyclePremium, false);
        }
        Message::RightClick(_) => {}
        Message::Wheel(key) => app.dialog_key(key),
        Message::Measured(limit) => app.limit_scroll(limit),

        Message::Begin(game) => app.lay_table((*game).into()),
        Message::Resume(id, game) => app.resume(id, game),
        Message::Show(record, path) => app.show_record(*record, &path),
        Message::Open(path) => app.open(path, FileKind::Any),
        Message::UseWords(source) => app.load_words(source),
        Message::SetMarks(shown) => app.judge.marks_hidden = !shown,
        Message::Notify(notice) => app.notices.push(notice),

        Message::Opened(job, opened) => app.opened(job, opened),
        Message::Listed(names) => app.folder_listed(names),
        Message::Written(request, outcome) => app.written(request, outcome),
        Message::Saved(id, game, outcome) => app.saves.answered(&id, game, outcome),
        Message::Shelf(games) => app.choose_game(games),
        Message::Words(job, list, notice) => app.words_loaded(job, list, notice),
        Message::Found(job, plays) => app.plays_found(job, plays),
    }
    app.save_if_changed();
    app.load_words_if_tiles_changed();
    app.search_if_changed();
    std::mem::take(&mut app.outbox)
}

impl App {
    /// Drops what lasts only until the next input, and tells whether a warning was standing.
    fn begin_input(&mut self) -> bool {
        self.notices.clear();
        std::mem::take(&mut self.insisted)
    }
}

fn click(app: &mut App, target: Target) {
    match target {
        Target::Row(row) => app.dialog_click(row),
        Target::Dialog => {}
        _ if app.dialog.is_some() => app.dialog_key(Key::Esc),
        Target::Pane(pane) => app.focus = pane,
        Target::Algorithm(number) => {
            app.focus = Pane::Algorithm;
            app.perform(Action::PickAlgorithm(number), false);
        }
        Target::Square(square) if app.focus == Pane::Board && app.cursor == square => {
            app.perform(Action::Enter, false)
        }
        Target::Square(square) => {
            app.focus = Pane::Board;
            app.move_cursor(square);
        }
        Target::Sheet => app.perform(Action::ShowSheet, false),
    }
}
