//! The keys for the hint line.

use super::keymap::dialog_bindings;
use super::{BINDINGS, Place};
use crate::app::features::LookUp;
use crate::app::overlay::Overlay;
use crate::app::{Context, Pane};

/// A key and what it does.
pub(crate) type Hint = (&'static str, &'static str);

/// The hints that can go if the line is short, most useful first, then those that always stay.
pub(crate) fn hints(context: Context, overlay: Option<&Overlay>) -> (Vec<Hint>, Vec<Hint>) {
    let enter = |verb: Option<_>| verb.map(|verb| ("Enter", verb));
    let look_up = context
        .look_up
        .prompt()
        .map(|_| (LookUp::LAYERS, (context.words.offer().map(|_| "use it"), "close")));
    if let Some((layers, (accept, cancel))) =
        look_up.or(overlay.map(|it| (it.layers(), it.verbs())))
    {
        let own = dialog_bindings(layers)
            .filter(|it| it.applies(context))
            .filter_map(|binding| binding.hint);
        return (enter(accept).into_iter().chain(own).collect(), vec![("Esc", cancel)]);
    }
    let Context { activity, focus, preview, .. } = context;
    let hinted = |anywhere: bool| {
        let here = BINDINGS.iter().filter(move |it| it.is_in_focus(context) && it.applies(context));
        here.filter(move |it| (it.place == Place::Anywhere) == anywhere).filter_map(|it| it.hint)
    };
    let next_pane = match focus.pane.next() {
        Pane::Word => "word",
        Pane::Board => "board",
        Pane::Algorithm => "algorithm",
    };
    let escape = match (activity.past_turn(), activity.draft()) {
        (None, _) => (!activity.text().is_empty() && focus.pane == Pane::Word).then_some("clear"),
        (_, None) => Some("back"),
        _ => Some("cancel"),
    };
    let can_undo = activity.game().is_some_and(|game| game.as_puzzle().is_none());
    let optional = hinted(false)
        .chain([("Tab", next_pane)])
        .chain(enter(preview.intent.verb()))
        .chain(escape.map(|verb| ("Esc", verb)))
        .chain(hinted(true))
        .chain([if can_undo { ("^Z", "undo") } else { ("^N", "new game") }]);
    (optional.collect(), vec![("/", "menu"), ("F1", "help"), ("^C", "quit")])
}

/// The five keys that matter most here, each with what it does.
pub(crate) fn essentials(context: Context) -> impl Iterator<Item = Hint> {
    let here = BINDINGS.iter().filter(move |it| it.is_in_focus(context) && it.applies(context));
    here.filter_map(|binding| binding.essential).take(5)
}
