use crate::testing::Driver;

#[track_caller]
fn assert_shows(driver: &Driver, texts: &[&str]) {
    let screen = driver.screen(80, 24);
    texts.iter().for_each(|text| assert!(screen.contains(text), "{text}\n{screen}"));
}

#[test]
fn the_look_up_gives_the_verdict_hooks_and_anagrams_of_the_word_in_the_box() {
    let mut driver = Driver::after("horn<^f>");
    assert_shows(
        &driver,
        &["HORN is in the word list", "Wordnik", "Add first S T", "Add last  S  "],
    );
    assert_shows(driver.keys("listen"), &["LISTEN is in", "ENLIST", "SILENT", "Shorter"]);
    assert_shows(driver.keys("<^u>qu?z"), &["Pattern   QUIZ", "Anagrams  QUiZ"]);
    assert_shows(driver.keys("<^u>z[aeiou][aeiou]"), &["Pattern   ZEA ZEE ZOA ZOO"]);
    assert!(!driver.screen(80, 24).contains("Shorter"));
    assert_shows(driver.keys("<^u>*"), &["The first 300 of"]);
    assert_shows(driver.keys("<Tab>"), &["Two-letter words", "AA AB AD", "QI"]);
    assert_eq!(driver.keys("<Esc>").text(), "horn");
}

#[test]
fn it_opens_over_a_dialog_on_the_disputed_word_and_goes_back_there() {
    let mut driver = Driver::after("<^n>\n8F horn\n9F ax\n10F zem\n<F4><^f>");
    assert_shows(&driver, &["ZEM is not in the word list"]);
    assert_shows(driver.keys("<^f>"), &["It stands"]);
}

#[test]
fn offensive_words_are_judged_but_listed_only_by_the_setting() {
    let mut driver = Driver::after("<^f>fuck");
    assert_shows(&driver, &["is in the word list"]);
    assert_shows(driver.keys("<^u>fu*k"), &["FUNK"]);
    assert!(!driver.screen(80, 24).contains("FUCK"));
    assert_shows(driver.keys("<Esc>/offensive\n<^f>fu*k"), &["FUCK"]);
}

#[test]
fn a_house_word_counts_for_the_judge_and_the_finder_until_it_is_removed() {
    let mut driver = Driver::after("zem<^f>+");
    assert_shows(&driver, &["ZEM is allowed as a house word"]);
    assert_shows(driver.keys("<Esc>"), &["✓ a word"]);
    assert_shows(driver.keys("<F6>zem"), &["ZEM"]);
    assert_shows(driver.keys("<Esc><^f>qi<^x>"), &["QI is forbidden as a house word"]);
    assert_shows(driver.keys("<Esc>/house words:\n"), &["QI", "forbidden", "ZEM", "allowed"]);
    assert_shows(driver.keys("<Down><Delete><Esc>"), &["not in the list"]);
    assert_shows(driver.keys("<^f>qi+"), &["QI is in the word list"]);
    assert!(driver.keys("<Esc>/house words:\n").said().contains("There are no house words"));
}

#[test]
fn a_house_word_decides_where_a_word_goes() {
    let words_made = |rulings: &str| {
        let driver = Driver::after(&format!("<^f>{rulings}<Esc><^n>\n8F horn\nzap"));
        let play = driver.app.preview.word().unwrap().scored().unwrap();
        Vec::from_iter(play.breakdown.words().iter().map(|it| it.text(&driver.rules().tiles)))
    };
    assert!(!words_made("").contains(&"HORNZ".to_owned()));
    // The Z then counts twice, which no other listed place offers.
    assert_eq!(words_made("hornz+"), ["ZAP", "HORNZ"]);
}

#[test]
fn the_puzzle_has_no_look_up_and_no_house_words_and_other_games_are_marked() {
    let mut driver = Driver::after("<^f>zem+<Esc>/today\n<^f>");
    assert!(driver.app.dialogs.top().is_none() && driver.said().contains("no hints"));
    assert!(driver.app.words.list().unwrap().house.is_empty());
    driver.keys("<^n><Left>\n<^f>zem");
    assert_shows(&driver, &["allowed as a house word"]);
    assert!(driver.game().is_aided());
}

#[test]
fn a_language_without_a_list_is_told_the_package() {
    assert_shows(&Driver::after("/french\n<^f>"), &["wfrench"]);
    assert_shows(&Driver::after("/spanish\n<^f>"), &["aspell-es"]);
}

#[test]
fn the_new_game_form_has_the_language_and_a_dealt_game_asks_for_its_list() {
    // English comes first, and then the others by name.
    let language = |steps: usize| format!("{}\n", "<Right>".repeat(steps));
    let table = Driver::after(&format!("<^n><Down><Down>{}", language(1)));
    assert_eq!(table.game().rules().tiles.name(), "Bulgarian");

    // The club level needs a list, where the casual one does not.
    let computer =
        |steps| Driver::after(&format!("<^n><Right><Down><Right><Down><Down>{}", language(steps)));
    assert_shows(&computer(9), &["No French word list", "wfrench"]);
    assert!(computer(9).app.shown().game.is_none());
}

#[test]
fn in_a_game_a_word_takes_the_tiles_that_the_list_spells_it_with() {
    let list_file = "[Replace]\n7=ZS\n[Words]\nKÖZSÉG\nRÓ7A\n".to_owned();
    let mut driver = Driver { list_file, ..Driver::new() };
    driver.keys("/hungarian\n/load a word\nhu.dic\n<^n>\n");
    let mut tiles =
        |typed| driver.keys("<^u>").keys(typed).app.preview.word().unwrap().word.pieces().len();
    assert_eq!(["község", "rózsa", "kö|zs|ég"].map(&mut tiles), [6, 4, 5]);
}
