//! The menu. It lists what applies now, and typing finds anything.

use super::{BINDINGS, Binding, Section};
use crate::app::screens::RulesChange;
use crate::app::widgets::{Item, Picker};
use crate::app::{Ability, Command, Context};
use crate::core::{Layout, TileSet};

/// With no section, this is the whole menu.
pub(in crate::app) fn menu(only: Option<Section>, context: Context) -> Picker {
    let in_game = context.shown.game.is_some();
    let mut items = Vec::new();
    let mut selected = 0;
    for section in Section::ALL.into_iter().filter(|&it| only.is_none_or(|only| only == it)) {
        if section == Section::Board && !context.shown.has_board() {
            continue;
        }
        let is_open = only.is_some() || !section.is_folded(in_game);
        let (choices, in_use) = choices(section, context);
        selected = in_use.filter(|_| only.is_some()).unwrap_or(0);
        // What the mode refuses is not listed, but typing finds it, and choosing it says why.
        let offered = |item: Item, needs: Option<Ability>, is_listed| match needs {
            Some(ability) if !context.shown.permits(ability) => {
                item.unavailable(Command::Require(ability))
            }
            _ => item.listed(is_open && is_listed),
        };
        let entry = |row: &Binding| {
            let detail = row
                .is_on
                .map_or(&*row.label, |is_on| if is_on(context) { "now on" } else { "now off" });
            let item = Item::new(row.title, detail, row.menu_command(section, context)?)
                .found_by(row.keywords);
            row.belongs(context).then(|| offered(item, row.needs, (row.is_worth_listing)(context)))
        };
        let choice = |item: Item| {
            let needs = item.command.needs();
            offered(item, needs, true)
        };
        let own = choices.into_iter().map(choice).chain(BINDINGS.iter().filter_map(entry));
        items.extend(
            own.map(|item| item.in_group(if only.is_some() { "" } else { section.title() })),
        );
    }
    Picker::list(only.map_or("Menu", Section::title), items).selecting(selected)
}

/// The things that a section chooses among, and which of them is in use.
fn choices(section: Section, context: Context) -> (Vec<Item>, Option<usize>) {
    fn list<T: PartialEq>(
        all: &[T],
        in_use: &T,
        item: impl Fn(&T) -> Item,
    ) -> (Vec<Item>, Option<usize>) {
        let marked = |it| {
            let mut item = item(it);
            item.label += if it == in_use { " ✓" } else { "" };
            item
        };
        (all.iter().map(marked).collect(), all.iter().position(|it| it == in_use))
    }
    let rules = &context.preview.rules;
    match section {
        Section::Language => list(TileSet::built_in(), &rules.tiles, |set| {
            Item::new(set.name(), set.aliases().join(" "), RulesChange::Tiles(set.clone()))
        }),
        Section::Board => list(Layout::built_in(), &rules.layout, |it| {
            let bonus = format!("bingo {}", it.bingo_bonus());
            Item::new(format!("{} board", it.name), bonus, RulesChange::Layout(it.clone().into()))
        }),
        Section::Algorithm => list(context.algorithms.listed(), &rules.algorithm(), |algorithm| {
            let points =
                context.preview.own_score(algorithm.formula()).map(|points| points.to_string());
            Item::new(
                algorithm.name(),
                points.unwrap_or_default(),
                RulesChange::Algorithm(algorithm),
            )
        }),
        Section::Turn
        | Section::Game
        | Section::Games
        | Section::Word
        | Section::Setup
        | Section::Program
        | Section::More
        | Section::WordList => Default::default(),
    }
}
