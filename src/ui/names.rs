//! The players' names where there is little room. None is ever cut in the middle of a word.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::core::game::Game;
use crate::formats::printable::printable;

/// For each seat, the longest form in which all the names fit and differ: whole, first names,
/// initials, or else the seats' numbers.
pub(super) fn short_names(game: &Game, width: usize) -> Vec<String> {
    let forms: [fn(&str) -> String; 3] = [
        str::to_owned,
        |name| name.split(' ').next().unwrap_or_default().to_owned(),
        |name| name.split(' ').filter_map(|word| word.graphemes(true).next()).collect(),
    ];
    let serves = |names: &Vec<String>| {
        let mut each = names.iter().enumerate();
        each.all(|(nth, name)| name.width() <= width && !names[..nth].contains(name))
    };
    let in_form = |form: &fn(&str) -> String| {
        Vec::from_iter(game.seats().map(|seat| form(&printable(game.name(seat)))))
    };
    let numbers = || game.seats().map(|seat| format!("#{}", seat.0 + 1)).collect();
    forms.iter().map(in_form).find(serves).unwrap_or_else(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game_of;

    #[test]
    fn names_shorten_by_whole_words_and_stay_apart() {
        let short = |names, width| short_names(&game_of(names, &[]), width);
        assert_eq!(short("Ann Marie,Christopher", 11), ["Ann Marie", "Christopher"]);
        assert_eq!(short("Ann Marie,Bo Lee", 5), ["Ann", "Bo"]);
        assert_eq!(short("Ann Marie,Christopher", 5), ["AM", "C"]);
        assert_eq!(short("Christine,Christopher", 5), ["#1", "#2"]);
    }
}
