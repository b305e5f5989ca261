//! Asks whose misses to practise, and from which games.

use std::sync::Arc;

use crate::app::features::Errand;
use crate::app::screens::{PracticeMaterial, PracticeNote, Visit};
use crate::app::widgets::{Item, Picker};
use crate::app::{Command, PathPurpose, Request};
use crate::core::practice::{Pupil, people_in};
use crate::formats::printable::{counted, excerpt};

pub(super) fn picker(material: Arc<PracticeMaterial>, pupil: Pupil) -> Picker {
    let people = people_in(&material.games);
    let chosen = people.iter().position(|(name, _)| pupil.has(name));
    let mut items = Vec::from_iter(people.iter().map(|(name, games)| {
        let mut item = person(name, *games, Pupil(vec![name.clone()]), &material);
        item.label += if pupil.has(name) { " ✓" } else { "" };
        item
    }));
    let has_others = people.iter().any(|(name, _)| !pupil.has(name));
    // The choices that are no names come first, since a club's names fill the list.
    let mut others =
        vec![Item::new("Use a folder of records…", "", Request::Path(PathPurpose::Practice))];
    if material.folder.is_some() {
        others.push(Item::new("Use my latest games", "", Errand::PracticeFrom(None)));
    }
    if let Some(name) = pupil.0.first().filter(|_| has_others && pupil.0.len() < Pupil::MAX_NAMES) {
        let label = format!("Add another name for {}…", excerpt(name));
        others.push(Item::new(label, "", Request::OtherName(material.clone(), pupil.clone())));
    }
    let selected = if items.is_empty() { 0 } else { others.len() + chosen.unwrap_or(0) };
    items.splice(..0, others);
    let mut picker = Picker::list("Whose misses?", items).selecting(selected).with_verb("choose");
    picker.intro = vec!["Next time, practice will use the same player.".to_owned()];
    picker
}

pub(super) fn other_name(material: Arc<PracticeMaterial>, pupil: Pupil) -> Picker {
    let others = people_in(&material.games).into_iter().filter(|(name, _)| !pupil.has(name));
    let items = others.map(|(name, games)| {
        let names = pupil.0.iter().chain([&name]).cloned().collect();
        person(&name, games, Pupil(names), &material)
    });
    Picker::list("Which is the same person?", items).with_verb("choose")
}

fn person(name: &str, games: usize, pupil: Pupil, material: &Arc<PracticeMaterial>) -> Item {
    let remember = Command::NotePractice(PracticeNote::Pupil(pupil.clone()));
    Item::new(name, counted(games, "game"), remember.then(Visit::Practice(material.clone(), pupil)))
}
