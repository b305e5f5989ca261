use std::sync::Arc;

use encoding_rs::{WINDOWS_1250, WINDOWS_1252};

use super::*;
use crate::core::{HouseWords, Ruling};
use crate::testing::{list_of, reader};

const PETS: &str = "cat dog emu";

fn load(language: &str, text: impl AsRef<[u8]>) -> Result<LoadedList, FileProblem> {
    read(
        reader(text.as_ref()),
        "own".as_ref(),
        &TileSet::named(language).unwrap(),
        TilesChoice::Assumed,
    )
}

/// Asserts that the list holds exactly these words, and gives its summary.
#[track_caller]
fn assert_holds(language: &str, text: &str, words: &str, passed_over: usize) -> String {
    let tiles = TileSet::named(language).unwrap();
    let loaded = load(language, text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let (graph, summary) = (&loaded.list.graph, loaded.summary());
    assert!(
        words.split(' ').all(|word| graph.contains(&tiles.spell(word).unwrap()))
            && (graph.len(), loaded.passed_over.count) == (words.split(' ').count(), passed_over),
        "{text}\n{summary}"
    );
    summary
}

#[track_caller]
fn refusal(language: &str, text: impl AsRef<[u8]>) -> ListError {
    match load(language, text) {
        Err(FileProblem::WordList(error)) => error,
        other => panic!("{:?}", other.map(|loaded| loaded.summary())),
    }
}

/// Enough of this line to fill the sample.
fn past_the_sample(line: &str) -> String {
    line.repeat(MAX_SAMPLE_BYTES / line.len() + 1)
}

#[test]
fn order_case_accents_and_repeats_do_not_matter() {
    assert_eq!(
        assert_holds("en", "EMU\r\n\r\n  Café \r\ncat\r\nCAT", "cat emu cafe", 0),
        "own: 3 words. Read as a word a line."
    );
}

#[test]
fn a_title_or_a_header_is_not_taken_for_a_word() {
    for text in [
        "My spelling list\ncat\ndog\nemu",
        "MY LIST\nCAT\nDOG\nEMU",
        "AUTHOR=Ann\nCAT\nDOG\nEMU",
        "MY LIST\n\nCAT a pet\ndog a pet\nemu a bird",
        "My list\nCat\ta pet\nDog\ta pet\nEmu\ta bird",
        "Words, week 3\ncat a pet\ndog a pet\nemu a bird",
        "word,meaning\n\"cat\",\"a pet, small\"\ndog,a pet\nemu,",
        "Word\ncat\ndog\nemu",
        "word,meaning\ncat,a pet\n,\ndog,a pet\nemu,a bird",
        "word,meaning\ncat\ndog\nemu,a bird",
        "No.;Pupil;Word\n1;\"Al; Jr\";cat\n2;;dog\n3;Bo;emu",
        "#,Pupil,Word\n1,Al,cat\n2,Bo,dog\n3,Cy,emu",
        "rank,token\n1,cat\n2,dog\n3,emu",
        "name,score\ncat,5\ndog,5\nemu,5",
        "Form,Lemma\ncat,cat\ndog,dog\nemu,emu",
        "Animal,Term\ncat,1\ndog,1\nemu,2",
        "count word\n3 cat\n2 dog\n1 emu",
        "3\ncat\ndog\nemu",
    ] {
        assert_holds("en", text, PETS, 1);
    }
    assert_holds("en", "Teacher,Smith\nno,word\n1,cat\n2,dog\n3,emu", PETS, 2);
    for above in ["sep=,", "```csv", "about,the,list"] {
        assert_holds("en", &format!("{above}\nrank,token,n\n1,cat,9\n2,dog,8\n3,emu,7"), PETS, 2);
    }
}

#[test]
fn a_missing_number_does_not_make_a_row_a_header() {
    for text in
        ["cat,n/a\ndog,2\nemu,1", "#VALUE!,cat,9\n2,dog,8\n3,emu,7", "x,cat,9\n2,dog,8\n3,emu,7"]
    {
        assert_holds("en", text, PETS, 0);
    }
}

#[test]
fn a_preface_gives_no_words() {
    let text = "This list is free,\nhowever, not for sale.\n\ncat\ndog\nemu";
    assert_holds("en", text, PETS, 2);
}

#[test]
fn a_first_word_is_kept_whatever_follows_it() {
    for text in [
        "cat a pet\ndog\nemu",
        "CAT a pet\nDOG a pet\nEMU a bird",
        "cat a pet, small\ndog a pet, loud\nemu a bird, tall",
        "Cat\ndog\nemu",
        "cat: pet\ndog: pet\nemu",
        "cat - pet\ndog (pet)\nemu\tbird",
        "cat 30\ndog 20\nemu",
        "cat,chat\ndog,chien\nemu,émeu",
        "“cat”\n\"dog\",\n\"emu\"",
        "cat\t\"a pet\ndog\t\"a pet\nemu\ta bird",
    ] {
        assert_holds("en", text, PETS, 0);
    }
}

#[test]
fn comments_and_unplayable_words_are_counted() {
    let text = "# pets\ncat\na\ndon't\n// more\nabcdefghijklmnop\ndog";
    assert_eq!(
        assert_holds("en", text, "cat dog", 5),
        "own: 2 words, 5 lines passed over (the first is line 1: \"# pets\"). \
         Read as a word a line. No word could be read from line 4: \"don't\"."
    );
}

#[test]
fn a_quoted_line_is_short_and_safe() {
    let text = format!("cat\n\x1b[2J{}\ndog", "z".repeat(100));
    let quote = format!("line 2: \"␛[2J{}…\"", "z".repeat(36));
    assert!(assert_holds("en", &text, "cat dog", 1).contains(&quote));
}

#[test]
fn half_of_a_phrase_is_not_a_word_in_any_shape() {
    for text in [
        "cat\nice cream\ndog\nemu",
        "cat: a pet\nice cream: a food\ndog: a pet\nemu: a bird",
        "cat,pet\nice cream,food\ndog,pet\nemu,bird",
        "4 cat\n3 ice cream\n2 dog\n1 emu",
        "[Words]\ncat\nice cream\ndog\nemu",
    ] {
        assert_holds("en", text, PETS, 1);
    }
}

#[test]
fn the_shape_of_the_start_holds_to_the_end() {
    let summary = assert_holds("en", &(past_the_sample("cat\n") + "dog a pet\nemu"), "cat emu", 1);
    assert!(summary.contains("line 16386: \"dog a pet\""), "{summary}");
    assert_holds("en", &(past_the_sample("cat a pet\n") + "dog days\nemu"), PETS, 0);
    assert_holds("en", &(past_the_sample("1,cat\n") + "2,dog\n3,emu\nyak"), PETS, 1);
}

#[test]
fn a_number_before_each_word_is_a_count() {
    for text in
        ["1. cat\n2. dog\n3. emu", "1,200 cat\n1,100 dog\n900 emu", "1) cat: pet\n2) dog\n3) emu"]
    {
        assert!(assert_holds("en", text, PETS, 0).contains("a count and then a word"));
    }
}

#[test]
fn an_entry_for_word_is_not_a_header() {
    for text in [
        "word,noun\ncat,noun",
        "word,90\ncat,80",
        "cat,pet\nword,unit",
        "word\ta unit of language\ncat\ta pet",
    ] {
        assert_holds("en", text, "cat word", 0);
    }
}

#[test]
fn the_tiles_language_names_the_column_first() {
    let text = "word;mot\ncat;chat\ndog;chien";
    assert!(assert_holds("fr", text, "chat chien", 1).contains("column 2, headed \"mot\""));
    assert_holds("en", text, "cat dog", 1);
}

#[test]
fn a_cell_may_run_over_lines_but_its_quote_must_close() {
    let text = "cat,\"a pet,\nfurry\"\n\ndog,pet\nit's,x\nemu,bird";
    assert!(assert_holds("en", text, PETS, 1).contains("line 5: \"it's,x\""));
    for text in ["n,word,note\n1,cat,\"pet\n2,dog,pet", "n,word,note\n1,cat,\"pet\n2,dog,\"pet"] {
        let error = refusal("en", text);
        assert!(matches!(error, ListError::OpenQuote(_)) && error.to_string().contains("line 2"));
    }
}

#[test]
fn an_ambiguous_file_is_refused() {
    let column = |text| match refusal("en", text) {
        ListError::WhichColumn { columns, .. } => columns,
        other => panic!("{other}"),
    };
    assert_eq!(column("noun,cat\nnoun,dog\nverb,run\nnoun,emu"), [1, 2]);
    assert_eq!(column("1,Al,cat\n2,Bo,dog"), [2, 3]);
    let pairs = refusal("en", "cat\nhot dog\nemu\nice cream\nyak\nsea lion");
    assert!(matches!(pairs, ListError::PhrasesOrDefinitions(_)));
    assert!(matches!(refusal("nl", "de kat\nde hond\nde vis"), ListError::Labels(_)));
}

#[test]
fn a_list_is_refused_once_over_half_of_it_is_unusable() {
    let list = |bad| "cat\n".repeat(5) + &"it's\n".repeat(bad) + &"# note\n---\n".repeat(9);
    assert_holds("en", &list(5), "cat", 23);
    assert!(matches!(refusal("en", list(6)), ListError::Unusable { entries: 11, .. }));
    let numbers = format!("rank,n\n{}", "1,900\n".repeat(5));
    assert!(matches!(refusal("en", numbers), ListError::Unusable { .. }));
    assert!(matches!(refusal("en", "# nothing\n"), ListError::NoWords(_)));
}

#[test]
fn affix_flags_make_a_hunspell_dictionary_and_a_slash_alone_does_not() {
    for text in ["2\nchat/S. po:nom\net po:cj", "2\nkot/ab\npies", "barn/SM\ngoat/S\nquickly"] {
        assert!(matches!(refusal("en", text), ListError::Hunspell { .. }), "{text}");
    }
    assert_holds("en", "and/or\ncat\ndog", "cat dog", 1);
}

#[test]
fn only_the_words_section_gives_words() {
    let text = "[header]\nAuthor=Ann\n[Replace]\n1 = CH\n[Words]\nO1O=eight;1\n[Notes]\nBy=Bo";
    assert_holds("es", text, "ocho", 2);
    assert_holds("en", "[Pets]\ncat\ndog\n[Words]\nemu", PETS, 2);
}

#[test]
fn a_replace_table_that_cannot_be_followed_is_refused() {
    let with = |table: &str| format!("[Replace]\n{table}[Words]\nO1O");
    assert_holds("es", &with(&"1=CH\n".repeat(64)), "ocho", 0);
    for table in ["1=CH\n".repeat(65), "CH\n".into(), "12=CH\n".into(), "1=ABCDEFGHI\n".into()] {
        assert!(matches!(refusal("es", with(&table)), ListError::Replacement(_)), "{table}");
    }
    assert!(matches!(
        refusal("es", "[Words]\nO1O\n[Replace]\n1=CH"),
        ListError::LateReplacement(_)
    ));
}

#[test]
fn a_mix_of_encodings_is_refused_or_reported() {
    let old = WINDOWS_1252.encode("été\n").0;
    let error = refusal("fr", [&old, "fête\n".as_bytes()].concat());
    assert!(matches!(error, ListError::Garbled(_)) && error.to_string().contains("--encoding"));

    let loaded = load("fr", [past_the_sample("fête\n").as_bytes(), &old].concat()).unwrap();
    assert!(loaded.summary().contains("garbled") && loaded.summary().contains("--encoding"));
}

#[test]
fn tiles_that_look_like_garbled_text_are_still_tiles() {
    let slovak = "[points]\n1 = 'PÄŤ'".parse().unwrap();
    assert_eq!(list_of("own", "PÄŤ", &slovak).list.graph.len(), 1);
}

#[test]
fn a_list_for_other_tiles_is_refused_or_reported() {
    let error = refusal("en", "ψυχή\nκόσμος\n").to_string();
    assert!(error.contains("--tiles") && error.contains("--encoding"), "{error}");
    let error = refusal("pl", "quiz\nvan\nbox\nvet\nfox\ncat\ndog").to_string();
    assert!(error.contains("--tiles") && !error.contains("--encoding"), "{error}");

    let german = "tür\nfür\nbär\nhaus";
    assert!(assert_holds("en", german, "tur fur bar haus", 0).contains("not English (ü, ä)"));
    assert!(!assert_holds("de", german, "tür für bär haus", 0).contains("--tiles"));
    assert!(!assert_holds("fr", "été\nfête\nçà", "ete fete ca", 0).contains("--tiles"));

    let misread = WINDOWS_1252.decode(&WINDOWS_1250.encode("kot\nmały\n").0).0.into_owned();
    assert!(assert_holds("pl", &misread, "kot", 1).contains("--encoding"));
}

#[test]
fn a_spelling_checkers_list_loses_its_names_and_abbreviations() {
    let text = "Haus\nParis\nGmbH\nADN\nkHz\nkm\ngym\nchat\n";
    for (path, language, kept) in [
        ("/usr/share/dict/words", "en", "gym chat"),
        ("copies/french", "fr", "gym chat"),
        ("/usr/share/dict/ngerman", "de", "Haus Paris gym chat"),
        ("mine.txt", "fr", "Haus Paris GmbH ADN kHz km gym chat"),
    ] {
        let tiles = TileSet::named(language).unwrap();
        let list = list_of(path, text, &tiles).list;
        let found = text.lines().filter(|word| list.graph.contains(&tiles.spell(word).unwrap()));
        assert_eq!(Vec::from_iter(found).join(" "), kept, "{path}");
    }
    let spanish = TileSet::named("es").unwrap();
    let said = list_of("spanish", "casa\nMadrid\n", &spanish).summary();
    assert!(said.contains("Left out 1 line as names") && said.contains("lacks plurals"), "{said}");
    assert_eq!(list_of("spanish", "CASA\nCASAS\n", &spanish).list.graph.len(), 2);
}

#[test]
fn a_definition_is_what_follows_the_word_in_any_shape() {
    let tiles = TileSet::english();
    for (text, expected) in [
        ("cat: a pet\ndog: another\n", &["a pet"][..]),
        ("CAT\ta pet [n -S]\nCAT\ta whip\nDOG\tanother\n", &["a pet [n -S]", "a whip"]),
        ("no,word,count,note\n1,cat,120,\"a pet, small\"\n2,dog,90,x\n", &["a pet, small"]),
        ("[Words]\nCAT=a pet\nDOG\n", &["a pet"]),
        ("cat\t120\ndog\t90\n", &[]),
    ] {
        let list = list_of("own", text, &tiles).list;
        assert_eq!(list.definitions(&tiles.spell("cat").unwrap()), expected, "{text}");
    }
}

#[test]
fn the_summary_says_which_shape_the_list_was_read_as() {
    for (text, shape) in [
        ("AA AB AD\nBA BE BI\nDA DE DO\n", "the rest of each line taken as a definition"),
        ("pos,lemma,freq\nnoun,apple,12\nnoun,yak,3\n", "a table with the words in column 2"),
        ("Apple a fruit\npear\nplum\nfig\n", "line 1: \"Apple a fruit\"). Read as a word a line"),
    ] {
        let summary = load("en", text).unwrap().summary();
        assert!(summary.contains(shape), "{summary}");
    }
}

#[test]
fn a_word_with_the_wrong_tiles_is_told_the_right_ones_and_can_still_be_forbidden() {
    let tiles = TileSet::named("hu").unwrap();
    let list = Arc::new(list_of("own", "[Replace]\n7=ZS\n[Words]\nKÖZSÉG\n7EB", &tiles).list);
    let typed = tiles.spell("község").unwrap();
    assert_eq!(list.verdict(&typed), "in the word list only as k|ö|z|s|é|g");
    let house = HouseWords::read([("község", Ruling::Forbidden)], &tiles);
    assert_eq!(list.with_house_words(house).graph.len(), 1);
}

#[test]
fn flags_that_start_after_the_sample_make_a_hunspell_dictionary_too() {
    let names = format!("20000\n{}", past_the_sample("Abad\n"));
    for stems in [2_000, 20_000] {
        let error = refusal("es", names.clone() + &"casa/S\n".repeat(stems));
        assert!(matches!(error, ListError::Hunspell { .. }), "{error}");
    }
    assert_holds("es", &(names + "y/o\ncasa"), "abad casa", 2);
}

#[test]
fn a_key_in_the_header_means_that_the_list_is_encrypted() {
    for key in ["Key=abc", "key = 12"] {
        let error = refusal("it", format!("[Header]\nVersion=1\n{key}\n[Words]\nbGFnbw==\n"));
        assert!(matches!(error, ListError::Encrypted(3)), "{error}");
    }
    assert_holds("en", "[Header]\nKey=\nKeywords=pets\n[Words]\nKEY=for a lock\n", "key", 0);
}

#[test]
fn a_list_with_a_packages_name_gets_its_caveat_only_if_that_is_true() {
    let summary = |name, text| list_of(name, text, &TileSet::named(name).unwrap()).summary();
    assert!(summary("spanish", "casa\ngato\ndos\n").contains("lacks plurals"));
    assert!(!summary("spanish", "casa\ngato\ngatos\n").contains("plurals"));
    assert!(!summary("polish", "kot\npies\n").contains("millions"));
}

#[test]
fn sorted_letters_before_the_words_are_never_taken_for_them() {
    for text in [
        "ACT   CAT\nDGO   DOG\n      GOD\nEMU   EMU\nAKY   YAK\n",
        "act,cat\ndgo,dog\ndgo,god\naky,yak\n",
        "1\tACT\ts\tCAT\ta pet\n2\tDGO\t\tDOG\ta pet\n3\tAKY\tk\tYAK\tan ox\n",
        "ACT: cat\nDGO: dog god\nAKY: yak\n",
    ] {
        let error = refusal("en", text);
        assert!(matches!(error, ListError::Anagrams(_)) && error.to_string().contains("line 1"));
    }
    assert_holds("en", "key,word\nact,cat\ndgo,dog\naky,yak", "cat dog yak", 1);
    assert_holds("en", "cat  act\ndog  dgo\nyak  aky", "cat dog yak", 0);
    assert_holds("en", "evil: vile\ncat: a pet\ndog: a pet", "evil cat dog", 0);
}

#[test]
fn a_word_keeps_its_first_eight_different_definitions_in_their_order() {
    let senses = ["z", "y", "z", "x", "w", "v", "u", "t", "s", "r"];
    let text = senses.map(|sense| format!("dog: {sense}\ncat: a pet\n")).concat();
    let tiles = TileSet::english();
    let list = list_of("own", &text, &tiles).list;
    let of = |word| list.definitions(&tiles.spell(word).unwrap()).concat();
    assert_eq!([of("dog"), of("cat"), of("cow")], ["zyxwvuts", "a pet", ""]);
}

#[test]
fn each_limit_holds_exactly() {
    let within = |limits, text: &str| {
        let tiles = TileSet::english();
        let loader = Loader::new("own".as_ref(), &tiles, TilesChoice::Given, None, limits);
        reader(text).process(loader).unwrap().map(|loaded| loaded.list.graph.len())
    };
    let words = |words| within(Limits { words, ..LIMITS }, "cat\n# note\ncat\ndog");
    assert!(matches!((words(3), words(2)), (Ok(2), Err(ListError::ManyWords))));
    let rows = |words| within(Limits { words, ..LIMITS }, "1,cat\n2,dog");
    assert!(matches!((rows(2), rows(1)), (Ok(2), Err(ListError::ManyWords))));
    let bytes = |bytes| within(Limits { bytes, ..LIMITS }, "café\ndog");
    assert!(matches!((bytes(8), bytes(7)), (Ok(2), Err(ListError::LongText))));
    // The four words share their first letters and their endings: B, C, A, T and S.
    let letters = |letters| within(Limits { letters, ..LIMITS }, "bat\nbats\ncat\ncats");
    assert!(matches!((letters(5), letters(4)), (Ok(4), Err(ListError::ManyLetters))));

    // The long row is cut at each byte in turn, and some of those are inside a character.
    let long = format!("2,dog,\"{}\"", "é\n".repeat(4000));
    let table = format!("1,cat,x\n{long}\n3,emu,x\n");
    let row = |row_bytes| within(Limits { row_bytes, ..LIMITS }, &table);
    assert!(matches!(row(long.len() as u64), Ok(3)));
    for limit in [20, 21, 22, long.len() as u64 - 1] {
        let said = row(limit).unwrap_err().to_string();
        assert!(said.contains("row of the table") && said.contains("line 2"), "{said}");
    }
}
